import { format, getFormatFromId, isDateFormat } from "numfmt";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { MAX_SHEET_ROWS, MAX_TABLE_COLUMNS, tableTooWide, takenForData } from "../limits.js";
import type { Conversion, Draft, Run } from "./draft.js";
import { readSymbols } from "./fonts.js";
import { type GridRow, readGrid, titleSheet } from "./grid.js";
import { isOn, OfficePackage } from "./office-package.js";
import { MarkdownWriter } from "./write.js";
import { findChild, findDescendants, listChildren, readText, type XmlElement } from "./xml.js";

const WORKBOOK = "xl/workbook.xml";
const MAX_MERGED_ROWS = 50;
/** Excel shows these in the reader's own order of day and month. */
const LOCAL_DATES = new Map([
  [14, "yyyy-mm-dd"],
  [22, "yyyy-mm-dd hh:mm"],
]);
const DAYS_FROM_1900_TO_1904 = 1462;

interface Workbook {
  strings: XmlElement[];
  styles: { font?: XmlElement; pattern: string }[];
  countsFrom1904: boolean;
  /** Cells whose formula was saved without its result. */
  uncomputed: number;
}

export async function convert(bytes: Uint8Array): Promise<Conversion> {
  const file = await OfficePackage.open(bytes, "xlsx");
  const readPart = (name: string | undefined) => dropPrefixes(file.require(name));
  const top = readPart(WORKBOOK);
  const relations = file.readRelations(WORKBOOK);
  const findPart = (wanted: string) => {
    const relation = [...relations.values()].find(({ type }) => type === wanted);
    return relation && readPart(relation.target);
  };
  const book: Workbook = {
    strings: listChildren(findPart("sharedStrings"), "si"),
    styles: readStyles(findPart("styles")),
    countsFrom1904: isOn(findChild(top, "workbookPr")?.attributes.date1904),
    uncomputed: 0,
  };

  const drafts: Draft[] = [];
  const warnings: string[] = [];
  for (const { attributes } of findDescendants(top, "sheet")) {
    const { name = "", state = "visible" } = attributes;
    const part = relations.get(attributes["r:id"])?.target ?? "";
    const grid = state === "visible" ? readSheet(readPart(part), book, file.readRelations(part)) : undefined;
    if (!grid)
      warnings.push(
        `the sheet "${name}" was not read: ${state === "visible" ? takenForData().message : "it is hidden"}`,
      );
    else drafts.push(...titleSheet(name, readGrid(grid)));
  }
  if (drafts.length === 0 && warnings[0]) throw new AimError("invalid", warnings[0]);
  if (book.uncomputed > 0) {
    warnings.push(`${plural(book.uncomputed, "formula")} without a result: open the file and save it again`);
  }
  return { markdown: new MarkdownWriter().write(drafts).toString(), warnings };
}

/** Some libraries write `x:row` for `row`. */
function dropPrefixes(element: XmlElement): XmlElement {
  element.name = element.name.replace(/^x:/, "");
  listChildren(element).forEach(dropPrefixes);
  return element;
}

function readStyles(sheet: XmlElement | undefined): Workbook["styles"] {
  const fonts = listChildren(findChild(sheet, "fonts"));
  const patterns = new Map(
    listChildren(findChild(sheet, "numFmts")).map(({ attributes }) => [
      Number(attributes.numFmtId),
      attributes.formatCode,
    ]),
  );
  return listChildren(findChild(sheet, "cellXfs")).map(({ attributes }) => {
    const id = Number(attributes.numFmtId ?? 0);
    const pattern = patterns.get(id) ?? LOCAL_DATES.get(id) ?? getFormatFromId(id);
    return { font: fonts[Number(attributes.fontId)], pattern: pattern || "General" };
  });
}

