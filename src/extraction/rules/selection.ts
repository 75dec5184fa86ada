import { CODE } from "../cues/words.js";
import { isContentWord } from "../topics.js";
import { hasVerb, refersBack, type Sentence } from "./prose.js";
import { inlineSample } from "./sample.js";
import { scoreSentence } from "./strength.js";
import type { Unit } from "./unit.js";

/** Sentences are added up to this length. The main sentence is kept whole up to `MAX_STATEMENT`. */
const USUAL_LENGTH = 280;
export const MAX_STATEMENT = 520;

const SHORT_LENGTH = 110;
/** The length allowed when a sentence needs earlier ones to be understood. */
const NEEDED_LENGTH = MAX_STATEMENT - 60;
const RULE_STRENGTH = 1.2;

/** The sentences that state the rule, with those that they refer back to. */
export function selectSentences(sentences: Sentence[], unit: Unit): Sentence[] {
  if (sentences.length === 1) return sentences;
  const strengths = sentences.map(scoreSentence);
  const kept = new Set<number>();
  let length = 0;
  /** Keeps a sentence with all that it refers back to, or none of them. */
  const keep = (index: number, limit: number): boolean => {
    const chain: number[] = [];
    let added = 0;
    for (let at = index; at >= 0 && !kept.has(at); at--) {
      chain.push(at);
      added += (sentences[at]?.text.length ?? 0) + 1;
      if (length + added > limit) return false;
      if (!refersBack(sentences[at])) break;
    }
    for (const at of chain) kept.add(at);
    length += added;
    return true;
  };

  const core = findMainSentence(strengths, unit);
  if (!keep(core, NEEDED_LENGTH)) {
    // When the chain is too long, keep the main sentence and the one most likely to name its subject.
    const start = sentences.findLastIndex((sentence, index) => index <= core && (index === 0 || !refersBack(sentence)));
    kept.add(core);
    length = sentences[core]?.text.length ?? 0;
    keep(start, NEEDED_LENGTH);
  }
  const opensWithSubject = unit.shape !== "paragraph" || unit.context.role === "outcome" || isLabel(sentences[0], unit);
  if (unit.shape === "row" || (opensWithSubject && (strengths[0] ?? 0) > -1)) keep(0, NEEDED_LENGTH);

  if (length < SHORT_LENGTH * 1.5 && givesSubject(sentences[core - 1], sentences[core], unit))
    keep(core - 1, USUAL_LENGTH);

  for (const [index, sentence] of sentences.entries()) {
    const strength = strengths[index] ?? 0;
    if (pointsAtOmittedSample(sentence, index === sentences.length - 1, unit)) continue;
    if (index === 1 && kept.size === 1 && kept.has(0) && isLabel(sentences[0], unit)) keep(index, NEEDED_LENGTH);
    else if (strength >= RULE_STRENGTH) keep(index, USUAL_LENGTH + 100);
    else if (kept.has(index - 1) && strength >= 0 && (length < SHORT_LENGTH || qualifies(sentence))) {
      if (!sentence.cues.has("reason")) keep(index, USUAL_LENGTH + (qualifies(sentence) ? 100 : 0));
    }
  }
  // A sentence left out between two that stay may be what the second one speaks of.
  for (const index of [...kept]) if (kept.has(index + 2)) keep(index + 1, NEEDED_LENGTH);
  return sentences.filter((_, index) => kept.has(index));
}

/** The first sentence that is nearly as strong as any; the last, when a list or code finishes it. */
function findMainSentence(strengths: number[], { parts, code }: Unit): number {
  if (parts || code) return strengths.length - 1;
  const strongest = strengths.reduce((a, b) => Math.max(a, b));
  return strengths.findIndex((strength) => strength >= strongest - 0.8);
}

/** Whether the sentence before a short rule gives its subject: they share a word, or the rule has no content word. */
function givesSubject(before: Sentence | undefined, rule: Sentence | undefined, { parts }: Unit): boolean {
  if (!before || !rule || scoreSentence(before) < -1) return false;
  const stems = (sentence: Sentence) =>
    sentence.words.filter((word) => word !== CODE && isContentWord(word)).map((word) => word.slice(0, 6));
  const said = new Set(stems(before));
  const told = stems(rule);
  return told.some((stem) => stem.length > 3 && said.has(stem)) || (parts !== undefined && told.length === 0);
}

/** "Stale links." names what the next sentence speaks of. */
function isLabel(sentence: Sentence | undefined, { prose }: Unit): boolean {
  return sentence !== undefined && sentence.words.length <= 8 && !hasVerb(sentence, prose.language);
}

/** An exception changes the rule before it, so leaving it out would change the meaning. */
function qualifies({ cues }: Sentence): boolean {
  return cues.has("exception");
}

/** A sentence that points at a sample, which the statement won't hold. */
function pointsAtOmittedSample(sentence: Sentence, isLast: boolean, unit: Unit): boolean {
  const { text, cues } = sentence;
  const isHeld = isLast && inlineSample(unit) !== undefined;
  return !isHeld && (cues.has("forward") || (text.endsWith(":") && scoreSentence(sentence) < RULE_STRENGTH));
}
