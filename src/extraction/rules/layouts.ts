import type { Block, Code } from "../../documents/model.js";
import { clip, prefixLabel, tidy, trimPunctuation } from "../wording.js";
import { shown } from "./commands.js";
import { detailOf } from "./detail.js";
import { type Draft, isWithin } from "./draft.js";
import { leansBack, type ProseReader, says } from "./prose.js";
import { type Role, type Setting, subjectsOf } from "./setting.js";

const BRANCH = /^[ \t│|]*(?:[├└]─*|[|`+\\]-+) ?/;
const SHOWING = new Set<Role | undefined>(["example", "context", "options", "aside", "reference", "troubleshooting"]);
const MIN_BRANCHES = 3;
const MAX_ENTRIES = 60;
const MAX_PLAIN_LINES = 20;
const MAX_CAPTION = 160;
const MAX_OUTLINE = 300;
const CONFIDENCE = 0.7;

export function isTree(block: Block | undefined): block is Code {
  if (block?.kind !== "code") return false;
  const branches = block.text.split("\n", MAX_ENTRIES).filter((line) => BRANCH.test(line));
  return branches.filter((line) => /^[ \t]*[\w.<{[*@]/.test(line.replace(BRANCH, ""))).length >= MIN_BRANCHES;
}

/** A folder tree in a guide or a design document says where things go. `taken` are the other facts, in order. */
export function layoutsOf(settings: Setting[], taken: Draft[], read: ProseReader): Draft[] {
  return settings.filter(laysOut).flatMap((setting) =>
    setting.section.blocks.flatMap((block, index): Draft | [] => {
      if (!isTree(block) || isInventory(block) || isWithin(taken, block.lines)) return [];
      const before = setting.section.blocks[index - 1];
      const intro = before?.kind === "paragraph" ? read(before.text) : undefined;
      if (intro && says(intro, "result")) return [];
      const first = before && intro && !isWithin(taken, before.lines) ? before : block;

      const [sentence] = first === before ? (intro?.sentences ?? []) : [];
      const isCaption = sentence && sentence.text.length <= MAX_CAPTION && !leansBack(sentence);
      const names = subjectsOf(setting, 2).map(({ name }) => name);
      const label = [...names, ...(isCaption ? [trimPunctuation(tidy(sentence.text))] : [])].join(" — ");
      const { language } = intro ?? read(setting.name);
      return {
        type: "convention",
        lines: [first.lines[0], block.lines[1]],
        statement: prefixLabel(label || setting.name, outlineOf(block), language),
        detail: detailOf([shown(block)]),
        confidence: CONFIDENCE,
      };
    }),
  );
}

/** A long tree without a placeholder lists what exists, which the repository shows as well. */
function isInventory({ text, lines }: Code): boolean {
  return lines[1] - lines[0] > MAX_PLAIN_LINES && !/[<{[]\w|\*\./.test(text);
}

function laysOut({ genre, role, topics, reversedBy }: Setting): boolean {
  if (SHOWING.has(role) || reversedBy || genre === "manual") return false;
  return genre === "design" || genre === "guide" || genre === "agent" || role === "outcome" || topics.has("design");
}

/** A tree's names on one line, each folder with what it holds in brackets. */
function outlineOf({ text }: Code): string {
  const columns: number[] = [];
  let outline = "";
  for (const line of text.split("\n", MAX_ENTRIES)) {
    const { index: column = 0, 0: name = "" } = /[\w.<{[*@][^\s`]*/.exec(line) ?? {};
    if (!/\w/.test(name) || (columns.length > 0 && !BRANCH.test(line) && !name.includes("/"))) continue;
    let sign = columns.length === 0 ? "" : " (";
    if (column <= (columns.at(-1) ?? -1)) {
      const depth = columns.findIndex((open) => open >= column);
      sign = `${")".repeat(columns.length - 1 - depth)}, `;
      if (outline.length > MAX_OUTLINE) return `${outline}${sign}…${")".repeat(depth)}`;
      columns.length = depth;
    }
    columns.push(column);
    outline += `${sign}\`${clip(name, MAX_CAPTION)}\``;
  }
  return `${outline}${")".repeat(Math.max(0, columns.length - 1))}`;
}
