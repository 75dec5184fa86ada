import { getOrAdd, unique } from "../common/collections.js";
import { forEachPaced } from "../common/pace.js";
import { compareText } from "../common/text.js";
import { compileGlob, type Pattern } from "../facts/glob/match.js";
import type { Fact } from "../facts/schema.js";
import { measureSize, toBriefFact, toListedFact } from "./budget.js";
import { GlobTable } from "./scope/glob-table.js";
import { computePriority, isAboveFloor } from "./scope/priority.js";
import type { Gist } from "./scope/repeats.js";

export interface Entry {
  fact: Fact;
  group: Group;
  priority: number;
  /** In an answer, with its comma, and with no detail and no glob of its scope. */
  size: number;
  /** Worked out when it first comes near a page. */
  gist?: Gist;
}

/** The facts that have one scope and one repository. */
export interface Group {
  repo: string | undefined;
  except: Pattern[];
  /** What its globs and exceptions take in an answer. */
  scopeSize: number;
  /** Those that may be on a first page, best first. */
  aboveFloor: Entry[];
  belowFloor: Entry[];
}

/** All that can be worked out before a path is known. */
export interface ScopeIndex {
  entries: Map<string, Entry>;
  scoped: GlobTable<Group>;
  unscoped: Group[];
  /** The repositories that some fact is tied to. */
  repos: string[];
}

export const compareEntries = (a: Entry, b: Entry): number =>
  b.priority - a.priority || compareText(a.fact.id, b.fact.id);

export async function buildScopeIndex(served: Fact[]): Promise<ScopeIndex> {
  const index: ScopeIndex = { entries: new Map(), scoped: new GlobTable(), unscoped: [], repos: [] };
  const groups = new Map<string, Group>();

  const findGroup = ({ scope, except = [], repo }: Fact) =>
    getOrAdd(groups, JSON.stringify([repo, scope, except]), () => {
      const group: Group = {
        repo,
        except: except.flatMap(compileGlob),
        scopeSize: measureSize(except.length > 0 ? { scope, except } : { scope }) - measureSize({ scope: [] }),
        aboveFloor: [],
        belowFloor: [],
      };
      if (scope.length === 0) index.unscoped.push(group);
      for (const glob of scope) index.scoped.add(glob, group);
      return group;
    });

  await forEachPaced(served, (fact) => {
    const size =
      measureSize(
        fact.scope.length > 0 ? { ...toListedFact(fact, 0), scope: [], except: undefined } : toBriefFact(fact),
      ) + 1;
    const entry = { fact, group: findGroup(fact), priority: computePriority(fact), size };
    entry.group[isAboveFloor(fact) ? "aboveFloor" : "belowFloor"].push(entry);
    index.entries.set(fact.id, entry);
  });

  await forEachPaced(groups.values(), ({ aboveFloor }) => void aboveFloor.sort(compareEntries));
  index.repos = unique([...groups.values()].flatMap(({ repo }) => repo ?? []));
  return index;
}
