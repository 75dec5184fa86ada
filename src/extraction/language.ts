import type { Language } from "../facts/vocabulary.js";
import { CUES } from "./cues/lexicon.js";
import { tokenize } from "./cues/words.js";

const SAMPLE_LENGTH = 2000;

/** 1 for a French function word, -1 for an English one, 0 for one of both languages. */
const LEANINGS = new Map<string, number>();
for (const word of CUES.fr.words.grammar) LEANINGS.set(word, 1);
for (const word of CUES.en.words.grammar) LEANINGS.set(word, (LEANINGS.get(word) ?? 0) - 1);

/** The language of a text's prose; English by default. */
export function detectTextLanguage(text: string): Language {
  const prose = text.split("```", 40).filter((_, index) => index % 2 === 0);
  const sample = prose
    .map((part) => part.slice(0, SAMPLE_LENGTH))
    .join(" ")
    .slice(0, SAMPLE_LENGTH)
    .normalize("NFC");
  return detectWordsLanguage(tokenize(sample)) ?? (/[éèêàçù]/.test(sample) ? "fr" : "en");
}

/** The language whose function words are the more frequent, if one leads by `margin`. */
export function detectWordsLanguage(words: string[], margin = 1): Language | undefined {
  let lead = 0;
  for (const word of words) lead += LEANINGS.get(word) ?? 0;
  if (Math.abs(lead) < margin) return undefined;
  return lead > 0 ? "fr" : "en";
}
