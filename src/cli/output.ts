import { stripInvisible } from "../common/text.js";

/** A result. Nothing that a document or a server says can act on the terminal. */
export function print(text: string): void {
  process.stdout.write(`${stripInvisible(text)}\n`);
}

/** Progress, a warning or a hint: never part of a result. */
export function note(text: string | undefined): void {
  if (text) process.stderr.write(`${stripInvisible(text)}\n`);
}

export interface JsonOption {
  json?: boolean;
}

export const JSON_OPTION = ["--json", "print JSON"] as const;

export function show<Data>(data: Data, { json }: JsonOption, render: (data: Data) => string): void {
  print(json ? JSON.stringify(data, null, 2) : render(data));
}

type Cell = string | number | undefined;

/** Aligned columns, or `whenEmpty` in place of a header with nothing under it. */
export function renderTable(header: string[], rows: Cell[][], whenEmpty: string): string {
  if (rows.length === 0) return whenEmpty;
  const lines = [header, ...rows.map((row) => row.map((cell) => String(cell ?? "").replace(/\s+/g, " ") || "-"))];
  const widths = header.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export const indent = (text: string, by = "  ") => text.replace(/^(?=.)/gm, by);

export const joinLines = (...lines: (string | false | undefined)[]) =>
  lines.filter((line) => typeof line === "string").join("\n");

/** In UTC, to the minute. */
export const formatTime = (iso: string | undefined) => iso?.slice(0, 16).replace("T", " ");
