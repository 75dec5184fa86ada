import { splitOutsideBraces } from "../common/braces.js";
import { AimError } from "../common/errors.js";
import { stripInvisible } from "../common/text.js";
import {
  compileGlob,
  MAX_GLOB_LENGTH,
  MAX_SPELLED_LENGTH,
  MAX_SPELLINGS,
  matchesPattern,
  type Pattern,
  splitPath,
} from "./glob/match.js";
import { EVERYWHERE, normalizeGlob } from "./glob/normalize.js";

const MAX_GLOBS = 100;

/** `glob` is one of a fact's scope, as `checkScope` leaves it; `path` is from the repository's root. */
export function matchesGlob(glob: string, path: string): boolean {
  const segments = splitPath(path);
  return compileGlob(glob).some((pattern) => matchesPattern(pattern, segments));
}

/** Tells whether a fact's scope covers a path. An empty scope is everywhere. */
export function compileScope({
  scope,
  except = [],
}: {
  scope: string[];
  except?: string[];
}): (path: string) => boolean {
  const [wanted, unwanted] = [scope.flatMap(compileGlob), except.flatMap(compileGlob)];
  return (path) => {
    const segments = splitPath(path);
    const matches = (pattern: Pattern) => matchesPattern(pattern, segments);
    return (scope.length === 0 || wanted.some(matches)) && !unwanted.some(matches);
  };
}

/** Why a normalised glob is invalid as a scope, and how to fix it. */
function findGlobFault(glob: string): string | undefined {
  if (glob.length > MAX_GLOB_LENGTH) return `is longer than ${MAX_GLOB_LENGTH} characters; split it into several`;
  if (/[\n\t]/.test(glob)) return "holds a line break or a tab; give each glob apart";
  if (/^(?:\*\*\/)?!(?!\()/.test(glob))
    return "excludes files, which a scope can't; list the files that it covers instead";
  if (/^(?:[a-z]+:|~)\//i.test(glob) || glob.split("/").includes(".."))
    return "points outside the repository; write it from the repository's root, as in src/**";

  const patterns = compileGlob(glob);
  if (patterns.length === 0)
    return `has more than ${MAX_SPELLINGS} spellings, or ${MAX_SPELLED_LENGTH} characters of them; use fewer braces`;
  if (patterns.flat().some((segment) => /[{}]/.test(segment))) return "has a brace without its pair; add or remove one";
  return undefined;
}

function parseGlobs(typed: string[]): string[] {
  return typed
    .flatMap((entry) => splitOutsideBraces(stripInvisible(entry)))
    .filter((glob) => glob.trim() !== "")
    .map((glob) => (glob.length > MAX_GLOB_LENGTH ? glob : normalizeGlob(glob)));
}

function toScope(globs: string[]): string[] {
  return globs.includes(EVERYWHERE) ? [] : [...new Set(globs)];
}

/** Normalises the globs that a person typed, or says what is wrong with one. */
export function checkScope(typed: string[]): string[] {
  const globs = [...new Set(parseGlobs(typed))];
  if (globs.length > MAX_GLOBS)
    throw new AimError("invalid", `a scope holds at most ${MAX_GLOBS} globs; cover their common folder instead`);
  for (const glob of globs) {
    const fault = findGlobFault(glob);
    if (fault) throw new AimError("invalid", `the glob ${JSON.stringify(glob.slice(0, 80))} ${fault}`);
  }
  return toScope(globs);
}

export function exceedsGlobLimits(declared: string[]): boolean {
  const globs = new Set(parseGlobs(declared));
  return globs.size > MAX_GLOBS || [...globs].some((glob) => compileGlob(glob).length === 0);
}

/** As `checkScope`, but never throws: an invalid glob widens the scope to everywhere, which hides no rule. */
export function tolerateScope(declared: string[]): string[] {
  const globs = [...new Set(parseGlobs(declared.filter((glob) => !glob.trim().startsWith("!"))))];
  return globs.length > MAX_GLOBS || globs.some(findGlobFault) ? [] : toScope(globs);
}

/** An empty scope means everywhere, so it absorbs the others. */
export function uniteScopes(scopes: string[][]): string[] {
  return scopes.some((scope) => scope.length === 0) ? [] : [...new Set(scopes.flat())];
}
