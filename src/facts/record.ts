import type { Doubt } from "./doubt.js";
import type { Edits, HeldFields, Reading } from "./fields.js";
import type { Provenance } from "./schema.js";
import type { FactType, FactUse, Review } from "./vocabulary.js";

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
  heldBack?: HeldFields;
  /** The fact as last reviewed. Set when its document is edited, and cleared at its next review. */
  reviewed?: Reviewed;
  /** Its references that the repository lacks, and the subjects of the doubts that a person dismissed. */
  doubts?: Doubt[];
  dismissedDoubts?: string[];
}

/** Enough of a record to serve it. */
export type ServableRecord = Pick<
  FactRecord,
  "hex" | "id" | "extracted" | "curated" | "edits" | "review" | "staleSince" | "doubts" | "dismissedDoubts"
>;

export interface Choice {
  use: FactUse;
  type?: FactType;
  statement?: string;
  /** When absent, the inferred or declared scope applies. */
  scope?: string[];
  except?: string[];
  /** The share of the tree's files that `scope` covered. */
  breadth?: number;
  /** The id of the fact that says the same. */
  sameAs?: string;
}

export interface Curated extends Choice {
  /** Who ran the agent, and the agent's name if it gave one. */
  author: string;
  at: string;
  /** For a fact that the rules had missed, the digest of its section. Undoing the curation removes such a fact. */
  addedFrom?: string;
  /** Its passage was edited or moved since. The choices still apply, and the next round asks again. */
  isOutdated?: boolean;
  /** The quotes of the facts that say the same as this one, by their hex. */
  repeats?: Record<string, Provenance[]>;
}

/** A fact as a person left it, before its document changed. */
export interface Reviewed extends Pick<FactRecord, "review" | "edits" | "heldBack"> {
  reading: HeldFields;
  headings: string[];
  quote?: string;
}
