import type { Document, Span } from "../../documents/model.js";
import { linesToSpan } from "../gate.js";
import { refersBack, type Sentence, statesRule } from "./prose.js";
import type { Unit } from "./unit.js";

/** Rules of this length together no longer fit one statement. */
const MAX_TOGETHER = 380;
/** How far markup, such as a link's address, may part two words of a sentence. */
const MAX_MARKUP = 600;

/** Splits a paragraph of several rules, common in files without bullets, into one unit for each rule. */
export function splitRules(unit: Unit, document: Document): Unit[] {
  const { sentences } = unit.prose;
  if (sentences.length < 3 || unit.shape === "row" || unit.parts || unit.code || unit.opensList) return [unit];
  const rules = sentences.filter((sentence) => statesRule(sentence) && !refersBack(sentence));
  const isLong = rules.reduce((sum, { text }) => sum + text.length, 0) > MAX_TOGETHER;
  if (rules.length < 3 || !(isLong || (unit.shape === "paragraph" && rules.length === sentences.length))) return [unit];

  const opening = new Set(rules.slice(1));
  const whole = linesToSpan(document, unit.lines);
  const groups: { sentences: Sentence[]; span: Span }[] = [{ sentences: [], span: { ...whole } }];
  let cursor = whole.start;
  for (const sentence of sentences) {
    const found = follow(document.text, sentence.text, { start: cursor, end: whole.end });
    if (!found) return [unit];
    const last = groups.at(-1);
    if (last && opening.has(sentence)) {
      last.span.end = found.start;
      groups.push({ sentences: [sentence], span: { start: found.start, end: whole.end } });
    } else last?.sentences.push(sentence);
    cursor = found.end;
  }

  return groups.map(({ sentences, span }, index) => ({
    ...unit,
    span,
    prose: {
      ...unit.prose,
      sentences,
      text: sentences.map(({ text }) => text).join(" "),
      length: sentences.reduce((sum, { words }) => sum + words.length, 0),
    },
    following: index === groups.length - 1 ? unit.following : [],
  }));
}

/** Finds a sentence's words one after the other in the stored text, whatever markup lies between them. */
function follow(text: string, sentence: string, within: Span): Span | undefined {
  let start: number | undefined;
  let end = within.start;
  for (const word of sentence.match(/[\p{L}\p{N}]+/gu) ?? []) {
    const ahead = text.slice(end, Math.min(within.end, end + word.length + MAX_MARKUP));
    const offset = ahead.indexOf(word);
    if (offset < 0) return undefined;
    // The sentence starts with the signs that touch its first word.
    start ??= end + Math.max(ahead.lastIndexOf(" ", offset), ahead.lastIndexOf("\n", offset)) + 1;
    end += offset + word.length;
  }
  return start === undefined ? undefined : { start, end };
}
