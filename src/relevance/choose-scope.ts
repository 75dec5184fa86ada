import { getOrAdd, sum } from "../common/collections.js";
import { type Features, type Model, score, softmax } from "../learning/linear.js";
import { countShared, type FileSet, unite } from "../outline/file-set.js";
import type { Tree } from "../outline/tree.js";
import { type Candidate, featureGroups } from "./candidates.js";

export interface Choice {
  /** Their union is the scope. The first is the main one. */
  chosen: Candidate[];
  /** The expected share of those files that the passage is really about. */
  precision: number;
  /** Their share of the repository's source. */
  breadth?: number;
}

export interface Ranked {
  candidate: Candidate;
  probability: number;
}

/** A wrong guess hides a rule, and with no tree nothing can check it. */
const SURE_WITHOUT_TREE = 0.35;
const COMPARED = 24;
const MAX_UNITED = 2;
/** Missing a file hides a rule from it for good, whereas one too many can still be kept off its page. */
const RECALL_WEIGHT = 1;
/** A second set must earn its globs. */
const MIN_GAIN = 0.02;

export function rankCandidates(candidates: Candidate[], model: Model): Ranked[] {
  const known = new Map<Features, number>();
  const scores = candidates.map((candidate) =>
    sum(featureGroups(candidate), (group) => getOrAdd(known, group, () => score(model, group))),
  );
  const probabilities = softmax(scores);
  return candidates
    .map((candidate, at) => ({ candidate, probability: probabilities[at] ?? 0 }))
    .sort((a, b) => b.probability - a.probability);
}

/** The likeliest set is seldom sure, so this takes the one that overlaps best with all the likely ones. */
export function chooseScope(ranked: Ranked[], tree: Tree | undefined): Choice {
  const likely = ranked.slice(0, COMPARED);
  if (!tree) {
    const [best] = likely;
    return best && best.probability >= SURE_WITHOUT_TREE
      ? { chosen: [best.candidate], precision: best.probability }
      : { chosen: [], precision: 0.5 };
  }

  const sets = likely.map(({ candidate, probability }) => {
    const files = candidate.files ?? tree.all;
    return { candidate, probability, files, size: countShared(files, files) };
  });
  const appraise = (chosen: Candidate[], files: FileSet) => {
    const size = countShared(files, files);
    let [precision, overlap] = [0, 0];
    for (const other of sets) {
      const shared = other.probability * countShared(files, other.files);
      precision += shared / size;
      overlap += ((1 + RECALL_WEIGHT) * shared) / (size + RECALL_WEIGHT * other.size);
    }
    return { chosen, files, precision, overlap };
  };

  let best = { chosen: [] as Candidate[], files: tree.setOf([]), precision: 0, overlap: -1 };
  while (best.chosen.length < MAX_UNITED) {
    const { chosen, files, overlap } = best;
    // Two scopes share one `except`, so they must agree on tests.
    const addable = sets
      .slice(0, COMPARED / 2)
      .filter(({ candidate }) => chosen.every(({ tests }) => tests === candidate.tests));
    const next = addable
      .map((set) => appraise([...chosen, set.candidate], unite(files, set.files)))
      .reduce((a, b) => (b.overlap > a.overlap ? b : a), best);
    if (next.overlap < overlap + MIN_GAIN) break;
    best = next;
  }
  return { chosen: best.chosen, precision: best.precision, breadth: tree.sizeOf(best.files) / tree.sizeOf(tree.all) };
}
