import type { Language } from "../../facts/vocabulary.js";
import { CUES } from "../cues/lexicon.js";

/**
 * The verb forms in which a rule reads as a description: the team's habit ("we tag", "nous datons"), the passive ("is
 * stored", "sont relues") and the future ("will live", "adopteront").
 */
export type Tense = "habit" | "passive" | "future";

const FRENCH_AUXILIARY = /^(?:av|all|pouv|voul|souhait|pens|esper|dev|voy|verr|aur|pourr)ons$/;

export function detectTenses(words: string[], language: Language): Tense[] {
  const { ruleVerbs, actionVerbs, fillers } = CUES[language].words;
  const isVerb = (word: string) => ruleVerbs.has(word) || actionVerbs.has(word);
  const verbAfter = (index: number) => words[fillers.has(words[index + 1] ?? "") ? index + 2 : index + 1] ?? "";
  const tenses: Tense[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (language === "en") {
      if (word === "we" && verbAfter(index) !== "have" && isVerb(verbAfter(index))) tenses.push("habit");
      else if ((word === "is" || word === "are") && /...ed$/.test(verbAfter(index))) tenses.push("passive");
      else if (word === "will") tenses.push("future");
    } else if (word === "nous") {
      if (/[^i]ons$/.test(verbAfter(index)) && !FRENCH_AUXILIARY.test(verbAfter(index))) tenses.push("habit");
    } else if (word === "on") {
      if (isVerb(`${verbAfter(index)}r`) || isVerb(verbAfter(index).replace(/(?<=r)a$/, ""))) tenses.push("habit");
    } else if (word === "est" || word === "sont") {
      if (/..(?:é|ee|ees|[^t]es)$/.test(verbAfter(index))) tenses.push("passive");
    } else if ((word.endsWith("ra") || word.endsWith("ront")) && /(?:er|ir|aur|dr|ttr)(?:a|ont)$/.test(word)) {
      tenses.push("future");
    }
  }
  return tenses;
}
