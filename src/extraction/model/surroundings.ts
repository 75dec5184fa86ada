import { blankUnseen, UNSEEN } from "../../documents/markdown/unseen.js";
import type { Block, Document, Lines, Span } from "../../documents/model.js";
import { linesToSpan } from "../gate.js";
import { findLeadIns } from "../lead-in.js";
import { findLastStartingBy, getFirstLine, listHeadings, listSections } from "../sections.js";

/** How far a sentence is followed on each side of a quote, and a section for what a detail may draw on. */
const SENTENCE_REACH = 600;
const SECTION_REACH = 6_000;
/** Not the stop of "e.g. " or "3. ", which a lower-case letter follows or a lone digit precedes. */
const SENTENCE_END = /(?<!^[ \t>]{0,12}\d{1,3})[.!?][*_)»”"]{0,3}(?=\s{1,40}[^\s\p{Ll}])/gmu;

/** The context of a quote, which can reverse it: "purge the queue" is an exact quote of "never purge the queue". */
export interface Surroundings {
  /** The whole sentences that the quote touches. */
  sentences: Span;
  /** What a reader sees of those sentences. */
  shown: string;
  leadIns: string[];
  headings: string[];
  sectionText: string;
  path: string;
}

interface Leaf extends Span {
  kind: Block["kind"];
}

function listLeaves(blocks: Block[]): { lines: Lines; kind: Leaf["kind"] }[] {
  return blocks.flatMap((block) => {
    if (block.kind === "list") return block.items.flatMap((item) => listLeaves(item.blocks));
    if (block.kind === "callout") return listLeaves(block.blocks);
    if (block.kind !== "table") return [{ lines: block.lines, kind: block.kind }];
    const header: Lines = [block.lines[0], block.lines[0]];
    return [header, ...block.rows.map((row) => row.lines)].map((lines) => ({ lines, kind: block.kind }));
  });
}

/** The text at its own length, less what stands between its blocks and what they hide. */
function keepVisibleText(text: string, leaves: Leaf[]): string {
  let at = 0;
  const pieces = leaves.map(({ start, end, kind }) => {
    const between = text.slice(at, start).replace(/\S/g, UNSEEN);
    const source = text.slice(Math.max(at, start), end);
    at = Math.max(at, end);
    return between + (kind === "code" ? source : blankUnseen(source));
  });
  return pieces.join("");
}

function findSentenceEnds(text: string, from: number, to: number): number[] {
  return Array.from(text.slice(from, to).matchAll(SENTENCE_END), (match) => from + match.index + match[0].length);
}

/** Gives `undefined` for a span that no reader of the document sees, such as a comment or front matter. */
export function createSurroundingsReader(document: Document): (span: Span) => Surroundings | undefined {
  const { text } = document;
  const sections = listSections(document);
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const leaves: Leaf[] = listLeaves(document.blocks).map(({ lines, kind }) => ({
    ...linesToSpan(document, lines),
    kind,
  }));
  const visible = keepVisibleText(text, leaves);
  const shownIn = (start: number, end: number) => visible.slice(start, end).replaceAll(UNSEEN, "");

  return (span) => {
    const last = leaves[findLastStartingBy(leaves, span.end - 1, ({ start }) => start)];
    if (!last || !/[\p{L}\p{N}]/u.test(shownIn(span.start, span.end))) return undefined;
    const first = leaves[findLastStartingBy(leaves, span.start, ({ start }) => start)];

    const from = first && first.end > span.start ? Math.max(first.start, span.start - SENTENCE_REACH) : span.start;
    const to = Math.max(span.end, Math.min(last.end, span.end + SENTENCE_REACH));
    const start =
      (first?.kind === "paragraph"
        ? findSentenceEnds(text, from, to).findLast((end) => end <= span.start)
        : undefined) ?? from;
    const end =
      (last.kind === "paragraph" ? findSentenceEnds(text, from, to).find((at) => at >= span.end) : undefined) ?? to;

    const line = findLastStartingBy(lineStarts, span.start, Number) + 1;
    const section = sections[findLastStartingBy(sections, line, getFirstLine)] ?? sections[0];
    const whole = linesToSpan(document, [Math.max(1, section.lines[0]), section.lines[1]]);
    return {
      path: document.path,
      sentences: { start, end },
      shown: shownIn(start, end).trim(),
      leadIns: findLeadIns(section, line, text.slice(start, end).trim()),
      headings: [document.title, ...listHeadings(section)],
      sectionText: shownIn(
        Math.max(whole.start, start - SECTION_REACH),
        Math.max(end, Math.min(whole.end, end + SECTION_REACH)),
      ),
    };
  };
}
