export const FACT_TYPES = ["convention", "constraint", "decision", "procedure", "pitfall"] as const;
export type FactType = (typeof FACT_TYPES)[number];

/** When a fact is worth having: as a `rule` or a `note` for some files, for any `change`, or only when looked up. */
export const FACT_USES = ["rule", "note", "change", "other"] as const;
export type FactUse = (typeof FACT_USES)[number];

export const isAboutFiles = ({ use }: { use: FactUse }) => use === "rule" || use === "note";

export const DOCUMENT_KINDS = ["guide", "design", "record", "runbook", "task", "manual", "history", "foreign"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** The facts of these kinds stay off the pages, and `foreign` text gives none. */
export const SET_ASIDE_KINDS = ["task", "manual", "history", "foreign"] as const;

export function isSetAside(kind: DocumentKind): boolean {
  return SET_ASIDE_KINDS.some((setAside) => setAside === kind);
}

/** A fact's review state. Staleness is stored separately, so a review is kept while its passage is gone. */
export const REVIEWS = ["candidate", "proposed", "approved", "rejected"] as const;
export type Review = (typeof REVIEWS)[number];

export const FACT_STATUSES = [...REVIEWS, "stale"] as const;
export type FactStatus = (typeof FACT_STATUSES)[number];

export const EXTRACTORS = ["rules", "model"] as const;
export type ExtractorName = (typeof EXTRACTORS)[number];

export type Language = "en" | "fr";

export function deriveStatus(review: Review, isStale: boolean): FactStatus {
  return isStale && review !== "rejected" ? "stale" : review;
}

export function isServed(status: FactStatus, approvedOnly = false): boolean {
  return status === "approved" || (status === "candidate" && !approvedOnly);
}
