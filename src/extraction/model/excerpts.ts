import type { Document, Span } from "../../documents/model.js";
import { linesToSpan } from "../gate.js";
import { listHeadings, listSections } from "../sections.js";

/** A longer section is cut, so that a batch can end inside it. */
const MAX_LENGTH = 6_000;
const MAX_HEADING_LENGTH = 200;
/** Where to cut, from the best place to the worst: before a paragraph, a list item, a line, a sentence, a word. */
const BREAKS = [/\n\n(?=\S)/g, /\n(?=[-*+] |\d+[.)] )/g, /\n/g, /[.!?] /g, / /g];

/** What a model is shown whole or not at all: a section, or a part of a long one. */
export interface Excerpt extends Span {
  headings: string[];
  text: string;
}

/** The best place to cut in the second half of `text`. */
function findBreak(text: string): number {
  const half = Math.ceil(text.length / 2);
  for (const pattern of BREAKS) {
    const last = [...text.slice(half).matchAll(pattern)].at(-1);
    if (last) return half + last.index + last[0].length;
  }
  return /[\ud800-\udbff]/.test(text.slice(-1)) ? text.length - 1 : text.length;
}

function splitExcerpt({ headings, text, start }: Excerpt, maxLength: number): Excerpt[] {
  const parts: Excerpt[] = [];
  for (let at = 0; at < text.length; ) {
    const length = text.length - at <= maxLength ? text.length - at : findBreak(text.slice(at, at + maxLength));
    parts.push({ headings, text: text.slice(at, at + length), start: start + at, end: start + at + length });
    at += length;
  }
  return parts.filter((part) => part.text.trim() !== "");
}

/** One for each section that holds text. Sections are never grouped: editing one would have the others paid for again. */
export function splitIntoExcerpts(document: Document): Excerpt[] {
  const { title } = document.frontMatter;
  return listSections(document).flatMap((section) => {
    const [first, last] = [section.heading ?? section.blocks[0], section.blocks.at(-1)];
    if (!first || !last) return [];
    const { start, end } = linesToSpan(document, [first.lines[0], last.lines[1]]);
    const text = document.text.slice(start, end).trimEnd();
    const above = new Set([...(typeof title === "string" ? [title] : []), ...listHeadings(section)]);
    const headings = [...above].map((heading) => heading.slice(0, MAX_HEADING_LENGTH));
    return splitExcerpt({ headings, text, start, end: start + text.length }, MAX_LENGTH);
  });
}
