import { CORRELATIVES, createNegationPattern, EXCEPTIONS, REJECTIONS } from "../../common/negation.js";
import { fold } from "../../common/text.js";
import { CUES } from "../cues/lexicon.js";

// Compares what two texts affirm and deny, clause by clause, in French and English. When in doubt it reports a
// difference: the only cost is that the document's wording replaces the model's.

const STEM_LENGTH = 5;
/** "Outside the tests, …" narrows a rule as "except" does. */
const EXCEPTION = new RegExp(`\\b(?:${EXCEPTIONS.join("|")}|outside)\\b`);
const NEGATIONS = createNegationPattern([...REJECTIONS, ...CORRELATIVES, "n(?=')"]);
const isCorrelative = (word: string) => word === "n" || CORRELATIVES.includes(word);
const CLAUSE_BREAK =
  /[.!?;](?:\s|$)|\n\n|\s\|\s|(?<=(?:[^:.]|[:.](?=\S)){30}):\s|,(?=\s(?:never|not|no|jamais|pas|ne|n'|do not|don't)\b)|\b(?:but|mais|because|car|parce|otherwise|sinon)\b|\b(?=instead of|rather than|au lieu|plutot qu)/;
/** "In billing, never…": where or when a rule holds, which it neither affirms nor denies. */
const CIRCUMSTANCE =
  /^\W*(?:in|on|for|when|if|before|after|during|dans|en|sur|pour|si|quand|lors\w*|avant|apres|pendant)\b/;
const OPPOSITES: [RegExp, RegExp][] = [
  [/\b(?:before|avant)\b/, /\b(?:after|apres)\b/],
  [/\b(?:at least|minimum|au moins)\b/, /\b(?:at most|maximum|au plus)\b/],
  [/\b(?:more than|over|above|plus de)\b/, /\b(?:less than|fewer than|under|below|moins de)\b/],
];

interface Clause {
  stems: Set<string>;
  negations: number;
  excepts: boolean;
}

const normalize = (text: string): string =>
  fold(text)
    .replaceAll("’", "'")
    .replace(/[*_]/g, " ")
    .replace(/[^\S\n]+/g, " ");

/** The stems of a text's content words, so that "deploy" and "deployed" match. */
export function collectStems(text: string): Set<string> {
  const words = fold(text).match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  const contentWords = words.filter(
    (word) => !CUES.en.words.grammar.has(word) && !CUES.fr.words.grammar.has(word) && word.search(NEGATIONS) < 0,
  );
  return new Set(contentWords.map((word) => word.replace(/(?<=.{3})(?:ing|ed|e[rsz]?|s)$/, "").slice(0, STEM_LENGTH)));
}

export function countShared(some: Set<string>, others: Set<string>): number {
  return [...some].filter((stem) => others.has(stem)).length;
}

function countNegations(prose: string): number {
  const words = prose.match(NEGATIONS) ?? [];
  return words.filter((word) => !isCorrelative(word)).length || Math.min(1, words.length);
}

function splitClauses(text: string): Clause[] {
  return normalize(text)
    .split(CLAUSE_BREAK)
    .map((clause) => {
      // The "not" of `IS NOT NULL` or the "no" of `--no-verify` denies nothing.
      const prose = clause.replace(/`[^`]*`|-no-|\bno-/g, " ").replace(/\s+/g, " ");
      return { prose, stems: collectStems(clause), negations: countNegations(prose), excepts: EXCEPTION.test(prose) };
    })
    .filter(
      ({ prose, negations, excepts }, at, all) =>
        negations || excepts || !CIRCUMSTANCE.test(prose) || !all[at + 1]?.negations,
    );
}

export function denies(text: string): boolean {
  return splitClauses(text).some((clause) => clause.negations > 0);
}

function swapsOpposites(wording: string, source: string): boolean {
  const [said, written] = [normalize(wording), normalize(source)];
  const swaps = (one: RegExp, other: RegExp) =>
    one.test(said) && !one.test(written) && other.test(written) && !other.test(said);
  return OPPOSITES.some(([one, other]) => swaps(one, other) || swaps(other, one));
}

/** Whether `wording` affirms what `source` denies, or the reverse. `isDenied`: a lead-in makes all of `source` a ban. */
export function reversesMeaning(wording: string, source: string, isDenied: boolean): boolean {
  const written = splitClauses(source).map((clause) => ({
    ...clause,
    negations: Math.max(clause.negations, Number(isDenied)),
  }));
  const said = splitClauses(wording);
  const findClosest = (clause: Clause) => {
    const shared = written.map(({ stems }) => countShared(clause.stems, stems));
    const most = Math.max(1, ...shared);
    const closest = written.filter((_, at) => shared[at] === most);
    // A clause that is repeated whole is the one meant, even if a longer one has all its words too.
    const whole = closest.filter(({ stems }) => stems.size === most && clause.stems.size === most);
    return whole.length > 0 ? whole : closest;
  };
  const differs = (clause: Clause) => {
    const closest = findClosest(clause);
    if (closest.length === 0) return clause.negations > 0 && written.every((other) => other.negations === 0);
    return closest.some((other) => other.negations !== clause.negations);
  };
  // A statement may leave out a whole sentence of a long quote, with the exception that only that sentence has.
  const dropsException = (clause: Clause) =>
    clause.excepts && !said.some((other) => other.excepts) && said.some((other) => findClosest(other).includes(clause));
  const addsException = said.some((clause) => clause.excepts) && !written.some((clause) => clause.excepts);
  const dropsEveryDenial =
    written.every((clause) => clause.negations > 0 || clause.stems.size === 0) && denies(source) && !denies(wording);
  return (
    said.some(differs) ||
    written.some(dropsException) ||
    addsException ||
    dropsEveryDenial ||
    swapsOpposites(wording, source)
  );
}
