import type { Language } from "../../facts/vocabulary.js";
import { CUES } from "../cues/lexicon.js";
import { CODE, NUMBER } from "../cues/words.js";

/** The kind of an order: a prohibition, a rule on how to work, or an action to take now. */
export type Mood = "ban" | "rule" | "action";

/** How far a subject may be from its verb for the two to be recognised. */
const SUBJECT_LENGTH = 5;

/** Whether a sentence gives an order: by an imperative, a French infinitive, or "No…" / "Pas de…". */
export function detectMood(words: string[], language: Language): Mood | undefined {
  const { openers, fillers } = CUES[language].words;
  const moodAt = language === "fr" ? detectFrenchMood : detectEnglishMood;
  let found: Mood | undefined;
  let clause = 0;
  for (let start = 0; start < words.length; start++) {
    const sign = words[start - 1];
    if (sign === ":" || sign === ";" || (start === 1 && sign === NUMBER)) clause = start;
    const isAfterIf =
      start === clause + 2 && words[clause] === "if" && /^(?:needed|necessary|possible)$/.test(sign ?? "");
    const followsOpener = isAfterIf || (sign === "," && openers.has(words[clause] ?? ""));
    if (start !== clause && !followsOpener) continue;

    let verb = start;
    while (verb < start + 4 && fillers.has(words[verb] ?? "")) verb++;
    const mood = moodAt(words, start, verb);
    if (mood === "ban") return mood;
    // In "`flush()`: empty the queue" the verb describes the function.
    if (start !== 2 || words[0] !== CODE || sign !== ":") found ??= mood;
  }
  return found;
}

function detectEnglishMood(words: string[], start: number, at: number): Mood | undefined {
  const { ruleVerbs, actionVerbs, nouns, determiners, grammar, openers } = CUES.en.words;
  const [word = "", next = ""] = [words[at], words[at + 1]];
  if (word === "never" || word === "dont" || (word === "don" && next === "t") || (word === "do" && next === "not")) {
    return words[at + 1] === "forget" || words[at + 2] === "forget" ? "rule" : "ban";
  }
  if (word === "do" && (ruleVerbs.has(next) || actionVerbs.has(next)) && !nouns.has(next)) return "rule";
  if (word === "no")
    return start === 0 &&
      isBareNoun(words, at, "en") &&
      !words.some((other) => /^(?:need|needed|required|longer)$/.test(other))
      ? "ban"
      : undefined;
  if (next === "" || next === ":" || next === "of") return undefined;

  if (words[at - 1] === "always" && !/(?:[^s]s|ed|ing|ble)$/.test(word)) return "rule";

  const isListed = ruleVerbs.has(word) || actionVerbs.has(word);
  const hasObject = determiners.has(next);
  if (!isListed) {
    const isInflected =
      /(?:[^s]s|ed|ing|ly)$/.test(word) || !/^[a-z-]{3,}$/.test(word) || grammar.has(word) || openers.has(word);
    return start === 0 && hasObject && !isInflected && isBareNoun(words, at, "en") ? "rule" : undefined;
  }
  if (!hasObject && at === start) {
    if (!isBareNoun(words, at, "en")) return undefined;
    if (nouns.has(word) && next !== CODE && !grammar.has(next) && !hasComplement(words, at)) return undefined;
    if (next === "," && !ruleVerbs.has(words[at + 2] ?? "") && !actionVerbs.has(words[at + 2] ?? "")) return undefined;
  }
  return actionVerbs.has(word) ? "action" : "rule";
}

/** "Log errors with their cause" goes on past its noun, where "Log levels" stops. */
function hasComplement(words: string[], at: number): boolean {
  const { grammar } = CUES.en.words;
  return words.slice(at + 2, at + 5).some((word) => grammar.has(word) && word !== "and" && word !== "of");
}

function detectFrenchMood(words: string[], start: number, at: number): Mood | undefined {
  const { ruleVerbs, actionVerbs, nouns, determiners, grammar } = CUES.fr.words;
  const before = words.slice(start, at);
  const isNegative = before.includes("ne") || before.includes("n") || before.includes("jamais");
  if (start === 0 && /^(?:(?:pas|jamais) de?|aucune?) /.test(`${words.slice(0, 2).join(" ")} `)) {
    return isBareNoun(words, 1, "fr") && !words.some((word) => /^(?:besoin|necessaire|n|ne)$/.test(word))
      ? "ban"
      : undefined;
  }

  const isPronoun = isNegative && /^(?:le|la|les|l|vous|te|en)$/.test(words[at] ?? "");
  const index = isPronoun ? at + 1 : at;
  const next = words[index + 1] ?? "";
  const word = (words[index] ?? "").replace(/-(?:vous|toi|le|la|les|y|en|lui|leur)$/, "");
  if (next === ":" || grammar.has(word) || (nouns.has(word) && !determiners.has(next))) return undefined;

  const isListed = (verb: string) => ruleVerbs.has(verb) || actionVerbs.has(verb);
  const isPlural = word.length > 4 && (word.endsWith("ez") || word === "faites") && !nouns.has(word);
  const stem = word.replace(/(?:issez|ez)$/, "");
  const verb = (isPlural ? [`${stem}er`, `${stem}ir`, `${stem}re`] : [word, `${word}r`]).find(isListed);
  const takesObject = determiners.has(next) || next === CODE || word !== words[index];
  const isInfinitive =
    /(?:er|ir|re)$/.test(word) &&
    (verb === word || isNegative || before.includes("toujours") || (takesObject && /[^i]er$|fier$|ir$/.test(word)));
  // "Nomme chaque index" is an order; "Teste de bout en bout" could be one, but "Liste des index" is not.
  const isSingular =
    verb !== undefined && !(nouns.has(word) && /^d/.test(next)) && (takesObject || isNegative || grammar.has(next));
  if (!isPlural && !(isInfinitive && !nouns.has(word)) && !isSingular) return undefined;

  if (isNegative) return word.startsWith("oubli") ? "rule" : "ban";
  if (isInfinitive && !isBareNoun(words, index, "fr")) return undefined;
  return verb && actionVerbs.has(verb) && !before.includes("toujours") ? "action" : "rule";
}

/** True unless the words at `at` are the subject of a verb that follows: "Release notes are generated". */
function isBareNoun(words: string[], at: number, language: Language): boolean {
  const { finite, openers } = CUES[language].words;
  for (const word of words.slice(at + 1, at + 1 + SUBJECT_LENGTH)) {
    if (finite.has(word)) return false;
    if (openers.has(word) || /^(?:[,:;(]|that|which|what|sure|you|we|it|they|que?|qui|ce)$/.test(word)) return true;
  }
  return true;
}
