// Gives each passage of a document its use, its scope and its relevance.
import { unique } from "../common/collections.js";
import type { Passage } from "../facts/passage.js";
import { FACT_USES, isSetAside } from "../facts/vocabulary.js";
import { pickLikeliest } from "../learning/linear.js";
import { loadWeights } from "../learning/weights.js";
import { type DocumentContext, type Estimate, estimatePassages, observePassages } from "./estimate.js";
import type { Evidence } from "./evidence.js";
import { ABOUT_COMMITS, findGivenScope } from "./given-scope.js";
import { decideScope } from "./scope.js";

export type { DocumentContext };

/** Notes weigh less, since a missed rule fails a review and a missed note seldom does. */
const NOTE_WEIGHT = 0.3;
const MAX_TECHNOLOGY_TAGS = 3;

/** Fills in what each passage lacks. What an extractor or a person said of it stays. */
export function assessPassages(passages: Passage[], context: DocumentContext, weights = loadWeights()): Passage[] {
  const { kind, document } = context;
  if (isSetAside(kind.kind)) {
    return passages.map((passage) => ({
      ...passage,
      ...(findGivenScope(passage, document, undefined) ?? {
        scope_reason: `its document is set aside, as ${kind.kind}`,
      }),
      use: passage.use ?? "other",
      relevance: passage.relevance ?? 0,
    }));
  }
  return estimatePassages(observePassages(passages, context), weights).map((estimate) => {
    const { passage, evidence, odds } = estimate;
    const { globs, precision } = decideScope(estimate, context, weights);
    const relevance = (odds.rule + (context.tree ? NOTE_WEIGHT : 1) * odds.note) * precision;
    return {
      ...passage,
      ...globs,
      use: passage.use ?? chooseUse(estimate),
      relevance: passage.relevance ?? Math.max(1, Math.round(100 * relevance)) / 100,
      tags: unique([...findTechnologies(evidence), ...passage.tags]),
    };
  });
}

/** Takes away what `assessPassages` gave the rules' passage, so that it can be assessed against another tree or kind. */
export function clearAssessment(passage: Passage): Passage {
  return { ...passage, use: undefined, relevance: undefined, scope: [], except: undefined, scope_reason: "" };
}

/**
 * Rules and notes are first compared together against the rest, and favoured: a low relevance still keeps weak ones off
 * a page.
 */
function chooseUse({ passage, odds, governing }: Estimate) {
  if (ABOUT_COMMITS.test(passage.statement) && odds.other < odds.change + governing) return "change";
  return pickLikeliest(odds, 2 * governing >= Math.max(odds.change, odds.other) ? ["rule", "note"] : FACT_USES);
}

function findTechnologies({ levels }: Evidence): string[] {
  const near = [levels.text, levels.heading, levels["outer heading"], levels.title];
  const types = near
    .flatMap(({ types }) => [...types.keys()])
    .filter(({ group }) => group !== "interface" && group !== "documents");
  const tests = near.some(({ testWords }) => testWords > 0) ? ["tests"] : [];
  return unique([...types.map(({ name }) => name), ...tests]).slice(0, MAX_TECHNOLOGY_TAGS);
}
