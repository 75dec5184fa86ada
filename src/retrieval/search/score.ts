import type { Clause, Vocabulary } from "./clause.js";
import { type Postings, unpackPosition, unpackWeight } from "./postings.js";

/** The facts that a search may return. The others count for nothing, even in statistics. */
export interface Pool {
  /** By position, what the fact's score is multiplied by: 0 if it is not in the pool. */
  trust: Uint8Array;
  size: number;
}

export interface Scores {
  /** The positions of the facts that have a score. */
  matched: number[];
  /** By position. */
  total: Float32Array;
  /** By position, the query's words that the fact accounts for. */
  covered: Uint32Array;
}

/** The index as a query sees it: a term that only facts outside the pool hold isn't there. */
export function viewVocabulary({ lexicon, starts, postings }: Postings, { trust }: Pool): Vocabulary {
  const isLive = (term: number) => {
    const end = starts[term + 1] ?? 0;
    for (let at = starts[term] ?? 0; at < end; at++) if (trust[unpackPosition(postings[at] ?? 0)]) return true;
    return false;
  };
  return { lexicon, isLive };
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** By the number of the query's words that an item holds: several common ones say more than one rare one. */
const COORDINATION = Array.from({ length: 33 }, (_, words) => Math.max(1, words) ** 0.4);

function inverseFrequency(facts: number, among: number): number {
  return Math.log(1 + (among - facts + 0.5) / (facts + 0.5));
}

/** Scores each item clause by clause. A further term of one clause adds less than the last. */
export function score({ starts, postings }: Postings, { trust, size }: Pool, clauses: Clause[]): Scores {
  const total = new Float32Array(trust.length);
  const covered = new Uint32Array(trust.length);
  const matched: number[] = [];
  // How well each item holds the current clause.
  const strength = new Float32Array(trust.length);

  function addHolders(holders: number[], terms: Map<number, number>): number {
    for (const [term, closeness] of terms) {
      const end = starts[term + 1] ?? 0;
      for (let at = starts[term] ?? 0; at < end; at++) {
        const posting = postings[at] ?? 0;
        const item = unpackPosition(posting);
        if (trust[item] === 0) continue;
        const before = strength[item] ?? 0;
        if (before === 0) holders.push(item);
        strength[item] = before + (1 - before) * closeness * unpackWeight(posting);
      }
    }
    return holders.length;
  }

  for (const { own, related, importance, covers } of clauses) {
    const holders: number[] = [];
    const withOwn = addHolders(holders, own);
    const withAny = addHolders(holders, related);
    // Synonyms share one document frequency, so that a rare synonym of a common word doesn't outweigh that word.
    const factor = importance * inverseFrequency(withOwn + (withAny - withOwn) / 3, size);
    for (const item of holders) {
      const before = total[item] ?? 0;
      if (before === 0) matched.push(item);
      total[item] = before + (strength[item] ?? 0) * factor * (trust[item] ?? 0);
      covered[item] = (covered[item] ?? 0) | covers;
      strength[item] = 0;
    }
  }
  for (const item of matched) total[item] = (total[item] ?? 0) * (COORDINATION[countBits(covered[item] ?? 0)] ?? 1);
  return { matched, total, covered };
}
