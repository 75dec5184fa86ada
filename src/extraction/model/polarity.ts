import { CORRELATIVES, createNegationPattern, EXCEPTIONS, REJECTIONS } from "../../common/negation.js";
import { fold } from "../../common/text.js";
import { CUES } from "../cues/lexicon.js";
import { tokenize } from "../cues/words.js";
import { detectMood } from "../rules/mood.js";
import { clip } from "../wording.js";

// Compares what two texts affirm and deny, clause by clause, in French and English. When in doubt it reports a
// difference: the only cost is that the document's wording replaces the model's.

const STEM_LENGTH = 5;
const MAX_CITED_LENGTH = 160;
/** "Outside the tests, …" narrows a rule as "except" does. */
const EXCEPTION = new RegExp(`\\b(?:${EXCEPTIONS.join("|")}|outside)\\b`);
const NEGATIONS = createNegationPattern([...REJECTIONS, ...CORRELATIVES, "n(?=')"]);
const isCorrelative = (word: string) => word === "n" || CORRELATIVES.includes(word);
const CLAUSE_BREAK =
  /(?<!\b(?:e\.g|i\.e|ex|cf|vs))[.!?;](?:\s|$)|\n\n|\s\|\s|(?<=(?:[^:.]|[:.](?=\S)){30}):\s|,(?=\s+(?:never|not|no|jamais|pas|ne|n['’]|do not|don['’]t)\b)|(?<![\p{L}\d])(?:(?:but|mais|because|car|parce|otherwise|sinon)(?![\p{L}\d])|(?=instead of|rather than|au lieu|plut[oô]t qu))/giu;
/** "In billing, never…": where or when a rule holds, which it neither affirms nor denies. */
const CIRCUMSTANCE =
  /^\W*(?:in|on|for|when|if|before|after|during|dans|en|sur|pour|si|quand|lors\w*|avant|apres|pendant)\b/;
const OPPOSITES: [RegExp, RegExp][] = [
  [/\b(?:before|avant)\b/, /\b(?:after|apres)\b/],
  [/\b(?:at least|minimum|au moins)\b/, /\b(?:at most|maximum|au plus)\b/],
  [/\b(?:more than|over|above|plus de)\b/, /\b(?:less than|fewer than|under|below|moins de)\b/],
];

