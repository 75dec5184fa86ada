import type { Sentence, Signal } from "./prose.js";
import type { Unit } from "./unit.js";

/** The strongest of these counts in full, and each other one adds a little. */
const EVIDENCE: Partial<Record<Signal, number>> = {
  ban: 2.8,
  choice: 2.6,
  obligation: 2.1,
  advice: 2.1,
  trap: 2,
  practice: 1.9,
  limit: 1.6,
  need: 1.5,
  habit: 1.3,
  contrast: 1.1,
  arrangement: 1,
  adoption: 1,
  instruction: 1,
  remedy: 0.9,
  absolute: 0.9,
  hazard: 0.6,
  quantity: 0.6,
  failure: 0.4,
  passive: 0.4,
};
/** Signals that say more together than apart. */
const PAIRS: [Signal, Signal, number][] = [
  ["hazard", "failure", 2],
  ["remedy", "failure", 1.8],
  ["adoption", "tooling", 1.8],
  ["need", "damage", 2.2],
  ["condition", "failure", 1.3],
  ["feature", "instruction", 1.8],
  ["feature", "purpose", 1.4],
];
const MOODS = { ban: 2.8, rule: 2, action: 1 };
const SECOND_SIGNAL = 0.3;

const PENALTIES: Partial<Record<Signal, number>> = {
  announcement: 3,
  pointer: 3,
  courtesy: 3,
  undecided: 3,
  result: 2.5,
  example: 2,
  description: 1.2,
};
/** These count for less beside a plain "must" or "never". */
const WEAK_PENALTIES: Partial<Record<Signal, number>> = { story: 1.4, citation: 1.4, interface: 1, feature: 0.6 };

const STATUS_LINE = /^(?:status|statut) ?: ?\S+$/i;

/** How much a sentence reads as a fact by its own words, wherever it stands. */
export function scoreSentence({ cues, mood }: Sentence): number {
  let strongest = mood ? MOODS[mood] : 0;
  let count = mood ? 1 : 0;
  let penalty = 0;
  const isFirm = mood === "ban" || cues.has("ban") || cues.has("obligation");
  for (const cue of cues) {
    const weight = EVIDENCE[cue];
    if (weight && weight > 0.5) count++;
    strongest = Math.max(strongest, weight ?? 0);
    penalty = Math.max(penalty, PENALTIES[cue] ?? 0, (WEAK_PENALTIES[cue] ?? 0) * (isFirm ? 0.3 : 1));
  }
  for (const [a, b, weight] of PAIRS) if (cues.has(a) && cues.has(b)) strongest = Math.max(strongest, weight);
  return strongest + SECOND_SIGNAL * Math.min(2, Math.max(0, count - 1)) - penalty;
}

/** The sentences that a unit states itself: not a status line, nor the one that introduces other units. */
export function listOwnSentences({ prose, opensList }: Unit): Sentence[] {
  const { sentences } = prose;
  const start = sentences.length > 1 && STATUS_LINE.test(sentences[0]?.text ?? "") ? 1 : 0;
  return opensList || start ? sentences.slice(start, opensList ? -1 : undefined) : sentences;
}
