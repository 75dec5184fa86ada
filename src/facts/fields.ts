// Which of a fact's fields each part of AIM handles. schema.ts defines the fields themselves.
import type { Fact } from "./schema.js";

const WORDING_FIELDS = ["statement", "detail", "steps"] as const;
const SCOPE_FIELDS = ["scope", "except"] as const;

export const isWordingField = (field: string) => WORDING_FIELDS.some((name) => name === field);

/** An approval covers these. */
export const REVIEWED_FIELDS = ["type", "use", ...WORDING_FIELDS, ...SCOPE_FIELDS] as const;

/** These stay as they were approved when a newer extractor reads the same text differently. */
export const HELD_FIELDS = [...REVIEWED_FIELDS, "scope_reason"] as const;
export type HeldFields = Pick<Reading, (typeof HELD_FIELDS)[number]>;

/** A person may correct these. */
export const EDITABLE_FIELDS = [...REVIEWED_FIELDS, "tags"] as const;
export type Edits = Partial<Pick<Fact, (typeof EDITABLE_FIELDS)[number]>>;

/** These are estimated from a passage and its repository. */
export const ASSESSED_FIELDS = ["type", "use", "relevance", ...SCOPE_FIELDS, "scope_reason"] as const;
export type AssessedFields = Pick<Reading, (typeof ASSESSED_FIELDS)[number]>;

/** The hook and the exported rule files are written from these. */
export const RULE_FIELDS = ["id", ...REVIEWED_FIELDS, "status", "sources", "conflicts", "drift"] as const;
export type RuleFields = Pick<Fact, (typeof RULE_FIELDS)[number]>;

/** The first release stored neither. */
type LaterField = "use" | "relevance";
type ReadField = (typeof EDITABLE_FIELDS | typeof ASSESSED_FIELDS)[number] | "headings" | "confidence";

/** What an extractor says of a passage. */
export type Reading = Pick<Fact, Exclude<ReadField, LaterField>> & Partial<Pick<Fact, LaterField>>;
