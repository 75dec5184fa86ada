// Some programs draw columns of prose across the page, a line of each at a time, just as they draw a table.
import type { Line } from "./model.js";

const MIN_ROWS = 2;
const MIN_WORDS_IN_LINE = 3.5;
/** Columns are as wide as each other, give or take their ragged edge. */
const MIN_WIDTH_RATIO = 0.6;
const MAX_COLUMNS = 4;

/** A page's lines, with such columns one after the other. */
export function separateColumns(lines: Line[]): Line[] {
  const rows: Line[][] = [];
  for (const line of lines) {
    const last = rows.at(-1)?.at(-1);
    if (last && line.left > last.right && Math.abs(line.y - last.y) < last.size) rows.at(-1)?.push(line);
    else rows.push([line]);
  }

  const ordered: Line[][] = [];
  for (let start = 0; start < rows.length; ) {
    const { columns, end } = gatherColumns(rows, start);
    ordered.push(isProse(columns) ? columns.flat() : rows.slice(start, end).flat());
    start = end;
  }
  return ordered.flat();
}

/** From a row of several lines, goes down for as long as no line crosses into the next column. */
function gatherColumns(rows: Line[][], start: number): { columns: Line[][]; end: number } {
  const first = rows[start] ?? [];
  const columns = first.map((line) => [line]);
  let end = start + 1;
  if (first.length < 2 || first.length > MAX_COLUMNS || first[0]?.tag?.row) return { columns: [], end };

  const gutters = first.slice(1).map(({ left, size }) => left - size * 2);
  const findColumn = (across: number) => gutters.filter((gutter) => gutter <= across).length;
  const staysInColumn = ({ left, right, size }: Line) => findColumn(left) >= findColumn(right - size * 1.5);
  for (let row = rows[end]; row?.every(staysInColumn); row = rows[++end]) {
    const [above, line] = [rows[end - 1]?.[0], row[0]];
    if (above && line && (line.y < above.y - line.size || line.y > above.y + line.size * 5)) break;
    for (const cell of row) columns[findColumn(cell.left)]?.push(cell);
  }
  return { columns, end };
}

/** In each column, sentences run on from line to line, and end at a full stop. */
function isProse(columns: Line[][]): boolean {
  const widths = columns.map((lines) => Math.max(...lines.map(({ left, right }) => right - left)));
  if (columns.length < 2 || Math.min(...widths) < MIN_WIDTH_RATIO * Math.max(...widths)) return false;
  const ends = (line: Line | undefined) => /[.!?:]["»)]?$/.test(line?.text ?? "");
  return columns.every((lines) => {
    const words = lines.reduce((sum, { text }) => sum + text.split(" ").length, 0);
    const wraps = lines.filter((line, index) => index > 0 && /^[\p{Ll}\d]/u.test(line.text) && !ends(lines[index - 1]));
    return (
      lines.length >= MIN_ROWS &&
      words >= MIN_WORDS_IN_LINE * lines.length &&
      wraps.length >= lines.length / 4 &&
      lines.some(ends)
    );
  });
}
