import { fold } from "../../common/text.js";
import { collectStems, countShared } from "./polarity.js";

const NUMBER_WORDS = new Map(
  [
    "two three four five six seven eight nine ten eleven twelve",
    "deux trois quatre cinq six sept huit neuf dix onze douze",
  ].flatMap((words) => words.split(" ").map((word, at) => [word, String(at + 2)])),
);
const UNITS = new Map(
  [
    "ms millisecond milliseconde",
    "s sec second seconde",
    "min mn minute",
    "h hour heure",
    "day jour",
    "week semaine",
    "month mois",
    "year an annee",
    "kb ko",
    "mb mo",
    "gb go",
  ].flatMap((line) =>
    line.split(" ").flatMap(
      (word) =>
        [
          [word, line],
          [`${word}s`, line],
        ] as const,
    ),
  ),
);
const LIST_NUMBER = /^[ \t>]{0,12}\d{1,3}[.)] /gm;
const THOUSANDS = /(?<=\d)[ ,](?=\d{3}(?!\d))/g;
const CODE_SPAN = /`+([^`]+)`+/g;
const WORD = /[\p{L}\p{N}_$@./-]+/gu;
/** camelCase, snake_case, a.b, a/b or --flag. */
const CODE_LIKE = /\p{Ll}\p{Lu}|[\p{L}\p{N}]_[\p{L}\p{N}]|\p{L}{2}[./]\p{L}|^--?\p{L}/u;

/** Each number of a text, alone and with its unit, however it is spelt. */
function findQuantities(text: string): Set<string> {
  const tokens =
    fold(text)
      .replace(LIST_NUMBER, "")
      .replace(THOUSANDS, "")
      .match(/\d+(?:[.,]\d+)*|\p{L}+/gu) ?? [];
  return new Set(
    tokens.flatMap((token, at) => {
      const number = /^\d/.test(token) ? token.replaceAll(",", ".") : NUMBER_WORDS.get(token);
      if (number === undefined) return [];
      const unit = UNITS.get(tokens[at + 1] ?? "");
      return unit ? [number, `${number} ${unit}`] : [number];
    }),
  );
}

export function addsNumber(wording: string, source: string): boolean {
  const known = findQuantities(source);
  return [...findQuantities(wording)].some((quantity) => !known.has(quantity));
}

/** `name` as a whole, so that `user` is not found in `user_id`. */
function holdsName(text: string, name: string): boolean {
  const continues = (outer = "", inner = "") => /^[\w-]{2}$/.test(outer + inner);
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    if (!continues(text[at - 1], name[0]) && !continues(text[at + name.length], name.at(-1))) return true;
  }
  return false;
}

function trimFinalStops(word: string): string {
  let end = word.length;
  while (word[end - 1] === ".") end--;
  return word.slice(0, end);
}

export function addsCodeName(wording: string, source: string): boolean {
  const flatten = (text: string) => text.replaceAll("\\_", "_").replace(/\s+/g, " ").trim();
  const written = flatten(source);
  const unfenced = wording.replace(/^[ \t]*```\w*$/gm, "`");
  const spans = Array.from(unfenced.matchAll(CODE_SPAN), ([, code = ""]) => code.split("\n").map(flatten)).flat();
  const bare = (unfenced.replace(CODE_SPAN, " ").match(WORD) ?? []).filter((word) => CODE_LIKE.test(word));
  return [...spans, ...bare.map(trimFinalStops)].some((name) => name !== "" && !holdsName(written, name));
}

/** The share of a wording's content words that its source also has. */
export function measureSupport(wording: string, source: string): number {
  const stems = collectStems(wording);
  return stems.size === 0 ? 0 : countShared(stems, collectStems(source)) / stems.size;
}
