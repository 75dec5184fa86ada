import { fold } from "../../common/text.js";
import type { Fact } from "../../facts/schema.js";
import { type Claim, readClaims } from "./claim.js";
import { EXCLUSIVE_OPTIONS } from "./cues.js";
import { createLexemeReader } from "./lexemes.js";
import { stripHeadings } from "./sections.js";

/** Past this many changes, nearly every fact shares a word with one of them. */
const FEW_CHANGES = 10;

export interface Sentence {
  fact: Fact;
  claim: Claim;
  /** All those of the fact. */
  claims: Claim[];
  /** What it is looked up by. */
  words: string[];
}

function read(facts: Fact[]): Sentence[] {
  const readLexemes = createLexemeReader();
  const sentences: Sentence[] = [];
  for (const fact of facts) {
    const claims = readClaims(readLexemes(stripHeadings(fact)));
    for (const claim of claims) {
      const words = new Set(claim.asked.concat(claim.banned));
      // Rival choices share no word, but they answer one question.
      for (const { choice } of claim.choices) words.add(`?${choice.question}`);
      sentences.push({ fact, claim, claims, words: [...words] });
    }
  }
  return sentences;
}

/** A stem is the start of its word, and a choice is known by the spellings of all its rivals. */
function listSpellings(word: string): string[] {
  const rivals = EXCLUSIVE_OPTIONS[Number(/^\??(\d+)(?::\d+)?$/.exec(word)?.[1])];
  return rivals ? rivals.flat(2).map((spelling) => spelling.replace(/_.*/, "")) : word.split("-").filter(Boolean);
}

/** The facts' sentences. When few facts changed, those that share no word with them are not even read. */
export function readSentences(facts: Fact[], changed?: ReadonlySet<string>): Sentence[] {
  if (!changed || changed.size > FEW_CHANGES) return read(facts);
  const words = read(facts.filter(({ id }) => changed.has(id))).flatMap((sentence) => sentence.words);
  const traces = [...new Set(words.flatMap(listSpellings))];
  const isNearby = (statement: string) => traces.some((trace) => statement.includes(trace));
  return read(facts.filter(({ statement }) => isNearby(fold(statement))));
}
