// The examples from which the models of src/relevance learn.
import { getOrAdd, sampleEvenly, sum } from "../../src/common/collections.js";
import { extractWithVerdicts } from "../../src/extraction/extract.js";
import { estimateKind } from "../../src/extraction/kind.js";
import { isSetAside } from "../../src/facts/vocabulary.js";
import type { Weights } from "../../src/learning/weights.js";
import { hasFile, listFiles } from "../../src/outline/file-set.js";
import { listCandidates } from "../../src/relevance/candidates.js";
import {
  type DocumentContext,
  estimatePassages,
  type Observation,
  observePassages,
} from "../../src/relevance/estimate.js";
import { select } from "../../src/relevance/selection.js";
import { USE_CLASSES } from "../../src/relevance/use.js";
import type { Label } from "../labels.js";
import type { Repository } from "./repository.js";
import { type Cell, type Dataset, oneHot } from "./train.js";

interface ObservedDocument {
  context: DocumentContext;
  observations: Observation[];
}

/** A file on which a scope is judged. A repository's weights add up to 1. */
interface SampledFile {
  path: string;
  weight: number;
}

/** Some documents are also seen as a wiki's would be. */
const WITHOUT_TREE_EVERY = 3;
const SAMPLED_SOURCES = 120;
/** A narrow label may cover no sampled file, so a few of its own join the sample. */
const OWN_FILES = { count: 4, weight: 0.004 };

/** A note counts for less than a rule, here as on a page. */
const NOTE_WEIGHT = 0.5;

const observed = new WeakMap<Repository, ObservedDocument[]>();

/** The documents that are not set aside. They are read once, since the models that extract are fitted by then. */
export function observeDocuments(repository: Repository, weights: Weights): ObservedDocument[] {
  return getOrAdd(observed, repository, () =>
    repository.documents.flatMap((document, at) => {
      const kind = estimateKind(document, weights);
      if (isSetAside(kind.kind)) return [];
      const { passages } = extractWithVerdicts(document, kind, weights);
      return [repository.tree, ...(at % WITHOUT_TREE_EVERY === 0 ? [undefined] : [])].map((tree) => {
        const context = { document, kind, tree };
        return { context, observations: observePassages(passages, context) };
      });
    }),
  );
}

function* listExamples(repository: Repository, weights: Weights) {
  for (const { context, observations } of observeDocuments(repository, weights)) {
    for (const estimate of estimatePassages(observations, weights)) {
      const labels = repository.labelsOn({ ...estimate.passage, document: context.document.path });
      const governing = labels.filter(({ use }) => use === "rule" || use === "note");
      const worth = governing.some(({ use }) => use === "rule") ? 1 : NOTE_WEIGHT;
      yield { context, estimate, labels, governing, worth };
    }
  }
}

/** Half the weight goes to the files that people change, and half to an even sample of the source. */
function sampleFiles({ labels, tree }: Repository): SampledFile[] {
  const sources = sampleEvenly(listFiles(tree.sources), SAMPLED_SOURCES).map((file) => tree.getPath(file));
  return [labels.paths, sources].flatMap((paths) => paths.map((path) => ({ path, weight: 0.5 / paths.length })));
}

const isCovered = (path: string, labels: Label[]) => labels.some(({ covers }) => covers(path));
const weighCovered = (files: SampledFile[], labels: Label[]) =>
  sum(files, ({ path, weight }) => (isCovered(path, labels) ? weight : 0));

export function collectUses(repository: Repository, weights: Weights, dataset: Dataset): void {
  for (const { context, estimate, labels } of listExamples(repository, weights)) {
    const uses = labels.length > 0 ? labels.map(({ use }) => use) : ["none"];
    dataset.add(repository.name, estimate.features, oneHot(USE_CLASSES, uses), context.tree ? 1 : 0.3);
  }
}

/** Even a rule for all the code leaves out settings and documents. */
const WHOLE_CODE = 0.7;

export function collectBreadths(repository: Repository, weights: Weights, dataset: Dataset): void {
  const files = sampleFiles(repository);
  for (const { context, estimate, governing, worth } of listExamples(repository, weights)) {
    if (governing.length === 0) continue;
    const breadth = Math.sqrt(Math.min(1, weighCovered(files, governing) / WHOLE_CODE));
    dataset.add(repository.name, estimate.features, [breadth], worth * (context.tree ? 1 : 0.3));
  }
}

export function collectScopes(repository: Repository, weights: Weights, dataset: Dataset, withTree: boolean): void {
  const { tree } = repository;
  const sample = sampleFiles(repository);
  const ownFiles = new Map<Label, SampledFile[]>();
  const sampleOwn = ({ covers }: Label) =>
    sampleEvenly(tree.paths.filter(covers), OWN_FILES.count).map((path) => ({ path, weight: OWN_FILES.weight }));

  for (const { context, estimate, governing, worth } of listExamples(repository, weights)) {
    const [label] = governing;
    if (!label || withTree !== (context.tree !== undefined)) continue;
    const choices = listCandidates(estimate, context.kind).map((candidate) => ({
      features: candidate.features,
      files: select(candidate, tree).files,
      cells: [] as number[],
    }));
    const cells = new Map<string, Cell>();
    for (const { path, weight } of [...sample, ...getOrAdd(ownFiles, label, () => sampleOwn(label))]) {
      const [file] = tree.listFilesAt(path);
      const holders = choices.flatMap(({ files }, at) => (file !== undefined && hasFile(files, file) ? at : []));
      const cell = getOrAdd(cells, holders.join(), () => {
        for (const at of holders) choices[at]?.cells.push(cells.size);
        return { covered: 0, uncovered: 0 };
      });
      cell[isCovered(path, governing) ? "covered" : "uncovered"] += weight;
    }
    if (choices.length > 1) dataset.addRanking(repository.name, choices, [...cells.values()], 3 * worth ** 1.5);
  }
}
