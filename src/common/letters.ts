// For loops over a client's whole text, where folding it and splitting it into strings would be most of the cost.
import { fold } from "./text.js";

/** Letters are 1 to 26, and digits follow. */
export const LAST_LETTER = 26;
/** An accent written apart from its letter: it neither ends a word nor adds to it. */
export const ACCENT = -1;

const ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789";
const LATIN = Int8Array.from({ length: 0x180 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[\p{L}\d]/u.test(character) ? ALPHABET.indexOf(fold(character)[0] ?? " ") + 1 : 0;
});

/** A Latin letter or a digit as a small number, whatever its case and accent; 0 for any other character. */
export function toLetter(code: number): number {
  if (code < 0x180) return LATIN[code] ?? 0;
  return code >= 0x300 && code < 0x370 ? ACCENT : 0;
}
