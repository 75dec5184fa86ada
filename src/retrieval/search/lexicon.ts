/** The terms from `start` up to, but without, `end`. */
type Range = readonly [start: number, end: number];

const NO_TERMS: Range = [0, 0];
const MIN_TYPO_LENGTH = 5;
const MIN_LENGTH_FOR_FIRST_LETTER = 7;
const MIN_LENGTH_FOR_TWO_TYPOS = 11;

/** Sorted terms (see `Word.term`). The order answers by prefix, and keeps the forms of a word together. */
export class Lexicon {
  private readonly terms: string[] = [];
  /** Where each stem's terms start. A query looks up hundreds of synonyms, most of which are absent. */
  private readonly starts = new Map<string, number>();
  /** For each term, a bit for each letter that its word holds: most words are told apart without being read. */
  private readonly letters: Uint32Array;

  constructor(size: number) {
    this.letters = new Uint32Array(size);
  }

  /** Terms must come in order. */
  add(term: string): void {
    const stem = term.slice(0, term.indexOf(" "));
    if (!this.starts.has(stem)) this.starts.set(stem, this.terms.length);
    this.letters[this.terms.length] = maskLetters(term, stem.length + 1);
    this.terms.push(term);
  }

  getTerm(at: number): string {
    return this.terms[at] ?? "";
  }

  getWord(at: number): string {
    const term = this.getTerm(at);
    return term.slice(term.indexOf(" ") + 1);
  }

  hasPrefix(prefix: string): boolean {
    return this.getTerm(this.findLowerBound(prefix)).startsWith(prefix);
  }

  findPrefixRange(prefix: string): Range {
    const start = this.findLowerBound(prefix);
    let end = start;
    while (this.terms[end]?.startsWith(prefix)) end++;
    return [start, end];
  }

  /** The terms of one stem. */
  findForms(stem: string): Range {
    const start = this.starts.get(stem);
    if (start === undefined) return NO_TERMS;
    let end = start + 1;
    while (this.terms[end]?.[stem.length] === " " && this.getTerm(end).startsWith(stem)) end++;
    return [start, end];
  }

  private findLowerBound(text: string): number {
    let start = 0;
    let end = this.terms.length;
    while (start < end) {
      const middle = (start + end) >> 1;
      if (this.getTerm(middle) < text) start = middle + 1;
      else end = middle;
    }
    return start;
  }

  /** The terms that `typed` may be a typo of. Short words are skipped, since too many are one letter apart. */
  findNear(typed: string): number[] {
    if (typed.length < MIN_TYPO_LENGTH || /[^a-z]/.test(typed)) return [];
    const edits = typed.length < MIN_LENGTH_FOR_TWO_TYPOS ? 1 : 2;
    const letters = maskLetters(typed, 0);
    const found: number[] = [];
    for (let at = 0; at < this.letters.length; at++) {
      let differing = letters ^ (this.letters[at] ?? 0);
      for (let cleared = 0; cleared < 2 * edits; cleared++) differing &= differing - 1;
      if (differing !== 0) continue;
      const word = this.getWord(at);
      if (word[0] !== typed[0] && typed.length < MIN_LENGTH_FOR_FIRST_LETTER) continue;
      if (isWithin(edits, typed, word)) found.push(at);
    }
    return found;
  }
}

function maskLetters(text: string, from: number): number {
  let letters = 0;
  for (let at = from; at < text.length; at++) letters |= 1 << (text.charCodeAt(at) & 31);
  return letters;
}

/** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  if (a === b) return true;
  if (edits === 0) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skipping = (inA: number, inB: number) => isWithin(edits - 1, a.slice(at + inA), b.slice(at + inB));
  return (
    skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && skipping(2, 2))
  );
}
