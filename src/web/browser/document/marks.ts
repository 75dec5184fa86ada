import type { Provenance } from "../../../facts/schema.js";
import type { Piece } from "./inline.js";
import type { Span } from "./layout.js";

export interface Mark extends Span {
  factId: string;
  isCurrent: boolean;
}

export function findLineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
}

/** Where a quote stands, or nothing once its lines no longer say it. */
export function locateQuote(text: string, lineStarts: number[], { quote, lines }: Provenance): Span | undefined {
  const [first = 1, last = first] = lines;
  const from = lineStarts[first - 1] ?? text.length;
  const found = text.slice(from, lineStarts[last]).indexOf(quote);
  return found < 0 ? undefined : { start: from + found, end: from + found + quote.length };
}

export const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

/** Cuts a piece wherever a mark starts or ends. Where marks overlap, the earlier in the list wins. */
export function cutAtMarks(piece: Piece, marks: Mark[]): (Piece & { mark?: Mark })[] {
  const near = marks.filter((mark) => overlaps(mark, piece));
  const inside = near.flatMap(({ start, end }) => [start, end]).filter((at) => at > piece.start && at < piece.end);
  const cuts = [...new Set([piece.start, ...inside])].sort((a, b) => a - b);
  return cuts.map((start, index) => {
    const part = { ...piece, start, end: cuts[index + 1] ?? piece.end };
    return { ...part, mark: near.find((mark) => overlaps(mark, part)) };
  });
}
