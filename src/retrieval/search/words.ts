import { fold } from "../../common/text.js";
import { STOP_WORDS } from "./common-words.js";
import { stem } from "./stem.js";

export interface Word {
  /** Lower case, without accents. */
  text: string;
  stem: string;
  /** The stem, a space, then the text: once sorted, all the forms of a word lie side by side. */
  term: string;
  isStop: boolean;
}

/** A word as typed. `getUser`, `snake_case` and `pré-prod` have several parts, and a `whole` without separators. */
export interface Token {
  parts: Word[];
  whole?: Word;
}

// A word between back quotes is kept with them: `this` and `if` are then names, not grammar.
const TOKEN = /`[a-z]{1,8}`|\b[cf](?:\+\+|#)|[\p{L}\p{N}\p{M}]{1,64}(?:(?:[-.]|_{1,2})[\p{L}\p{N}\p{M}]{1,64}){0,7}/giu;
const CASE_CHANGE = /(?<=[\p{Ll}\p{N}])(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;
const SEPARATORS = /[^\p{L}\p{N}+#]+/u;
const FRENCH_POINTER = /^(?:ci-\p{L}+|(?:celui|ceux|celles?)-ci)$/iu;
const AFTER_FRENCH_HOW =
  /^(?:.{2,}(?:er|ir|[dit]re)|je|j|on|nous|se|s|ne|en|y|l[ae]?|les|une?|ca|est|sont|doi[st]|faut|bien)$/;
const MAX_WHOLE = 40;

// Stemming is most of the cost of reading, and a few thousand words make up nearly all of any text.
const MAX_CACHED_TOKENS = 30_000;
const tokenCache = new Map<string, Token>();

export function createWord(text: string, isStop = STOP_WORDS.has(text)): Word {
  const root = stem(text);
  return { text, stem: root, term: [root, text].join(" "), isStop };
}

/** Numbers keep their dots: 1.5 is not 15. */
export function joinWords(words: Word[]): string {
  const texts = words.map(({ text }) => text);
  return texts.join(texts.every((text) => /^\d+$/.test(text)) ? "." : "");
}

const FRENCH_HOW: Token = { parts: [createWord("comment", true)] };

function read(typed: string): Token {
  if (typed.startsWith("`")) return { parts: [createWord(fold(typed.slice(1, -1)), false)] };
  if (FRENCH_POINTER.test(typed)) return { parts: [] };
  const texts = fold(typed.normalize().replace(CASE_CHANGE, " ").replaceAll("ʼ", " "))
    .split(SEPARATORS)
    .filter(Boolean);
  const parts = texts.map((text) => createWord(text));
  const whole = joinWords(parts);
  return parts.length > 1 && whole.length <= MAX_WHOLE ? { parts, whole: createWord(whole) } : { parts };
}

function readToken(typed: string): Token {
  let token = tokenCache.get(typed);
  if (!token) {
    if (tokenCache.size >= MAX_CACHED_TOKENS) tokenCache.clear();
    token = read(typed);
    tokenCache.set(typed, token);
  }
  return token;
}

export function tokenize(text: string): Token[] {
  const tokens = (text.match(TOKEN) ?? []).map(readToken);
  // "Comment déployer" asks how; "comment the code" is about comments.
  const opensWithHow =
    tokens[0]?.parts[0]?.text === "comment" && AFTER_FRENCH_HOW.test(tokens[1]?.parts[0]?.text ?? "");
  if (opensWithHow) tokens[0] = FRENCH_HOW;
  return tokens;
}

export function listWords(tokens: Token[]): Word[] {
  const words: Word[] = [];
  for (const { parts } of tokens) for (const part of parts) words.push(part);
  return words;
}
