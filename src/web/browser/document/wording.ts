import { type Piece, splitInline } from "./inline.js";
import type { Block, Span } from "./layout.js";
import { overlaps } from "./marks.js";

export function listPieces(text: string, block: Block): Piece[] {
  if (block.kind === "code") return block.lines.map((line) => ({ ...line, style: "code" }));
  if (block.kind === "table") return block.rows.flat().flatMap((cell) => splitInline(text, [cell]));
  return splitInline(text, block.kind === "text" ? block.lines : [block]);
}

/** The words that show of a span, as a statement: on one line, with code spans as its only markup. */
export function readWording(text: string, blocks: Block[], span: Span): string {
  const spell = ({ start, end, style }: Piece) => {
    const words = text.slice(Math.max(start, span.start), Math.min(end, span.end));
    return style === "code" ? `\`${words}\`` : words.replace(/\s+/g, " ");
  };
  return blocks
    .filter((block) => overlaps(block, span))
    .map((block) =>
      listPieces(text, block)
        .filter((piece) => overlaps(piece, span))
        .map(spell)
        .join("")
        .trim(),
    )
    .join(" ");
}

const EDGE_MARKUP = /[*_`]/;

/** Takes in the unseen markup at a selection's edges, so that the quote has both ends of it. */
export function withEdgeMarkup(text: string, { start, end }: Span): Span {
  let [from, to] = [start, end];
  while (EDGE_MARKUP.test(text.charAt(from - 1))) from--;
  while (EDGE_MARKUP.test(text.charAt(to))) to++;
  return { start: from, end: to };
}
