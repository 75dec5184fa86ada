import type { Block, Code } from "../../documents/model.js";
import { clip, prefixLabel, tidy, trimPunctuation } from "../wording.js";
import { formatCode } from "./commands.js";
import { buildDetail } from "./detail.js";
import { type Draft, isWithin } from "./draft.js";
import { hasCue, type ProseReader, refersBack } from "./prose.js";
import { findSubjectHeadings, type Role, type SectionContext } from "./section-context.js";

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
export function extractFolderTrees(contexts: SectionContext[], taken: Draft[], read: ProseReader): Draft[] {
  return contexts.filter(laysOut).flatMap((context) =>
    context.section.blocks.flatMap((block, index): Draft | [] => {
      if (!isTree(block) || isInventory(block) || isWithin(taken, block.lines)) return [];
      const before = context.section.blocks[index - 1];
      const intro = before?.kind === "paragraph" ? read(before.text) : undefined;
      if (intro && hasCue(intro, "result")) return [];
      const first = before && intro && !isWithin(taken, before.lines) ? before : block;

      const [sentence] = first === before ? (intro?.sentences ?? []) : [];
      const isCaption = sentence && sentence.text.length <= MAX_CAPTION && !refersBack(sentence);
      const names = findSubjectHeadings(context, 2).map(({ name }) => name);
      const label = [...names, ...(isCaption ? [trimPunctuation(tidy(sentence.text))] : [])].join(" — ");
      const { language } = intro ?? read(context.name);
      return {
        type: "convention",
        lines: [first.lines[0], block.lines[1]],
        statement: prefixLabel(label || context.name, flattenTree(block), language),
        detail: buildDetail([formatCode(block)]),
        confidence: CONFIDENCE,
      };
    }),
  );
}

/** A long tree without a placeholder only lists what exists, which an agent can see in the repository. */
function isInventory({ text, lines }: Code): boolean {
  return lines[1] - lines[0] > MAX_PLAIN_LINES && !/[<{[]\w|\*\./.test(text);
}

function laysOut({ genre, role, topics, reversedBy }: SectionContext): boolean {
  if (SHOWING.has(role) || reversedBy || genre === "manual") return false;
  return genre === "design" || genre === "guide" || genre === "agent" || role === "outcome" || topics.has("design");
}

/** A tree's names on one line, each folder with what it holds in brackets. */
function flattenTree({ text }: Code): string {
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
