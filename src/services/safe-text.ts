import { stripInvisible } from "../common/text.js";
import { maskCredentials } from "../documents/credentials.js";

/** Text that a caller typed, fit to be stored and served. */
export function sanitizeText(text: string): string {
  return maskCredentials(stripInvisible(text.toWellFormed())).text.trim();
}

export function sanitizeLine(text: string): string {
  return sanitizeText(text).replace(/\s+/g, " ");
}
