import type { Block } from "../../documents/model.js";
import { findTopics } from "../topics.js";
import { clip, tidy, trimPunctuation } from "../wording.js";
import { render } from "./detail.js";
import { readItemHead } from "./enumeration.js";
import { hasCue, prescribes } from "./prose.js";
import type { SectionContext } from "./section-context.js";
import { listOwnSentences, scoreSentence } from "./strength.js";
import type { Unit } from "./unit.js";

/** The units of a decision record that state its outcome. */
export function findOutcomes(units: Unit[]): Set<Unit> {
  const stated = units.filter((unit) => {
    const isLabel = unit.prose.length <= 3 && !unit.parts && !unit.code && isPartLabel(unit.prose.text);
    return (
      !unit.isLink &&
      !isLabel &&
      listOwnSentences(unit).some((sentence) => sentence.words.length > 0 && scoreSentence(sentence) > -1.6)
    );
  });
  const bySection = new Map<SectionContext, Unit[]>();
  for (const unit of stated.filter(({ context }) => context.role === "outcome")) {
    let top = unit.context;
    while (top.parent?.role === "outcome") top = top.parent;
    const group = bySection.get(top) ?? [];
    group.push(unit);
    bySection.set(top, group);
  }
  if (bySection.size > 0) return new Set([...bySection.values()].flatMap(takeOpening));

  const free = stated.filter(
    ({ context }) => context.role !== "options" && context.role !== "status" && context.role !== "benefits",
  );
  const chosen = free.filter(({ prose }) => hasCue(prose, "choice") && !hasCue(prose, "story"));
  return new Set(chosen.length > 0 ? chosen : takeOpening(free.filter(({ context }) => context.role === "summary")));
}

function isPartLabel(text: string): boolean {
  return text.endsWith(":") || (findTopics(text).size > 0 && !OPTION.test(text)) || /^\d/.test(text);
}

/** The first paragraph and the one that names the choice, or every item of an opening list. */
function takeOpening(units: Unit[]): Unit[] {
  const [first] = units;
  if (!first) return [];
  if (first.shape !== "paragraph") {
    const end = units.findIndex(({ shape, context }) => shape === "paragraph" || context !== first.context);
    return units.slice(0, end < 0 ? undefined : end).filter(({ leadIns }) => leadIns.length === first.leadIns.length);
  }
  const chosen = units.filter(({ prose }) => hasCue(prose, "choice"));
  const isPreamble = chosen.length > 0 && !first.prose.sentences.some(prescribes) && !hasCue(first.prose, "practice");
  const duties = units.filter(
    ({ shape, context, prose }) =>
      shape === "paragraph" && context === first.context && hasCue(prose, "obligation", "ban"),
  );
  return [...(isPreamble ? [] : [first]), ...chosen, ...duties.slice(0, 2)];
}

/** Why the decision was taken: the record's own reasons, else the start of its context. */
export function readReasons(contexts: SectionContext[]): string {
  const told = (role: SectionContext["role"]) =>
    contexts.find((context) => context.role === role && context.section.blocks.length > 0);
  const blocks = (told("reasons") ?? told("context"))?.section.blocks ?? [];
  return clip(render(blocks.filter(({ kind }) => kind === "paragraph" || kind === "list").slice(0, 3)), 500);
}

const OPTION =
  /\b(?:option|solution|alternative|piste|sc[ée]nario|proposition|approa?che?) (?:n[°o] ?|#)?(\d{1,2}|[A-E])\b/i;

/** "Option 2 is adopted" says nothing until the option is named. */
export function withOptionNamed(statement: string, options: Map<string, string>): string {
  const found = OPTION.exec(statement);
  const name = options.get(found?.[1]?.toUpperCase() ?? "");
  if (!found || !name || statement.toLowerCase().includes(name.slice(0, 20).toLowerCase())) return statement;
  const end = found.index + found[0].length;
  return `${statement.slice(0, end)} (${name})${statement.slice(end)}`;
}

/** The names of a record's options, by their number or letter. */
export function readOptions(contexts: SectionContext[]): Map<string, string> {
  const options = new Map<string, string>();
  for (const { section, role } of contexts) {
    const isOptions = (block: Block | undefined) =>
      role === "options" ||
      (block?.kind === "paragraph" &&
        block.text.length < 30 &&
        /^(?:options|alternatives|solutions)/i.test(block.text));
    const lists = section.blocks.flatMap((block, index) =>
      block.kind === "list" && isOptions(section.blocks[index - 1]) ? block : [],
    );
    const items = lists.flatMap(({ items, start }) =>
      items.map((item, index) =>
        start === undefined ? readItemHead(item) : `Option ${start + index}: ${readItemHead(item)}`,
      ),
    );
    for (const text of [section.heading?.text ?? "", ...items]) {
      const [tag, key] = OPTION.exec(text.slice(0, 30)) ?? [];
      const name = tag
        ? trimPunctuation(tidy(text.slice(text.indexOf(tag) + tag.length)).replace(/^[ :.)–—-]+/, ""))
        : "";
      if (key && name && !options.has(key.toUpperCase())) options.set(key.toUpperCase(), clip(name, 140));
    }
  }
  return options;
}
