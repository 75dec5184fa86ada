import { looksLikeCommand } from "../../code-likeness.js";
import { BULLET } from "./lines.js";
import type { Line } from "./model.js";

/** What is usual in a document. */
export interface Measures {
  bodySize: number;
  bodyFamily: string;
  /** The distance between two lines of a paragraph, in font sizes. */
  leading: number;
  /** The right edge of the column that each line is in. */
  findEdge(line: Line): number;
  /** False for a document typed wholly in a fixed-width font. */
  marksCode: boolean;
}

const NUMBER = /^\(?(?:(\d{1,3})|([a-z])|[ivx]{1,4})[.)] /;

export function measure(lines: Line[]): Measures {
  const prose = lines.filter((line) => !isAll(line, "code"));
  const marksCode = prose.length > lines.length / 20;
  const sample = marksCode ? prose : lines;
  const bodySize = findCommonest(sample.map((line) => [Math.round(line.size * 2) / 2, line.text.length])) ?? 0;
  const bodyFamily = findCommonest(sample.map((line) => [line.family, line.text.length])) ?? "";

  const wraps = sample.flatMap((line, index): [number, number][] => {
    const next = sample[index + 1];
    const step = next ? (next.y - line.y) / line.size : 0;
    const isWrapped = next && line.text.length > 30 && /^\p{Ll}/u.test(next.text) && !/[.:;]$/.test(line.text);
    return isWrapped && step > 0.8 && step < 2.6 ? [[Math.round(step * 20) / 20, 1]] : [];
  });

  // Lines that start in the same stretch of the page share a column.
  const edges = new Map<number, number>();
  const rights = sample.map((line) => line.right).sort((a, b) => a - b);
  const edge = rights[Math.floor(rights.length * 0.98)] ?? 0;
  const middle = (sample.reduce((least, line) => Math.min(least, line.left), edge) + edge) / 2;
  for (const [page, pageLines] of groupByPage(sample)) {
    const rightHalf = pageLines.filter((line) => line.left > middle).length;
    const crossing = pageLines.filter((line) => line.left < middle && line.right > middle).length;
    if (rightHalf > 10 && crossing < rightHalf / 2) edges.set(page, middle - bodySize);
  }
  const findEdge = (line: Line) => (line.right < middle ? (edges.get(line.page) ?? edge) : edge);
  return { bodySize, bodyFamily, leading: findCommonest(wraps) ?? 1.2, findEdge, marksCode };
}

function groupByPage(lines: Line[]): Map<number, Line[]> {
  const pages = new Map<number, Line[]>();
  for (const line of lines) {
    const page = pages.get(line.page);
    if (page) page.push(line);
    else pages.set(line.page, [line]);
  }
  return pages;
}

function findCommonest<T>(weighted: [value: T, weight: number][]): T | undefined {
  const totals = new Map<T, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function isAll(line: Line, style: "bold" | "code"): boolean {
  return line.runs.every((run) => run[style] || !run.text.trim());
}

/** The list marker that opens a line, with the space after it. */
export function findMarker(line: Line): { length: number; number?: number } | undefined {
  if (isAll(line, "code")) return undefined;
  const numbered = NUMBER.exec(line.text);
  if (numbered)
    return { length: numbered[0].length, number: Number(numbered[1] ?? (numbered[2] ?? "a").charCodeAt(0) - 96) };
  if (!BULLET.test(line.text) || (line.text[0] === "o" && line.textLeft === undefined)) return undefined;
  return line.text[1] === " " ? { length: 2 } : /^[-*–o]/.test(line.text) ? undefined : { length: 1 };
}

/** Whether the next line's first word would have fitted on this one: if not, the line was wrapped rather than ended. */
export function isFull(line: Line, next: Line, { findEdge }: Measures): boolean {
  const word = /^\S*(?: [:;!?»])?/.exec(next.text)?.[0] ?? "";
  const wordWidth = ((word.length + 1) * (next.right - next.left)) / next.text.length;
  return line.right + wordWidth * 1.2 + line.size / 2 > findEdge(line);
}

export function continuesParagraph(first: Line, last: Line, next: Line, measures: Measures): boolean {
  if (last.tag && next.tag && last.page === next.page)
    return last.tag === next.tag && !startsCodeBlock(last, next, measures);
  const wasFull = isFull(last, next, measures);
  const hasCode = [...last.runs, ...next.runs].some((run) => run.code);
  if (Math.abs(next.size - last.size) > (hasCode ? 0.25 : 0.08) * last.size) return false;
  if (findMarker(next) && (next.textLeft !== undefined || !wasFull || /[.:;!?]$/.test(last.text) || findMarker(first)))
    return false;

  if (last.text.endsWith(":") && isAll(next, "code") && looksLikeCommand(next.text)) return false;

  const isUnfinished = !/[.:!?]["»)]?$/.test(last.text);
  const startsLower = /^\p{Ll}/u.test(next.text) && !isAll(next, "code");
  const step = (next.y - last.y) / Math.max(last.size, next.size);
  // On a new page or column, there is no spacing to go by.
  if (next.page !== last.page || step < -2)
    return wasFull && (isUnfinished || startsLower) && isAll(last, "bold") === isAll(next, "bold");
  if (step < 0.5) return true;
  if (step > measures.leading * 1.15 + 0.05) return false;
  if (findMarker(first) && next.left < first.left - last.size) return false;
  return wasFull || (isUnfinished && startsLower && !isAll(last, "bold"));
}

function startsCodeBlock(last: Line, next: Line, measures: Measures): boolean {
  return isAll(next, "code") && next.y - last.y > last.size * measures.leading * 1.2;
}
