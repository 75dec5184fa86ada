import { type Covered, describeChanges, type Reviewed } from "./approval.js";
import { applyCuration, type Curated } from "./curated.js";
import type { Doubt } from "./doubt.js";
import type { Reading } from "./passage.js";
import type { Fact, Provenance, WholeFact } from "./schema.js";
import { type FactType, type FactUse, type Review, statusOf } from "./vocabulary.js";

export const EDITABLE_FIELDS = ["type", "use", "statement", "detail", "steps", "scope", "except", "tags"] as const;
export type Edits = Partial<Pick<Fact, (typeof EDITABLE_FIELDS)[number]>>;

/** What a fact's passages say together, before any correction. */
interface Extracted extends Reading {
  repo?: string;
  tooling?: boolean;
  /** The paths of its documents. */
  sources: string[];
  /** The names of the sources that hold those documents. */
  origins: string[];
  /** Where it starts in its first document, to list facts in reading order. */
  line: number;
}

/** A fact as it is kept. What documents say, an agent chose and people decided are apart, so none overwrites another. */
export interface FactRecord {
  hex: string;
  id: string;
  extracted: Extracted;
  provenance: Provenance[];
  extractor: string;
  curated?: Curated;
  edits: Edits;
  review: Review;
  version: number;
  addedAt: string;
  addedBy?: string;
  staleSince?: string;
  staleReason?: string;
  replacedBy?: string;
  replaces?: string;
  /** A newer reading of the same text, kept out of `extracted` because another was approved. */
  heldBack?: Covered;
  /** Set from the edit of its document until its next review. */
  reviewed?: Reviewed;
  /** What the repository doesn't bear out in it, and the subjects of the doubts that a person dismissed. */
  doubts?: Doubt[];
  dismissedDoubts?: string[];
}

/** Enough of a record to serve it. */
export type FactOutline = Pick<
  FactRecord,
  "hex" | "id" | "extracted" | "curated" | "edits" | "review" | "staleSince" | "doubts" | "dismissedDoubts"
>;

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
