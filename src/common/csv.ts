type Cell = string | number | undefined;

function writeCell(cell: Cell): string {
  // A spreadsheet would run a text that starts like a formula.
  const text = typeof cell === "string" ? cell.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'") : String(cell ?? "");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after a byte order mark, without which Excel misreads accents. */
export function writeCsv<Column extends string>(columns: readonly Column[], rows: Partial<Record<Column, Cell>>[]) {
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return `\ufeff${lines.map((cells) => `${cells.map(writeCell).join(",")}\r\n`).join("")}`;
}
