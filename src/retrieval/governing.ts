// The facts of many files at once, or of a whole repository. Both are slow, so they yield to other requests.
import { getOrAdd, unique } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { forEachPaced } from "../common/pace.js";
import type { Fact } from "../facts/schema.js";
import { chooseFacts, findCovers, Interleaver, UNSCOPED } from "./scope/choose.js";
import { resolvePath } from "./scope/path.js";
import { chooseRepo, type RepoFilter } from "./scope/repo.js";
import { compareEntries, type Entry, type Group, type ScopeIndex } from "./scope-index.js";

/** Pairs of a path and a scope or a fact. Real repositories have about a hundred for each path. */
const MAX_MATCHES = 2_000_000;

/** The facts that are chosen for one of the paths, once and uncut, with the paths that they cover. Best first. */
export async function findGoverningFacts(
  index: ScopeIndex,
  { paths, root, repo, repos = [] }: { paths: string[]; root?: string; repo?: string; repos?: string[] },
): Promise<{ fact: Fact; paths: string[] }[]> {
  const { admits, candidates } = chooseRepo(repo, repos, index.repos);
  const groups = new Map<Group, { id: number; paths: string[] }>();
  // Neighbouring files are covered by the same groups, and so get the same facts.
  const combinations = new Set<string>();
  const turns = new Interleaver();
  let matches = 0;

  await forEachPaced(unique(paths), (typed) => {
    const { path } = resolvePath(typed, { root, repos: candidates, globs: index.scoped });
    const covers = findCovers(index, path, admits);
    const covering = [...covers.keys()].map((group) => getOrAdd(groups, group, () => ({ id: groups.size, paths: [] })));
    for (const group of covering) group.paths.push(typed);

    const combination = covering.map(({ id }) => id).join();
    const chosen = combinations.has(combination) ? [] : chooseFacts(covers);
    combinations.add(combination);
    turns.add(chosen);
    matches += covers.size + chosen.length;
    if (matches > MAX_MATCHES)
      throw new AimError("too_large", "These paths match too many facts for one call. Ask about fewer at a time.");
  });
  return turns.list().map(({ fact, group }) => ({ fact, paths: groups.get(group)?.paths ?? [] }));
}

/** The facts that would be chosen for a file that their scope alone covered, then the others. Each best first. */
export async function splitByGoverning(index: ScopeIndex, admits: RepoFilter): Promise<[Fact[], Fact[]]> {
  const groups = new Set<Group>();
  const [governing, others]: [Entry[], Entry[]] = [[], []];
  const chosen = new Set<Entry>();
  await forEachPaced(index.entries.values(), (entry) => {
    const { group } = entry;
    if (!admits(group.repo)) return;
    if (!groups.has(group)) for (const each of chooseFacts(new Map([[group, UNSCOPED]]))) chosen.add(each);
    groups.add(group);
    (chosen.has(entry) ? governing : others).push(entry);
  });
  const listFacts = (entries: Entry[]) => entries.sort(compareEntries).map(({ fact }) => fact);
  return [listFacts(governing), listFacts(others)];
}