interface Clause {
  /** As it is written. */
  text: string;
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

/** Emphasis marks don't hide a break, and stay in the pieces. */
function splitAtBreaks(written: string): string[] {
  const text = written.normalize("NFC").replace(/[^\S\n]+/g, " ");
  let start = 0;
  const pieces = Array.from(text.replace(/[*_]/g, " ").matchAll(CLAUSE_BREAK), ({ index, 0: sign }) => {
    const piece = text.slice(start, index);
    start = index + sign.length;
    return piece;
  });
  return [...pieces, text.slice(start)];
}

function splitClauses(whole: string): Clause[] {
  return splitAtBreaks(whole)
    .map((text) => {
      const clause = normalize(text);
      // The "not" of `IS NOT NULL` or the "no" of `--no-verify` denies nothing.
      const prose = clause.replace(/`[^`]*`|-no-|\bno-/g, " ").replace(/\s+/g, " ");
      const [negations, excepts] = [countNegations(prose), EXCEPTION.test(prose)];
      return { text, prose, stems: collectStems(clause), negations, excepts };
    })
    .filter(
      ({ prose, negations, excepts }, at, all) =>
        negations || excepts || !CIRCUMSTANCE.test(prose) || !all[at + 1]?.negations,
    );
}

export function denies(text: string): boolean {
  return splitClauses(text).some((clause) => clause.negations > 0);
}

const cite = ({ text }: Clause): string =>
  `"${clip(text.replace(/\s+/g, " ").replace(/^ ?(?:[-*+] )?|[ ,]+$/g, ""), MAX_CITED_LENGTH)}"`;

function findSwappedOpposite(wording: string, source: string): string | undefined {
  const [said, written] = [normalize(wording), normalize(source)];
  const [mine, theirs] =
    OPPOSITES.flatMap((pair) => [pair, pair.toReversed() as typeof pair]).find(
      ([one, other]) => one.test(said) && !one.test(written) && other.test(written) && !other.test(said),
    ) ?? [];
  return mine && `it says "${mine.exec(said)?.[0]}" where the passage says "${theirs?.exec(written)?.[0]}"`;
}

/** `isDenied`: a lead-in makes all of `source` a ban. */
function readSource(source: string, isDenied: boolean): Clause[] {
  return splitClauses(source).map((clause) => ({ ...clause, negations: Math.max(clause.negations, Number(isDenied)) }));
}

/**
 * Whether a passage bears out its heading. "Mock the database" may head a passage that forbids it, so a heading with no
 * negation of its own fails if a denial repeats most of it, or is as bare as "Never do this".
 */
export function upholdsHeading(heading: string, source: string, isDenied: boolean): boolean {
  // "Conventions" names a subject, and would replace a rule by nothing.
  const words = tokenize(heading);
  if (!denies(heading) && !detectMood(words, "en") && !detectMood(words, "fr")) return false;

  const stems = collectStems(heading);
  const isAboutHeading = (clause: Clause) => 2 * countShared(stems, clause.stems) >= stems.size;
  const written = readSource(source, isDenied);
  if (stems.size < 2 || written.some((clause) => clause.excepts && isAboutHeading(clause))) return false;
  return (
    denies(heading) || !written.some((clause) => clause.negations && (isAboutHeading(clause) || clause.stems.size < 2))
  );
}

/** Where `wording` affirms what `source` denies, or the reverse, with the clause at fault. */
export function findReversal(wording: string, source: string, isDenied: boolean): string | undefined {
  const written = readSource(source, isDenied);
  const said = splitClauses(wording);
  const findClosest = (clause: Clause) => {
    const shared = written.map(({ stems }) => countShared(clause.stems, stems));
    const most = Math.max(1, ...shared);
    const closest = written.filter((_, at) => shared[at] === most);
    // A clause that is repeated whole is the one meant, even if a longer one has all its words too.
    const whole = closest.filter(({ stems }) => stems.size === most && clause.stems.size === most);
    return whole.length > 0 ? whole : closest;
  };
  // "Use tabs, spaces" is closest to the first clause of "Use tabs, not spaces", and takes in the second.
  const absorbs = (clause: Clause, denial: Clause, closest: Clause[]) =>
    denial.negations > clause.negations &&
    countShared(denial.stems, clause.stems) === denial.stems.size &&
    closest.length > 0 &&
    closest.every(({ stems }) => countShared(denial.stems, stems) < denial.stems.size);
  for (const clause of said) {
    const closest = findClosest(clause);
    const other =
      closest.find(({ negations }) => negations !== clause.negations) ??
      written.find((denial) => absorbs(clause, denial, closest));
    if (other)
      return `it says ${cite(clause)} where the passage ${isDenied ? "is under a ban and " : ""}says ${cite(other)}`;
    if (closest.length === 0 && clause.negations > 0 && written.every(({ negations }) => negations === 0))
      return `it adds the negation in ${cite(clause)}`;
  }

  const exception = said.find(({ excepts }) => excepts);
  if (exception && !written.some(({ excepts }) => excepts)) return `it adds the exception in ${cite(exception)}`;
  // A statement may leave out a whole sentence of a long quote, with the exception that only that sentence has.
  const dropped = written.find((clause) => clause.excepts && said.some((other) => findClosest(other).includes(clause)));
  if (dropped && !exception) return `it drops the exception in ${cite(dropped)}`;

  const denial = written.find(({ negations }) => negations > 0);
  const isAllDenied = written.every(({ negations, stems }) => negations > 0 || stems.size === 0);
  if (denial && isAllDenied && denies(source) && !denies(wording)) return `it drops the negation in ${cite(denial)}`;
  return findSwappedOpposite(wording, source);
}
