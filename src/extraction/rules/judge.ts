import type { Lines } from "../../documents/model.js";
import { DOCUMENT_KINDS, isSetAside } from "../../facts/vocabulary.js";
import { type Features, score, sigmoid } from "../../learning/linear.js";
import type { Weights } from "../../learning/weights.js";
import type { KindEstimate } from "../kind.js";

/** The decision on a passage that might have been a fact. */
export type Verdict = { lines: Lines; isTaken: boolean } & (
  | { features: Features; confidence: number }
  | { reason: string }
);

export const FACT_FROM = 0.45;
/** A manual is mostly description, which search can return as passages, so its threshold is higher. */
export const SET_ASIDE_FACT_FROM = 0.6;

/** Decides which passages of one document are facts, and keeps its verdicts for `aim explain` and for fitting. */
export class Judge {
  readonly verdicts: Verdict[] = [];
  readonly #threshold: number;
  readonly #kindFeatures: Features;

  constructor(
    { kind, probabilities }: KindEstimate,
    readonly weights: Weights,
  ) {
    this.#threshold = isSetAside(kind) ? SET_ASIDE_FACT_FROM : FACT_FROM;
    this.#kindFeatures = Object.fromEntries(
      DOCUMENT_KINDS.map((name) => [`document reads as: ${name}`, probabilities[name]]),
    );
  }

  /** A passage that `isCertain` is a fact because of where it stands, and only gets its confidence here. */
  weigh(lines: Lines, features: Features, isCertain = false): { confidence: number; isTaken: boolean } {
    Object.assign(features, this.#kindFeatures, { bias: true });
    const percent = Math.round(100 * sigmoid(score(this.weights.fact, features)));
    // Only a person's approval makes a fact certain.
    const confidence = Math.min(99, Math.max(1, percent)) / 100;
    const verdict = { lines, features, confidence, isTaken: isCertain || confidence >= this.#threshold };
    this.verdicts.push(verdict);
    return verdict;
  }

  refuse(lines: Lines, reason: string): [] {
    this.verdicts.push({ lines, isTaken: false, reason });
    return [];
  }
}
