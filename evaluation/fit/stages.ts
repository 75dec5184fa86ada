// What each model learns from. A stage sees a repository through the earlier models, fitted without that repository.
import { evenSample, getOrAdd, sum } from "../../src/common/collections.js";
import type { Document } from "../../src/documents/model.js";
import { extractWithVerdicts } from "../../src/extraction/extract.js";
import { estimateKind, kindFeatures } from "../../src/extraction/kind.js";
import { compileScope } from "../../src/facts/glob.js";
import type { Passage } from "../../src/facts/passage.js";
import { DOCUMENT_KINDS, FACT_TYPES, isSetAside } from "../../src/facts/vocabulary.js";
import type { ModelName, Weights } from "../../src/learning/weights.js";
import { type FileSet, intersect, listFiles } from "../../src/outline/file-set.js";
import type { Tree } from "../../src/outline/tree.js";
import { estimateUses, weighPassages } from "../../src/relevance/assess.js";
import { featureGroups, select } from "../../src/relevance/candidates.js";
import { listScopes } from "../../src/relevance/scope.js";
import { USE_CLASSES } from "../../src/relevance/use.js";
import type { Label } from "../labels.js";
import type { Repository } from "./repository.js";
import type { Dataset, Recipe } from "./train.js";

export interface Stage extends Recipe {
  collect(repository: Repository, weights: Weights, dataset: Dataset): void;
}

const oneHot = <T>(classes: readonly T[], right: T[]) =>
  classes.map((name) => right.filter((one) => one === name).length / right.length);

/** In the other kinds of document, a line with no label may still state a fact. */
const isFullyLabelled = ({ labels }: Repository, { path }: Document) => !isSetAside(labels.kindOf(path) ?? "foreign");

function* judgedPassages(repository: Repository, weights: Weights) {
  for (const document of repository.documents.filter((one) => isFullyLabelled(repository, one))) {
    const rows = document.text.split("\n");
    for (const verdict of extractWithVerdicts(document, estimateKind(document, weights), weights).verdicts) {
      if (!("features" in verdict)) continue;
      const { lines, features } = verdict;
      const all = repository.labelsOn({
        document: document.path,
        lines,
        quote: rows.slice(lines[0] - 1, lines[1]).join("\n"),
      });
      // A step of a labelled procedure is not a fact of its own, and not noise either.
      const labels = features["is a procedure"] ? all : all.filter(({ type }) => type !== "procedure");
      const isOnlyLabel = labels.some((label) => label.lines[1] - label.lines[0] <= 2 * (lines[1] - lines[0]) + 3);
      if (labels.length > 0 || all.length === 0) yield { features, labels, isOnlyLabel };
    }
  }
}

export const extracted = new WeakMap<Document, Passage[]>();

/** The documents that are not set aside, with their passages. */
export function* listExtracted(repository: Repository, weights: Weights, tree: Tree | undefined) {
  for (const document of repository.documents) {
    const kind = estimateKind(document, weights);
    if (isSetAside(kind.kind)) continue;
    const passages = getOrAdd(extracted, document, () => extractWithVerdicts(document, kind, weights).passages);
    const labelsOn = (passage: Passage) => repository.labelsOn({ ...passage, document: document.path });
    yield { passages, labelsOn, setting: { document, kind, tree, weights } };
  }
}

export const governing = (labels: Label[]) => labels.filter(({ use }) => use === "rule" || use === "note");

const governed = new WeakMap<Label, number[]>();

export function governedFiles(labels: Label[], tree: Tree): FileSet {
  for (const label of labels)
    if (!governed.has(label))
      governed.set(
        label,
        [...tree.paths.keys()].filter((file) => label.covers(tree.pathOf(file))),
      );
  return tree.setOf(labels.flatMap((label) => governed.get(label) ?? []));
}

/** How much more a set that fits the labelled files closely counts than one that fits them roughly. */
const SHARPNESS = 4;

function collectScopes(repository: Repository, weights: Weights, dataset: Dataset, tree: Tree | undefined): void {
  const real = repository.tree;
  for (const { passages, labelsOn, setting } of listExtracted(repository, weights, tree)) {
    for (const estimate of estimateUses(
      passages.filter((passage) => governing(labelsOn(passage)).length > 0),
      setting,
    )) {
      const right = governedFiles(governing(labelsOn(estimate.passage)), real);
      const candidates = listScopes(estimate, setting.kind);
      const fits = candidates.map((candidate) => {
        const { files, size } = select(candidate, real);
        return (2 * real.sizeOf(intersect(files, right))) / (size + real.sizeOf(right) || 1);
      });
      const total = sum(fits, (fit) => fit ** SHARPNESS);
      if (total > 0)
        dataset.addRanking(
          repository.name,
          candidates.map(featureGroups),
          fits.map((fit) => fit ** SHARPNESS / total),
          Math.max(...fits),
        );
    }
  }
}

