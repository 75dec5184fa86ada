// Lays a stored text out for reading. Every part keeps its offsets, which a Markdown renderer would lose: they are what
// lets a quote be marked to the character, and a selection be cut back out of the text.
import type { Token } from "markdown-it";
import { parseBlocks } from "./parser.js";

/** Offsets as `String.slice` takes them. */
export interface Span {
  start: number;
  end: number;
}

interface Nesting {
  /** How many lists and call-outs it lies in, not counting its own marker. */
  depth: number;
  isQuoted: boolean;
  /** A list item's bullet, number or check box. */
  marker?: string;
}

export type Block = Span &
  Nesting &
  (
    | { kind: "heading"; level: number }
    | { kind: "label" }
    | { kind: "text"; lines: Span[] }
    /** `code` is what a reader of the published page would copy. */
    | { kind: "code"; lines: Span[]; code: string }
    | { kind: "table"; rows: Span[][] }
  );

/** A longer line is data, not prose, and its markup could make more elements than a page can hold. */
const MAX_LINE_LENGTH = 10_000;
const MAX_DEPTH = 4;
const CHECK_BOX = /^\[([ xX])\][ \t]+(?=\S)/;

function splitLines(text: string): Span[] {
  let start = 0;
  return text.split("\n").map((line) => {
    const span = { start, end: start + line.length };
    start = span.end + 1;
    return span;
  });
}

/** The bars at a row's two ends are optional. */
function splitCells(row: string, start: number): Span[] {
  const lead = /^[ \t>]*\|?/.exec(row)?.[0].length ?? 0;
  const bars = [...row.matchAll(/(?<!\\)\|/g)].map(({ index }) => index).filter((index) => index >= lead);
  if (bars.at(-1) !== row.trimEnd().length - 1) bars.push(row.length);
  return bars.map((bar, index) => ({ start: start + (bars[index - 1] ?? lead - 1) + 1, end: start + bar }));
}

const coverAll = (spans: Span[]): Span => ({ start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 });

/** For a settings file, of which only the quoted lines are kept: each run of them is a block of code. */
export function layOutExcerpts(text: string): Block[] {
  return [...text.matchAll(/^.+(?:\n.+)*/gm)].map(({ 0: code, index }) => {
    const lines = splitLines(code).map(({ start, end }) => ({ start: index + start, end: index + end }));
    return { kind: "code", start: index, end: index + code.length, depth: 0, isQuoted: false, lines, code };
  });
}

export function layOut(text: string): Block[] {
  const lines = splitLines(text);
  const blocks: Block[] = [];
  let [depth, quotes] = [0, 0];
  let marker: string | undefined;

  /** Where each line of a token's content stands. The parser only takes markers and indents off a line's start. */
  const locate = (content: string, first: number): Span[] =>
    content.split("\n").map((words, index) => {
      const { start, end } = lines[first + index] ?? { start: text.length, end: text.length };
      const line = text.slice(start, end);
      // It also spells out a tab of which an indent took a part.
      const found = line.includes(words) ? words : words.trimStart();
      const at = start + Math.max(0, line.lastIndexOf(found));
      return { start: at, end: Math.min(end, at + found.length) };
    });

  function takeNesting(): Nesting {
    const nesting = { depth: Math.min(MAX_DEPTH, depth - (marker ? 1 : 0)), isQuoted: quotes > 0, marker };
    marker = undefined;
    return nesting;
  }

  function addCode(content: string, first: number) {
    const code = content.replace(/\n$/, "");
    const spans = locate(code, first);
    if (code) blocks.push({ kind: "code", code, lines: spans, ...coverAll(spans), ...takeNesting() });
  }

  function addWords({ type, tag, map }: Token, content: string) {
    const first = map?.[0] ?? 0;
    const box = marker && CHECK_BOX.exec(content);
    if (box) marker = box[1] === " " ? "☐" : "☑";
    const spans = locate(box ? content.slice(box[0].length) : content, first);
    if (spans.some(({ start, end }) => end - start > MAX_LINE_LENGTH)) return addCode(content, first);
    const part = { ...coverAll(spans), ...takeNesting() };
    blocks.push(
      type === "heading_open"
        ? { kind: "heading", level: Number(tag[1]), ...part }
        : { kind: "text", lines: spans, ...part },
    );
  }

  function addTable(first: number, end: number) {
    const spans = lines.slice(first, end).toSpliced(1, 1);
    const rows = spans.map(({ start, end }) => splitCells(text.slice(start, end), start));
    blocks.push({ kind: "table", rows, ...coverAll(spans), ...takeNesting() });
  }

  const tokens = parseBlocks(text);
  for (const [index, token] of tokens.entries()) {
    const [first = 0, end = 0] = token.map ?? [];
    if (token.type.startsWith("list_item") || token.type.startsWith("callout_body")) depth += token.nesting;
    if (token.type.startsWith("blockquote")) quotes += token.nesting;
    switch (token.type) {
      case "list_item_open":
        marker = token.info ? token.info + token.markup : "•";
        break;
      case "list_item_close":
        marker = undefined;
        break;
      case "heading_open":
      case "paragraph_open":
        addWords(token, tokens[index + 1]?.content ?? "");
        break;
      case "fence":
      case "code_block":
        addCode(token.content, token.type === "fence" ? first + 1 : first);
        break;
      case "table_open":
        addTable(first, end);
        break;
      case "callout":
        if (token.content) blocks.push({ kind: "label", ...coverAll(locate(token.content, first)), ...takeNesting() });
    }
  }
  return blocks;
}

/** The index of the block that holds an offset, or of the next one. */
export function findBlockAt(blocks: Block[], offset: number): number {
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
