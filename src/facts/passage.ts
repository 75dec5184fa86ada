import type { Reading } from "./fields.js";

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
