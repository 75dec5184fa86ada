// Each line of the data files is one idea: its English wordings, then `|`, then its French ones.
// A word that is spelt alike in both languages is written once, and a word with several senses stands on several lines.
import { forEachPaced } from "../../../common/pace.js";
import { ARTICLES } from "../common-words.js";
import { Lexicon } from "../lexicon.js";
import { createWord, listWords, tokenize, type Word } from "../words.js";
import { CODE } from "./code.js";
import { DELIVERY } from "./delivery.js";
import { EVERYDAY, FAMILIAR } from "./everyday.js";
import { KINDS, SPELLINGS } from "./kinds.js";
import { PRODUCT } from "./product.js";
import { SYSTEMS } from "./systems.js";

/** The weight of each kind of match; an exact match weighs 1. */
const CLOSENESS = { spelling: 0.95, synonym: 0.7, narrower: 0.6, broader: 0.4 };

/** A word or a phrase of the glossary. A phrase is indexed as one more word, whose stem is made of its words' stems. */
export interface Entry {
  word: Word;
  related: { entries: Entry[]; closeness: number }[];
  /** True for a word of everyday language, as opposed to a technical term. */
  isEveryday: boolean;
}

interface PhraseNode {
  entry?: Entry;
  next: Map<string, PhraseNode>;
}

const byTerm = new Map<string, Entry>();
const byStem = new Map<string, Entry[]>();
const phrases: PhraseNode = { next: new Map() };

function addWord(word: Word): Entry {
  let entry = byTerm.get(word.term);
  if (!entry) {
    entry = { word, related: [], isEveryday: false };
    byTerm.set(word.term, entry);
    byStem.set(word.stem, [...findEntries(word), entry]);
  }
  return entry;
}

function addPhrase(words: Word[]): Entry {
  let node = phrases;
  for (const { stem } of words) {
    const next = node.next.get(stem) ?? { next: new Map() };
    node.next.set(stem, next);
    node = next;
  }
  const stem = words.map((word) => `+${word.stem}`).join("");
  node.entry ??= { word: { text: "", stem, term: `${stem} `, isStop: false }, related: [], isEveryday: false };
  return node.entry;
}

function parseEntries(list: string): Entry[] {
  return list.split(/[,|]/).flatMap((wording) => {
    const tokens = tokenize(wording);
    const words = listWords(tokens).filter(({ text }) => !ARTICLES.has(text));
    if (words.length < 2) return words.map(addWord);
    // "pré-prod" is also written "preprod".
    const whole = tokens.length === 1 && tokens[0]?.whole;
    return whole ? [addPhrase(words), addWord(whole)] : [addPhrase(words)];
  });
}

function relate(from: Entry[], entries: Entry[], closeness: number): void {
  const relation = { entries, closeness };
  for (const { related } of from) related.push(relation);
}

function addIdea(line: string, closeness: number): Entry[] {
  const entries = parseEntries(line);
  relate(entries, entries, closeness);
  return entries;
}

const splitLines = (...files: string[]) => files.flatMap((file) => file.trim().split("\n"));

await forEachPaced(splitLines(SPELLINGS), (line) => addIdea(line, CLOSENESS.spelling));
await forEachPaced(splitLines(CODE, DELIVERY, PRODUCT, SYSTEMS), (line) => addIdea(line, CLOSENESS.synonym));
await forEachPaced(splitLines(EVERYDAY), (line) => {
  for (const entry of addIdea(line, CLOSENESS.synonym)) entry.isEveryday = true;
});
for (const entry of splitLines(FAMILIAR).flatMap(parseEntries)) entry.isEveryday = true;
await forEachPaced(splitLines(KINDS), (line) => {
  const [general = [], special = []] = line.split(">").map(parseEntries);
  relate(general, special, CLOSENESS.narrower);
  relate(special, general, CLOSENESS.broader);
});

const lexicon = new Lexicon(byTerm.size);
for (const term of [...byTerm.keys()].sort()) lexicon.add(term);

/** The entries that a word is a form of. */
export function findEntries(word: Word): Entry[] {
  return byStem.get(word.stem) ?? [];
}

/** A listed word is judged by itself, whatever shares its stem: "log" is not "loger". */
export function isEveryday(word: Word): boolean {
  return byTerm.get(word.term)?.isEveryday ?? findEntries(word).some((entry) => entry.isEveryday);
}

/** The glossary's words that `typed` may be a typo of. */
export function findGlossaryWordsNear(typed: string): Word[] {
  return lexicon.findNear(typed).map((at) => createWord(lexicon.getWord(at)));
}

/** Visits each phrase of the glossary that `words` hold, with the positions of its first and last word. */
export function forEachPhrase(words: Word[], visit: (entry: Entry, first: number, last: number) => void): void {
  words.forEach(({ stem }, first) => {
    let node = phrases.next.get(stem);
    let articles = 0;
    for (let last = first + 1; node && articles <= 2; last++) {
      const word = words[last];
      if (!word) return;
      if (ARTICLES.has(word.text)) articles++;
      else {
        node = node.next.get(word.stem);
        if (node?.entry) visit(node.entry, first, last);
      }
    }
  });
}
