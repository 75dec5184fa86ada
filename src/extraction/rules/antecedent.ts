import { CODE } from "../cues/words.js";
import { isContentWord } from "../topics.js";
import { tidy, trimPunctuation } from "../wording.js";
import { leansBack, pointerAt, type Sentence } from "./prose.js";
import { stemOf } from "./setting.js";
import { strengthOf } from "./strength.js";
import type { Unit } from "./unit.js";

const MAX_ANTECEDENT = 280;
/** Joins a sentence to the one before without needing it. */
export const CONNECTIVE =
  /^(?:(?:also|therefore|thus|hence|so|however|moreover|furthermore|additionally|in addition|besides|again|similarly|likewise|finally|lastly|indeed|of course|de plus|par ailleurs|en outre|ainsi|enfin|finalement|cependant|toutefois|néanmoins|en effet|de même|bien entendu|bien sûr|pour rappel|par conséquent),|and|but|et|mais|note that|notez que|à noter que) /i;

/** The sentence further up that a statement can't be read without. */
export function antecedentOf(unit: Unit, kept: Sentence[]): string | undefined {
  const sentence = namingSentence(unit, kept) ?? sentenceBefore(unit, kept);
  if (!sentence) return undefined;
  const text = trimPunctuation(tidy(sentence.text)).replace(CONNECTIVE, "");
  return /[?!]$/.test(text) ? text : `${text}${sentence.text.endsWith(":") ? " […]" : ""}.`;
}

/** The stem of the noun in "this script" or "cette norme", where the sentence hasn't named it before. */
export function pointedAt({ words }: Sentence): string | undefined {
  const at = words.findIndex((_, index) => pointerAt(words, index));
  const noun = words[at + 1];
  if (at < 0 || !noun || noun === CODE || !isContentWord(noun)) return undefined;
  const stem = stemOf(noun);
  return words.slice(0, at).some((word) => word === CODE || stemOf(word) === stem) ? undefined : stem;
}

/** For "this script", the nearest sentence that speaks of a script. After "no script may…", it would be another one. */
function namingSentence({ earlier = [], prose, leadIns }: Unit, [first]: Sentence[]): Sentence | undefined {
  const stem = first && pointedAt(first);
  if (!first || !stem) return undefined;
  const isClear = (sentence: Sentence) => !leansBack(sentence) && !sentence.cues.has("negation") && isFit(sentence);
  const names = ({ words }: Sentence) => words.some((word) => stemOf(word) === stem);
  if (leadIns.some(({ sentences }) => sentences.some(names))) return undefined;
  return [...earlier, ...prose.sentences.slice(0, prose.sentences.indexOf(first))].findLast(
    (sentence) => names(sentence) && pointedAt(sentence) !== stem && isClear(sentence),
  );
}

/** For a paragraph that leans on the one before, the last sentence there that names its own subject. */
function sentenceBefore({ previous, prose, leadIns }: Unit, [first]: Sentence[]): Sentence | undefined {
  const leans = first && first === prose.sentences[0] && leansBack(first);
  if (!leans || (CONNECTIVE.test(first.text) && !first.cues.has("mention")) || leadIns.length > 0) return undefined;
  // "To fix it" needs the trouble, even where that leans on something else in turn.
  const last = previous?.sentences.slice(first.cues.has("remedy") ? -1 : -2) ?? [];
  const sentence = last.findLast((sentence) => first.cues.has("remedy") || !leansBack(sentence));
  return sentence && isFit(sentence) ? sentence : undefined;
}

function isFit(sentence: Sentence): boolean {
  const { text, words } = sentence;
  if (/^[.…]/.test(text)) return false;
  return text.length <= MAX_ANTECEDENT && (words.length > 3 || words[0] === CODE) && strengthOf(sentence) > -1;
}
