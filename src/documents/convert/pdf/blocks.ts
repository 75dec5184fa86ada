import { type Draft, dropStart } from "../draft.js";
import { isMonospace } from "../fonts.js";
import type { IndentedBlock } from "../nest-lists.js";
import { createLineJoiner } from "./joining.js";
import type { Line } from "./model.js";
import { continuesParagraph, findMarker, isAll, isFull, type Measures } from "./paragraphs.js";
import { readTable } from "./tables.js";

/** A block, with the page of each line that it takes in the Markdown. */
export type PagedBlock = IndentedBlock & { pages: number[] };

const MAX_HEADING_LENGTH = 160;
const HEADING_SCALE = 1.1;

export function readBlocks(lines: Line[], measures: Measures): PagedBlock[] {
  const joined = createLineJoiner(lines, measures);
  const blocks: PagedBlock[] = [];
  const headings: { draft: { level: number }; rank: number; level?: number }[] = [];
  const isCode = (line: Line) => measures.marksCode && isAll(line, "code");
  const take = (start: number, continues: (last: Line, next: Line) => boolean) => {
    let end = start + 1;
    for (
      let [last, next] = [lines[start], lines[end]];
      last && next && continues(last, next);
      [last, next] = [next, lines[++end]]
    );
    return lines.slice(start, end);
  };

  for (let index = 0, first = lines[0]; first; first = lines[index]) {
    const opening = first;
    const indent = first.left;
    const table = readTable(lines, index, measures.leading);
    // Comments lined up beside code make no table.
    const isTable = table?.rows.some((row) => !row.flat().every(isCode));
    if (table && isTable) {
      const toCell = (cell: Line[]): Draft[] => [{ kind: "paragraph", runs: joined(cell).flat() }];
      const pages = table.rows.map((row) => row.flat()[0]?.page ?? opening.page);
      const draft: Draft = { kind: "table", rows: table.rows.map((row) => row.map(toCell)) };
      blocks.push({ draft, indent: 0, pages: [opening.page, ...pages] });
      index = table.end;
    } else if (isCode(first) && !first.tag?.headingLevel && !opensSentence(first, lines[index + 1], measures)) {
      const code = take(
        index,
        (last, next) =>
          (isCode(next) || !/[\p{L}\d]/u.test(next.text)) && !findMarker(next) && next.y - last.y < last.size * 3.2,
      );
      const rows = layOutCode(code, measures);
      const draft: Draft = { kind: "code", language: "", text: rows.map((row) => row.text).join("\n") };
      blocks.push({ draft, indent, pages: [first.page, ...rows.map((row) => row.page)] });
      index += code.length;
    } else {
      const group = take(index, (last, next) => continuesParagraph(opening, last, next, measures));
      const rows = joined(group);
      const runs = rows.flat().map((run) => ({ ...run, code: run.code && measures.marksCode }));
      // A browser draws its bullets as shapes.
      const opensItem = first.tag?.opensItem && first.tag !== lines[index - 1]?.tag;
      const marker = findMarker(first) ?? (opensItem ? { length: 0 } : undefined);
      if (isHeading(group, measures)) {
        const draft: Draft = { kind: "heading", level: 1, runs };
        headings.push({
          draft,
          rank: Math.round(first.size) + (isAll(first, "bold") ? 0.5 : 0),
          level: first.tag?.headingLevel,
        });
        blocks.push({ draft, indent, pages: [first.page] });
      } else {
        const pages = group.filter((_, at) => at === 0 || rows[at - 1]?.at(-1)?.text === "\n").map((line) => line.page);
        blocks.push({
          draft: { kind: "paragraph", runs: dropStart(runs, marker?.length ?? 0) },
          indent,
          item: marker,
          pages,
        });
      }
      index += group.length;
    }
  }

  const ranks = [...new Set(headings.map(({ rank }) => rank))].sort((a, b) => b - a);
  for (const { draft, rank, level } of headings) draft.level = level ?? ranks.indexOf(rank) + 1;
  return blocks;
}

/** A long code span can fill the first line of a paragraph. */
function opensSentence(line: Line, next: Line | undefined, measures: Measures): boolean {
  return (
    next !== undefined &&
    !isAll(next, "code") &&
    next.page === line.page &&
    isFull(line, next, measures) &&
    continuesParagraph(line, line, next, measures)
  );
}

function isHeading(group: Line[], { bodySize, bodyFamily }: Measures): boolean {
  const [first] = group;
  const text = group.map((line) => line.text).join(" ");
  if (!first || text.length > MAX_HEADING_LENGTH || !/\p{L}/u.test(text)) return false;
  if (first.tag?.headingLevel) return true;
  const marker = findMarker(first);
  if (first.size >= bodySize * HEADING_SCALE) return !marker || marker.number !== undefined;
  if (first.size < bodySize * 0.95 || first.tag?.opensItem) return false;
  const hasOwnFont = first.family !== bodyFamily && !isMonospace(first.family) && !/[.;,]$/.test(text);
  if (hasOwnFont) return !marker || marker.number !== undefined;
  return !marker && group.length === 1 && isAll(first, "bold") && !/[.:!;,]$/.test(text);
}

function layOutCode(lines: Line[], measures: Measures): { text: string; page: number }[] {
  const margin = lines.reduce((least, line) => Math.min(least, line.left), Number.POSITIVE_INFINITY);
  const rows: { text: string; page: number }[] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    const row = rows.at(-1);
    const columns = Math.round((line.left - margin) / (line.size * 0.6));
    if (above && row && Math.abs(line.y - above.y) < line.size / 2) row.text += ` ${line.text}`;
    else if (above && row && columns === 0 && wasWrapped(above, line, measures)) {
      row.text += /\S[-/]$| --$/.test(above.text) || !above.text.includes(" ") ? line.text : ` ${line.text}`;
    } else {
      if (above?.page === line.page && line.y - above.y > line.size * 1.9) rows.push({ text: "", page: line.page });
      rows.push({ text: " ".repeat(Math.min(80, columns)) + line.text, page: line.page });
    }
  });
  return rows;
}

function wasWrapped(line: Line, next: Line, { findEdge }: Measures): boolean {
  const word = /^[^\s/-]*/.exec(next.text)?.[0] ?? "";
  return (
    line.text.length > 40 &&
    !/[\\;{]$/.test(line.text) &&
    line.right + (word.length + 2) * line.size * 0.6 > findEdge(line)
  );
}
