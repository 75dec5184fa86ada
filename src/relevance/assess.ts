// Gives each passage of a document its use, its scope and its relevance.
import { groupBy, sum, unique } from "../common/collections.js";
import type { Document } from "../documents/model.js";
import type { KindEstimate } from "../extraction/kind.js";
import type { Passage } from "../facts/passage.js";
import { FACT_USES, isSetAside } from "../facts/vocabulary.js";
import { classify, type Features, likeliest, logit, score, sigmoid } from "../learning/linear.js";
import { fittedWeights, type Weights } from "../learning/weights.js";
import type { Tree } from "../outline/tree.js";
import { type Evidence, evidenceReader } from "./evidence.js";
import { findGivenScope } from "./given-scope.js";
import { inferScope, type Scoping } from "./scope.js";
import { USE_CLASSES, type UseOdds, useFeatures } from "./use.js";

/** What a document is judged against. */
export interface Setting {
  document: Document;
  kind: KindEstimate;
  tree: Tree | undefined;
  weights?: Weights;
}

export interface UseEstimate {
  passage: Passage;
  evidence: Evidence;
  features: Features;
  odds: UseOdds;
}

export interface Assessment extends UseEstimate {
  scoping: Scoping;
  relevanceFeatures: Features;
}

const MAX_TECHNOLOGY_TAGS = 3;

const oddsOfGoverning = ({ odds }: UseEstimate) => odds.rule + odds.note;

/** Fills in what each passage lacks. What an extractor or a person said of it stays. */
export function assessPassages(passages: Passage[], setting: Setting): Passage[] {
  const { kind, document, weights = fittedWeights() } = setting;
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
  return weighPassages(passages, setting).map(({ passage, evidence, odds, scoping, relevanceFeatures }) => ({
    ...passage,
    ...scoping.globs,
    use: passage.use ?? chooseUse(odds),
    relevance: passage.relevance ?? Math.round(100 * sigmoid(score(weights.relevance, relevanceFeatures))) / 100,
    tags: unique([...findTechnologies(evidence), ...passage.tags]),
  }));
}

/** Takes away what `assessPassages` gave the rules' passage, so that it can be assessed against another tree or kind. */
export function clearAssessment(passage: Passage): Passage {
  return { ...passage, use: undefined, relevance: undefined, scope: [], except: undefined, scope_reason: "" };
}

export function estimateUses(
  passages: Passage[],
  { document, kind, tree, weights = fittedWeights() }: Setting,
): UseEstimate[] {
  if (passages.length === 0) return [];
  const readEvidence = evidenceReader(document, tree);
  return passages.map((passage) => {
    const evidence = readEvidence(passage);
    const features = useFeatures(passage, document, kind, evidence);
    return { passage, evidence, features, odds: classify(weights.use, features, USE_CLASSES) };
  });
}

export function weighPassages(passages: Passage[], setting: Setting): Assessment[] {
  const { document, kind, tree, weights = fittedWeights() } = setting;
  const estimates = estimateUses(passages, setting);
  const sectionOf = ({ passage }: UseEstimate) => passage.headings.join("\n");
  const sections = new Map([...groupBy(estimates, sectionOf)].map(([name, all]) => [name, meanOdds(all)]));
  const whole = meanOdds(estimates);

  return estimates.map((estimate) => {
    const { passage, evidence, odds } = estimate;
    const given = findGivenScope(passage, document, tree);
    const scoping = given ? { globs: given, precision: 1 } : inferScope(estimate, kind, weights);
    const section = sections.get(sectionOf(estimate)) ?? whole;
    const narrowness = -Math.log10(Math.max(scoping.breadth ?? 0.1, 1e-3));
    const relevanceFeatures: Features = {
      bias: true,
      "reads as a rule": logit(odds.rule) / 2,
      "reads as a note": logit(odds.note) / 2,
      "reads as a rule or a note": logit(oddsOfGoverning(estimate)) / 2,
      "reads as being about any change": logit(odds.change) / 2,
      "is likely a fact": logit(passage.confidence) / 2,
      "its section holds rules": logit(section.rule) / 2,
      "its section holds rules or notes": logit(section.governing) / 2,
      "its document holds rules": logit(whole.rule) / 2,
      "its document holds rules or notes": logit(whole.governing) / 2,
      "its document reads as a guide": kind.probabilities.guide,
      "is in an agent's rule file": document.agentRules !== undefined,
      "its scope is declared": given !== undefined,
      "its scope is sure": given === undefined && logit(scoping.precision) / 2,
      "its scope is narrow": given === undefined && narrowness / 2,
      "its scope is narrow, for a note": given === undefined && (narrowness * odds.note) / oddsOfGoverning(estimate),
      "names an identifier": evidence.levels.text.names.length > 0,
      "names a path": evidence.levels.text.paths.length > 0,
      [`type: ${passage.type}`]: true,
      "has no tree to look at": !tree,
    };
    return { ...estimate, scoping, relevanceFeatures };
  });
}

function meanOdds(estimates: UseEstimate[]) {
  return {
    rule: sum(estimates, ({ odds }) => odds.rule) / estimates.length,
    governing: sum(estimates, oddsOfGoverning) / estimates.length,
  };
}

/** Rules and notes count together first, since both are for a file's page. */
function chooseUse(odds: UseOdds) {
  const governs = odds.rule + odds.note >= Math.max(odds.change, odds.other);
  return likeliest(odds, governs ? ["rule", "note"] : FACT_USES);
}

function findTechnologies({ levels }: Evidence): string[] {
  const near = [levels.text, levels.heading, levels["outer heading"], levels.title];
  const languages = near.flatMap(({ types }) =>
    [...types.keys()].filter(({ group }) => group !== "interface" && group !== "documents"),
  );
  const tests = near.some(({ testWords }) => testWords > 0) ? ["tests"] : [];
  return unique([...languages.map(({ name }) => name), ...tests]).slice(0, MAX_TECHNOLOGY_TAGS);
}
