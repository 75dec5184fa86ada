import type { Line } from "./model.js";
import { isAll } from "./paragraphs.js";

type Cell = Line[];
type Row = Cell[];

const MAX_CELL_LINES = 40;

/** Finds the table that starts at a line, if any: cells are drawn one after the other, so the text climbs back up to each. */
export function readTable(lines: Line[], start: number, leading: number): { rows: Row[]; end: number } | undefined {
  const header = readRow(lines, start, leading);
  if (header.length < 2) return undefined;

  const rows = [header];
  let columns = header;
  let end = start + header.flat().length;
  let isPageTop = false;
  for (let line = lines[end]; line; line = lines[end]) {
    const row = readRow(lines, end, leading);
    const next = end + row.flat().length;
    isPageTop ||= line.page !== lines[end - 1]?.page;
    const above = rows.at(-1) ?? [];
    // A header is drawn again on each page.
    if (isPageTop && joinText(row) === joinText(header)) {
      end = next;
      continue;
    }
    const isRow = linesUp(row, columns);
    if (isRow && row.length > columns.length) columns = row;
    if (
      isPageTop &&
      rows.length > 1 &&
      isRestOfRow(row, columns) &&
      (isRow || linesUp(readRow(lines, next, leading), columns))
    ) {
      const rest = alignToColumns(row, columns);
      rows[rows.length - 1] = alignToColumns(above, columns).map((cell, column) => [...cell, ...(rest[column] ?? [])]);
    } else if (isRow) rows.push(row);
    // Two cells that nearly touch read as one: the table goes on if the next row does.
    else if (rows.length > 1 && row.length > 1 && linesUp(readRow(lines, next, leading), columns)) rows.push(row);
    else break;
    isPageTop = false;
    end = next;
  }
  return rows.length < 2 ? undefined : { rows: rows.map((row) => alignToColumns(row, columns)), end };
}

function readRow(lines: Line[], start: number, leading: number): Row {
  const cells: Row = [];
  let cell: Cell = [];
  for (let index = start, line = lines[index]; line; line = lines[++index]) {
    const [top, last] = [cells[0]?.[0] ?? cell[0], cell.at(-1)];
    if (!top || !last) cell.push(line);
    else if (last.tag?.row || line.tag?.row) {
      if (line.tag?.row !== last.tag?.row) break;
      if (cell.length >= MAX_CELL_LINES) return [];
      if (line.tag?.cell === last.tag?.cell) cell.push(line);
      else {
        cells.push(cell);
        cell = [line];
      }
    } else if (line.page !== last.page) break;
    else if (line.left > findRight(cell) && line.y < Math.max(last.y, cells[0]?.at(-1)?.y ?? 0) + last.size * 4) {
      if (cells.length === 0 && line.y > last.y + last.size / 2 && line.y - top.y > last.size * 1.5) break;
      cells.push(cell);
      cell = [line];
    } else {
      const step = (line.y - last.y) / last.size;
      const staysInColumn = line.right > findLeft(cell) && line.left > findRight(cells.at(-1) ?? []);
      if (step <= 0 || step > (cells.length === 0 ? leading * 1.12 : leading * 2) || !staysInColumn) break;
      if (cells.length === 0 && standsAbove(last, line)) break;
      if (cell.length >= MAX_CELL_LINES) return [];
      cell.push(line);
    }
  }
  return cell.length > 0 ? [...cells, cell] : [];
}

/** Neither what stands right above a bold header nor a heading in a font of its own is part of the first cell. */
function standsAbove(line: Line, below: Line): boolean {
  if (!isAll(line, "bold")) return isAll(below, "bold");
  return line.size > below.size * 1.1 || (line.family !== below.family && !line.runs[0]?.code && !below.runs[0]?.code);
}

function joinText(row: Row): string {
  return row.flatMap((cell) => cell.map((line) => line.text)).join("\n");
}

function findRight(cell: Cell): number {
  return Math.max(...cell.map((line) => line.right));
}

function findLeft(cell: Cell): number {
  return Math.min(...cell.map((line) => line.left));
}

/** No cell reaches under two columns, and one after the first starts, ends or is centred with its column. */
function linesUp(row: Row, columns: Row): boolean {
  if (row.length > 1 && row[0]?.[0]?.tag?.row) return true;
  const overlaps = (a: Cell, b: Cell) => findLeft(a) < findRight(b) && findLeft(b) < findRight(a);
  const isAligned = (a: Cell, b: Cell) => {
    const [left, right] = [findLeft(a) - findLeft(b), findRight(a) - findRight(b)];
    return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right)) < 2.5;
  };
  if (row.length < 2 || row.some((cell) => columns.filter((column) => overlaps(cell, column)).length > 1)) return false;
  const hasCentredHeader = row.length === columns.length && columns.flat().every((line) => line.runs[0]?.bold);
  return hasCentredHeader || row.slice(1).some((cell) => columns.slice(1).some((column) => isAligned(cell, column)));
}

/** What a page break left of a row: its first cell is over, or some cell goes on in mid-sentence. */
function isRestOfRow(row: Row, columns: Row): boolean {
  return (
    row.length === 1 ||
    (row.length > 0 && row.length < columns.length && row.every((cell) => /^\p{Ll}/u.test(cell[0]?.text ?? "")))
  );
}

/** An empty cell draws nothing, so each cell of a short row goes under the nearest column. */
function alignToColumns(row: Row, columns: Row): Row {
  const lefts = columns.map(findLeft);
  const cells: Row = [];
  row.forEach((cell, index) => {
    const distance = (column: number) => Math.abs((lefts[column] ?? 0) - findLeft(cell));
    while (lefts.length - cells.length > row.length - index && distance(cells.length + 1) < distance(cells.length))
      cells.push([]);
    cells.push(cell);
  });
  while (cells.length < lefts.length) cells.push([]);
  return cells;
}
