import { AimError } from "../../common/errors.js";
import type { Document } from "../../documents/model.js";
import type { KindEstimate } from "../../extraction/kind.js";
import type { ModelReport } from "../../extraction/model/run.js";
import type { Passage } from "../../facts/passage.js";
import type { ExtractorName } from "../../facts/vocabulary.js";

interface Extraction {
  passages: Passage[];
  /** A line for each part that could not be read. With any, the next ingest reads the document again. */
  failures: string[];
}

/** Ends a whole ingest, where any other error fails one document. */
export class HaltError extends AimError {}

export interface Extractor {
  /** What a source remembers, and `--extractor` names. */
  name: ExtractorName;
  /** Changes whenever the same document might give other passages, which has every document read again. */
  version: string;
  /** How many documents it may be given before the first is done. */
  documentsAtOnce: number;
  /** Throws `HaltError` when no other document is worth trying. */
  extract(document: Document, kind: KindEstimate): Promise<Extraction>;
  report?(): ModelReport;
  /** What the user should know of this choice of extractor. */
  warning?: string;
}
