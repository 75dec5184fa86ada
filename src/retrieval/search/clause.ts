import { type Entry, findEntries, findGlossaryWordsNear } from "./glossary/index.js";
import type { Lexicon } from "./lexicon.js";
import { createWord, type Word } from "./words.js";

/** The weight of each kind of match; an exact match weighs 1. */
const CLOSENESS = { otherForm: 0.85, lookAlike: 0.5, typo: 0.7 };
const IN_PHRASE = { importance: 0.8, related: 0.4 };
const MIN_PREFIX = 4;
const MAX_COMPLETIONS = 24;
/** Two stems are similar when they share a prefix this long, and differ only in their ending. */
const SIMILAR_STEMS = { sharedLetters: 5, ending: 2 };

/** The terms of the index, and which of them occur in a fact that may be returned. */
export interface Vocabulary {
  lexicon: Lexicon;
  isLive(term: number): boolean;
}

const isPluralOf = (a: string, b: string) => a.length === b.length + 1 && a.endsWith("s") && a.startsWith(b);

function isSameForm(a: string, b: string): boolean {
  return a === b || isPluralOf(a, b) || isPluralOf(b, a);
}

/** A word or a phrase of a query, with the terms that may stand for it and how close each is. */
export class Clause {
  readonly own = new Map<number, number>();
  readonly related = new Map<number, number>();
  private isInPhrase = false;

  constructor(
    private readonly vocabulary: Vocabulary,
    public importance: number,
    /** A bit for each of the query's subject words that a match here accounts for. */
    readonly covers: number,
  ) {}

  /** Whether some fact matches it, other than through a broader term. */
  get hasCloseMatch(): boolean {
    return this.own.size > 0 || [...this.related.values()].some((closeness) => closeness >= CLOSENESS.lookAlike);
  }

  /** Its forms, and what the glossary relates to it. */
  addWord(word: Word, closeness = 1): void {
    this.addForms(this.own, word, closeness);
    const entries = findEntries(word);
    const isListed = entries.some((entry) => isSameForm(entry.word.text, word.text));
    for (const entry of entries) {
      const form = !isListed || isSameForm(entry.word.text, word.text) ? 1 : CLOSENESS.otherForm;
      this.addRelated(entry, closeness * form);
    }
  }

  addPhrase(entry: Entry): void {
    this.addForms(this.own, entry.word, 1);
    this.addRelated(entry, 1);
  }

  /**
   * Lowers the weight of a word's other senses when it is part of a known phrase: "mise en production" is not "put".
   */
  yieldToPhrase(): void {
    if (this.isInPhrase) return;
    this.isInPhrase = true;
    this.importance = Math.min(this.importance, IN_PHRASE.importance);
    for (const [term, closeness] of this.related) this.related.set(term, closeness * IN_PHRASE.related);
  }

  /** "postgre" finds "postgresql", and "calibrage" finds "calibration", which no glossary need list. */
  addLookAlikes({ text, stem }: Word): void {
    if (text.length >= MIN_PREFIX) this.addCompletions(text);
    if (stem.length >= SIMILAR_STEMS.sharedLetters && !/\d/.test(stem))
      this.addCompletions(stem.slice(0, Math.max(SIMILAR_STEMS.sharedLetters, stem.length - SIMILAR_STEMS.ending)));
  }

  addCorrections({ text }: Word): void {
    const { lexicon, isLive } = this.vocabulary;
    const inFacts = lexicon.findNear(text).filter(isLive);
    const words =
      inFacts.length > 0 ? inFacts.map((term) => createWord(lexicon.getWord(term))) : findGlossaryWordsNear(text);
    for (const word of words) this.addWord(word, CLOSENESS.typo);
  }

  private addCompletions(prefix: string): void {
    const { lexicon, isLive } = this.vocabulary;
    const [start, end] = lexicon.findPrefixRange(prefix);
    for (let term = start, added = 0; term < end && added < MAX_COMPLETIONS; term++) {
      if (this.own.has(term) || this.related.has(term) || !isLive(term)) continue;
      this.related.set(term, CLOSENESS.lookAlike);
      added++;
    }
  }

  private addRelated({ word, related }: Entry, factor: number): void {
    for (const { entries, closeness } of related)
      for (const other of entries)
        if (other.word.stem !== word.stem) this.addForms(this.related, other.word, factor * closeness);
  }

  private addForms(terms: Map<number, number>, word: Word, factor: number): void {
    const { lexicon, isLive } = this.vocabulary;
    const [start, end] = lexicon.findForms(word.stem);
    for (let term = start; term < end; term++) {
      const closeness = factor * (isSameForm(lexicon.getTerm(term), word.term) ? 1 : CLOSENESS.otherForm);
      if (closeness > (terms.get(term) ?? 0) && isLive(term)) terms.set(term, closeness);
    }
  }
}
