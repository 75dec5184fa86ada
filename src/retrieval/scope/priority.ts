import type { Fact } from "../../facts/schema.js";

/** Each further line of a page must be a little surer. Both were chosen by cross-validation. */
const FLOOR = 0.11;
const FLOOR_RISE = 0.0035;
/** A fact that the repository no longer bears out is often still right in part. */
const DRIFT_WEIGHT = 0.6;

function meritOf({ pinned, type, use, relevance }: Fact): number {
  // A procedure's statement is only its name, and `runbook` gives its steps.
  const isLookedUp = use === "other" || type === "procedure";
  return Number(pinned ?? false) + (isLookedUp ? 0 : relevance);
}

/** A fact's claim to a place on the page of a file that its scope covers. What a person vouched for comes first. */
export function priorityOf(fact: Fact): number {
  return meritOf(fact.drift ? { ...fact, relevance: DRIFT_WEIGHT * fact.relevance } : fact);
}

/** Whether a fact is worth a line after so many others. A doubt moves it down its page, and never alone takes it off. */
export function isAboveFloor(fact: Fact, linesBefore = 0): boolean {
  return meritOf(fact) >= FLOOR + FLOOR_RISE * linesBefore;
}
