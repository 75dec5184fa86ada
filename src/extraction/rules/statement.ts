import type { Language } from "../../facts/vocabulary.js";
import { CUES } from "../cues/lexicon.js";
import { tokenize } from "../cues/words.js";
import { prefixLabel, stripPointers, tidy, trimPunctuation } from "../wording.js";
import { antecedentOf, CONNECTIVE } from "./antecedent.js";
import { shown } from "./commands.js";
import { contextOf } from "./context.js";
import type { Sentence } from "./prose.js";
import { sampleOf } from "./sample.js";
import { MAX_STATEMENT, select } from "./selection.js";
import { ownSentences } from "./strength.js";
import type { Unit } from "./unit.js";

const SIGNS_LENGTH = 10;
const HEADINGS_LENGTH = 80;
const ASIDE = /^(?:(?:note|nb|n\.b\.?|remarque|tip|astuce|info) ?)?: |^(?:bad|mauvais), (?:because|parce que|car) /i;

/** A unit in words that stand alone, and what was left out of them. */
export function wordUnit(unit: Unit): { statement: string; rest: string; kept: Sentence[] } {
  const all = ownSentences(unit);
  const kept = select(all, unit);
  const { language } = unit.prose;
  let body = tidy(kept.map(({ text }) => text).join(" ")).replace(ASIDE, "");
  const antecedent = antecedentOf(unit, kept);
  const fits = antecedent && antecedent.length + body.length < MAX_STATEMENT - HEADINGS_LENGTH;
  const isShortened = !fits && CONNECTIVE.test(body);
  body = fits ? `${antecedent} ${body}` : body.replace(CONNECTIVE, "");
  let rest = tidy(
    all
      .filter((sentence) => !kept.includes(sentence))
      .map(({ text }) => text)
      .join(" "),
  );

  const context = contextOf(unit, kept).map(trimPunctuation).join(" — ");
  const room = MAX_STATEMENT - context.length - body.length - SIGNS_LENGTH;
  const parts = unit.parts?.map(({ text }) => tidy(text)) ?? [];
  const sample = kept.at(-1) === all.at(-1) ? sampleOf(unit) : undefined;
  const ending = unit.code
    ? shown(unit.code)
    : sample && sample.length <= room
      ? sample
      : listed(parts, room, language);
  if (ending) {
    const opening = trimPunctuation(body);
    body = `${opening}${opening.endsWith("?") ? "" : language === "fr" ? " :" : ":"} ${ending}`;
    if (ending.endsWith("…")) rest = [rest, ...parts.map((text) => `- ${text}`)].join("\n").trim();
  } else if (/[:;,]$/.test(body)) {
    body = `${stripPointers(body)}.`;
  }

  const statement = prefixLabel(context, context && !isShortened ? body : capitalized(body, language), language);
  if (statement.length > MAX_STATEMENT && !unit.parts) rest = `${body} ${rest}`.trim();
  return { statement, rest, kept };
}

/** The parts that fit, whole. */
function listed(parts: string[], room: number, language: Language): string {
  let used = 0;
  const over = parts.findIndex(({ length }) => {
    used += length + 3;
    return used > room;
  });
  return (over < 0 ? parts : [...parts.slice(0, Math.max(1, over)), "…"]).join(language === "fr" ? " ; " : "; ");
}

/** Only an ordinary word takes a capital: `npm` and `iOS` are spelled as they are. */
function capitalized(text: string, language: Language): string {
  const { grammar, ruleVerbs, actionVerbs } = CUES[language].words;
  const [word = ""] = tokenize(text.slice(0, 30));
  const isOrdinary = grammar.has(word) || ruleVerbs.has(word) || actionVerbs.has(word);
  return isOrdinary ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
