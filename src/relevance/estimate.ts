// Estimates a passage's use, and how widely it applies, before any scope is chosen.
import { groupBy, sum } from "../common/collections.js";
import type { Document } from "../documents/model.js";
import type { KindEstimate } from "../extraction/kind.js";
import type { Passage } from "../facts/passage.js";
import { classify, type Features, score, sigmoid } from "../learning/linear.js";
import type { Weights } from "../learning/weights.js";
import type { Tree } from "../outline/tree.js";
import { createEvidenceReader, type Evidence } from "./evidence.js";
import { collectUseFeatures, USE_CLASSES, type UseOdds } from "./use.js";

/** A document, with the kind and the tree that its passages are assessed against. */
export interface DocumentContext {
  document: Document;
  kind: KindEstimate;
  tree: Tree | undefined;
}

export interface Observation {
  passage: Passage;
  evidence: Evidence;
  features: Features;
}

export interface Estimate extends Observation {
  odds: UseOdds;
  /** The probability that it is a rule or a note. */
  governing: number;
  /** If so, how widely it holds: from 0, for one file, to 1, for all the code. */
  breadth: number;
  /** Its means over the section and the document, since neighbours are alike. */
  sectionBreadth: number;
  documentBreadth: number;
}

export function observePassages(passages: Passage[], { document, kind, tree }: DocumentContext): Observation[] {
  if (passages.length === 0) return [];
  const readEvidence = createEvidenceReader(document, tree);
  return passages.map((passage) => {
    const evidence = readEvidence(passage);
    return { passage, evidence, features: collectUseFeatures(passage, document, kind, evidence) };
  });
}

/** For the passages of one document. */
export function estimatePassages(observations: Observation[], weights: Weights): Estimate[] {
  const alone = observations.map((observation) => {
    const odds = classify(weights.use, observation.features, USE_CLASSES);
    return {
      ...observation,
      odds,
      governing: odds.rule + odds.note,
      breadth: sigmoid(score(weights.breadth, observation.features)),
    };
  });
  const average = (some: typeof alone) =>
    sum(some, ({ breadth, governing }) => breadth * governing) / sum(some, ({ governing }) => governing);
  const toSectionKey = ({ passage }: Observation) => passage.headings.join("\n");
  const sections = new Map([...groupBy(alone, toSectionKey)].map(([name, some]) => [name, average(some)]));
  const whole = average(alone);
  return alone.map((one) => ({
    ...one,
    sectionBreadth: sections.get(toSectionKey(one)) ?? whole,
    documentBreadth: whole,
  }));
}
