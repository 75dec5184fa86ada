// Fits linear models by seeded stochastic gradient descent (AdaGrad), with a penalty on large weights.
import { getOrAdd } from "../../src/common/collections.js";
import { type Features, type Model, softmax } from "../../src/learning/linear.js";

/** Features by number, as the trainer keeps them. */
export interface Vector {
  ids: number[];
  values: number[];
}

/** A class of files that no option tells apart, with how much of it the labels cover and don't. */
export interface Cell {
  covered: number;
  uncovered: number;
}

/** An option of a ranking: the sum of a few vectors, which options share, and the cells that it holds. */
interface Option {
  vectors: number[];
  cells: number[];
}

/** A classifier scores one vector for each class, against the right probabilities. A ranker scores options, against cells. */
export type Example = { repository: string; weight: number; vectors: Vector[] } & (
  | { target: number[] }
  | { options: Option[]; cells: Cell[] }
);

export interface Recipe {
  classes: number;
  penalty: number;
  /** A feature that fewer repositories show says more about them than about the next one. */
  minRepositories: number;
  maxFeatures: number;
}

const EPOCHS = 8;
const RATE = 0.15;
const SEED = 1;

export class Dataset {
  readonly examples: Example[] = [];
  readonly ids = new Map<string, number>();

  vector(features: Features): Vector {
    const names = Object.keys(features).filter((name) => features[name]);
    return {
      ids: names.map((name) => getOrAdd(this.ids, name, () => this.ids.size)),
      values: names.map((name) => Number(features[name])),
    };
  }

  /** For a yes or no, `target` is `[0 or 1]`. */
  add(repository: string, features: Features, target: number[], weight = 1): void {
    this.examples.push({ repository, weight, vectors: [this.vector(features)], target });
  }

  addRanking(
    repository: string,
    choices: { features: Features[]; cells: number[] }[],
    cells: Cell[],
    weight: number,
  ): void {
    const numbers = new Map<Features, number>();
    const options = choices.map(({ features, cells }) => ({
      vectors: features.map((group) => getOrAdd(numbers, group, () => numbers.size)),
      cells,
    }));
    this.examples.push({
      repository,
      weight,
      vectors: [...numbers.keys()].map((features) => this.vector(features)),
      options,
      cells,
    });
  }
}

/** Fits on all the features that enough repositories show, then again on those that mattered most. */
export function train(dataset: Dataset, repositories: Set<string>, recipe: Recipe): Model {
  const { classes, minRepositories, maxFeatures } = recipe;
  const examples = dataset.examples.filter(({ repository }) => repositories.has(repository));
  const { seenIn, occurrences } = countFeatures(examples, dataset.ids.size);
  const rowOf = (weights: Float64Array, id: number) => [...weights.subarray(id * classes, (id + 1) * classes)];

  let kept = [...seenIn.keys()].filter((id) => (seenIn[id] as number) >= minRepositories);
  if (kept.length > maxFeatures) {
    const rough = descend(keepOnly(examples, kept), occurrences, recipe, EPOCHS / 2);
    const effect = (id: number) => Math.hypot(...rowOf(rough, id)) * (occurrences[id] as number) ** 0.25;
    kept = kept
      .map((id) => ({ id, effect: effect(id) }))
      .sort((a, b) => b.effect - a.effect)
      .slice(0, maxFeatures)
      .map(({ id }) => id);
  }
  const weights = descend(keepOnly(examples, kept), occurrences, recipe, EPOCHS);
  const names = [...dataset.ids.keys()];
  return new Map(
    kept.map((id) => [names[id] as string, rowOf(weights, id).map((weight) => Math.round(100 * weight) / 100)]),
  );
}

function keepOnly(examples: Example[], kept: number[]): Example[] {
  const isKept: boolean[] = [];
  for (const id of kept) isKept[id] = true;
  const narrow = (vector: Vector): Vector => {
    const ids = vector.ids.filter((id) => isKept[id]);
    return ids.length === vector.ids.length
      ? vector
      : { ids, values: vector.values.filter((_, at) => isKept[vector.ids[at] as number]) };
  };
  return examples.map((example) => ({ ...example, vectors: example.vectors.map(narrow) }));
}

