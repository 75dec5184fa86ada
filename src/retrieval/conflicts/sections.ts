import { fold } from "../../common/text.js";
import type { Fact } from "../../facts/schema.js";

/** A rule of this many words names its own subject. A shorter one may rely on its heading. */
const SELF_SUFFICIENT_WORDS = 10;
const AFTER_HEADING = /^(?: — | ?: )/;
const CLAUSE_NUMBER = /(?<=^|[:—] )\d+(?:\.\d+)+\.? (?=\p{Lu}\p{Ll}*[ '’])/u;

/** The statement without its clause's number and the headings put before it, which differ wherever a rule is restated. */
export function stripHeadings({ statement, headings }: Fact): string {
  let rule = statement;
  for (const heading of headings) {
    const separator = rule.startsWith(heading) && AFTER_HEADING.exec(rule.slice(heading.length));
    if (separator) rule = rule.slice(heading.length + separator[0].length);
  }
  const [opening = ""] = rule.split(". ", 1);
  return (opening.split(" ").length >= SELF_SUFFICIENT_WORDS ? rule : statement).replace(CLAUSE_NUMBER, "");
}

const listWords = (heading: string): string[] =>
  fold(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
    .match(/[\p{L}\p{N}]{1,64}/gu)
    ?.slice(0, 20) ?? [];

/** "Phase 1" and "Phase 2", "On Linux" and "On Windows". */
function areVariants(a: string, b: string): boolean {
  const [mine, theirs] = [listWords(a), listWords(b)];
  const shared = mine.filter((word) => theirs.includes(word)).length;
  return 2 * shared >= Math.max(mine.length, theirs.length);
}

const shareDocument = (a: Fact, b: Fact) => a.sources.some((document) => b.sources.includes(document));

/** Whether two facts are in subsections of one document, whose author saw both. */
export const areSubsections = (a: Fact, b: Fact) =>
  shareDocument(a, b) && [a, b].some(({ headings }) => headings.length > 1);

/** Rules under one subheading are meant to hold together, as in "aim for 200, never pass 800". */
export function shareSubsection(a: Fact, b: Fact): boolean {
  return a.headings.length > 1 && a.headings.join("\n") === b.headings.join("\n") && shareDocument(a, b);
}

/** Whether one document sets two facts side by side, each for its own case, so that they may differ or repeat. */
export function areParallelCases(a: Fact, b: Fact): boolean {
  if (!shareDocument(a, b)) return false;
  const level = a.headings.findIndex((heading, at) => heading !== b.headings[at]);
  const [mine, theirs] = [a.headings[level], b.headings[level]];
  if (mine === undefined || theirs === undefined) return false;
  return areVariants(mine, theirs) || (a.statement.includes(mine) && b.statement.includes(theirs));
}
