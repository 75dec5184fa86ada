import type { Clause, Vocabulary } from "./clause.js";
import { factOf, type Postings, weightOf } from "./postings.js";

/** The facts that a search may return. The others count for nothing, even in statistics. */
export interface Pool {
  /** By position, what the fact's score is multiplied by: 0 if it is not in the pool. */
  trust: Uint8Array;
  size: number;
}

export interface Scores {
  /** The positions of the facts that have a score. */
  matched: Uint32Array;
  /** By position. */
  total: Float32Array;
  /** By position, the query's words that the fact accounts for. */
  covered: Uint32Array;
}

/** The index as a query sees it: a term that only facts outside the pool hold isn't there. */
export function vocabularyOf({ lexicon, starts, postings }: Postings, { trust }: Pool): Vocabulary {
  const isLive = (term: number) => {
    const end = starts[term + 1] ?? 0;
    for (let at = starts[term] ?? 0; at < end; at++) if (trust[factOf(postings[at] ?? 0)]) return true;
    return false;
  };
  return { lexicon, isLive };
}

function scratchFor(size: number) {
  return {
    matched: new Uint32Array(size),
    total: new Float32Array(size),
    covered: new Uint32Array(size),
    /** The facts that hold the current clause, and how well. */
    holders: new Uint32Array(size),
    strength: new Float32Array(size),
  };
}

// A search never yields, so all of them can share these arrays. It saves a query its allocations.
let scratch = scratchFor(0);

function rarity(facts: number, among: number): number {
  return Math.log(1 + (among - facts + 0.5) / (facts + 0.5));
}

/** Lists the facts that hold one of the terms, after the `count` already listed, and returns how many there are now. */
function gather({ starts, postings }: Postings, { trust }: Pool, terms: Map<number, number>, count: number): number {
  const { holders, strength } = scratch;
  let listed = count;
  for (const [term, closeness] of terms) {
    const end = starts[term + 1] ?? 0;
    for (let at = starts[term] ?? 0; at < end; at++) {
      const posting = postings[at] ?? 0;
      const fact = factOf(posting);
      if (trust[fact] === 0) continue;
      const before = strength[fact] ?? 0;
      if (before === 0) holders[listed++] = fact;
      strength[fact] = before + (1 - before) * closeness * weightOf(posting);
    }
  }
  return listed;
}

/** Scores each fact clause by clause; a further term of one clause adds less than the last. Holds until the next call. */
export function score(index: Postings, pool: Pool, clauses: Clause[]): Scores {
  if (scratch.total.length < pool.trust.length) scratch = scratchFor(pool.trust.length);
  const { matched, total, covered, holders, strength } = scratch;
  total.fill(0, 0, pool.trust.length);
  covered.fill(0, 0, pool.trust.length);
  let count = 0;

  for (const { own, related, importance, covers } of clauses) {
    const withOwn = gather(index, pool, own, 0);
    const withAny = gather(index, pool, related, withOwn);
    // One rarity for the idea, whatever its wording: a rare synonym of a common word says nothing more than that word.
    const factor = importance * rarity(withOwn + (withAny - withOwn) / 3, pool.size);
    for (let at = 0; at < withAny; at++) {
      const fact = holders[at] ?? 0;
      const before = total[fact] ?? 0;
      if (before === 0) matched[count++] = fact;
      total[fact] = before + (strength[fact] ?? 0) * factor * (pool.trust[fact] ?? 0);
      covered[fact] = (covered[fact] ?? 0) | covers;
      strength[fact] = 0;
    }
  }
  return { matched: matched.subarray(0, count), total, covered };
}
