import { compareText, plural } from "../../common/text.js";
import { shorten } from "../budget.js";
import { memoizePerRevision, type Served } from "./served.js";

const MAIN_TAGS = 12;
const MAX_NAMED_WORDS = 4;

const findMainTags = memoizePerRevision((served) => {
  const counts = new Map<string, number>();
  for (const { tags } of served.values()) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts]
    .sort(([a, inA], [b, inB]) => inB - inA || compareText(a, b))
    .slice(0, MAIN_TAGS)
    .map(([tag]) => shorten(tag, 40));
});

export function suggestMainTags(served: Served): string {
  const tags = findMainTags(served);
  return tags.length > 0 ? `Its main tags: ${tags.join(", ")}.` : "";
}

export function suggestRewording(language: string, unknownWords: string[]): string {
  const quoted = unknownWords.slice(0, MAX_NAMED_WORDS).map((word) => `"${word}"`);
  const unknown = quoted.length > 0 ? `None uses ${quoted.join(" or ")}. ` : "";
  const name = language === "fr" ? "French" : "English";
  return `${unknown}This client's facts are mostly in ${name}: try fewer or other words, in that language.`;
}

export function describeCut(left: number): string {
  return `${plural(left, "more result")} did not fit: narrow the query or add filters.`;
}
