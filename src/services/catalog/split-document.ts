import type { Block, Document, Lines } from "../../documents/model.js";
import { parseStored } from "../../documents/stored.js";
import { findLastStartingBy, listHeadings, listSections } from "../../extraction/sections.js";
import type { Chunk } from "../../retrieval/search/documents.js";
import type { StoredPassage } from "../../store/passages.js";

/** Long enough for a paragraph and its sample, short enough for three of them to follow every search. */
const MAX_CHARACTERS = 1000;
const MAX_HEADING = 200;
/** What is left between two facts may be a bullet or a label, which says nothing alone. */
const FEWEST_WORDS = 4;

type Span = [start: number, end: number];

/** Cuts what a document shows into chunks that each lie within one section, between blocks where it can. */
export function splitDocument(stored: Pick<Document, "path" | "format" | "text">, passages: StoredPassage[]): Chunk[] {
  const document = parseStored(stored);
  const { text, title } = document;
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const lineAt = (offset: number) => findLastStartingBy(lineStarts, offset, (start) => start) + 1;
  const toSpan = ([first, last]: Lines): Span => [
    lineStarts[first - 1] ?? text.length,
    lineStarts[last] ?? text.length,
  ];

  const facts = passages.map(({ hex, passage: { quote, lines } }) => {
    const [from, to] = toSpan(lines);
    const start = from + Math.max(0, text.slice(from, to).indexOf(quote));
    return { hex, start, end: start + quote.length };
  });
  facts.sort((a, b) => a.start - b.start);

  function splitBlock(block: Block): Span[] {
    const span = toSpan(block.lines);
    if (span[1] - span[0] <= MAX_CHARACTERS) return [span];
    if (block.kind === "callout") return block.blocks.flatMap(splitBlock);
    if (block.kind !== "list") return splitText(text, span);
    return block.items.flatMap(({ lines, blocks }) => splitBlock({ kind: "callout", label: "", lines, blocks }));
  }

  function cutQuote([start, end]: Span): Chunk["rest"] {
    const slice = text
      .slice(start, end)
      .replace(/\n[\s>*+-]*$/, "")
      .trimEnd();
    const quote = slice.trimStart();
    if ((quote.match(/[\p{L}\p{N}]+/gu)?.length ?? 0) < FEWEST_WORDS) return [];
    const last = start + slice.length - 1;
    return [{ quote, lines: [lineAt(last - quote.length + 1), lineAt(last)] }];
  }

  // Chunks come in reading order, so one pass over the facts serves them all.
  let open: typeof facts = [];
  let next = 0;
  function readChunk(headings: string[], [start, end]: Span): Chunk {
    const upTo = findLastStartingBy(facts, end - 1, (fact) => fact.start) + 1;
    open = [...open, ...facts.slice(next, upTo)].filter((fact) => fact.end > start);
    next = upTo;

    const gaps: Span[] = [];
    let from = start;
    for (const fact of open) {
      gaps.push([from, fact.start]);
      from = Math.max(from, fact.end);
    }
    gaps.push([from, end]);
    return { headings, text: text.slice(start, end), facts: open.map(({ hex }) => hex), rest: gaps.flatMap(cutQuote) };
  }

  return listSections(document).flatMap((section) => {
    const headings = [...new Set([title, ...listHeadings(section)])].map((heading) => heading.slice(0, MAX_HEADING));
    return joinNeighbours(text, section.blocks.flatMap(splitBlock)).map((span) => readChunk(headings, span));
  });
}

/** At line ends, or else after a sentence or a word. */
function splitText(text: string, [start, end]: Span): Span[] {
  const spans: Span[] = [];
  let from = start;
  while (end - from > MAX_CHARACTERS) {
    const head = text.slice(from, from + MAX_CHARACTERS).replace(/[\ud800-\udbff]$/, "");
    const cut = ["\n", ". ", " "]
      .map((mark) => head.lastIndexOf(mark) + mark.length)
      .find((at) => at > head.length / 2);
    const to = from + (cut ?? head.length);
    spans.push([from, to]);
    from = to;
  }
  return [...spans, [from, end]];
}

/** Text between two blocks is what the page hides, such as a comment, so no chunk reaches across it. */
function joinNeighbours(text: string, spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const [start, end] of spans) {
    const last = joined.at(-1);
    if (last && end <= last[1]) continue;
    if (last && end - last[0] <= MAX_CHARACTERS && !/[^\s>]/.test(text.slice(last[1], start))) last[1] = end;
    else joined.push([Math.max(start, last?.[1] ?? 0), end]);
  }
  return joined;
}
