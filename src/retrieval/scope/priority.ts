import type { Fact } from "../../facts/schema.js";

/** Chosen by cross-validation, as docs/quality.md tells. */
const FLOOR = 0.15;
/** A client whose best facts are less sure than usual would otherwise get empty pages. */
const SHARE_OF_BEST = 0.5;
const LOWEST_FLOOR = 0.1;
/** A missed rule fails a review, and a missed note seldom does. */
const NOTE_WEIGHT = 0.8;
/** A fact that the repository no longer bears out is often still right in part. */
const DRIFT_WEIGHT = 0.6;

/** A fact's claim to a place on the page of a file that its scope covers. What a person vouched for comes first. */
export function priorityOf({ pinned, use, relevance, drift }: Fact): number {
  const weight = use === "other" ? 0 : use === "note" ? NOTE_WEIGHT : 1;
  return Number(pinned ?? false) + weight * relevance * (drift ? DRIFT_WEIGHT : 1);
}

/** Returns what tells whether one of a client's facts may be on a first page. */
export function createFloor(served: Fact[]): (fact: Fact) => boolean {
  const best = served.reduce((most, { relevance, tooling }) => (tooling ? most : Math.max(most, relevance)), 0);
  const floor = Math.max(LOWEST_FLOOR, Math.min(FLOOR, SHARE_OF_BEST * best));
  // A doubt moves a fact down its page, and never alone takes it off.
  return (fact) => priorityOf(fact.drift ? { ...fact, drift: undefined } : fact) >= floor;
}
