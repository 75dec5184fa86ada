import { tokenize } from "./cues/words.js";
import { isContentWord } from "./topics.js";

const MAX_FROM_HEADINGS = 3;

/** The content words of a passage's nearest headings. */
export function deriveTags(headings: string[]): string[] {
  const topics = new Set<string>();
  for (const heading of headings.toReversed()) {
    const words =
      heading
        .slice(0, 120)
        .toLowerCase()
        .match(/[a-z0-9à-öø-ÿœ]+(?:[-_./][a-z0-9à-öø-ÿœ]+)*/g) ?? [];
    for (const word of words) {
      if (topics.size === MAX_FROM_HEADINGS) break;
      if (/^[a-zà-ÿœ][^_./]{2,24}$/.test(word) && tokenize(word).every(isContentWord)) topics.add(word);
    }
  }
  return [...topics];
}
