// Sizes here are characters of JSON, as an agent receives them. `room` is what a list's items and commas may take.
import { plural } from "../common/text.js";
import type { BriefFact, ListedFact } from "../facts/answers.js";
import type { Fact } from "../facts/schema.js";

/** Lists carry the start of a detail and the first sources; the `fact` tool has the rest. */
const LISTED_DETAIL = 400;
const LISTED_SOURCES = 5;

/** The lengths that details shrink through, before any fact is left out. */
export const DETAIL_LENGTHS = [60, 120, 240, LISTED_DETAIL];

export function measureSize(value: unknown): number {
  return JSON.stringify(value).length;
}

/** The longest start of a list that takes at most `room` characters. */
export function startWithin<T>(items: T[], room: number): T[] {
  let size = 0;
  const end = items.findIndex((item) => {
    size += measureSize(item) + 1;
    return size > room;
  });
  return end < 0 ? items : items.slice(0, end);
}

/** Cuts to `length` characters at most, ellipsis included, between words where it can. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  if (length < 2) return "";
  const space = text.lastIndexOf(" ", length - 1);
  const kept = text.slice(0, space > length * 0.7 ? space : length - 1);
  return `${kept.replace(/[\ud800-\udbff]$/, "").trimEnd()}…`;
}

export function toBriefFact({ id, type, statement, sources, except, conflicts, drift }: Fact): BriefFact {
  const brief: BriefFact = { id, type, statement, sources: keepFirst(sources) };
  if (except) brief.except = except;
  if (drift) brief.drift = drift;
  if (conflicts?.length) brief.conflicts = keepFirst(conflicts);
  return brief;
}

export function toListedFact(fact: Fact, detailLength = LISTED_DETAIL): ListedFact {
  const { id, type, statement, confidence, status, scope, except, conflicts, drift } = fact;
  const detail = shorten(fact.detail, detailLength);
  const listed: ListedFact = {
    id,
    type,
    statement,
    confidence,
    status,
    scope,
    detail,
    sources: keepFirst(fact.sources),
  };
  if (except) listed.except = except;
  if (drift) listed.drift = drift;
  if (conflicts?.length) listed.conflicts = keepFirst(conflicts);
  return listed;
}

function keepFirst(list: string[]): string[] {
  return list.length > LISTED_SOURCES ? list.slice(0, LISTED_SOURCES) : list;
}

/** The longest that these details may be, for all of them to take at most `room` more than empty ones would. */
export function chooseDetailLength(details: string[], room: number): number {
  // No character takes more than six in JSON.
  if (6 * details.reduce((sum, { length }) => sum + Math.min(length, LISTED_DETAIL), 0) <= room) return LISTED_DETAIL;

  const fitsAt = (length: number) => {
    let left = room;
    for (const detail of details) {
      if (detail) left -= measureSize(shorten(detail, length)) - 2;
      if (left < 0) return false;
    }
    return true;
  };
  // From the shortest up: on a full page, the first try fails within a few facts.
  let longest = 0;
  for (const length of DETAIL_LENGTHS) {
    if (!fitsAt(length)) break;
    longest = length;
  }
  return longest;
}

/** Shortens a text that an answer echoes, so that it takes at most `room` once quoted and escaped. */
export function shortenToSize(text: string, room: number): string {
  let cut = shorten(text, room - 2);
  while (cut && measureSize(cut) > room) cut = shorten(cut, cut.length >> 1);
  return cut;
}

const UNCUT_FIELDS = new Set(["id", "type", "status", "confidence"]);

/** Cuts a fact that is too large even alone, by trimming its largest part until it fits. Its id stays whole. */
export function squeeze<T extends BriefFact>(fact: T, room: number): T {
  let cut = fact;
  while (measureSize(cut) > room) {
    const [largest] = Object.entries(cut)
      .filter(([name, value]) => !UNCUT_FIELDS.has(name) && value?.length > 0)
      .sort(([, a], [, b]) => measureSize(b) - measureSize(a));
    if (!largest) break;
    const [name, value] = largest;
    const length = Math.floor(value.length * 0.7);
    cut = { ...cut, [name]: typeof value === "string" ? shorten(value, length) : value.slice(0, length) };
  }
  return cut;
}

/** The start of a ranked list that fits: details shrink first, then the last facts go. The first one always stays. */
export function fitFacts<T extends ListedFact>(ranked: T[], room: number): T[] {
  const kept: T[] = [];
  let left = room;
  for (const fact of ranked) {
    const size = measureSize({ ...fact, detail: "" }) + 1;
    if (size > left && kept.length === 0) return [squeeze({ ...fact, detail: "" }, room)];
    if (size > left) break;
    kept.push(fact);
    left -= size;
  }
  const details = kept.map(({ detail }) => detail);
  const length = chooseDetailLength(details, left);
  return kept.map((fact) => ({ ...fact, detail: shorten(fact.detail, length) }));
}

export interface Page<T> {
  items: T[];
  /** How many items come after this page. */
  omitted: number;
  /** Set when the page asked for is past the end: the number of the last one. */
  lastPage?: number;
}

/** Fills pages in order and returns one of them, from 1. Nothing is cut: an item larger than `room` is alone on its page. */
export function cutPage<T>(items: T[], page: number, room: number, measure: (item: T, at: number) => number): Page<T> {
  let current = 1;
  let start = 0;
  let used = 0;
  for (const [at, item] of items.entries()) {
    const size = measure(item, at) + 1;
    if (at > start && used + size > room) {
      if (current === page) return { items: items.slice(start, at), omitted: items.length - at };
      current++;
      start = at;
      used = 0;
    }
    used += size;
  }
  return current === page ? { items: items.slice(start), omitted: 0 } : { items: [], omitted: 0, lastPage: current };
}

/** The fields that close a paged answer. */
export function describePaging(page: number, omitted: number): { omitted: number; next_page?: number } {
  return omitted > 0 ? { omitted, next_page: page + 1 } : { omitted };
}

export function describeMissingPage(page: number, lastPage: number): string {
  return `Page ${page} is past the end: this answer has ${plural(lastPage, "page")}.`;
}
