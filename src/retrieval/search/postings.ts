import { forEachPaced } from "../../common/pace.js";
import { forEachPhrase } from "./glossary/index.js";
import { Lexicon } from "./lexicon.js";
import { listWords, tokenize } from "./words.js";

/**
 * One field of BM25F. Its usual length, in words, is fixed instead of averaged, so that an item's weights depend on no
 * other item: a fact that is rejected or stale can't move those that are served.
 */
export interface Field<T> {
  read(item: T): string[];
  boost: number;
  usualLength: number;
}

const LENGTH_EFFECT = 0.5;
const SATURATION = 1.1;

/** A posting is one number: the item's position, then eight bits of weight. */
const WEIGHT_BITS = 8;
const MAX_WEIGHT = 2 ** WEIGHT_BITS - 1;

export const unpackPosition = (posting: number) => posting >>> WEIGHT_BITS;
export const unpackWeight = (posting: number) => (posting & MAX_WEIGHT) / MAX_WEIGHT;

/** An inverted index in three flat arrays. The postings of term `n` run from `starts[n]` to `starts[n + 1]`. */
export interface Postings {
  lexicon: Lexicon;
  starts: Uint32Array;
  postings: Uint32Array;
}

export function listTerms(texts: string[]): { terms: string[]; length: number } {
  const terms: string[] = [];
  let length = 0;
  for (const text of texts) {
    const tokens = tokenize(text);
    const words = listWords(tokens);
    for (const word of words) {
      if (word.isStop) continue;
      terms.push(word.term);
      length++;
    }
    for (const { whole } of tokens) if (whole) terms.push(whole.term);
    forEachPhrase(words, ({ word }) => terms.push(word.term));
  }
  return { terms, length };
}

interface Gathered {
  postings: number[];
  /** In the item being read. */
  frequency: number;
}

export async function buildPostings<T>(items: T[], fields: Field<T>[]): Promise<Postings> {
  const byTerm = new Map<string, Gathered>();
  // By first letters, so that no one sort holds the event loop.
  const groups = new Map<string, string[]>();
  let total = 0;

  const gatheredFor = (term: string) => {
    let gathered = byTerm.get(term);
    if (!gathered) {
      gathered = { postings: [], frequency: 0 };
      byTerm.set(term, gathered);
      const start = term.slice(0, 2);
      groups.get(start)?.push(term) ?? groups.set(start, [term]);
    }
    return gathered;
  };

  await forEachPaced(items.entries(), ([position, item]) => {
    const seen: Gathered[] = [];
    for (const { read, boost, usualLength } of fields) {
      const { terms, length } = listTerms(read(item));
      const frequency = boost / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / usualLength);
      for (const term of terms) {
        const gathered = gatheredFor(term);
        if (gathered.frequency === 0) seen.push(gathered);
        gathered.frequency += frequency;
      }
    }
    for (const gathered of seen) {
      const weight = Math.ceil((MAX_WEIGHT * gathered.frequency) / (gathered.frequency + SATURATION));
      gathered.postings.push((position << WEIGHT_BITS) | weight);
      gathered.frequency = 0;
    }
    total += seen.length;
  });

  const lexicon = new Lexicon(byTerm.size);
  const starts = new Uint32Array(byTerm.size + 1);
  const postings = new Uint32Array(total);
  let terms = 0;
  let filled = 0;
  await forEachPaced([...groups.keys()].sort(), (start) => {
    for (const term of groups.get(start)?.sort() ?? []) {
      const list = gatheredFor(term).postings;
      lexicon.add(term);
      postings.set(list, filled);
      filled += list.length;
      starts[++terms] = filled;
    }
  });
  return { lexicon, starts, postings };
}