/** Gives the weights by feature, then class, averaged over the last half of the epochs. */
function descend(
  examples: Example[],
  occurrences: Int32Array,
  { classes, penalty }: Recipe,
  epochs: number,
): Float64Array {
  const size = occurrences.length * classes;
  const [weights, gradients, averaged] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const squares = new Float64Array(size).fill(0.01);
  const shares = balance(examples);
  const random = seededRandom(SEED);

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffle(examples, random)) {
      const { vectors } = example;
      const errors = findErrors(example, scoreVectors(vectors, weights, classes));
      const importance = example.weight * (shares.get(example.repository) ?? 0);
      for (let number = 0; number < vectors.length; number++) {
        const { ids, values } = vectors[number] as Vector;
        for (let klass = 0; klass < classes; klass++) {
          const error = importance * (errors[number * classes + klass] as number);
          for (let at = 0; at < ids.length; at++)
            (gradients[(ids[at] as number) * classes + klass] as number) += error * (values[at] as number);
        }
      }
      for (const { ids } of vectors) {
        for (let at = 0; at < ids.length; at++) {
          const id = ids[at] as number;
          // A feature's penalty is spread over the examples that show it, so that it comes to one whole in each epoch.
          const decay = penalty / (occurrences[id] as number);
          for (let slot = id * classes; slot < (id + 1) * classes; slot++) {
            if (gradients[slot] === 0) continue;
            const gradient = (gradients[slot] as number) + decay * (weights[slot] as number);
            gradients[slot] = 0;
            (squares[slot] as number) += gradient * gradient;
            (weights[slot] as number) -= (RATE * gradient) / Math.sqrt(squares[slot] as number);
          }
        }
      }
    }
    if (epoch >= epochs / 2)
      for (let slot = 0; slot < size; slot++) (averaged[slot] as number) += (weights[slot] as number) / (epochs / 2);
  }
  return averaged;
}

/** By vector, then class. */
function scoreVectors(vectors: Vector[], weights: Float64Array, classes: number): number[] {
  const scores: number[] = [];
  for (const { ids, values } of vectors) {
    for (let klass = 0; klass < classes; klass++) {
      let total = 0;
      for (let at = 0; at < ids.length; at++)
        total += (values[at] as number) * (weights[(ids[at] as number) * classes + klass] as number);
      scores.push(total);
    }
  }
  return scores;
}

/** The gradient of the log loss with respect to each score. */
function findErrors(example: Example, scores: number[]): number[] {
  if ("options" in example) return findRankingErrors(example.options, example.cells, scores);
  return softmax(scores.length === 1 ? [...scores, 0] : scores).map(
    (probability, at) => probability - (example.target[at] ?? 0),
  );
}

/** The loss is on files, as a page's is: a file is covered with the probability of all the options that hold it. */
function findRankingErrors(options: Option[], cells: Cell[], scores: number[]): number[] {
  const total = (values: number[], places: number[]) => places.reduce((sum, at) => sum + (values[at] as number), 0);
  const probabilities = softmax(options.map(({ vectors }) => total(scores, vectors)));
  const coverage = cells.map(() => 0);
  for (const [at, option] of options.entries())
    for (const cell of option.cells) (coverage[cell] as number) += probabilities[at] as number;

  const slopes = cells.map(({ covered, uncovered }, at) => {
    const probability = 0.005 + 0.99 * (coverage[at] as number);
    return uncovered / (1 - probability) - covered / probability;
  });
  const costs = options.map((option) => total(slopes, option.cells));
  const meanCost = costs.reduce((sum, cost, at) => sum + cost * (probabilities[at] as number), 0);
  const errors = scores.map(() => 0);
  for (const [at, { vectors }] of options.entries()) {
    for (const vector of vectors)
      (errors[vector] as number) += (probabilities[at] as number) * ((costs[at] as number) - meanCost);
  }
  return errors;
}

function countFeatures(examples: Example[], size: number) {
  const [seenIn, occurrences] = [new Int32Array(size), new Int32Array(size)];
  const lastRepository: string[] = new Array(size).fill("");
  const lastExample = new Int32Array(size).fill(-1);
  for (const [number, { repository, vectors }] of examples.entries()) {
    for (const { ids } of vectors) {
      for (const id of ids) {
        if (lastExample[id] !== number) (occurrences[id] as number)++;
        if (lastRepository[id] !== repository) (seenIn[id] as number)++;
        lastExample[id] = number;
        lastRepository[id] = repository;
      }
    }
  }
  return { seenIn, occurrences };
}

/** A repository counts as the square root of its size, so that the largest don't drown the others. */
function balance(examples: Example[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { repository, weight } of examples) totals.set(repository, (totals.get(repository) ?? 0) + weight);
  const mean = [...totals.values()].reduce((a, b) => a + b, 0) / totals.size;
  return new Map([...totals].map(([repository, total]) => [repository, Math.min(2, Math.sqrt(mean / total))]));
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffle<T>(items: T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** A target in which each of the `right` classes has an equal share. */
export const oneHot = <T>(classes: readonly T[], right: T[]) =>
  classes.map((name) => right.filter((one) => one === name).length / right.length);