/** The cells that a sheet shows, or nothing past the limit of rows. */
function readSheet(sheet: XmlElement, book: Workbook, relations: Map<string | undefined, { target: string }>) {
  const rows = listChildren(findChild(sheet, "sheetData"), "row");
  const hidden = findDescendants(sheet, "col")
    .filter(({ attributes }) => isOn(attributes.hidden))
    .slice(0, MAX_TABLE_COLUMNS);
  const isHidden = (column: number) =>
    hidden.some(({ attributes: { min, max } }) => column + 1 >= Number(min) && column + 1 <= Number(max));
  const links = new Map(
    findDescendants(sheet, "hyperlink").map(({ attributes }) => [
      attributes.ref,
      relations.get(attributes["r:id"])?.target,
    ]),
  );

  const byNumber = new Map<number, GridRow>();
  let number = 0;
  for (const row of rows) {
    number = Number(row.attributes.r ?? number + 1);
    const cells: GridRow = [];
    let column = -1;
    for (const cell of isOn(row.attributes.hidden) ? [] : listChildren(row, "c")) {
      column = cell.attributes.r ? locateCell(cell.attributes.r).column : column + 1;
      const runs = readCell(cell, book);
      if (!runs.some(({ text }) => text) || isHidden(column)) continue;
      if (column >= 10 * MAX_TABLE_COLUMNS) throw tableTooWide();
      cells[column] = runs.map((run) => ({ ...run, link: links.get(cell.attributes.r) }));
    }
    if (cells.length > 0) byNumber.set(number, cells);
    if (byNumber.size > MAX_SHEET_ROWS) return undefined;
  }

  // A cell that spans rows is repeated in each of them.
  for (const { attributes } of findDescendants(sheet, "mergeCell")) {
    const [first, last] = (attributes.ref ?? "").split(":").map(locateCell);
    const runs = first && byNumber.get(first.row)?.[first.column];
    for (let row = first?.row ?? 0; first && last && row <= Math.min(last.row, first.row + MAX_MERGED_ROWS); row++) {
      const cells = byNumber.get(row);
      if (cells && runs) cells[first.column] = runs;
    }
  }
  return [...byNumber].flatMap(([row, cells]) => (byNumber.has(row - 1) ? [cells] : [[], cells]));
}

function locateCell(reference: string): { row: number; column: number } {
  const letters = /^[A-Z]{0,3}/.exec(reference)?.[0] ?? "";
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { row: Number(reference.slice(letters.length)), column };
}

function readCell(cell: XmlElement, book: Workbook): Run[] {
  const { t: type = "n", s: style = 0 } = cell.attributes;
  const { font, pattern = "General" } = book.styles[Number(style)] ?? {};
  const value = readText(findChild(cell, "v"));
  const rich = type === "s" ? book.strings[Number(value)] : findChild(cell, "is");
  if (rich) {
    const pieces = findChild(rich, "r") ? listChildren(rich, "r") : [rich];
    return pieces.flatMap((piece) => createRun(readText(findChild(piece, "t")), findChild(piece, "rPr") ?? font));
  }
  if (!value && type !== "str" && findChild(cell, "f")) {
    book.uncomputed++;
    return createRun(`=${readText(findChild(cell, "f"))}`, font);
  }
  if (type === "b") return createRun(isOn(value) ? "TRUE" : "FALSE", font);
  if (type !== "n" || !value) return createRun(value, font);
  const serial = Number(value) + (book.countsFrom1904 && isDateFormat(pattern) ? DAYS_FROM_1900_TO_1904 : 0);
  return createRun(format(pattern, serial, { throws: false, invalid: value }), font);
}

function createRun(written: string, font: XmlElement | undefined): Run[] {
  const read = (name: string) => findChild(font, name)?.attributes.val;
  const has = (name: string) => findChild(font, name) !== undefined && isOn(read(name) ?? "1");
  if (has("strike")) return [];
  const text = written.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const script = read("vertAlign") === "superscript" ? "sup" : read("vertAlign") === "subscript" ? "sub" : undefined;
  return [{ text: readSymbols(text, read("name") ?? read("rFont") ?? ""), bold: has("b"), script }];
}
