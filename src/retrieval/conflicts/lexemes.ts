import { fold } from "../../common/text.js";
import { STOP_WORDS } from "../search/common-words.js";
import { EXCLUSIVE_OPTIONS, NUMBER_WORDS, NUMBERED_THINGS, ROLES, type Role, UNITS } from "./cues.js";

export interface Choice {
  question: number;
  answer: number;
}

/** What a word or a phrase means to the search for conflicts. */
export interface Lexeme {
  text: string;
  role?: Role;
  choice?: Choice;
  number?: string;
  unit?: { measure: string; worth: number };
  /** Set when the word may be part of what a statement is about. */
  subject?: string;
  /** True for code, which is compared exactly. */
  isName: boolean;
  /** The longer phrases that start with this one, by their next word. */
  next?: Map<string, Lexeme>;
}

// Code, a reference such as #12 or AUTH-12, a number, a word or a dotted name, a sign, or the end of a sentence.
const PIECE =
  /`[^`\n]{1,80}`|#\d+|\d+(?:[.,]\d+){0,3}|\p{L}[\p{L}\p{N}]*(?:[-_./][\p{L}\p{N}]+){0,8}|[.!?:](?=\s)|[,;()%<>≤≥—–→⇒❌🚫⛔✗✘👎]/gu;

const MAX_INFLECTED = 30;
const INFLECTED = /^([a-z]{3,}?)(?:e?ment|ent)?(?:(?:at)?ion|at(?:e|ed|ing)|ing|e[drz]|on|ied?|ee?|[iy])?s?$/;

/** Rougher than search's stemmers, and far quicker: every ingest pays for this one, on every word of the client. */
function stem(word: string): string {
  if (word.includes("-")) return word.split("-").map(stem).join("-");
  const root = word.length <= MAX_INFLECTED ? INFLECTED.exec(word)?.[1] : undefined;
  if (!root) return word;
  return root.length > 3 && (root.at(-1) === root.at(-2) || /[isy]$/.test(root)) ? root.slice(0, -1) : root;
}

/** Every lexeme has every field, which keeps reading them quick. */
function createBlankLexeme(text: string): Lexeme {
  const none = undefined;
  return { text, role: none, choice: none, number: none, unit: none, subject: none, isName: false, next: none };
}

function createLexeme(text: string): Lexeme {
  const lexeme = createBlankLexeme(text);
  if (/^\d/.test(text)) lexeme.number = text.replace(/,(?=\d{3}\b)/g, "").replace(",", ".");
  else if (/^[\p{L}#]/u.test(text) && !STOP_WORDS.has(text)) {
    lexeme.subject = stem(text);
    lexeme.number = NUMBER_WORDS.get(text);
    lexeme.isName = /[\d_./]/.test(text);
  }
  return lexeme;
}

const CUES = new Map<string, Lexeme>();

function define(phrase: string, meaning: Partial<Lexeme>): void {
  const [first = "", ...rest] = phrase.split("_");
  let lexeme = CUES.get(first) ?? createLexeme(first);
  CUES.set(first, lexeme);
  for (const word of rest) {
    lexeme.next ??= new Map();
    const longer = lexeme.next.get(word) ?? createBlankLexeme(`${lexeme.text} ${word}`);
    lexeme.next.set(word, longer);
    lexeme = longer;
  }
  Object.assign(lexeme, meaning);
}

for (const [role, phrases] of Object.entries(ROLES) as [Role, string[]][])
  for (const phrase of phrases) define(phrase, { role, subject: undefined });
for (const [measure, worth, names] of UNITS) for (const name of names) define(name, { unit: { measure, worth } });
EXCLUSIVE_OPTIONS.forEach((answers, question) => {
  answers.forEach((spellings, answer) => {
    const meaning = { choice: { question, answer }, subject: `${question}:${answer}`, isName: true };
    for (const spelling of spellings) {
      define(spelling, meaning);
      if (spelling.includes("_")) CUES.set(spelling, Object.assign(createBlankLexeme(spelling), meaning));
    }
  });
});

/** Reads statements, and works out each distinct word once. */
export function createLexemeReader(): (text: string) => Lexeme[] {
  const known = new Map(CUES);
  const learn = (piece: string): Lexeme => {
    if (!piece.startsWith("`")) return createLexeme(piece);
    // Between back quotes, `if` and `not` are names, but `pnpm` is still a choice and `80` a number.
    const text = piece.slice(1, -1).trim();
    const cue = CUES.get(text);
    if (cue?.choice) return cue;
    return /^\d+(?:\.\d+){0,3}$/.test(text)
      ? createLexeme(text)
      : Object.assign(createBlankLexeme(text), { subject: stem(text), isName: true });
  };

  return (text) => {
    const pieces = fold(text).match(PIECE) ?? [];
    const lexemes: Lexeme[] = [];
    for (let at = 0; at < pieces.length; at++) {
      const isReference = NUMBERED_THINGS.has(pieces[at - 1] ?? "") && /^\d/.test(pieces[at] ?? "");
      const piece = `${isReference && !CUES.get(pieces[at + 1] ?? "")?.unit ? "#" : ""}${pieces[at]}`;
      let lexeme = known.get(piece);
      if (!lexeme) {
        lexeme = learn(piece);
        known.set(piece, lexeme);
      }
      for (let ahead = at + 1, longer = lexeme.next?.get(pieces[ahead] ?? ""); longer; ) {
        if (longer.role || longer.choice) [lexeme, at] = [longer, ahead];
        longer = longer.next?.get(pieces[++ahead] ?? "");
      }
      lexemes.push(lexeme);
    }
    return lexemes;
  };
}
