import type { Fact } from "../../facts/schema.js";

/** Each further line of a page needs a slightly higher relevance. Both values were chosen by cross-validation. */
const FLOOR = 0.11;
const FLOOR_RISE = 0.0035;
/** A fact with drift is often still right in part. */
const DRIFT_WEIGHT = 0.6;

function getBasePriority({ pinned, type, use, relevance }: Fact): number {
  // A procedure's statement is only its name, and `runbook` gives its steps.
  const isLookedUp = use === "other" || type === "procedure";
  return Number(pinned ?? false) + (isLookedUp ? 0 : relevance);
}

/** A fact's rank on the page of a file that its scope covers. Pinned facts come first. */
export function computePriority(fact: Fact): number {
  return getBasePriority(fact.drift ? { ...fact, relevance: DRIFT_WEIGHT * fact.relevance } : fact);
}

/**
 * Whether a fact is relevant enough to follow so many others. Drift lowers its rank, but never takes it off the page.
 */
export function isAboveFloor(fact: Fact, linesBefore = 0): boolean {
  return getBasePriority(fact) >= FLOOR + FLOOR_RISE * linesBefore;
}
