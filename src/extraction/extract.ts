import type { Document } from "../documents/model.js";
import type { Passage } from "../facts/passage.js";
import type { DocumentKind } from "../facts/vocabulary.js";
import type { Features } from "../learning/linear.js";
import { loadWeights, type Weights } from "../learning/weights.js";
import { createPassage, linesToSpan } from "./gate.js";
import { estimateKind, type KindEstimate } from "./kind.js";
import { readDecisionRecord } from "./records.js";
import { byFirstLine, type Draft, isWithin } from "./rules/draft.js";
import { extractFolderTrees } from "./rules/folder-trees.js";
import { Judge, type Verdict } from "./rules/judge.js";
import { extractProcedures } from "./rules/procedures.js";
import { getProseReader } from "./rules/prose.js";
import { classifySections, type Genre } from "./rules/section-context.js";
import { MAX_STATEMENT } from "./rules/selection.js";
import { extractSingleFacts } from "./rules/single-facts.js";
import { extractTroubleshooting } from "./rules/troubleshooting.js";
import { listSections } from "./sections.js";
import { clip } from "./wording.js";

/** Raised whenever the same document and weights may give other facts, so that the next ingest reads it again. */
export const EXTRACTOR_VERSION = 8;

const PROPOSED_CONFIDENCE = 0.4;

const GENRES: Record<DocumentKind, Genre> = {
  guide: "guide",
  design: "design",
  record: "design",
  runbook: "runbook",
  task: "runbook",
  manual: "manual",
  history: "plain",
  foreign: "plain",
};

/** The facts that a document states, in reading order, found with no language model. */
export function extractPassages(document: Document, kind = estimateKind(document)): Passage[] {
  return extractWithVerdicts(document, kind, loadWeights()).passages;
}

export function extractWithVerdicts(
  document: Document,
  estimate: KindEstimate,
  weights: Weights,
): { passages: Passage[]; verdicts: Verdict[] } {
  const record = readDecisionRecord(document);
  if (record?.status === "rejected" || record?.status === "template" || estimate.kind === "foreign")
    return { passages: [], verdicts: [] };

  const read = getProseReader(document);
  const judge = new Judge(estimate, weights);
  const weighed = (form: string, drafts: Draft[]) =>
    drafts.map((draft) => ({ ...draft, ...judge.weigh(draft.lines, collectBlockFeatures(form, draft), true) }));

  const genre = document.agentRules ? "agent" : record ? "record" : GENRES[estimate.kind];
  const contexts = classifySections(document, listSections(document), genre);
  const found = extractProcedures(contexts, read);
  const troubles = weighed("troubleshooting entry", extractTroubleshooting(contexts, found, read));
  const procedures = weighed(
    "procedure",
    found.filter(({ lines }) => !isWithin(troubles, lines)),
  );
  const others = extractSingleFacts(document, contexts, { procedures, troubles }, read, judge);
  const stated = [...troubles, ...procedures, ...others].sort(byFirstLine);

  const passages = [...stated, ...weighed("folder tree", extractFolderTrees(contexts, stated, read))]
    .filter(({ statement }) => /[\p{L}\p{N}]/u.test(statement))
    .sort(byFirstLine)
    .map(({ lines, span, ...reading }) => {
      reading.statement = clip(reading.statement, MAX_STATEMENT);
      if (record?.status === "proposed") reading.confidence = Math.min(reading.confidence, PROPOSED_CONFIDENCE);
      return createPassage(document, span ?? linesToSpan(document, lines), reading, "rules");
    });
  return { passages, verdicts: judge.verdicts.sort(byFirstLine) };
}

/** These facts are found by their layout; the features only set their confidence. */
function collectBlockFeatures(form: string, { steps = [], confidence }: Draft): Features {
  return {
    [`is a ${form}`]: true,
    [`its form is clear, as a ${form}`]: 4 * (confidence - 0.7),
    "has several steps": steps.length > 1,
    "has commands": steps.some((step) => step.includes("```")),
  };
}
