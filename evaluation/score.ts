// Compares what an agent is given with a repository's labels. docs/quality.md defines the figures.
import { sum } from "../src/common/collections.js";
import type { Labels, Place } from "./labels.js";
import type { Matcher, Quote } from "./matching.js";

export interface Score {
  clean: number;
  useful: number;
  served: number;
  size: number;
  search: number;
}

export interface Answers {
  /** The first page for a path: the quotes of each fact, and the length of the whole. */
  page(path: string): Promise<{ facts: Quote[][]; size: number }>;
  /** The quotes of the best five facts and three passages. */
  search(query: string): Promise<Quote[]>;
}

/** No page is expected to hold more rules. */
const FULL_PAGE = 30;
/** So many facts of a page may be about every change, or come from files that have no labels, and count neither way. */
const MAX_UNJUDGED = 8;
const LABELLED_FORMAT = /\.(?:md|mdx|mdc|markdown|rst|adoc)$/i;

export async function scoreRepository(labels: Labels, matcher: Matcher, answers: Answers): Promise<Score> {
  const states = (quotes: Quote[], place: Place) => quotes.some((quote) => matcher.matches(quote, place));
  const total = { judged: 0, clean: 0, useful: 0, rules: 0, served: 0, size: 0, found: 0 };

  for (const path of labels.paths) {
    const { facts, size } = await answers.page(path);
    total.size += size;
    let unjudged = 0;
    for (const quotes of facts) {
      const stated = labels.facts.filter((label) => states(quotes, label));
      const isUseful = stated.some(({ covers }) => covers(path));
      const isAside =
        stated.some(({ use }) => use === "change") || !quotes.some(({ document }) => LABELLED_FORMAT.test(document));
      if (!isUseful && isAside && ++unjudged <= MAX_UNJUDGED) continue;
      total.judged++;
      total.useful += Number(isUseful);
      total.clean += Number(stated.some(({ use }) => use === "rule" || use === "note"));
    }
    // A rule that stands word for word in several documents counts once.
    const rules = labels.facts.filter(({ use, covers }) => use === "rule" && covers(path));
    const count = (places: Place[]) => Math.min(FULL_PAGE, new Set(places.map((place) => matcher.textOf(place))).size);
    total.rules += count(rules);
    total.served += count(rules.filter((rule) => states(facts.flat(), rule)));
  }

  for (const { query, answers: places } of labels.queries) {
    const quotes = await answers.search(query);
    total.found += Number(places.some((place) => states(quotes, place)));
  }
  return {
    clean: total.clean / (total.judged || 1),
    useful: total.useful / (total.judged || 1),
    served: total.served / (total.rules || 1),
    size: total.size / labels.paths.length,
    search: total.found / (labels.queries.length || 1),
  };
}

/** Every repository weighs the same. */
export function formatMean(name: string, scores: Score[]): string {
  const mean = (figure: keyof Score) => sum(scores, (score) => score[figure]) / scores.length;
  const [useful, served] = [mean("useful"), mean("served")];
  const shares = {
    clean: mean("clean"),
    useful,
    served,
    f1: (2 * useful * served) / (useful + served || 1),
    search: mean("search"),
  };
  const cells = Object.entries(shares).map(([figure, share]) => `${figure} ${share.toFixed(2)}`);
  return `${name.padEnd(32)}${cells.join("  ")}  size ${Math.round(mean("size"))}`;
}
