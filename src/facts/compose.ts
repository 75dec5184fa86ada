// Lays a record's layers over one another: what documents say, then an agent's choices, then a person's corrections.

import { describeChanges } from "./approval.js";
import { applyCuration } from "./curated.js";
import type { Doubt } from "./doubt.js";
import type { FactOutline, FactRecord } from "./record.js";
import type { Fact, WholeFact } from "./schema.js";
import { type FactType, type FactUse, statusOf } from "./vocabulary.js";

const usualUse = (type: FactType): FactUse => (type === "procedure" ? "other" : "rule");

const DOUBTS_TOLD = 2;

function summarizeDoubts(doubts: Doubt[]): string {
  const others = doubts.length > DOUBTS_TOLD ? [`And ${doubts.length - DOUBTS_TOLD} more.`] : [];
  return [...doubts.slice(0, DOUBTS_TOLD).map(({ reason }) => reason), ...others].join(" ");
}

export function factOf(outline: FactOutline): Fact {
  const { id, curated, edits, review, staleSince, doubts } = outline;
  const extracted = applyCuration(outline);
  const { type, use = usualUse(type), statement, detail, steps, scope, tags } = { ...extracted, ...edits };
  const { confidence, relevance = use === "other" ? 0 : confidence, headings, sources, repo } = extracted;
  // The exceptions to an inferred scope don't carry over to one that a person wrote.
  const except = edits.except ?? (edits.scope ? undefined : extracted.except);
  const isVouchedFor = review === "approved" || [edits.scope, edits.except, edits.use].some(Boolean);
  const status = statusOf(review, staleSince !== undefined);
  const scope_reason = edits.scope || edits.except ? "set by a person" : extracted.scope_reason;

  const fact: Fact = {
    id,
    type,
    use,
    statement,
    confidence,
    relevance,
    status,
    scope,
    scope_reason,
    detail,
    tags,
    headings,
    sources,
  };
  if (except?.length) fact.except = except;
  if (isVouchedFor && edits.use !== "other") fact.pinned = true;
  if (curated?.sameAs && !edits.statement) fact.same_as = curated.sameAs;
  if (extracted.tooling) fact.tooling = true;
  if (doubts) fact.drift = summarizeDoubts(doubts);
  if (repo) fact.repo = repo;
  if (type === "procedure") fact.steps = steps ?? [];
  return fact;
}

export function wholeFactOf(record: FactRecord, conflicts?: string[]): WholeFact {
  const edited = Object.keys(record.edits);
  const { curated } = record;
  return {
    ...factOf(record),
    conflicts,
    provenance: [...record.provenance, ...Object.values(curated?.repeats ?? {}).flat()],
    curated_by: curated?.author,
    curated_at: curated?.at,
    review: record.review,
    extractor: record.extractor,
    version: record.version,
    added_at: record.addedAt,
    added_by: record.addedBy,
    edited: edited.length > 0 ? edited : undefined,
    stale_since: record.staleSince,
    stale_reason: record.staleReason,
    replaced_by: record.replacedBy,
    replaces: record.replaces,
    doubts: record.doubts,
    dismissed_doubts: record.dismissedDoubts,
    ...describeChanges(record),
  };
}
