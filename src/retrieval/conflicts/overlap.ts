import { compileGlob, isLiteral, matchesPattern, type Pattern } from "../../facts/glob/match.js";
import type { Fact } from "../../facts/schema.js";

/** A scope with more segments than this, all spellings counted, is taken to reach everywhere. */
const MAX_SEGMENTS = 200;

function segmentsMeet(a: string, b: string): boolean {
  if (isLiteral(a)) return matchesPattern([b], [a]);
  if (isLiteral(b)) return matchesPattern([a], [b]);
  const [partsOfA, partsOfB] = [a.split(/[*?]/), b.split(/[*?]/)];
  const [startOfA = "", startOfB = ""] = [partsOfA[0], partsOfB[0]];
  const [endOfA = "", endOfB = ""] = [partsOfA.at(-1), partsOfB.at(-1)];
  return (
    (startOfA.startsWith(startOfB) || startOfB.startsWith(startOfA)) &&
    (endOfA.endsWith(endOfB) || endOfB.endsWith(endOfA))
  );
}

/** Whether some path matches both. Each pair of positions is visited once. */
function patternsMeet(a: Pattern, b: Pattern): boolean {
  const [[firstOfA = ""], [firstOfB = ""]] = [a, b];
  if (firstOfA !== firstOfB && isLiteral(firstOfA) && isLiteral(firstOfB)) return false;
  const visited = new Set<number>();
  const meetFrom = (inA: number, inB: number): boolean => {
    const place = inA * (b.length + 1) + inB;
    if (inA > a.length || inB > b.length || visited.has(place)) return false;
    visited.add(place);
    const [mine, theirs] = [a[inA], b[inB]];
    if (mine === "**" || theirs === "**") return meetFrom(inA + 1, inB) || meetFrom(inA, inB + 1);
    if (mine === undefined || theirs === undefined) return mine === theirs;
    return segmentsMeet(mine, theirs) && meetFrom(inA + 1, inB + 1);
  };
  return meetFrom(0, 0);
}

/** `docs/api` names a folder, and so covers all that it holds. */
function withContents(pattern: Pattern): Pattern {
  return pattern[0] !== "**" && /^[^.*?]+$/.test(pattern.at(-1) ?? "") ? [...pattern, "**"] : pattern;
}

/** Whether `outer` matches all that `inner` does. A star of `inner` is tried as a name, which only a star matches. */
function contains(outer: Pattern, inner: Pattern): boolean {
  const shallow = inner.flatMap((segment, at) => (segment !== "**" ? segment : at === inner.length - 1 ? "*" : []));
  const deep = inner.flatMap((segment) => (segment === "**" ? ["*", "*", "*"] : segment));
  return matchesPattern(outer, shallow) && matchesPattern(outer, deep);
}

interface Reach {
  included: Pattern[];
  excluded: Pattern[];
}

function readReach({ scope, except = [] }: Fact): Reach {
  const included = scope.flatMap(compileGlob).map(withContents);
  const excluded = except.flatMap(compileGlob);
  return {
    included: scope.length === 0 || included.flat().length > MAX_SEGMENTS ? [["**"]] : included,
    excluded: excluded.flat().length > MAX_SEGMENTS ? [] : excluded,
  };
}

/** Tells whether two facts can govern one file, and reads each fact's scope once. */
export function createOverlapTest(): (a: Fact, b: Fact) => boolean {
  const known = new Map<Fact, Reach>();
  const findReach = (fact: Fact) => known.get(fact) ?? (known.set(fact, readReach(fact)).get(fact) as Reach);

  return (a, b) => {
    if (a.repo && b.repo && a.repo !== b.repo) return false;
    const reaches = [findReach(a), findReach(b)];
    const excluded = reaches.flatMap((reach) => reach.excluded);
    const [mine = [], theirs = []] = reaches.map(({ included }) =>
      included.filter((pattern) => !excluded.some((outer) => contains(outer, pattern))),
    );
    return mine.some((pattern) => theirs.some((other) => patternsMeet(pattern, other)));
  };
}
