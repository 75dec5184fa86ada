import { fold } from "../../common/text.js";

/** Stands for a code span, a path or an identifier, whose letters are no cue. */
export const CODE = "<code>";
/** Stands for any number. */
export const NUMBER = "<number>";

const TOKEN = /`[^`]*`|[a-z0-9à-öø-ÿœ]+(?:[-_./@][a-z0-9à-öø-ÿœ]+)*|[,:;()]|[—–→]|(?<= )(?:--?|[-=]=?>)(?= )/g;

// Most tokens recur, and one string for each makes every later look-up cheaper. A longer token would keep alive the
// whole text that it was cut from.
const known = new Map<string, string>();
const MAX_KNOWN = 30_000;
const MAX_KNOWN_LENGTH = 12;

/**
 * The words of a text as cues are matched on them: folded, cut at apostrophes, with the signs that part clauses.
 * A final "é" stays, as it alone tells "utilisé" from "utilise".
 */
export function tokenize(text: string): string[] {
  const words: string[] = text.toLowerCase().match(TOKEN) ?? [];
  for (let index = 0; index < words.length; index++) {
    const token = words[index] ?? "";
    words[index] = known.get(token) ?? remember(token, normalize(token));
  }
  return words;
}

function remember(token: string, word: string): string {
  if (known.size >= MAX_KNOWN) known.clear();
  if (token.length <= MAX_KNOWN_LENGTH) known.set(token, word);
  return word;
}

function normalize(token: string): string {
  if (token.length === 1 && ",:;()".includes(token)) return token;
  if (/^[-=—–→]/.test(token)) return ":";
  if (/^\d/.test(token)) return NUMBER;
  if (/[`_./@]/.test(token)) return CODE;
  return token.endsWith("é") ? `${fold(token.slice(0, -1))}é` : fold(token);
}
