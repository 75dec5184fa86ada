import { fold } from "../../common/text.js";
import { splitPath } from "../../facts/glob/match.js";
import type { Fact } from "../../facts/schema.js";
import type { FactType } from "../../facts/vocabulary.js";
import { GlobTable } from "../scope/glob-table.js";
import { resolvePath } from "../scope/path.js";
import { memoizePerRevision, type Served } from "./served.js";

export interface SearchFilters {
  /** Any of these. */
  types?: FactType[];
  /** Any of these. */
  tags?: string[];
  /** Only the facts that govern this file. */
  path?: string;
}

export interface Filter {
  accepts(fact: Fact): boolean;
  /** How the path was read, if that took a guess. */
  hint?: string;
}

const indexScopes = memoizePerRevision((served) => {
  const globs = new GlobTable<string>();
  const seen = new Set<string>();
  const repos = new Set<string>();
  for (const { scope, except = [], repo } of served.values()) {
    if (repo) repos.add(repo);
    for (const glob of [...scope, ...except]) seen.add(glob);
  }
  for (const glob of seen) globs.add(glob, glob);
  return { globs, repos: [...repos] };
});

function createPathFilter(typed: string, served: Served): Filter {
  const { globs, repos } = indexScopes(served);
  const { path, hint } = resolvePath(typed, { root: undefined, repos, globs });
  const matching = new Set(globs.matching(splitPath(path)).map(({ glob }) => glob));
  const matches = (glob: string) => matching.has(glob);
  return {
    accepts: ({ scope, except = [] }) => (scope.length === 0 || scope.some(matches)) && !except.some(matches),
    hint: hint && `The path filter was read as ${path}; write it from the repository's root if that is wrong.`,
  };
}

/** Nothing when no filter is set. */
export function createFilter({ types = [], tags = [], path = "" }: SearchFilters, served: Served): Filter | undefined {
  const wanted = new Set(tags.map((tag) => fold(tag).trim()).filter(Boolean));
  const place = path.trim() ? createPathFilter(path, served) : undefined;
  if (types.length === 0 && wanted.size === 0 && !place) return undefined;
  return {
    accepts: (fact) =>
      (types.length === 0 || types.includes(fact.type)) &&
      (wanted.size === 0 || fact.tags.some((tag) => wanted.has(fold(tag)))) &&
      (!place || place.accepts(fact)),
    hint: place?.hint,
  };
}
