import { getOrAdd } from "../../common/collections.js";
import type { Document } from "../../documents/model.js";
import type { Language } from "../../facts/vocabulary.js";
import { CUES } from "../cues/lexicon.js";
import type { SentenceCue } from "../cues/model.js";
import { tokenize } from "../cues/words.js";
import { detectTextLanguage, detectWordsLanguage } from "../language.js";
import { detectMood, type Mood } from "./mood.js";
import { detectTenses, type Tense } from "./tense.js";

/** A cue, or what the verb's form says. */
export type Signal = SentenceCue | Tense;

export interface Sentence {
  text: string;
  words: string[];
  cues: Set<Signal>;
  mood: Mood | undefined;
}

/** A paragraph, heading or cell, read once for all the rules that look at it. */
export interface Prose {
  text: string;
  language: Language;
  sentences: Sentence[];
  length: number;
}

export type ProseReader = (text: string) => Prose;

// A missing full stop is detected by a capitalised word that only opens sentences.
const OPENING =
  "The|This|It|If|To|When|We|You|Do|Don|Never|Always|Use|Avoid|Prefer|Keep|Le|La|Les|Une?|Il|Nous|On|Si|Dans|Pour|Ne|Ce|Cette|Toujours";
const BOUNDARY = new RegExp(
  `\`[^\`]*\`|[()]|[.!?]["”»)]? (?=[^a-zà-ÿ:;,)»–—-])| (?=(?:${OPENING})[ '’][a-zà-ÿ\`])(?<=[a-zà-ÿ0-9\`] )`,
  "g",
);
const ABBREVIATION = /(?:^|[ (])(?:e\.g|i\.e|eg|ie|cf|ex|vs|p|n\.b|env|approx|incl|no|mr|mme|dr|\.\.)$/i;
/** A bracket left open for longer than this is taken for a smiley or a typo. */
const ASIDE_LENGTH = 200;

const EARLY = 8;
const DEMONSTRATIVE = new Set(["this", "these", "ce", "cet", "cette", "ces", "cela", "ceci"]);
const SELF_EVIDENT = new Set(["project", "repository", "repo", "codebase", "package", "application", "monorepo"]);

/** "Ce qui", "ce projet": these need nothing said before. */
const AFTER_BARE_CE = /^(?:qu[ei]?|dont|a|sont|soit|ne?|projet|depot|repo|document|guide)$/;

const PRESCRIBING = ["ban", "obligation", "need", "advice", "choice"] as const;

export function createProseReader(usual: Language): ProseReader {
  const known = new Map<string, Prose>();
  return (text) => {
    let prose = known.get(text);
    if (!prose) {
      prose = readProse(text, usual);
      known.set(text, prose);
    }
    return prose;
  };
}

const readers = new WeakMap<Document, ProseReader>();

/** One reader for a document, since its kind, its facts and their uses all look at the same paragraphs. */
export function getProseReader(document: Document): ProseReader {
  return getOrAdd(readers, document, () => createProseReader(detectTextLanguage(document.text)));
}

function readProse(text: string, usual: Language): Prose {
  const parts = splitSentences(text).map((sentence) => ({ text: sentence, words: tokenize(sentence) }));
  const all: string[] = [];
  for (const { words } of parts) for (const word of words) all.push(word);
  const language = detectWordsLanguage(all, all.length > 5 ? 2 : 1) ?? usual;
  const sentences = parts.map(({ text, words }) => readSentence(text, words, language));
  return { text, language, sentences, length: all.length };
}

function readSentence(text: string, all: string[], language: Language): Sentence {
  const words = dropParentheses(all);
  const cues: Set<Signal> = CUES[language].sentences.findCues(words);
  if (words.length < all.length) {
    // Cues in brackets are ignored, as in "(see below)", except harms and limits, as in "(GDPR)" or "(50 at most)".
    for (const cue of CUES[language].sentences.findCues(all)) if (cue === "harm" || cue === "limit") cues.add(cue);
  }
  if (opensWithDemonstrative(words)) cues.add("mention");
  for (const tense of detectTenses(words, language)) cues.add(tense);
  return {
    text,
    words,
    cues,
    mood: cues.has("courtesy") || isMereReference(cues, words) ? undefined : detectMood(words, language),
  };
}

/** True for a mere reference such as "Read the guide", and not for "Pin it; for more details, see…". */
function isMereReference(cues: Set<Signal>, words: string[]): boolean {
  return cues.has("pointer") && !words.includes(";") && !words.includes(":");
}

/** "This library", "ces fichiers": a demonstrative early in a sentence most often stands for something said before. */
function opensWithDemonstrative(words: string[]): boolean {
  for (let index = 0; index < EARLY && index < words.length; index++) {
    if (isDemonstrativeAt(words, index)) return true;
    if (words[index] === ":") return false;
  }
  return false;
}

/** Whether a word is a demonstrative for something said before. In "has these fields:" it stands for what follows. */
export function isDemonstrativeAt(words: string[], index: number): boolean {
  const word = words[index] ?? "";
  if (!DEMONSTRATIVE.has(word)) return false;
  const next = words[index + 1] ?? "";
  return !SELF_EVIDENT.has(next) && words[index + 2] !== ":" && !(word === "ce" && AFTER_BARE_CE.test(next));
}

function dropParentheses(words: string[]): string[] {
  if (!words.includes(")")) return words;
  const outside: string[] = [];
  const openings: number[] = [];
  for (const word of words) {
    if (word === "(") openings.push(outside.length);
    else if (word === ")") outside.length = openings.pop() ?? outside.length;
    else outside.push(word);
  }
  return outside.length > 0 ? outside : words.filter((word) => word !== "(" && word !== ")");
}

function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  let opened = -Infinity;
  for (let found = BOUNDARY.exec(text); found; found = BOUNDARY.exec(text)) {
    const { index, 0: sign } = found;
    if (sign === "(") opened = index;
    else if (sign.includes(")") && !sign.startsWith("`")) opened = -Infinity;
    if (!sign.endsWith(" ") || index - opened < ASIDE_LENGTH) continue;
    if (index - start < 3 || (sign === ". " && ABBREVIATION.test(text.slice(Math.max(start, index - 8), index))))
      continue;
    sentences.push(sign === " " ? `${text.slice(start, index)}.` : text.slice(start, index + sign.length - 1));
    start = index + sign.length;
  }
  return start < text.length ? [...sentences, text.slice(start)] : sentences;
}

