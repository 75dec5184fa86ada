// A sheet or a CSV file as people lay it out: titles and notes on rows of their own, between tables.
import { type Draft, joinText, type Run } from "./draft.js";

/** A row's cells by column. An empty cell may be a hole. */
export type GridRow = (Run[] | undefined)[];

const MAX_TITLE_LENGTH = 80;

const listFilled = (row: GridRow) => row.flatMap((cell, column) => (cell && joinText(cell).trim() ? column : []));
const toParagraph = (runs: Run[] = []): Draft => ({ kind: "paragraph", runs });

interface Row {
  cells: GridRow;
  /** The columns that hold text. */
  filled: number[];
  followsGap: boolean;
}

export function readGrid(grid: GridRow[]): Draft[] {
  const rows: Row[] = grid
    .map((cells, index) => ({
      cells,
      filled: listFilled(cells),
      followsGap: listFilled(grid[index - 1] ?? []).length === 0,
    }))
    .filter(({ filled }) => filled.length > 0);
  if (rows.length === 0) return [];
  if (rows.every(({ filled }) => filled.length === 1))
    return readColumn(rows.map(({ cells }) => cells.flat().filter((run) => run !== undefined)));

  const drafts: Draft[] = [];
  let table: Row[] = [];
  let width = 0;
  const isHeader = ({ cells, filled }: Row) =>
    filled.length > width || filled.every((column) => cells[column]?.every((run) => run.bold));
  for (const [index, row] of rows.entries()) {
    const isAlone = row.filled.length === 1;
    // An empty row ends a table only before another header, with or without a title, or before a last note.
    const opening = isAlone ? rows[index + 1] : row;
    if (row.followsGap && (!opening || isHeader(opening) || (rows[index + 1]?.filled.length ?? 0) > width)) {
      drafts.push(...readTable(table));
      [table, width] = [[], 0];
    }
    if (isAlone && table.length === 0) drafts.push(toTitle(row.cells[row.filled[0] ?? 0] ?? []));
    else table.push(row);
    width = Math.max(width, row.filled.length);
  }
  return [...drafts, ...readTable(table)];
}

function readTable(rows: Row[]): Draft[] {
  const [first, second] = rows;
  if (!first) return [];
  const columns = [...new Set(rows.flatMap(({ filled }) => filled))].sort((a, b) => a - b);
  const cells = rows.map((row) => columns.map((column) => [toParagraph(row.cells[column])]));
  if (!second) return [{ kind: "table", rows: [[], ...cells] }];

  const hasGroups =
    rows.length > 2 && second.filled.length === columns.length && first.filled.length <= columns.length / 2;
  if (!hasGroups) return [{ kind: "table", rows: cells }];
  // A first row of a few labels, each over several columns, is part of the header under it.
  let group = "";
  const header = columns.map((column) => {
    group = joinText(first.cells[column] ?? []).trim() || group;
    return [toParagraph([...(second.cells[column] ?? []), { text: group && ` (${group})` }])];
  });
  return [{ kind: "table", rows: [header, ...cells.slice(2)] }];
}

function toTitle(runs: Run[]): Draft {
  const text = joinText(runs).trim();
  const isTitle = text.length <= MAX_TITLE_LENGTH && !/[.!;]$/.test(text);
  return isTitle ? { kind: "heading", level: 2, runs } : toParagraph(runs);
}

/** One column is a list, under a header of a word or two. */
function readColumn(cells: Run[][]): Draft[] {
  const [first = []] = cells;
  const header = joinText(first).trim().split(/\s+/).length <= 2 && cells.length > 1 ? [toTitle(first)] : [];
  return [
    ...header,
    { kind: "list", items: cells.slice(header.length).map((runs) => ({ drafts: [toParagraph(runs)] })) },
  ];
}

/** A sheet's blocks under its name, unless that is only "Sheet1". */
export function titleSheet(name: string, drafts: Draft[]): Draft[] {
  const isNamed = drafts.length > 0 && !/^(?:sheet|feuil(?:le)?) ?\d*$/i.test(name);
  return isNamed ? [{ kind: "heading", level: 1, runs: [{ text: name }] }, ...drafts] : drafts;
}
