import { createFenceTracker } from "../fences.js";
import { withPlainMarkers } from "../markers.js";

const TYPED_BULLET = /^([ \t]*)[•◦▪▫‣●○■][ \t\u00a0]*/;
const UNSPACED_HEADING = /^#{2,6}(?=\p{L})/u;
const NEEDS_MENDING = /[•◦▪▫‣●○■\u00a0]|##[^#\s]/;
const LIST_ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;

/**
 * Rewrites what people type for Markdown's own syntax, line for line. With `freeIndent`, as in MDX and inside HTML,
 * indentation only follows the tags and makes no code block.
 */
export function normalise(text: string, freeIndent: boolean): string {
  if (!freeIndent && !NEEDS_MENDING.test(text)) return text;

  const isFenced = createFenceTracker();
  let wasFenced = false;
  let margin = 0;
  let listIndent: number | undefined;
  const lines = text.split("\n").map((written) => {
    const fenced = isFenced(written);
    const line = fenced
      ? written
      : withPlainMarkers(written).replace(TYPED_BULLET, "$1- ").replace(UNSPACED_HEADING, "$& ");
    const indent = line.length - line.trimStart().length;
    const insideFence = fenced && wasFenced;
    wasFenced = fenced;
    if (!freeIndent || indent === line.length) return line;

    if (!insideFence && (listIndent === undefined || indent <= listIndent)) {
      margin = indent;
      listIndent = LIST_ITEM.test(line) ? indent : undefined;
    }
    return line.slice(Math.min(margin, indent));
  });
  return lines.join("\n");
}
