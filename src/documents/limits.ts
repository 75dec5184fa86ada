import { AimError } from "../common/errors.js";
import type { Format } from "../common/formats.js";
import { plural } from "../common/text.js";

export const MB = 1024 * 1024;

/** Office files, PDFs and saved pages are mostly pictures, fonts and markup, so they may be larger than their text. */
export const MAX_FILE_BYTES: Record<Format, number> = {
  markdown: 4 * MB,
  mdx: 4 * MB,
  text: 4 * MB,
  asciidoc: 4 * MB,
  rst: 4 * MB,
  html: 20 * MB,
  docx: 50 * MB,
  pdf: 50 * MB,
  pptx: 50 * MB,
  xlsx: 50 * MB,
  opendocument: 50 * MB,
  csv: 4 * MB,
  notebook: 20 * MB,
};
export const MAX_TEXT_LENGTH = 4 * MB;
export const MAX_LINES = 200_000;
/** Paragraphs, list items, table cells and the like. */
export const MAX_ELEMENTS = 250_000;
export const MAX_FRONT_MATTER_LENGTH = 32 * 1024;
/** Lists, list items, call-outs and HTML containers inside one another. */
export const MAX_NESTING = 64;
export const MAX_HTML_NESTING = 256;
export const MAX_TABLE_COLUMNS = 100;
export const MAX_OFFICE_XML_BYTES = 30 * MB;
export const MAX_OFFICE_PARTS = 5000;
/** A longer sheet is an export of data. */
export const MAX_SHEET_ROWS = 5000;
export const MAX_PDF_PAGES = 1000;
export const MAX_CONVERSION_MEMORY = 1536 * MB;

/** The processor time that converting a file may take. */
export function computeTimeLimit(bytes: number): number {
  return Math.min(120, 10 + Math.floor((20 * bytes) / MB));
}

export function tooLarge(cause: string, remedy = "split it into smaller documents"): AimError {
  return new AimError("too_large", `${cause}: ${remedy}`);
}

export function tooDeep(limit: number): AimError {
  return tooLarge(`it is nested more than ${limit} levels deep`, "flatten it, or close what it leaves open");
}

export function textTooLong(): AimError {
  return tooLarge(`its text is over ${MAX_TEXT_LENGTH / MB} MB`);
}

export function tableTooWide(): AimError {
  return tooLarge(`a table has over ${MAX_TABLE_COLUMNS} columns`, "split the table");
}

export function tooIntricate(): AimError {
  return tooLarge("it holds too many blocks, table cells or formatting marks");
}

/** Leaves a sheet out without failing, since repositories hold exports that nobody means as documents. */
export function takenForData(cause = `it has over ${plural(MAX_SHEET_ROWS, "row")}`): AimError {
  return new AimError("invalid", `${cause}, so it is taken for data: copy its rules into a smaller sheet`);
}
