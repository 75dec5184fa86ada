// A PDF marks neither struck-out text nor links: it draws a line that happens to cross the words, or a box around them.
import { getResolvedPDFJS } from "unpdf";
import type { Run } from "../draft.js";
import type { PdfPage, Piece } from "./model.js";

/** A level line. Points, from the page's top left corner. */
interface Stroke {
  left: number;
  right: number;
  /** The middle of a line; an annotation gives the whole height of its words. */
  y: number;
}

export interface Drawing {
  /** From the top of the page down. */
  strokes: Stroke[];
  links: { left: number; right: number; top: number; bottom: number; target: string }[];
  /** Each font's widths by character, which tell where in a piece a line starts and ends. */
  widths: Map<string, Map<string, number>>;
}

type Matrix = [number, number, number, number, number, number];

const MAX_THICKNESS = 2.5;
const MAX_LINKS = 500;
const USUAL_WIDTH = 500;
/** How far above the baseline a line crosses the letters, in font sizes. An underline is below, a table's rule above. */
const [LOWEST, HIGHEST] = [0.12, 0.55];
/** How many numbers follow each of pdf.js's path commands: move, line, curve, quadratic curve, close. */
const PATH_OPERANDS = [2, 2, 6, 4, 0];

export async function readDrawing(page: PdfPage): Promise<Drawing> {
  const { OPS, Util } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const viewport = page.getViewport({ scale: 1 });
  const base = viewport.transform as Matrix;
  const drawing: Drawing = { strokes: [], links: [], widths: new Map() };
  const saved: (typeof state)[] = [];
  let state = { matrix: base, font: "" };

  const addBox = (points: number[], [a, b, c, d, e, f]: Matrix, maxThickness = MAX_THICKNESS) => {
    const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
    for (let at = 0; at + 1 < points.length; at += 2) {
      const [x = 0, y = 0] = points.slice(at, at + 2);
      const [across, down] = [a * x + c * y + e, b * x + d * y + f];
      [box.left, box.right] = [Math.min(box.left, across), Math.max(box.right, across)];
      [box.top, box.bottom] = [Math.min(box.top, down), Math.max(box.bottom, down)];
    }
    const { left, right, top, bottom } = box;
    if (bottom - top <= maxThickness && right - left > MAX_THICKNESS)
      drawing.strokes.push({ left, right, y: (top + bottom) / 2 });
  };

  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(state);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    const matrix = operator === OPS.transform ? args : operator === OPS.paintFormXObjectBegin && args[0];
    if (matrix) state = { ...state, matrix: Util.transform(state.matrix, matrix) as Matrix };
    if (operator === OPS.setFont) state = { ...state, font: args[0] };
    if (operator === OPS.showText) {
      const widths = drawing.widths.get(state.font) ?? new Map();
      for (const glyph of args[0]) if (glyph?.unicode) widths.set(glyph.unicode, glyph.width);
      drawing.widths.set(state.font, widths);
    }
    // A path that ends unpainted only clips.
    if (operator === OPS.constructPath && args[0] !== OPS.endPath) {
      for (const points of splitPath(args[1]?.[0] ?? [])) addBox(points, state.matrix);
    }
  });

  for (const { subtype, quadPoints, rect, url } of await page.getAnnotations()) {
    if (subtype === "Link" && url && drawing.links.length < MAX_LINKS) {
      const [left = 0, bottom = 0] = viewport.convertToViewportPoint(rect[0], rect[1]);
      const [right = 0, top = 0] = viewport.convertToViewportPoint(rect[2], rect[3]);
      drawing.links.push({ left, right, top, bottom, target: url });
    }
    const points: number[] = subtype === "StrikeOut" ? Array.from(quadPoints ?? rect) : [];
    for (let at = 0; at < points.length; at += 8) addBox(points.slice(at, at + 8), base, Infinity);
  }
  drawing.strokes.sort((a, b) => a.y - b.y);
  return drawing;
}

/** The points of each stretch that is drawn without lifting the pen. */
function splitPath(path: ArrayLike<number>): number[][] {
  const stretches: number[][] = [];
  for (let at = 0; at < path.length; ) {
    const command = path[at++] ?? 0;
    if (command === 0) stretches.push([]);
    for (let left = PATH_OPERANDS[command] ?? 0; left > 0; left--) stretches.at(-1)?.push(path[at++] ?? 0);
  }
  return stretches;
}

/** A piece's runs, cut where a link starts or ends, without the characters that a line crosses. */
export function applyDrawing({ run, look, left, width }: Piece, font: string, drawing: Drawing): Run[] {
  const [low, high] = [look.y - LOWEST * look.size, look.y - HIGHEST * look.size];
  const crossing = drawing.strokes.filter(({ y }) => y < low && y > high);
  const links = drawing.links.filter(({ top, bottom }) => top < high && low < bottom);
  if (crossing.length + links.length === 0) return [run];

  const characters = [...run.text];
  const sizes = characters.map(
    (character) => drawing.widths.get(font)?.get(character) ?? (character === " " ? USUAL_WIDTH / 2 : USUAL_WIDTH),
  );
  const scale = width / (sizes.reduce((sum, size) => sum + size, 0) || 1);
  const runs: Run[] = [];
  let end = left;
  for (const [index, text] of characters.entries()) {
    const size = (sizes[index] ?? 0) * scale;
    const covers = (box: { left: number; right: number }) => box.left < end - size / 2 && end - size / 2 < box.right;
    end += size;
    if (crossing.some(covers)) continue;
    const link = links.find(covers)?.target;
    const last = runs.at(-1);
    if (last && last.link === link) last.text += text;
    else runs.push({ ...run, text, link });
  }
  // An address that is written out needs no target.
  return runs.map((part) =>
    part.link?.includes(part.text.trim()) && /[./]/.test(part.text) ? { ...part, link: undefined } : part,
  );
}
