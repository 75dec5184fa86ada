import type { Line, Page } from "./model.js";

/** The share of a page's height, at its top and at its foot, where running heads are looked for. */
const MARGIN = 0.15;
/** The least distance between a running head and the body, in font sizes. */
const CLEARANCE = 1.7;
const PAGE_NUMBER = /^[-– ]*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:\/|of|sur) ?\d{1,4})?[-– ]*$/i;
const CONTENTS_ENTRY = /(?:\. ?){6} ?\d{1,4}$/;

/** The lines of the body: without page numbers, tables of contents, and what page after page repeats in its margins. */
export function listBodyLines(pages: Page[]): Line[] {
  const toKey = (line: Line) => `${Math.round(line.y / 4)} ${line.text.replace(/\d+/g, "#")}`;
  const pagesWith = new Map<string, number>();
  for (const page of pages) {
    for (const key of new Set(page.lines.map(toKey))) pagesWith.set(key, (pagesWith.get(key) ?? 0) + 1);
  }
  const repeats = pages.length > 4 ? 3 : 2;
  const isRunning = (line: Line) => PAGE_NUMBER.test(line.text) || (pagesWith.get(toKey(line)) ?? 0) >= repeats;

  return pages.flatMap(({ lines, height }) => {
    const heads = new Set([
      ...findRunningLines(lines, (line) => line.y, height, isRunning),
      ...findRunningLines(lines, (line) => height - line.y, height, isRunning),
    ]);
    return lines.filter((line) => !heads.has(line) && !CONTENTS_ENTRY.test(line.text));
  });
}

/** Goes in from one edge. What shares its baseline with a running line goes too, though it may change with the chapter. */
function findRunningLines(
  lines: Line[],
  measureDepth: (line: Line) => number,
  height: number,
  isRunning: (line: Line) => boolean,
): Line[] {
  const inward = lines.toSorted((a, b) => measureDepth(a) - measureDepth(b));
  let count = 0;
  let runs = false;
  for (const [index, line] of inward.entries()) {
    if (measureDepth(line) > height * MARGIN) break;
    runs ||= isRunning(line);
    const next = inward[index + 1];
    const gap = next ? measureDepth(next) - measureDepth(line) : height;
    if (gap < line.size / 2) continue;
    if (!runs) break;
    // A table's header or a line of code may well open several pages, but it sits close to what follows.
    if (gap > line.size * CLEARANCE) count = index + 1;
    runs = false;
  }
  return inward.slice(0, count);
}
