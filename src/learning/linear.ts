/** Named evidence. `true` counts as 1, and what is false or absent as 0. */
export type Features = Record<string, number | boolean | undefined>;

/** For each feature, its weight for each class. A model of one class gives a score, or the log-odds of a yes. */
export type Model = ReadonlyMap<string, readonly number[]>;

export function score(model: Model, features: Features, classIndex = 0): number {
  let sum = 0;
  for (const name in features) {
    const value = features[name];
    if (value) sum += Number(value) * (model.get(name)?.[classIndex] ?? 0);
  }
  return sum;
}

export const sigmoid = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** Bounded, so that a certainty can be the input of another model. */
export const logit = (probability: number) => Math.log((probability + 0.005) / (1.005 - probability));

export function softmax(scores: number[]): number[] {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const odds = scores.map((value) => Math.exp(value - highest));
  const total = odds.reduce((a, b) => a + b, 0);
  return odds.map((value) => value / total);
}

export function classify<Class extends string>(model: Model, features: Features, classes: readonly Class[]) {
  const scores = classes.map(() => 0);
  for (const name in features) {
    const value = Number(features[name] ?? 0);
    const weights = value ? model.get(name) : undefined;
    if (weights) for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) + value * (weights[at] ?? 0);
  }
  const probabilities = softmax(scores);
  return Object.fromEntries(classes.map((name, at) => [name, probabilities[at]])) as Record<Class, number>;
}

export function pickLikeliest<Class extends string>(
  probabilities: Record<Class, number>,
  among: readonly Class[],
): Class {
  return among.reduce((best, name) => (probabilities[name] > probabilities[best] ? name : best));
}

/** What each feature adds to a class's score, the largest gain first and the largest loss last. */
export function listContributions(model: Model, features: Features, classIndex = 0): [name: string, gain: number][] {
  return Object.keys(features)
    .map((name): [string, number] => [name, score(model, { [name]: features[name] }, classIndex)])
    .filter(([name, gain]) => gain !== 0 && name !== "bias")
    .sort(([, a], [, b]) => b - a);
}

/**
 * Adds a feature for each distinct word. Together they weigh `strength`, so that a long text weighs no more than a
 * short one.
 */
export function addWords(features: Features, prefix: string, words: Iterable<string>, strength = 1): void {
  const distinct = new Set(words);
  const value = strength / Math.sqrt(distinct.size);
  for (const word of distinct) features[`${prefix}: ${word}`] = value;
}

export function addFlags(features: Features, prefix: string, flags: Iterable<string>): void {
  for (const flag of flags) features[`${prefix}: ${flag}`] = true;
}
