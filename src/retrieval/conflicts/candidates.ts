/** Alike claims share one of their rarest words, so only those are looked up. */
const RAREST_WORDS = 4;
/** How many other claims one is compared with under one key, so that similar claims don't cost quadratic time. */
const NEIGHBOURS = 16;

/** A word that is too common to narrow anything down is paired with another. */
function chooseKeys(words: string[], counts: Map<string, number>): string[] {
  const getCount = (word: string) => counts.get(word) ?? 0;
  const rarest = words
    .filter((word) => getCount(word) > 1)
    .sort((a, b) => getCount(a) - getCount(b) || (a < b ? -1 : 1))
    .slice(0, RAREST_WORDS);
  return rarest.flatMap((word, at) =>
    getCount(word) <= NEIGHBOURS || rarest.length === 1
      ? word
      : rarest.slice(at + 1).map((other) => `${word} ${other}`),
  );
}

function isAlike(a: string[], b: string[]): boolean {
  let shared = 0;
  for (const word of a) if (b.includes(word)) shared++;
  return 2 * shared >= Math.min(a.length, b.length);
}

/** Visits, once each, the pairs of items that may be about one thing; the earlier item comes first. */
export function forEachCandidatePair<T extends { words: string[] }>(items: T[], visit: (a: T, b: T) => void): void {
  const counts = new Map<string, number>();
  for (const { words } of items) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);

  const holders = new Map<string, T[]>();
  for (const item of items) {
    const met = new Set<T>();
    for (const key of chooseKeys(item.words, counts)) {
      const earlier = holders.get(key) ?? [];
      holders.set(key, earlier);
      for (const other of earlier) met.add(other);
      if (earlier.push(item) > NEIGHBOURS) earlier.shift();
    }
    for (const other of met) if (isAlike(other.words, item.words)) visit(other, item);
  }
}
