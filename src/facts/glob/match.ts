import { expandBraces } from "../../common/braces.js";
import { rewriteWithBraces } from "./shell-syntax.js";

export const MAX_GLOB_LENGTH = 500;
export const MAX_SPELLINGS = 128;
export const MAX_SPELLED_LENGTH = 16_000;

/** One spelling of a glob, without braces, cut into segments as `splitPath` does. */
export type Pattern = string[];

/** Letter case and the encoding of accents are set aside, as Windows and macOS do. */
export function splitPath(path: string): string[] {
  return path
    .normalize("NFC")
    .toLowerCase()
    .split(/[\\/]/)
    .filter((segment) => segment !== "" && segment !== ".");
}

export function isLiteral(segment: string): boolean {
  return !segment.includes("*") && !segment.includes("?");
}

/** A glob's spellings with no sign but `*` and `?`, or `undefined` when its own braces allow too many. */
export function listSpellings(glob: string): string[] | undefined {
  const spellings =
    expandBraces(rewriteWithBraces(glob), MAX_SPELLINGS) ??
    expandBraces(rewriteWithBraces(glob, { widen: true }), MAX_SPELLINGS);
  return spellings && [...new Set(spellings)];
}

/** A glob past the limits has no pattern, so it matches nothing. */
export function compileGlob(glob: string): Pattern[] {
  const spellings = glob.length > MAX_GLOB_LENGTH ? undefined : listSpellings(glob);
  return spellings && spellings.join("").length <= MAX_SPELLED_LENGTH ? spellings.map(splitPath) : [];
}

// Both loops below only ever go back to the latest star, which bounds them by the product of the two lengths.

function matchesSegment(wanted: string, segment: string): boolean {
  let at = 0;
  let star = -1;
  let resume = 0;
  for (let read = 0; read < segment.length; ) {
    if (wanted[at] === "*") {
      star = at++;
      resume = read;
    } else if (wanted[at] === "?" || wanted[at] === segment[read]) {
      at++;
      read++;
    } else if (star >= 0) {
      at = star + 1;
      read = ++resume;
    } else return false;
  }
  while (wanted[at] === "*") at++;
  return at === wanted.length;
}

/** A pattern that ends in a plain name covers that file, or all that a folder of that name holds. */
export function matchesPattern(pattern: Pattern, path: string[]): boolean {
  let at = 0;
  let star = -1;
  let resume = 0;
  for (let read = 0; read < path.length; ) {
    const wanted = pattern[at];
    if (wanted === undefined && isLiteral(pattern.at(-1) ?? "")) return true;
    if (wanted === "**") {
      star = at++;
      resume = read;
    } else if (wanted !== undefined && matchesSegment(wanted, path[read] ?? "")) {
      at++;
      read++;
    } else if (star >= 0) {
      at = star + 1;
      read = ++resume;
    } else return false;
  }
  while (pattern[at] === "**") at++;
  return at === pattern.length;
}
