import { setImmediate as nextTurn } from "node:timers/promises";
import { joinText } from "../draft.js";
import { isBold, isMonospace, readFamily, readVerdictSymbols } from "../fonts.js";
import { applyDrawing, readDrawing } from "./drawing.js";
import type { PdfPage, Piece } from "./model.js";
import { readTags } from "./tags.js";

const MIN_READABLE_SIZE = 2;
const MAX_PIECES_IN_LINE = 50;

/** A page's readable text, in the order in which it was drawn. `fontNames` grows from page to page. */
export async function readPieces(
  page: PdfPage,
  fontNames: Map<string, string>,
): Promise<{ pieces: Piece[]; hasStrikes: boolean }> {
  const viewport = page.getViewport({ scale: 1 });
  const content = await page.getTextContent({ includeMarkedContent: true });
  const tags = readTags(await page.getStructTree().catch(() => null));
  const newFonts = Object.keys(content.styles).filter((id) => !fontNames.has(id));
  const drawing = await readDrawing(page);
  // A font's name, which alone says that it is bold, is only known once a page has been laid out with it.
  if (newFonts.length > 0) await nextTurn();
  for (const id of newFonts) fontNames.set(id, page.commonObjs.has(id) ? String(page.commonObjs.get(id)?.name) : "");

  const pieces: Piece[] = [];
  const ranks = new Map([...tags.keys()].map((id, rank) => [id, rank]));
  const marked: string[] = [];
  let rank = -1;
  let spaced = false;
  let hasStrikes = false;
  for (const item of content.items) {
    if (!("str" in item)) {
      if (item.type === "endMarkedContent") marked.pop();
      else marked.push(tags.has(item.id) ? item.id : (marked.at(-1) ?? ""));
      continue;
    }
    if (!item.str.trim()) {
      spaced ||= item.str !== "";
      continue;
    }
    const [a, b, c, d, e, f] = item.transform;
    const [left = 0, y = 0] = viewport.convertToViewportPoint(e, f);
    const [aheadX = 0, aheadY = 0] = viewport.convertToViewportPoint(e + a, f + b);
    const size = Math.hypot(c, d);
    // Slanted text is a watermark or a margin stamp.
    if (size < MIN_READABLE_SIZE || Math.abs(aheadY - y) > 0.1 * (aheadX - left)) continue;

    const font = fontNames.get(item.fontName) ?? "";
    const code = isMonospace(font || (content.styles[item.fontName]?.fontFamily ?? ""));
    const id = marked.at(-1) ?? "";
    rank = ranks.get(id) ?? rank;
    const look = { y, size, family: readFamily(font), tag: tags.get(id) };
    const piece = { run: { text: item.str, bold: isBold(font), code }, look, left, width: item.width, spaced, rank };
    // A struck piece keeps its room, so that the words around it stay on one line.
    const runs = applyDrawing(piece, item.fontName, drawing);
    const shown = joinText(runs);
    hasStrikes ||= shown !== item.str;
    piece.run.text = readVerdictSymbols(shown, font);
    place(pieces, runs.some(({ link }) => link) ? { ...piece, linked: runs } : piece);
    spaced = false;
  }
  return { pieces, hasStrikes };
}

/** A symbol that its font lacks, such as a check box or an arrow, may be drawn after the words that follow it. */
function place(pieces: Piece[], piece: Piece): void {
  if (/[\p{L}\d]/u.test(piece.run.text)) {
    pieces.push(piece);
    return;
  }
  const follows = (other?: Piece) =>
    other && Math.abs(other.look.y - piece.look.y) < piece.look.size / 2 && other.left > piece.left;
  let at = pieces.length;
  while (follows(pieces[at - 1]) && pieces.length - at < MAX_PIECES_IN_LINE) at--;
  pieces.splice(at, 0, piece);
}
