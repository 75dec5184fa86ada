import { getOrAdd, groupBy, sum } from "../common/collections.js";
import { type Features, type Model, score, softmax } from "../learning/linear.js";
import { countShared, type FileSet, unite } from "../outline/file-set.js";
import type { Tree } from "../outline/tree.js";
import type { Candidate } from "./candidates.js";

export interface Choice {
  /** Their union is the scope. The first is the main one. */
  chosen: Candidate[];
  /** The expected share of those files that the passage is really about. */
  precision: number;
  files?: FileSet;
}

export interface Ranked {
  candidate: Candidate;
  probability: number;
}

/** A wrong guess hides a rule, and with no tree nothing can check it. */
const SURE_WITHOUT_TREE = 0.7;
const COMPARED = 30;
const MAX_UNITED = 2;
/** Recall weighs more: a file left out never gets the rule, whereas an extra file's page can still leave it out. */
const RECALL_WEIGHT = 2;
/** A second set is added only if it improves the score by this much. */
const MIN_GAIN = 0.02;

/** An empty scope is the safest guess, but is penalised, since it puts a rule in every agent's always-loaded file. */
const EVERYWHERE_HANDICAP = 0.85;

const isEverywhere = ({ place, role, type, tests }: Candidate) =>
  !place.value[0] && !role.value && !type.value && tests.value !== "only tests";

export function rankCandidates(candidates: Candidate[], model: Model): Ranked[] {
  const known = new Map<Features, number>();
  const scores = candidates.map((candidate) =>
    sum(candidate.features, (group) => getOrAdd(known, group, () => score(model, group))),
  );
  const probabilities = softmax(scores);
  return candidates
    .map((candidate, at) => ({ candidate, probability: probabilities[at] ?? 0 }))
    .sort((a, b) => b.probability - a.probability);
}

/** Takes the set that overlaps best with all the likely ones, since no single one is very likely. */
export function chooseScope(ranked: Ranked[], tree: Tree | undefined): Choice {
  if (!tree) return { chosen: chooseByFacet(ranked), precision: 0 };

  const likely = ranked.slice(0, COMPARED);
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
    return { chosen, files, precision, overlap: chosen.some(isEverywhere) ? EVERYWHERE_HANDICAP * overlap : overlap };
  };

  let best = { chosen: [] as Candidate[], files: tree.toSet([]), precision: 0, overlap: -1 };
  while (best.chosen.length < MAX_UNITED) {
    const { chosen, files, overlap } = best;
    // Two sets share one `except`, so they must agree on tests. They must also have the same file type.
    const addable = sets
      .slice(0, COMPARED / 2)
      .filter(({ candidate }) =>
        chosen.every(({ type, tests }) => type === candidate.type && tests === candidate.tests),
      );
    const next = addable
      .map((set) => appraise([...chosen, set.candidate], unite(files, set.files)))
      .reduce((a, b) => (b.overlap > a.overlap ? b : a), best);
    if (next.overlap < overlap + MIN_GAIN) break;
    best = next;
  }
  return { chosen: best.chosen, precision: best.precision, files: best.files };
}

/** Sets can't be compared without a tree, so each facet narrows the scope only if most of the likely sets agree on it. */
function chooseByFacet(ranked: Ranked[]): Candidate[] {
  const narrowings = [
    ({ place }: Candidate) => place.value.join(),
    ({ role }: Candidate) => role.value,
    ({ type }: Candidate) => type.value?.name,
    ({ tests }: Candidate) => tests.value === "only tests",
  ];
  const isAgreed = (all: Ranked[]) => sum(all, ({ probability }) => probability) >= SURE_WITHOUT_TREE;
  const agreed = narrowings.map(
    (read) =>
      [...groupBy(ranked, ({ candidate }) => read(candidate))].find(([value, all]) => value && isAgreed(all))?.[0],
  );
  // Every document mentions other documents, and few are about writing them.
  const fitting = ranked.find(
    ({ candidate }) =>
      candidate.type.value?.group !== "documents" &&
      narrowings.every((read, at) => (read(candidate) || undefined) === agreed[at]),
  );
  return fitting && agreed.some(Boolean) ? [fitting.candidate] : [];
}

/** The expected share of some files that the passage is about, if it is about any of them. */
export function estimatePrecision(ranked: Ranked[], files: FileSet): number {
  const overlaps = ranked
    .slice(0, COMPARED)
    .map(({ candidate, probability }) => ({ probability, shared: countShared(candidate.files ?? files, files) }));
  const odds = sum(overlaps, ({ probability, shared }) => (shared > 0 ? probability : 0));
  return odds && sum(overlaps, ({ probability, shared }) => probability * shared) / (odds * countShared(files, files));
}
