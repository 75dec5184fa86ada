import type { Fact } from "./schema.js";

/** What an extractor says of a passage. */
export type Reading = Pick<
  Fact,
  "type" | "statement" | "detail" | "steps" | "tags" | "headings" | "confidence" | "scope" | "except" | "scope_reason"
> &
  // The first release stored neither.
  Partial<Pick<Fact, "use" | "relevance">>;

/** One place where a document states a fact, with its quote cut from the stored text. */
export interface Passage extends Reading {
  /** The normalised passage and its lead-in, hashed. Passages with one key, in one repository, are one fact. */
  key: string;
  quote: string;
  /** The text that `key` was made from, where a model quoted more or less than that. */
  anchor?: string;
  lines: [first: number, last: number];
  /** `rules`, `agent`, `model:<name>`, `import` or `person`. */
  extractor: string;
}
