// What each model learns from. A stage sees a repository through the earlier models, fitted without that repository.
import { sampleEvenly } from "../../src/common/collections.js";
import type { Document } from "../../src/documents/model.js";
import { extractWithVerdicts } from "../../src/extraction/extract.js";
import { collectKindFeatures, estimateKind } from "../../src/extraction/kind.js";
import { DOCUMENT_KINDS, FACT_TYPES, isSetAside } from "../../src/facts/vocabulary.js";
import type { ModelName, Weights } from "../../src/learning/weights.js";
import { USE_CLASSES } from "../../src/relevance/use.js";
import { collectBreadths, collectScopes, collectUses } from "./relevance-examples.js";
import type { Repository } from "./repository.js";
import { type Dataset, oneHot, type Recipe } from "./train.js";

export interface Stage extends Recipe {
  collect(repository: Repository, weights: Weights, dataset: Dataset): void;
}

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

export const STAGES: Record<ModelName, Stage> = {
  kind: {
    classes: DOCUMENT_KINDS.length,
    penalty: 0.6,
    minRepositories: 4,
    maxFeatures: 700,
    collect(repository, _, dataset) {
      for (const kind of DOCUMENT_KINDS) {
        const documents = sampleEvenly(
          repository.documents.filter(({ path }) => repository.labels.kindOf(path) === kind),
          80,
        );
        // The hundredth page of one manual teaches little.
        const weight = Math.min(1, 3 / Math.sqrt(documents.length));
        for (const document of documents)
          dataset.add(repository.name, collectKindFeatures(document), oneHot(DOCUMENT_KINDS, [kind]), weight);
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
  use: { classes: USE_CLASSES.length, penalty: 16, minRepositories: 4, maxFeatures: 900, collect: collectUses },
  breadth: { classes: 1, penalty: 6, minRepositories: 4, maxFeatures: 900, collect: collectBreadths },
  scope: {
    classes: 1,
    penalty: 4,
    minRepositories: 4,
    maxFeatures: 1500,
    collect: (...all) => collectScopes(...all, true),
  },
  scopeWithoutOutline: {
    classes: 1,
    penalty: 3,
    minRepositories: 4,
    maxFeatures: 400,
    collect: (...all) => collectScopes(...all, false),
  },
};
