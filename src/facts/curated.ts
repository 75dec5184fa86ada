// An agent's choices for a fact: a layer above what the rules extracted, and under a person's corrections.

import type { Choice, Curated, FactRecord } from "./record.js";
import type { FactUse } from "./vocabulary.js";

/** Rules and notes are well above a first page's floor. The rest is under it, and above 0 so that the context pack takes it. */
const RELEVANCE: Record<FactUse, number> = { rule: 0.92, note: 0.72, change: 0.04, other: 0.02 };
/** On a full page, the rules for this kind of file come before those for all code. */
const BREADTH_PENALTY = 0.04;
/** A repeat must rank after the fact that it repeats, whatever their breadths. */
const REPEAT_PENALTY = 0.05;

function rateChoice({ use, breadth = 1, sameAs }: Choice): number {
  if (use === "change" || use === "other") return RELEVANCE[use];
  const relevance = RELEVANCE[use] - BREADTH_PENALTY * Math.sqrt(breadth) - (sameAs ? REPEAT_PENALTY : 0);
  return Math.round(1000 * relevance) / 1000;
}

/** The fact as it stands before any person's correction. */
export function applyCuration({ extracted, curated }: Pick<FactRecord, "extracted" | "curated">) {
  if (!curated) return extracted;
  const { use, type = extracted.type, statement = extracted.statement, scope, except, author } = curated;
  const scoping = scope && { scope, except, scope_reason: `chosen by ${author}` };
  return { ...extracted, use, type, statement, relevance: rateChoice(curated), ...scoping };
}

/** A review covers what its reviewer was shown, so an agent changes no fact that a person has judged or written. */
export function isOpenToCuration({ review, staleSince, extracted, extractor }: FactRecord): boolean {
  const isJudged = review === "approved" || review === "rejected";
  return !isJudged && staleSince === undefined && !extracted.tooling && extractor !== "person";
}

/** What is left of an agent's choices once the passage's words or headings changed: its wording may now be false. */
export function outdateCuration(curated: Curated): Curated {
  return { ...curated, statement: undefined, sameAs: undefined, isOutdated: true };
}

/** Brings an agent's choices in line with a new reading of their fact. */
export function followReading(before: FactRecord, after: FactRecord, isSetAside: boolean): Curated | undefined {
  const { curated } = after;
  if (!curated || after.review === "approved") return curated;
  // A person may set aside a document that an agent has read.
  if (isSetAside)
    return { use: "other", author: curated.author, at: curated.at, addedFrom: curated.addedFrom, isOutdated: true };

  const hasChanged = (field: "headings" | "statement" | "sources") =>
    JSON.stringify(before.extracted[field]) !== JSON.stringify(after.extracted[field]);
  if (hasChanged("headings") || (curated.statement && hasChanged("statement"))) return outdateCuration(curated);
  return hasChanged("sources") ? { ...curated, isOutdated: true } : curated;
}
