import { CODE, NUMBER, tokenize } from "./cues/words.js";

const STEM_LENGTH = 6;

/** A word's first letters: enough to join its forms, and often its French and English spellings. */
export function stem(word: string): string {
  return word === CODE || word === NUMBER ? word : word.replace(/(?<=...)s$/, "").slice(0, STEM_LENGTH);
}

export function splitIntoStems(text: string): string[] {
  return tokenize(text)
    .filter((word) => word.length > 1)
    .map(stem);
}

/** For a file or folder's name, where any sign or a capital parts two words. */
export function splitNameIntoStems(name: string): string[] {
  return splitIntoStems(name.replace(/[^\p{L}\d]|(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=\p{L})/gu, " "));
}
