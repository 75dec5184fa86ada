import { CODE } from "../cues/words.js";
import { isContentWord } from "../topics.js";
import { tidy, trimPunctuation } from "../wording.js";
import { isDemonstrativeAt, refersBack, type Sentence } from "./prose.js";
import { toStem } from "./section-context.js";
import { scoreSentence } from "./strength.js";
import type { Unit } from "./unit.js";

const MAX_ANTECEDENT = 280;
/** A linking word that doesn't make a sentence depend on the one before. */
export const CONNECTIVE =
  /^(?:(?:also|therefore|thus|hence|so|however|moreover|furthermore|additionally|in addition|besides|again|similarly|likewise|finally|lastly|indeed|of course|de plus|par ailleurs|en outre|ainsi|enfin|finalement|cependant|toutefois|néanmoins|en effet|de même|bien entendu|bien sûr|pour rappel|par conséquent),|and|but|et|mais|note that|notez que|à noter que) /i;

/** The earlier sentence that a statement needs to be understood. */
export function findAntecedent(unit: Unit, kept: Sentence[]): string | undefined {
  const sentence = findNamingSentence(unit, kept) ?? findPreviousSubject(unit, kept);
  if (!sentence) return undefined;
  const text = trimPunctuation(tidy(sentence.text)).replace(CONNECTIVE, "");
  return /[?!]$/.test(text) ? text : `${text}${sentence.text.endsWith(":") ? " […]" : ""}.`;
}

/** The stem of the noun in "this script" or "cette norme", where the sentence hasn't named it before. */
export function findReferent({ words }: Sentence): string | undefined {
  const at = words.findIndex((_, index) => isDemonstrativeAt(words, index));
  const noun = words[at + 1];
  if (at < 0 || !noun || noun === CODE || !isContentWord(noun)) return undefined;
  const stem = toStem(noun);
  return words.slice(0, at).some((word) => word === CODE || toStem(word) === stem) ? undefined : stem;
}

/**
 * For "this script", the nearest sentence that mentions a script. A negated one, such as "no script may…", doesn't
 * count.
 */
function findNamingSentence({ earlier = [], prose, leadIns }: Unit, [first]: Sentence[]): Sentence | undefined {
  const stem = first && findReferent(first);
  if (!first || !stem) return undefined;
  const isClear = (sentence: Sentence) =>
    !refersBack(sentence) && !sentence.cues.has("negation") && canBeAntecedent(sentence);
  const names = ({ words }: Sentence) => words.some((word) => toStem(word) === stem);
  if (leadIns.some(({ sentences }) => sentences.some(names))) return undefined;
  return [...earlier, ...prose.sentences.slice(0, prose.sentences.indexOf(first))].findLast(
    (sentence) => names(sentence) && findReferent(sentence) !== stem && isClear(sentence),
  );
}

/** For a paragraph that refers back, the last sentence of the previous one that names its own subject. */
function findPreviousSubject({ previous, prose, leadIns }: Unit, [first]: Sentence[]): Sentence | undefined {
  const leans = first && first === prose.sentences[0] && refersBack(first);
  if (!leans || (CONNECTIVE.test(first.text) && !first.cues.has("mention")) || leadIns.length > 0) return undefined;
  // "To fix it" needs the sentence with the problem, even if that one refers back too.
  const last = previous?.sentences.slice(first.cues.has("remedy") ? -1 : -2) ?? [];
  const sentence = last.findLast((sentence) => first.cues.has("remedy") || !refersBack(sentence));
  return sentence && canBeAntecedent(sentence) ? sentence : undefined;
}

function canBeAntecedent(sentence: Sentence): boolean {
  const { text, words } = sentence;
  if (/^[.…]/.test(text)) return false;
  return text.length <= MAX_ANTECEDENT && (words.length > 3 || words[0] === CODE) && scoreSentence(sentence) > -1;
}
