import { CUES } from "../cues/lexicon.js";
import { CODE, tokenize } from "../cues/words.js";
import { reverses } from "../lead-in.js";
import { findTopics, isContentWord } from "../topics.js";
import { clip, extractSubject, tidy } from "../wording.js";
import { findReferent } from "./antecedent.js";
import { describesBehaviour } from "./lead-ins.js";
import { forbids, hasVerb, type Prose, prescribes, refersBack, type Sentence, statesRule } from "./prose.js";
import { findSubjectHeadings, measureHeadingOverlap, type SectionContext, toStemSet } from "./section-context.js";
import type { Unit } from "./unit.js";

const MAX_LEAD_IN = 320;
const MAX_PREFIXES = 2;
/** Outside rule books, headings are added until they hold this many content words. */
const ENOUGH_CONTENT_WORDS = 4;
const CROSS = /^[❌✗✘🚫⛔👎]|^[^✅✔👍]*[❌✗✘🚫⛔👎]\ufe0f?$/u;
const TICK = /^[✅✔👍]/u;

/** The headings and lead-ins that a statement needs, outermost first. */
export function listPrefixes(unit: Unit, kept: Sentence[]): string[] {
  const { context, prose, leadIns } = unit;
  const [first] = kept;
  if (!first) return [];
  const isSelfBanning = forbids(first) || /^(?:avoid|evite[rz]?)$/.test(first.words[0] ?? "");
  const labels = leadIns.flatMap((leadIn) => toLabel(leadIn, unit, first, isSelfBanning) ?? []);
  if (!isSelfBanning && !leadIns.some(({ text }) => reverses(text))) {
    // Under "Mistakes to avoid", "we recommend…" is the remedy and not the mistake.
    const isAdvice = first.cues.has("advice") || first.cues.has("obligation") || TICK.test(prose.text);
    if (CROSS.test(prose.text)) labels.push(CUES[prose.language].avoid);
    else if (context.reversedBy && !isAdvice) labels.unshift(context.reversedBy);
    else if (context.role === "traps" && context.topics.has("traps") && first.mood && !isAdvice)
      labels.unshift(context.name);
  }
  const subjects = [...new Set(chooseHeadings(unit, kept, labels))].filter((name) => name && !labels.includes(name));
  // A label may reverse the rule, so outer headings are dropped first.
  const room = Math.max(0, MAX_PREFIXES - labels.length);
  return [...subjects.slice(Math.max(0, subjects.length - room)), ...new Set(labels)].filter(Boolean);
}

function toLabel(leadIn: Prose, unit: Unit, first: Sentence, isSelfBanning: boolean): string | undefined {
  const last = leadIn.sentences.at(-1);
  if (!last) return undefined;
  if (reverses(leadIn.text)) {
    if (isSelfBanning || TICK.test(unit.prose.text)) return undefined;
    return extractSubject(leadIn.text) || CUES[unit.prose.language].avoid;
  }
  // In a list of mistakes, "Test the framework" is not an order.
  if (first.mood && !isSelfBanning && findTopics(last.text).has("traps")) return clip(tidy(last.text), MAX_LEAD_IN);
  const isClosed = /[^.]\.$|[!?]$/.test(last.text);
  if (isClosed && !refersBack(first) && first.words.length > (prescribes(first) ? 5 : 9)) return undefined;
  const setsCase =
    CUES[leadIn.language].words.openers.has(last.words[0] ?? "") && !findTopics(last.text).has("summary");
  const isBinding = forbids(last) || describesBehaviour(last) || setsCase;
  if (!isBinding && !last.words.some(isContentWord) && !(prescribes(last) && !prescribes(first))) return undefined;
  const isPreamble =
    last.cues.has("forward") ||
    last.cues.has("announcement") ||
    (!prescribes(last) && (last.words.length > 12 || hasVerb(last, leadIn.language)));
  if (
    !isBinding &&
    isPreamble &&
    !refersBack(first) &&
    (prescribes(first) || first.words.length > 8) &&
    !/^[a-zà-ÿ]/.test(first.text)
  )
    return undefined;
  const text = tidy((isClosed ? (leadIn.sentences[0] ?? last) : last).text);
  return clip(text, MAX_LEAD_IN);
}

/** The headings to put before a fragment, a sentence that refers to them, or one that holds only under them. */
function chooseHeadings(unit: Unit, kept: Sentence[], labels: string[]): string[] {
  const { context, prose, parts, code, following } = unit;
  const [first] = kept;
  if (!first || (unit.announced && context.role === "aside")) return [];
  const text = [...labels, ...kept.map(({ text }) => text)].join(" ");
  const said = toStemSet(text);
  // All code names become the same token, so a heading that is one must appear in the text literally.
  const measureOverlap = (subject: SectionContext) =>
    subject.contentWords.every((word) => word === CODE)
      ? Number(text.includes(subject.name))
      : measureHeadingOverlap(subject, said);

  const isLabelled = labels.some((label) => tokenize(label).some(isContentWord));
  const isRuleBook = context.genre === "guide" || context.genre === "agent";
  const leans =
    refersBack(first) ||
    findReferent(first) !== undefined ||
    (labels.length > 0 && refersBack(unit.leadIns[0]?.sentences.at(-1))) ||
    first.cues.has("forward") ||
    (following[0]?.kind === "code" && prose.text.endsWith(":"));
  // A rule in a rule book is written to stand alone; a guide's explanations are not.
  const isRules = context.genre === "agent" || (isRuleBook && (unit.shape !== "paragraph" || kept.some(isRuleOrOrder)));
  const enough = isRules ? 1 + Number(leans) : ENOUGH_CONTENT_WORDS;
  const subjects = findSubjectHeadings(context, enough).filter((subject) => measureOverlap(subject) < 1);
  const isFragment =
    !kept.some(prescribes) &&
    (kept.reduce((sum, { words }) => sum + words.length, 0) < 14 ||
      parts !== undefined ||
      code !== undefined ||
      (unit.shape === "item" && !hasVerb(first, prose.language)));
  const isTerse = kept.reduce((sum, { words }) => sum + words.filter(isContentWord).length, 0) < 2;
  const outermost = subjects.findIndex((subject) => {
    if (subject.isFileName) return refersBack(first) && !subject.name.includes(".");
    if (subject.topics.has("condition") || leans || (unit.underRule && subject.section === context.section))
      return true;
    if (measureOverlap(subject) >= 0.5) return false;
    if (!isRules || ((isFragment || isTerse) && !isLabelled)) return true;
    // "Never mock the clock" under "Integration tests" holds there alone. A title or "Style" narrows nothing.
    const narrows = subject.parent?.parent !== undefined && !subject.topics.has("rules") && subject.role !== "limits";
    return narrows && measureOverlap(subject) === 0 && !isLabelled && !kept.some(({ words }) => words.includes(CODE));
  });
  // An outer heading without the narrower ones below it would widen the rule.
  const needed = outermost < 0 ? [] : subjects.slice(outermost);
  // A rule book's title names the project or the book, which adds nothing to a rule.
  const isIdleTitle = ({ section, topics }: SectionContext) =>
    section.heading?.level === 1 &&
    (context.genre === "agent" || (isRuleBook && (needed.length > 1 || topics.has("rules"))));
  return needed.filter((subject) => refersBack(first) || !isIdleTitle(subject)).map(({ name }) => name);
}

function isRuleOrOrder(sentence: Sentence): boolean {
  return statesRule(sentence) || sentence.mood !== undefined;
}
