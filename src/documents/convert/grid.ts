// A sheet or a CSV file as people lay it out: titles and notes on rows of their own, between tables.
import { plural } from "../../common/text.js";
import { MAX_SHEET_ROWS } from "../limits.js";
import { type Draft, type Run, textOf } from "./draft.js";

/** A row's cells by column. An empty cell may be a hole. */
export type GridRow = (Run[] | undefined)[];

export const TOO_MANY_ROWS = `it has over ${plural(MAX_SHEET_ROWS, "row")}, so it is taken for data: copy its rules into a smaller sheet`;
const MAX_TITLE_LENGTH = 80;

const listFilled = (row: GridRow) => row.flatMap((cell, column) => (cell && textOf(cell).trim() ? column : []));
const toParagraph = (runs: Run[] = []): Draft => ({ kind: "paragraph", runs });

export function readGrid(grid: GridRow[]): Draft[] {
  const rows = grid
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
  let table: typeof rows = [];
  const endTable = () => {
    const columns = [...new Set(table.flatMap(({ filled }) => filled))].sort((a, b) => a - b);
    const cells = table.map((row) => columns.map((column) => [toParagraph(row.cells[column])]));
    if (table.length > 0) drafts.push({ kind: "table", rows: table.length === 1 ? [[], ...cells] : cells });
    table = [];
  };
  for (const [index, row] of rows.entries()) {
    const { cells, filled, followsGap } = row;
    const isBold = (at: number) =>
      rows[at]?.filled.every((column) => rows[at]?.cells[column]?.every((run) => run.bold));
    const isAlone = filled.length === 1;
    const next = rows[index + 1];
    // An empty row parts two tables only where the second shows a header of its own.
    const opensTable = (at: number) => isBold(at) || (rows[at]?.filled.length ?? 0) > (table[0]?.filled.length ?? 0);
    if (
      followsGap &&
      (isAlone ? !next || opensTable(index + 1) : (opensTable(index) && table.length === 1) || isBold(index))
    )
      endTable();
    if (!isAlone || table.length > 0) table.push(row);
    else drafts.push(toTitle(cells[filled[0] ?? 0] ?? []));
  }
  endTable();
  return drafts;
}

function toTitle(runs: Run[]): Draft {
  const text = textOf(runs).trim();
  const isTitle = text.length <= MAX_TITLE_LENGTH && !/[.!;]$/.test(text);
  return isTitle ? { kind: "heading", level: 2, runs } : toParagraph(runs);
}

/** One column is a list, under a header of a word or two. */
function readColumn(cells: Run[][]): Draft[] {
  const [first = []] = cells;
  const header = textOf(first).trim().split(/\s+/).length <= 2 && cells.length > 1 ? [toTitle(first)] : [];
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
