import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getOrAdd } from "../src/common/collections.js";
import type { Place } from "./labels.js";

export interface Quote {
  document: string;
  quote: string;
  lines: number[];
}

/** Compares quotes with the labelled places of one checkout. */
export class Matcher {
  readonly #rows = new Map<string, string[]>();
  readonly #pairs = new Map<string, Set<string>>();

  constructor(private readonly folder: string) {}

  textOf({ document, lines: [first, last] }: Place): string {
    const rows = getOrAdd(this.#rows, document, () => readFileSync(join(this.folder, document), "utf8").split("\n"));
    return rows.slice(first - 1, last).join("\n");
  }

  /** Whether a quote stands on a labelled place, and isn't much longer than it. */
  matches({ document, quote, lines: [first = 0, last = 0] }: Quote, place: Place): boolean {
    if (document !== place.document) return false;
    // These formats are converted before they are stored, so their lines differ, and words are compared.
    const overlaps = /\.(rst|adoc)$/.test(document)
      ? this.#sharesWords(quote, this.textOf(place))
      : first <= place.lines[1] && place.lines[0] <= last;
    return overlaps && quote.length <= 3 * this.textOf(place).length + 1000;
  }

  #sharesWords(quote: string, labelled: string): boolean {
    const [a, b] = [this.#wordPairs(quote), this.#wordPairs(labelled)];
    return 2 * [...a].filter((pair) => b.has(pair)).length >= Math.max(2, Math.min(a.size, b.size));
  }

  #wordPairs(text: string): Set<string> {
    return getOrAdd(
      this.#pairs,
      text,
      () =>
        new Set(
          text
            .toLowerCase()
            .match(/[\p{L}\d]+/gu)
            ?.map((word, at, words) => `${word} ${words[at + 1]}`),
        ),
    );
  }
}