/** Some documents are also seen as a wiki's would be. */
const WITHOUT_TREE_EVERY = 6;

/** Files that people change, and an even sample of the source. */
export function samplePaths({ labels, tree }: Repository): string[] {
  return [...labels.paths, ...evenSample(listFiles(tree.sources), 120).map((file) => tree.pathOf(file))];
}

export const STAGES: Record<ModelName, Stage> = {
  kind: {
    classes: DOCUMENT_KINDS.length,
    penalty: 0.6,
    minRepositories: 4,
    maxFeatures: 700,
    collect(repository, _, dataset) {
      for (const kind of DOCUMENT_KINDS) {
        const documents = evenSample(
          repository.documents.filter(({ path }) => repository.labels.kindOf(path) === kind),
          80,
        );
        // The hundredth page of one manual teaches little.
        const weight = Math.min(1, 3 / Math.sqrt(documents.length));
        for (const document of documents)
          dataset.add(repository.name, kindFeatures(document), oneHot(DOCUMENT_KINDS, [kind]), weight);
      }
    },
  },
  fact: {
    classes: 1,
    penalty: 8,
    minRepositories: 4,
    maxFeatures: 700,
    collect(repository, weights, dataset) {
      for (const { features, labels, isOnlyLabel } of judgedPassages(repository, weights)) {
        // A label on a whole section doesn't say which of its lines state facts.
        if (isOnlyLabel || labels.length === 0) dataset.add(repository.name, features, [Number(isOnlyLabel)]);
      }
    },
  },
  type: {
    classes: FACT_TYPES.length,
    penalty: 3,
    minRepositories: 4,
    maxFeatures: 300,
    collect(repository, weights, dataset) {
      for (const { features, labels, isOnlyLabel } of judgedPassages(repository, weights)) {
        if (labels.length > 0 && isOnlyLabel)
          dataset.add(
            repository.name,
            features,
            oneHot(
              FACT_TYPES,
              labels.map(({ type }) => type),
            ),
          );
      }
    },
  },
  use: {
    classes: USE_CLASSES.length,
    penalty: 16,
    minRepositories: 4,
    maxFeatures: 900,
    collect(repository, weights, dataset) {
      for (const [at, { passages, labelsOn, setting }] of [
        ...listExtracted(repository, weights, repository.tree),
      ].entries()) {
        const alone = at % WITHOUT_TREE_EVERY === 0 ? estimateUses(passages, { ...setting, tree: undefined }) : [];
        for (const { passage, features } of [...estimateUses(passages, setting), ...alone]) {
          const uses = labelsOn(passage).map(({ use }) => use);
          dataset.add(repository.name, features, oneHot(USE_CLASSES, uses.length > 0 ? uses : ["none"]));
        }
      }
    },
  },
  scope: {
    classes: 1,
    penalty: 3,
    minRepositories: 4,
    maxFeatures: 700,
    collect: (repository, weights, dataset) => collectScopes(repository, weights, dataset, repository.tree),
  },
  scopeWithoutOutline: {
    classes: 1,
    penalty: 3,
    minRepositories: 4,
    maxFeatures: 400,
    collect: (repository, weights, dataset) => collectScopes(repository, weights, dataset, undefined),
  },
  relevance: {
    classes: 1,
    penalty: 3,
    minRepositories: 4,
    maxFeatures: 100,
    collect(repository, weights, dataset) {
      const paths = samplePaths(repository);
      for (const [at, { passages, labelsOn, setting }] of [
        ...listExtracted(repository, weights, repository.tree),
      ].entries()) {
        const alone = at % WITHOUT_TREE_EVERY === 0 ? weighPassages(passages, { ...setting, tree: undefined }) : [];
        for (const { passage, scoping, relevanceFeatures } of [...weighPassages(passages, setting), ...alone]) {
          const covered = paths.filter(compileScope(scoping.globs));
          const labels = governing(labelsOn(passage));
          const right = covered.filter((path) => labels.some(({ covers }) => covers(path)));
          // A wide scope is on more pages, so a mistake there costs more.
          if (covered.length > 0)
            dataset.add(
              repository.name,
              relevanceFeatures,
              [right.length / covered.length],
              Math.sqrt(covered.length / paths.length),
            );
        }
      }
    },
  },
};
