// A PDF doesn't mark struck-out text: it draws a line, which happens to cross the words.
import { getResolvedPDFJS } from "unpdf";
import type { PdfPage, Piece } from "./pieces.js";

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
  /** Each font's widths by character, which tell where in a piece a line starts and ends. */
  widths: Map<string, Map<string, number>>;
}

type Matrix = [number, number, number, number, number, number];

const MAX_THICKNESS = 2.5;
const USUAL_WIDTH = 500;
/** How far above the baseline a line crosses the letters, in font sizes. An underline is below, a table's rule above. */
const [LOWEST, HIGHEST] = [0.12, 0.55];
/** How many numbers follow each of pdf.js's path commands: move, line, curve, quadratic curve, close. */
const PATH_OPERANDS = [2, 2, 6, 4, 0];

export async function readDrawing(page: PdfPage): Promise<Drawing> {
  const { OPS, Util } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const base = page.getViewport({ scale: 1 }).transform as Matrix;
  const drawing: Drawing = { strokes: [], widths: new Map() };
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

  for (const { subtype, quadPoints, rect } of await page.getAnnotations()) {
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

/** A piece's text without the characters that a line crosses. */
export function dropStruck({ run, look, left, width }: Piece, font: string, { strokes, widths }: Drawing): string {
  const crossing = strokes.filter(({ y }) => y < look.y - LOWEST * look.size && y > look.y - HIGHEST * look.size);
  if (crossing.length === 0) return run.text;

  const characters = [...run.text];
  const sizes = characters.map(
    (character) => widths.get(font)?.get(character) ?? (character === " " ? USUAL_WIDTH / 2 : USUAL_WIDTH),
  );
  const scale = width / (sizes.reduce((sum, size) => sum + size, 0) || 1);
  let end = left;
  const isShown = sizes.map((size) => {
    end += size * scale;
    const middle = end - (size * scale) / 2;
    return !crossing.some((stroke) => stroke.left < middle && middle < stroke.right);
  });
  return characters.filter((_, index) => isShown[index]).join("");
}
