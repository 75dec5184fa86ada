// Lays a record's layers over one another: what documents say, then an agent's choices, then a person's corrections.

import { describeChanges } from "./approval.js";
import { applyCuration } from "./curated.js";
import type { Doubt } from "./doubt.js";
import type { FactRecord, ServableRecord } from "./record.js";
import type { Fact, WholeFact } from "./schema.js";
import { deriveStatus, type FactType, type FactUse } from "./vocabulary.js";

const getDefaultUse = (type: FactType): FactUse => (type === "procedure" ? "other" : "rule");

const MAX_DOUBTS_SHOWN = 2;

function summarizeDoubts(doubts: Doubt[]): string {
  const others = doubts.length > MAX_DOUBTS_SHOWN ? [`And ${doubts.length - MAX_DOUBTS_SHOWN} more.`] : [];
  return [...doubts.slice(0, MAX_DOUBTS_SHOWN).map(({ reason }) => reason), ...others].join(" ");
}

export function composeFact(record: ServableRecord): Fact {
  const { id, curated, edits, review, staleSince, doubts } = record;
  const extracted = applyCuration(record);
  const { type, use = getDefaultUse(type), statement, detail, steps, scope, tags } = { ...extracted, ...edits };
  const { confidence, relevance = use === "other" ? 0 : confidence, headings, sources, repo } = extracted;
  // The exceptions to an inferred scope don't carry over to one that a person wrote.
  const except = edits.except ?? (edits.scope ? undefined : extracted.except);
  const isPinned = review === "approved" || [edits.scope, edits.except, edits.use].some(Boolean);
  const status = deriveStatus(review, staleSince !== undefined);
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
  if (isPinned && edits.use !== "other") fact.pinned = true;
  if (curated?.sameAs && !edits.statement) fact.same_as = curated.sameAs;
  if (extracted.tooling) fact.tooling = true;
  if (doubts) fact.drift = summarizeDoubts(doubts);
  if (repo) fact.repo = repo;
  if (type === "procedure") fact.steps = steps ?? [];
  return fact;
}

export function composeWholeFact(record: FactRecord, conflicts?: string[]): WholeFact {
  const edited = Object.keys(record.edits);
  const { curated } = record;
  return {
    ...composeFact(record),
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
