// Tells what an ingest would make of one document, and why. It needs no store.
import { groupBy, pick } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import type { Lines } from "../documents/model.js";
import { readDocument } from "../documents/read.js";
import { extractWithVerdicts } from "../extraction/extract.js";
import { declareKind, estimateKind } from "../extraction/kind.js";
import type { Verdict } from "../extraction/rules/judge.js";
import { ASSESSED_FIELDS, type AssessedFields } from "../facts/fields.js";
import type { DocumentKind } from "../facts/vocabulary.js";
import { listContributions } from "../learning/linear.js";
import { loadWeights } from "../learning/weights.js";
import { Tree } from "../outline/tree.js";
import { assessPassages } from "../relevance/assess.js";
import type { Snapshot } from "../sources/model.js";
import { outlineSnapshot } from "./ingest/outline.js";

export interface PassageExplanation {
  lines: Lines;
  text: string;
  /** Why it was never weighed. */
  reason?: string;
  confidence?: number;
  /** The features that counted most, with what each adds to the log-odds of being a fact. */
  features?: Record<string, number>;
  fact?: { statement: string } & AssessedFields;
}

export interface DocumentExplanation {
  path: string;
  kind: DocumentKind;
  kind_reason: string;
  passages: PassageExplanation[];
}

const FEATURES_EACH_WAY = 3;

export async function explainDocument(
  snapshot: Snapshot,
  path: string,
  givenKind?: DocumentKind,
): Promise<DocumentExplanation> {
  const file = snapshot.documents.find((one) => one.path === path);
  if (!file) {
    const reason =
      snapshot.skipped.find((one) => one.path === path)?.reason ?? "it is ignored, or in no format that AIM reads";
    throw new AimError("invalid", `An ingest would not read ${path}: ${reason}.`);
  }
  const document = await readDocument(path, await file.read());
  const outline = await outlineSnapshot(snapshot);
  const kind = givenKind ? declareKind(givenKind, "given with --kind") : estimateKind(document);
  const { passages, verdicts } = extractWithVerdicts(document, kind, loadWeights());
  const assessed = assessPassages(passages, { document, kind, tree: outline && new Tree([outline]) });
  const byLines = groupBy(assessed, ({ lines }) => lines[0]);
  const rows = document.text.split("\n");

  const explain = (verdict: Verdict): PassageExplanation => {
    const { lines } = verdict;
    const text = rows.slice(lines[0] - 1, lines[1]).join("\n");
    if ("reason" in verdict) return { lines, text, reason: verdict.reason };
    const passage = verdict.isTaken ? byLines.get(lines[0])?.shift() : undefined;
    const gains = listContributions(loadWeights().fact, verdict.features);
    const strongest = [...gains.slice(0, FEATURES_EACH_WAY), ...gains.slice(-FEATURES_EACH_WAY)];
    const features = Object.fromEntries(strongest.map(([name, gain]) => [name, Math.round(100 * gain) / 100]));
    return {
      lines,
      text: passage?.quote ?? text,
      confidence: verdict.confidence,
      features,
      fact: passage && { statement: passage.statement, ...pick(passage, ASSESSED_FIELDS) },
    };
  };
  return { path, kind: kind.kind, kind_reason: kind.reason, passages: verdicts.map(explain) };
}
