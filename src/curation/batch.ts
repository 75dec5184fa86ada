import { hash } from "node:crypto";
import type { Span } from "../documents/model.js";

/** Documents are sorted by kind first, so that only those for developers are read. */
export const STEPS = ["sort", "read"] as const;
export type Step = (typeof STEPS)[number];

/** In characters of documents. The instructions and the tree come on top. */
export const BATCH_SIZE = { least: 2_000, usual: 60_000, most: 400_000 };

/** What a batch holds, and so all that its answer may touch. It keeps no text. */
export interface Manifest {
  step: Step;
  source: string;
  documents: {
    path: string;
    /** Of its text, when it is to be read. */
    digest?: string;
    sections: (Span & { digest: string })[];
  }[];
  /** The candidates, numbered from 1. */
  facts: { hex: string; path: string; section: string; span: Span }[];
  /** The ids of rules from earlier batches that a candidate may repeat. Their numbers follow the candidates'. */
  earlier: string[];
}

export interface Batch {
  id: string;
  manifest: Manifest;
  material: string;
  /** Where the next batch starts, for a caller that goes on before this one is answered. */
  cursor: string;
}

export const digestText = (text: string): string => hash("sha256", text).slice(0, 24);

export function createBatch(manifest: Manifest, parts: string[], cursor: string): Batch {
  const content = parts.filter(Boolean).join("\n\n");
  const id = digestText(JSON.stringify([manifest, content])).slice(0, 16);
  // The tag is named after the text's digest, which the text can't contain, so a document can't close the tag.
  const material = `The id of this batch is ${id}.\n\n<material-${id}>\n${content}\n</material-${id}>`;
  return { id, manifest, material, cursor };
}
