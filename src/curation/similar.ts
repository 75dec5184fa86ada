import { getOrAdd, tally } from "../common/collections.js";
import { collectStems } from "../extraction/model/polarity.js";

/** The share of the shorter statement's words that the other must have. */
const LEAST_SHARED = 0.6;
const LEAST_WORDS = 3;
/** A word in more statements than this tells nothing, and would make the search quadratic. */
const COMMON_WORD = 200;

/** The rules of earlier batches that a candidate may repeat, likeliest first, so that the agent need not see them all. */
export function findSimilar<Rule extends { statement: string }>(statements: string[], rules: Rule[]): Rule[] {
  const stems = new Map(rules.map((rule) => [rule, collectStems(rule.statement)]));
  const holders = new Map<string, Rule[]>();
  for (const [rule, own] of stems) for (const stem of own) getOrAdd(holders, stem, () => []).push(rule);

  const likeness = new Map<Rule, number>();
  for (const own of statements.map(collectStems)) {
    const lists = [...own].map((stem) => holders.get(stem) ?? []).filter(({ length }) => length <= COMMON_WORD);
    for (const [rule, shared] of tally(lists.flat())) {
      const share = shared / Math.min(own.size, stems.get(rule)?.size ?? 1);
      if (shared >= LEAST_WORDS && share >= LEAST_SHARED) likeness.set(rule, Math.max(share, likeness.get(rule) ?? 0));
    }
  }
  return [...likeness].sort((a, b) => b[1] - a[1]).map(([rule]) => rule);
}
