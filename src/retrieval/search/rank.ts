import type { Query } from "./query.js";
import { countBits, type Scores } from "./score.js";

export interface Selection {
  limit: number;
  accepts?: (position: number) => boolean;
  /** Gives the score to order by, from an item's share of the best score. */
  weigh?: (position: number, share: number) => number;
}

interface Ranked {
  fact: number;
  weight: number;
}

/** Results far behind the best one are noise. One that matches every word of the query may be further behind. */
const SHARE_OF_BEST = { someWords: 0.3, everyWord: 0.15 };

/**
 * The least that some fact must match for the query to be on topic, where a technical word counts 2 and another 1.
 * Unknown words raise it: "recette de la tarte aux pommes" is not about staging.
 */
function computeEvidenceFloor({ subjects, unknownWords }: Query): number {
  if (unknownWords.length === 0) return Math.min(subjects, 2);
  const known = subjects - unknownWords.length;
  return known <= Math.max(2, unknownWords.length) ? Math.max(3, unknownWords.length + 1) : 2;
}

/** The positions of the facts that answer a query, best first. */
export function rank(
  { total, covered, matched }: Scores,
  query: Query,
  { limit, accepts, weigh }: Selection,
): number[] {
  const needed = computeEvidenceFloor(query);
  const everyWord = 2 ** query.subjects - 1;
  const getScore = (fact: number) => total[fact] ?? 0;
  const isRelevant = (fact: number) => covered[fact] !== 0 && accepts?.(fact) !== false;
  const isEvidence = (fact: number) => {
    const words = covered[fact] ?? 0;
    return countBits(words) + countBits(words & query.technical) >= needed && isRelevant(fact);
  };
  if (!matched.some(isEvidence)) return [];

  let best = 0;
  for (let at = 0; at < matched.length; at++) {
    const fact = matched[at] ?? 0;
    if (getScore(fact) > best && isRelevant(fact)) best = getScore(fact);
  }

  // Sorting only what can still make the list keeps a common word from costing a sort of every fact.
  const inOrder = (a: Ranked, b: Ranked) => b.weight - a.weight || a.fact - b.fact;
  const kept: Ranked[] = [];
  let least = 0;
  for (let at = 0; at < matched.length; at++) {
    const fact = matched[at] ?? 0;
    const share = covered[fact] === everyWord ? SHARE_OF_BEST.everyWord : SHARE_OF_BEST.someWords;
    if (getScore(fact) < share * best) continue;
    const weight = weigh ? weigh(fact, getScore(fact) / best) : getScore(fact);
    if (weight < least || !isRelevant(fact) || kept.push({ fact, weight }) < 2 * limit) continue;
    kept.sort(inOrder).splice(limit);
    least = kept.at(-1)?.weight ?? 0;
  }
  return kept
    .sort(inOrder)
    .slice(0, limit)
    .map(({ fact }) => fact);
}
