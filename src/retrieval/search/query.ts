import { stripInvisible } from "../../common/text.js";
import { Clause, type Vocabulary } from "./clause.js";
import { QUESTION_FRAMES, WEAK_WORDS } from "./common-words.js";
import { findEntries, forEachPhrase, isEveryday } from "./glossary/index.js";
import { createWord, joinWords, listWords, tokenize, type Word } from "./words.js";

const MAX_CHARACTERS = 2000;
/** One bit each, in `Clause.covers`. */
const MAX_WORDS = 30;
const MAX_JOINED_WORDS = 6;
/** No stemmer takes more than this off a word. */
const LONGEST_ENDING = 8;

/** In a query this short, an unknown tool name doesn't suppress the other word's results: "mysql backup". */
const SHORT_QUERY = 2;

const IMPORTANCE = { weakWord: 0.3, weakPhrase: 0.5, joined: 0.6, phrase: 1 };

export interface Query {
  clauses: Clause[];
  /** How many words say what the query is about. */
  subjects: number;
  /** Those that no fact holds in any wording, everyday words aside. */
  unknownWords: string[];
  /** A bit for each technical word: one that is neither an everyday word nor a corrected typo. */
  technical: number;
  /** A bit for each everyday word. */
  everyday: number;
}

/** The query's clauses, by stem. */
type Clauses = Map<string, Clause>;

const findClauses = (run: Word[], clauses: Clauses) => run.flatMap(({ stem }) => clauses.get(stem) ?? []);
const mergeCoverage = (clauses: Clause[]) => clauses.reduce((bits, { covers }) => bits | covers, 0);

/** The phrases that the glossary knows, which then count for more than their words. */
function findPhrases(words: Word[], clauses: Clauses, vocabulary: Vocabulary): Clause[] {
  const phrases: Clauses = new Map();
  forEachPhrase(words, (entry, first, last) => {
    if (phrases.has(entry.word.stem) || phrases.size >= MAX_WORDS) return;
    const parts = findClauses(words.slice(first, last + 1), clauses);
    for (const part of parts) part.yieldToPhrase();
    const covers = mergeCoverage(parts);
    const phrase = new Clause(vocabulary, covers ? IMPORTANCE.phrase : IMPORTANCE.weakPhrase, covers);
    phrase.addPhrase(entry);
    phrases.set(entry.word.stem, phrase);
  });
  return [...phrases.values()];
}

/** The runs of words that some fact writes as one: `getUserById`, "pré-prod". So separators in a query change nothing. */
function findCompounds(words: Word[], clauses: Clauses, vocabulary: Vocabulary): Clause[] {
  const compounds: Clauses = new Map();
  for (let first = 0; first < Math.min(words.length, MAX_WORDS); first++) {
    for (let last = first + 1; last < Math.min(words.length, first + MAX_JOINED_WORDS); last++) {
      const run = words.slice(first, last + 1);
      const text = joinWords(run);
      const sure = Math.max(text.length - LONGEST_ENDING, text.length - (run.at(-1)?.text.length ?? 0) + 1);
      if (!vocabulary.lexicon.hasPrefix(text.slice(0, sure))) break;
      const whole = createWord(text);
      const compound = new Clause(vocabulary, IMPORTANCE.joined, mergeCoverage(findClauses(run, clauses)));
      if (!compound.covers || clauses.has(whole.stem)) continue;
      compound.addWord(whole);
      if (compound.own.size > 0) compounds.set(whole.stem, compound);
    }
  }
  return [...compounds.values()];
}

/** Tries typos and similar stems for unmatched words, then classifies each word as technical, everyday or unknown. */
function classifyWords(subjects: Map<Word, Clause>, runs: Clause[]): Pick<Query, "unknownWords" | "technical"> {
  const inRuns = mergeCoverage(runs);
  const inHeldRuns = mergeCoverage(runs.filter((run) => run.hasCloseMatch));
  const unknownWords: string[] = [];
  let technical = 0;
  for (const [word, clause] of subjects) {
    clause.addLookAlikes(word);
    if (clause.own.size === 0 && findEntries(word).length === 0 && !(clause.covers & inRuns)) {
      clause.addCorrections(word);
      if (clause.own.size + clause.related.size === 0) unknownWords.push(word.text);
    } else if (!isEveryday(word)) {
      if (clause.hasCloseMatch || clause.covers & inHeldRuns) technical |= clause.covers;
      else if (subjects.size > SHORT_QUERY) unknownWords.push(word.text);
    }
  }
  return { unknownWords, technical };
}

export function readQuery(text: string, vocabulary: Vocabulary): Query {
  const words = listWords(
    tokenize(stripInvisible(text.slice(0, MAX_CHARACTERS).replace(/\s/g, " ")).replace(QUESTION_FRAMES, " ")),
  );
  const meaningful = words.filter(({ isStop }) => !isStop);
  const strong = meaningful.filter((word) => !WEAK_WORDS.has(word.text));
  const candidates = new Set([strong, meaningful, words].find((list) => list.length > 0));

  const clauses: Clauses = new Map();
  const subjects = new Map<Word, Clause>();
  for (const word of [...candidates, ...meaningful]) {
    if (clauses.has(word.stem) || clauses.size >= MAX_WORDS) continue;
    const isSubject = candidates.has(word);
    const clause = new Clause(vocabulary, isSubject ? 1 : IMPORTANCE.weakWord, isSubject ? 1 << subjects.size : 0);
    clause.addWord(word);
    clauses.set(word.stem, clause);
    if (isSubject) subjects.set(word, clause);
  }

  const runs = [...findPhrases(words, clauses, vocabulary), ...findCompounds(words, clauses, vocabulary)];
  const everyday = mergeCoverage([...subjects].flatMap(([word, clause]) => (isEveryday(word) ? clause : [])));
  return {
    clauses: [...clauses.values(), ...runs],
    subjects: subjects.size,
    everyday,
    ...classifyWords(subjects, runs),
  };
}
