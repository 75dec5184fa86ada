import type { Draft } from "./draft.js";

const MAX_ROW_SPAN = 50;
const MAX_COLUMN_SPAN = 20;

interface Cell {
  drafts: Draft[];
  colSpan?: number;
  rowSpan?: number;
}

/** Rows of cells as a table, or as the blocks they hold when the table only serves for layout. */
export function convertTable(cells: Cell[][]): Draft[] {
  const filled = cells.flat().flatMap(({ drafts }) => (drafts.length > 0 ? [drafts] : []));
  const holdsSections = filled.some((cell) =>
    cell.some((draft) => draft.kind === "table" || (draft.kind === "heading" && cell.length > 1)),
  );
  const drafts = filled.flat();
  if (holdsSections) return drafts;
  if (filled.length === 1 && drafts.some((draft) => draft.kind !== "code"))
    return [{ kind: "callout", label: "", drafts }];
  if (filled.length <= 1 || cells.every((row) => row.length <= 1)) return drafts;
  return [{ kind: "table", rows: expandSpans(cells.length === 1 ? [[], ...cells] : cells) }];
}

/** Puts each cell in its column. A cell that spans rows is repeated in each of them. */
function expandSpans(rows: Cell[][]): Draft[][][] {
  const above: ({ drafts: Draft[]; rowsLeft: number } | undefined)[] = [];
  return rows.map((cells) => {
    const row: Draft[][] = [];
    const fillFromAbove = () => {
      for (let cell = above[row.length]; cell && cell.rowsLeft-- > 0; cell = above[row.length]) row.push(cell.drafts);
    };
    for (const { drafts, colSpan = 1, rowSpan = 1 } of cells) {
      fillFromAbove();
      above[row.length] = { drafts, rowsLeft: Math.min(rowSpan, MAX_ROW_SPAN) - 1 };
      row.push(drafts);
      for (let extra = colSpan - 1; extra > 0 && row.length < MAX_COLUMN_SPAN; extra--) row.push([]);
    }
    fillFromAbove();
    return row;
  });
}
