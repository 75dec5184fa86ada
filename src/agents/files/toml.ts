import { isDeepStrictEqual } from "node:util";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { AimError } from "../../common/errors.js";
import { isRecord } from "../../common/records.js";
import { appendParagraph, cutParagraph, matchLineEnds } from "./line-ends.js";

function parseTree(
  text: string,
  refusal = (cause: string) => `is not valid TOML (${cause}); mend it`,
): AST.TOMLProgram {
  try {
    return parseTOML(text);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new AimError("invalid", `${refusal(`line ${error.lineNumber}: ${error.message}`)}, then run again`);
  }
}

export function readToml(text: string, path: string[]): unknown {
  return path.reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), parseValues(text));
}

function parseValues(text: string): unknown {
  return structuredClone(getStaticTOMLValue(parseTree(text)));
}

function printValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printValue).join(", ")}]`;
  return isRecord(value) ? `{ ${printAssignments(value).join(", ")} }` : JSON.stringify(value);
}

function printAssignments(table: Record<string, unknown>): string[] {
  return Object.entries(table).map(
    ([key, value]) => `${/^[\w-]+$/.test(key) ? key : printValue(key)} = ${printValue(value)}`,
  );
}

/** The table at `path` and those under it. */
function findTables(text: string, path: string[]): AST.TOMLTable[] {
  return parseTree(text)
    .body[0].body.filter((node) => node.type === "TOMLTable")
    .filter((table) => path.every((key, at) => table.resolvedKey[at] === key));
}

function removeTables(text: string, tables: AST.TOMLTable[]): string {
  return tables.reduceRight((rest, { range }) => cutParagraph(rest, range[0], range[1]), text);
}

const describeInlineTable = (path: string[]) =>
  `defines ${path.join(".")} or its parent inline, which AIM can't edit; give each server a [table] of its own`;

/** Writes one table, and leaves every character outside it alone. */
export function setTomlTable(text: string | undefined, path: string[], table: Record<string, unknown>): string {
  const before = text ?? "";
  if (isDeepStrictEqual(readToml(before, path), table)) return before;

  const lines = [`[${path.join(".")}]`, ...printAssignments(table)].join("\n");
  const [first, ...others] = findTables(before, path);
  const rest = removeTables(before, others);
  const after = first
    ? rest.slice(0, first.range[0]) + matchLineEnds(before, lines) + rest.slice(first.range[1])
    : appendParagraph(before, lines);
  parseTree(after, () => describeInlineTable(path));
  return after;
}

/** `undefined` when the table was all that the file held. */
export function removeTomlTable(text: string, path: string[]): string | undefined {
  const after = removeTables(text, findTables(text, path));
  if (readToml(after, path) !== undefined)
    throw new AimError("invalid", `${describeInlineTable(path)}, then run again`);
  return after || undefined;
}
