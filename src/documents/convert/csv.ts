import Papa from "papaparse";
import { AimError } from "../../common/errors.js";
import { decodeText } from "../decode.js";
import { MAX_SHEET_ROWS, takenForData } from "../limits.js";
import type { Conversion } from "./draft.js";
import { readGrid } from "./grid.js";
import { MarkdownWriter } from "./write.js";

const DELIMITERS = [";", "\t", ",", "|"];
const SAMPLE_ROWS = 50;

export function convert(bytes: Uint8Array): Conversion {
  // Excel may name the delimiter on a first line.
  const [, declared, text = ""] = /^(?:"?sep=(.)"?\n)?(.*)$/is.exec(decodeText(bytes)) ?? [];
  const delimiter = declared ?? chooseDelimiter(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (data.filter((row) => row.some(Boolean)).length > MAX_SHEET_ROWS) throw takenForData();
  const fault = errors.find(({ type }) => type === "Quotes");
  if (fault) {
    throw new AimError(
      "unreadable",
      `row ${(fault.row ?? 0) + 1} has a quotation mark without its pair: add or remove one`,
    );
  }

  const grid = data.map((row) => row.map((cell) => [{ text: cell.trim() }]));
  return { markdown: new MarkdownWriter().write(readGrid(grid)).toString(), warnings: [] };
}

/**
 * The delimiter that gives most rows the same width, or none for a single column.
 * The library's own guess fails under a title, and cuts sentences at their commas.
 */
function chooseDelimiter(text: string): string {
  const scored = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
    const rows = data.filter((row) => row.some((cell) => cell.trim()));
    const counts = new Map<number, number>();
    for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    const even = Math.max(0, ...counts.values());
    // In a sentence, a space follows the comma, and there is no header to cut.
    const isProse =
      !rows.some((row) => row.length > 1 && !row[1]?.startsWith(" ")) &&
      even < rows.length - 1 + Number(rows.length < 3);
    const isQuoted = text.includes(`"${delimiter}`) || text.includes(`${delimiter}"`);
    return { delimiter, score: isProse || even === 0 ? 0 : even + Number(isQuoted) / 2 };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best?.score ? best.delimiter : "\0";
}
