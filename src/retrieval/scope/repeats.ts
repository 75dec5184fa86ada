// Detects when one statement adds nothing to another. When in doubt they differ, since a repeat costs less than a lost
// rule.

import { unique } from "../../common/collections.js";
import { createNegationPattern } from "../../common/negation.js";
import { fold } from "../../common/text.js";

export interface Gist {
  words: Set<string>;
  /** Its code, numbers and negations, which must match exactly. */
  exact: string;
}

const EXACT = /`[^`]+`|\d+(?:[.,]\d+)*/g;
const NEGATION = createNegationPattern(["nor", "ni", "without", "sans"]);
const FILLER =
  /^(?:the|and|for|with|that|are|all|must|shoul|alway|pleas|les|des|une|dans|pour|doit|doive|toujo|tous|toute|est|sont)$/;
const STEM_LETTERS = 5;

export function readGist(statement: string): Gist {
  const text = fold(statement);
  const words = (text.replace(NEGATION, " ").match(/\p{L}{2,}/gu) ?? []).map((word) =>
    (word.length > 4 ? word.replace(/s$/, "") : word).slice(0, STEM_LETTERS),
  );
  const exact = `${text.match(NEGATION)?.length ?? 0} ${unique(statement.match(EXACT) ?? []).join(" ")}`;
  return { words: new Set(words.filter((word) => !FILLER.test(word))), exact };
}

/** Whether `later` has no word that `earlier` lacks, and most of those that it has. */
export function repeats(later: Gist, earlier: Gist): boolean {
  if (later.exact !== earlier.exact || later.words.size === 0 || later.words.size < 0.7 * earlier.words.size)
    return false;
  for (const word of later.words) if (!earlier.words.has(word)) return false;
  return true;
}
