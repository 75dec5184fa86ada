import { CUES } from "../cues/lexicon.js";
import { CODE, tokenize } from "../cues/words.js";
import { reverses } from "../lead-in.js";
import { findTopics, isContentWord } from "../topics.js";
import { clip, extractSubject, tidy } from "../wording.js";
import { pointedAt } from "./antecedent.js";
import { tellsBehaviour } from "./lead-ins.js";
import { forbids, hasVerb, laysDown, leansBack, type Prose, prescribes, type Sentence } from "./prose.js";
import { type Setting, shareSaid, stemsOf, subjectsOf } from "./setting.js";
import type { Unit } from "./unit.js";

const MAX_LEAD_IN = 320;
const MAX_CONTEXT_PARTS = 2;
/** Outside rule books, headings are taken until they hold this many telling words. */
const TELLING_SUBJECT = 4;
const CROSS = /^[❌✗✘🚫⛔👎]|^[^✅✔👍]*[❌✗✘🚫⛔👎]\ufe0f?$/u;
const TICK = /^[✅✔👍]/u;

/** The headings and lead-ins that a statement needs, outermost first. */
export function contextOf(unit: Unit, kept: Sentence[]): string[] {
  const { setting, prose, leadIns } = unit;
  const [first] = kept;
  if (!first) return [];
  const isSelfBanning = forbids(first) || /^(?:avoid|evite[rz]?)$/.test(first.words[0] ?? "");
  const labels = leadIns.flatMap((leadIn) => labelOf(leadIn, unit, first, isSelfBanning) ?? []);
  if (!isSelfBanning && !leadIns.some(({ text }) => reverses(text))) {
    // Under "Mistakes to avoid", "we recommend…" is the way out and not the mistake.
    const isAdvice = first.cues.has("advice") || first.cues.has("obligation") || TICK.test(prose.text);
    if (CROSS.test(prose.text)) labels.push(CUES[prose.language].avoid);
    else if (setting.reversedBy && !isAdvice) labels.unshift(setting.reversedBy);
    else if (setting.role === "traps" && setting.topics.has("traps") && first.mood && !isAdvice)
      labels.unshift(setting.name);
  }
  const subjects = [...new Set(subjectsFor(unit, kept, labels))].filter((name) => name && !labels.includes(name));
  // Labels may reverse the rule, so it is the outer headings that give way.
  const room = Math.max(0, MAX_CONTEXT_PARTS - labels.length);
  return [...subjects.slice(Math.max(0, subjects.length - room)), ...new Set(labels)].filter(Boolean);
}

function labelOf(leadIn: Prose, unit: Unit, first: Sentence, isSelfBanning: boolean): string | undefined {
  const last = leadIn.sentences.at(-1);
  if (!last) return undefined;
  if (reverses(leadIn.text)) {
    if (isSelfBanning || TICK.test(unit.prose.text)) return undefined;
    return extractSubject(leadIn.text) || CUES[unit.prose.language].avoid;
  }
  // Among mistakes, "Test the framework" is no order.
  if (first.mood && !isSelfBanning && findTopics(last.text).has("traps")) return clip(tidy(last.text), MAX_LEAD_IN);
  const isClosed = /[^.]\.$|[!?]$/.test(last.text);
  if (isClosed && !leansBack(first) && first.words.length > (prescribes(first) ? 5 : 9)) return undefined;
  const setsCase =
    CUES[leadIn.language].words.openers.has(last.words[0] ?? "") && !findTopics(last.text).has("summary");
  const isBinding = forbids(last) || tellsBehaviour(last) || setsCase;
  if (!isBinding && !last.words.some(isContentWord) && !(prescribes(last) && !prescribes(first))) return undefined;
  const isPreamble =
    last.cues.has("forward") ||
    last.cues.has("announcement") ||
    (!prescribes(last) && (last.words.length > 12 || hasVerb(last, leadIn.language)));
  if (
    !isBinding &&
    isPreamble &&
    !leansBack(first) &&
    (prescribes(first) || first.words.length > 8) &&
    !/^[a-zà-ÿ]/.test(first.text)
  )
    return undefined;
  const text = tidy((isClosed ? (leadIn.sentences[0] ?? last) : last).text);
  return clip(text, MAX_LEAD_IN);
}

/** The headings that a fragment needs, or a sentence that leans on them, or one that holds only in their case. */
function subjectsFor(unit: Unit, kept: Sentence[], labels: string[]): string[] {
  const { setting, prose, parts, code, following } = unit;
  const [first] = kept;
  if (!first || (unit.announced && setting.role === "aside")) return [];
  const text = [...labels, ...kept.map(({ text }) => text)].join(" ");
  const said = stemsOf(text);
  // Every name of code reads as the same word, so a heading that is one counts as said only if it is there itself.
  const shareOf = (subject: Setting) =>
    subject.telling.every((word) => word === CODE) ? Number(text.includes(subject.name)) : shareSaid(subject, said);

  const isLabelled = labels.some((label) => tokenize(label).some(isContentWord));
  const isRuleBook = setting.genre === "guide" || setting.genre === "agent";
  const leans =
    leansBack(first) ||
    pointedAt(first) !== undefined ||
    (labels.length > 0 && leansBack(unit.leadIns[0]?.sentences.at(-1))) ||
    first.cues.has("forward") ||
    (following[0]?.kind === "code" && prose.text.endsWith(":"));
  // A rule in a rule book is written to stand alone. What a guide explains on the way is not.
  const isRules = setting.genre === "agent" || (isRuleBook && (unit.shape !== "paragraph" || kept.some(statesRule)));
  const enough = isRules ? 1 + Number(leans) : TELLING_SUBJECT;
  const subjects = subjectsOf(setting, enough).filter((subject) => shareOf(subject) < 1);
  const isFragment =
    !kept.some(prescribes) &&
    (kept.reduce((sum, { words }) => sum + words.length, 0) < 14 ||
      parts !== undefined ||
      code !== undefined ||
      (unit.shape === "item" && !hasVerb(first, prose.language)));
  const isTerse = kept.reduce((sum, { words }) => sum + words.filter(isContentWord).length, 0) < 2;
  const outermost = subjects.findIndex((subject) => {
    if (subject.isFileName) return leansBack(first) && !subject.name.includes(".");
    if (subject.topics.has("condition") || leans || (unit.underRule && subject.section === setting.section))
      return true;
    if (shareOf(subject) >= 0.5) return false;
    if (!isRules || ((isFragment || isTerse) && !isLabelled)) return true;
    // "Never mock the clock" under "Integration tests" holds there alone. A title or "Style" narrows nothing.
    const narrows = subject.parent?.parent !== undefined && !subject.topics.has("rules") && subject.role !== "limits";
    return narrows && shareOf(subject) === 0 && !isLabelled && !kept.some(({ words }) => words.includes(CODE));
  });
  // A wide heading without the narrower ones below it would stretch the rule.
  const needed = outermost < 0 ? [] : subjects.slice(outermost);
  // A rule book's title names the project or the book, which says nothing of one rule.
  const isIdleTitle = ({ section, topics }: Setting) =>
    section.heading?.level === 1 &&
    (setting.genre === "agent" || (isRuleBook && (needed.length > 1 || topics.has("rules"))));
  return needed.filter((subject) => leansBack(first) || !isIdleTitle(subject)).map(({ name }) => name);
}

function statesRule(sentence: Sentence): boolean {
  return laysDown(sentence) || sentence.mood !== undefined;
}
