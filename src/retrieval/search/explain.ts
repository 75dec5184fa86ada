import { unique } from "../../common/collections.js";
import type { SearchAnswer } from "../../facts/answers.js";
import type { SearchIndex } from "./index.js";
import type { Served } from "./served.js";

const WORDS_EXPLAINED = 12;

/** The facts among `ids` that a word finds on its own. A search drops those far behind its best, so it is repeated. */
function findMatchesOfWord(index: SearchIndex, served: Served, word: string, ids: string[]): Set<string> {
  const left = new Set(ids);
  for (;;) {
    const found = index.find(word, served, ids.length, ({ id }) => left.has(id));
    if (found.length === 0) return new Set(ids.filter((id) => !left.has(id)));
    for (const { id } of found) left.delete(id);
  }
}

/** The same answer, where each result says which words of the query it answers, be it by a synonym or a translation. */
export function explainSearch(index: SearchIndex, served: Served, answer: SearchAnswer): SearchAnswer {
  const ids = answer.results.map(({ id }) => id);
  const words = unique(answer.query.match(/[\p{L}\p{N}][\p{L}\p{N}_./-]*/gu) ?? []).slice(0, WORDS_EXPLAINED);
  const finds = words.map((word) => ({ word, found: findMatchesOfWord(index, served, word, ids) }));

  const results = answer.results.map((fact) => {
    const matched = finds.filter(({ found }) => found.has(fact.id)).map(({ word }) => `"${word}"`);
    return { ...fact, why: `Matches ${matched.join(", ") || "the query as a whole"}.` };
  });
  return { ...answer, results };
}
