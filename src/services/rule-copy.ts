// The hook has no time to open a store, or to index its facts, at every read. It keeps a copy of those that may be on a
// first page, and runs the usual choice on the ones that cover its files. This file must stay quick to load.
import { getOrAdd, unique } from "../common/collections.js";
import { compileGlob, matchesPattern, type Pattern, splitPath } from "../facts/glob/match.js";
import { toRule } from "../facts/rules.js";
import { chooseFacts, Interleaver, UNSCOPED } from "../retrieval/scope/choose.js";
import type { Entry, Group } from "../retrieval/scope-index.js";

interface CopiedGroup {
  /** Absent for every file. */
  patterns?: Pattern[];
  except: Pattern[];
  /** As JSON, since few groups cover any one file. */
  entries: string;
}

export interface RuleCopy {
  client: string;
  groups: CopiedGroup[];
}

export function copyGroup({ except, aboveFloor }: Group): CopiedGroup {
  const scope = aboveFloor[0]?.fact.scope ?? [];
  const entries = JSON.stringify(aboveFloor.map(({ fact, priority, size }) => ({ fact, priority, size })));
  return { patterns: scope.length > 0 ? scope.flatMap(compileGlob) : undefined, except, entries };
}

function restoreGroup({ except, entries }: CopiedGroup): Group {
  const group: Group = { repo: undefined, except, scopeSize: 0, aboveFloor: [], belowFloor: [] };
  group.aboveFloor = JSON.parse(entries).map((entry: Entry) => ({ ...entry, group }));
  return group;
}

/** Gives what `listRules` would for these paths. */
export function chooseFromCopy({ client, groups }: RuleCopy, paths: string[]) {
  const restored = new Map<CopiedGroup, Group>();
  const turns = new Interleaver();
  const files = unique(paths).map((path) => {
    const segments = splitPath(path);
    const matches = (pattern: Pattern) => matchesPattern(pattern, segments);
    const covering = groups.filter(
      ({ patterns, except }) => (patterns?.some(matches) ?? true) && !except.some(matches),
    );
    const covers = new Map(
      covering.map((copied) => [getOrAdd(restored, copied, () => restoreGroup(copied)), UNSCOPED]),
    );
    turns.add(chooseFacts(covers));
    return { path, covers };
  });
  const listCovered = (group: Group) => files.filter(({ covers }) => covers.has(group)).map(({ path }) => path);
  return { client, rules: turns.list().map(({ fact, group }) => toRule(fact, listCovered(group))) };
}
