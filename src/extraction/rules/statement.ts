import type { Language } from "../../facts/vocabulary.js";
import { CUES } from "../cues/lexicon.js";
import { tokenize } from "../cues/words.js";
import { prefixLabel, stripPointers, tidy, trimPunctuation } from "../wording.js";
import { CONNECTIVE, findAntecedent } from "./antecedent.js";
import { formatCode } from "./commands.js";
import { listPrefixes } from "./prefixes.js";
import type { Sentence } from "./prose.js";
import { inlineSample } from "./sample.js";
import { MAX_STATEMENT, selectSentences } from "./selection.js";
import { listOwnSentences } from "./strength.js";
import type { Unit } from "./unit.js";

const SIGNS_LENGTH = 10;
const HEADINGS_LENGTH = 80;
const ASIDE = /^(?:(?:note|nb|n\.b\.?|remarque|tip|astuce|info) ?)?: |^(?:bad|mauvais), (?:because|parce que|car) /i;

/** A unit's statement, which stands alone, and the text that was left out of it. */
export function buildStatement(unit: Unit): { statement: string; rest: string; kept: Sentence[] } {
  const all = listOwnSentences(unit);
  const kept = selectSentences(all, unit);
  const { language } = unit.prose;
  let body = tidy(kept.map(({ text }) => text).join(" ")).replace(ASIDE, "");
  const antecedent = findAntecedent(unit, kept);
  const fits = antecedent && antecedent.length + body.length < MAX_STATEMENT - HEADINGS_LENGTH;
  const isShortened = !fits && CONNECTIVE.test(body);
  body = fits ? `${antecedent} ${body}` : body.replace(CONNECTIVE, "");
  let rest = tidy(
    all
      .filter((sentence) => !kept.includes(sentence))
      .map(({ text }) => text)
      .join(" "),
  );

  const prefix = listPrefixes(unit, kept).map(trimPunctuation).join(" — ");
  const room = MAX_STATEMENT - prefix.length - body.length - SIGNS_LENGTH;
  const parts = unit.parts?.map(({ text }) => tidy(text)) ?? [];
  const sample = kept.at(-1) === all.at(-1) ? inlineSample(unit) : undefined;
  const ending = unit.code
    ? formatCode(unit.code)
    : sample && sample.length <= room
      ? sample
      : joinParts(parts, room, language);
  if (ending) {
    const opening = trimPunctuation(body);
    body = `${opening}${opening.endsWith("?") ? "" : language === "fr" ? " :" : ":"} ${ending}`;
    if (ending.endsWith("…")) rest = [rest, ...parts.map((text) => `- ${text}`)].join("\n").trim();
  } else if (/[:;,]$/.test(body)) {
    body = `${stripPointers(body)}.`;
  }

  const statement = prefixLabel(prefix, prefix && !isShortened ? body : capitalize(body, language), language);
  if (statement.length > MAX_STATEMENT && !unit.parts) rest = `${body} ${rest}`.trim();
  return { statement, rest, kept };
}

/** The parts that fit, whole. */
function joinParts(parts: string[], room: number, language: Language): string {
  let used = 0;
  const over = parts.findIndex(({ length }) => {
    used += length + 3;
    return used > room;
  });
  return (over < 0 ? parts : [...parts.slice(0, Math.max(1, over)), "…"]).join(language === "fr" ? " ; " : "; ");
}

/** Only an ordinary word takes a capital: `npm` and `iOS` are spelled as they are. */
function capitalize(text: string, language: Language): string {
  const { grammar, ruleVerbs, actionVerbs } = CUES[language].words;
  const [word = ""] = tokenize(text.slice(0, 30));
  const isOrdinary = grammar.has(word) || ruleVerbs.has(word) || actionVerbs.has(word);
  return isOrdinary ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