export function hasCue(prose: Prose, ...cues: Signal[]): boolean {
  for (const sentence of prose.sentences) for (const cue of cues) if (sentence.cues.has(cue)) return true;
  return false;
}

/** Whether a sentence tells its reader what to do, in any grammar. */
export function prescribes({ mood, cues }: Sentence): boolean {
  if (cues.has("pointer") || cues.has("courtesy")) return false;
  return mood !== undefined || PRESCRIBING.some((cue) => cues.has(cue));
}

export function forbids({ mood, cues }: Sentence): boolean {
  return mood === "ban" || cues.has("ban");
}

/** Whether a sentence states a lasting rule, as opposed to a next step or a prerequisite. */
export function statesRule(sentence: Sentence): boolean {
  const { mood, cues } = sentence;
  if (cues.has("practice") || cues.has("obligation") || cues.has("ban")) return true;
  return prescribes(sentence) && mood !== "action" && !cues.has("need");
}

/** Whether a sentence can't be understood without the one before: "It must…", "Dans ce cas…". */
export function refersBack(sentence: Sentence | undefined): boolean {
  if (!sentence) return false;
  return (sentence.cues.has("backward") && !sentence.cues.has("impersonal")) || sentence.cues.has("mention");
}

export function hasVerb({ words }: Sentence, language: Language): boolean {
  return words.slice(0, -1).some((word) => CUES[language].words.finite.has(word));
}

/** A capital within a sentence is most often a product's name. */
export function namesProduct(text: string): boolean {
  return /[a-zé] (?:l['’])?[A-Z]/.test(text);
}
