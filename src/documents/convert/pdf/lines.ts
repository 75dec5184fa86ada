import { getDocumentProxy } from "unpdf";
import { AimError } from "../../../common/errors.js";
import { plural } from "../../../common/text.js";
import { MAX_PDF_PAGES, tooLarge } from "../../limits.js";
import { separateColumns } from "./columns.js";
import type { Line, Page, PdfPage, Piece } from "./model.js";
import { readPieces } from "./pieces.js";

export const BULLET = /^(?:[•◦▪▫‣●○■□·∙➢►–\-*o\ue000-\uf8ff])/;
const MARKER_ALONE = new RegExp(
  String.raw`(?:${BULLET.source}|^\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)]|^\d{1,2}(?:\.\d{1,2})+)$`,
);
/** A gap wider than this many times the font size parts two cells or columns. */
const COLUMN_GAP = 0.8;
const WORD_GAP = 0.15;
/** Raised or lowered text is smaller than this share of its line's size. */
const SCRIPT_SCALE = 0.9;
const MAX_JUSTIFIED_GAP = 4;

// pdf.js needs this to load a font, and Node 20 lacks it. Only the converter's process is changed.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

/** Each page's lines, in the order of their tags, or else as they were drawn, which is nearly always the order of reading. */
export async function readPages(bytes: Uint8Array): Promise<Page[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, maxImageSize: 0 }).catch(
    (error: unknown) => {
      if (!(error instanceof Error) || error.name !== "PasswordException") throw error;
      throw new AimError("unreadable", "it is protected by a password: save a copy without one");
    },
  );
  try {
    if (pdf.numPages > MAX_PDF_PAGES) throw tooLarge(`it has over ${plural(MAX_PDF_PAGES, "page")}`);
    const fontNames = new Map<string, string>();
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await readPage(await pdf.getPage(number), fontNames));
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readPage(page: PdfPage, fontNames: Map<string, string>): Promise<Page> {
  const { pieces, hasStrikes } = await readPieces(page, fontNames);
  const ranked: { line: Line; rank: number }[] = [];
  pieces.forEach((piece, index) => {
    const line = ranked.at(-1)?.line;
    if (line && extend(line, piece, isJustified(pieces, index))) return;
    const { run, linked = [run], look, left, width, rank } = piece;
    ranked.push({
      line: { page: page.pageNumber, left, right: left + width, ...look, runs: linked, text: run.text },
      rank,
    });
  });
  page.cleanup();
  const lines = ranked.sort((a, b) => a.rank - b.rank).flatMap(({ line }) => (line.text.trim() ? line : []));
  return { height: page.getViewport({ scale: 1 }).height, lines: separateColumns(lines), hasStrikes };
}

/** Whether the gap before a piece is one of three equal ones in a row between single words, as in a stretched line. */
function isJustified(pieces: Piece[], index: number): boolean {
  const gapBefore = (at: number) => {
    const [before, piece] = [pieces[at - 1], pieces[at]];
    if (!before || !piece || piece.run.bold || piece.run.text.includes(" ")) return Number.NaN;
    return (piece.left - before.left - before.width) / piece.look.size;
  };
  const gap = gapBefore(index);
  const isEqual = (offset: number) => Math.abs(gapBefore(index + offset) - gap) < 0.02;
  return gap < MAX_JUSTIFIED_GAP && [-2, -1, 0].some((first) => [first, first + 1, first + 2].every(isEqual));
}

function extend(line: Line, { run, linked = [run], look, ...at }: Piece, isStretched: boolean): boolean {
  const size = Math.max(line.size, look.size);
  const gap = at.left - line.right;
  const rise = (line.y - look.y) / size;
  const isScript = look.size < line.size * SCRIPT_SCALE && gap < size * WORD_GAP * 2 && Math.abs(rise) > 0.1;
  if (Math.abs(rise) > (isScript ? 0.75 : 0.5) || gap < -size || look.tag?.cell !== line.tag?.cell) return false;

  const last = line.runs.at(-1);
  const afterMarker = line.runs.length === 1 && gap > size * WORD_GAP && gap < size * 4 && MARKER_ALONE.test(line.text);
  const inCode = run.code && last?.code;
  const isOneBlock = isStretched || (look.tag && look.tag === line.tag && gap < size * MAX_JUSTIFIED_GAP);
  if (gap > size * COLUMN_GAP && !afterMarker && !isOneBlock && !(inCode && line.runs[0]?.code)) return false;

  if (isScript) run.script = rise > 0 ? "sup" : "sub";
  else if (gap > size * WORD_GAP || (at.spaced && gap > size / 20)) {
    const space = " ".repeat(inCode ? Math.min(80, Math.max(1, Math.round(gap / (at.width / run.text.length)))) : 1);
    const link = last?.link === linked[0]?.link ? last?.link : undefined;
    line.runs.push({ text: space, bold: run.bold && last?.bold, code: inCode, link });
    line.text += space;
  }
  if (afterMarker) line.textLeft = at.left;
  // The longer stretch gives the line its size and baseline, not a marker or a footnote call.
  if (afterMarker || (at.width > line.right - line.left && !isScript)) Object.assign(line, look);
  line.runs.push(...linked);
  line.text += run.text;
  line.right = at.left + at.width;
  return true;
}
