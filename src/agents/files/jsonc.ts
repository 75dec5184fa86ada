// The library reads; the splices are made here, because its own `modify` deletes the comments beside what it removes
// and reformats the lines beside what it adds.

import { isDeepStrictEqual } from "node:util";
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { AimError } from "../../common/errors.js";
import { matchLineEnds } from "./line-ends.js";

/** `undefined` for a file that holds only comments, or nothing. */
function parseJsonc(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return tree;
  const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  const line = text.slice(0, error.offset).split("\n").length;
  throw new AimError("invalid", `is not valid JSON (line ${line}: ${cause.toLowerCase()}); mend it, then run again`);
}

function findNode(text: string, path: JSONPath): Node | undefined {
  const tree = parseJsonc(text);
  return tree && findNodeAtLocation(tree, path);
}

export function readJson(text: string, path: JSONPath): unknown {
  const node = findNode(text, path);
  // The library's objects have no prototype, which deep comparisons would notice.
  return node && structuredClone(getNodeValue(node));
}

const getEnd = (node: Node) => node.offset + node.length;
const splice = (text: string, start: number, end: number, put = "") => text.slice(0, start) + put + text.slice(end);
const endOfTextBefore = (text: string, offset: number) => text.slice(0, offset).trimEnd().length;
const indentUnit = (text: string) => /^([ \t]+)"/m.exec(text)?.[1] ?? "  ";

function readIndent(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function printValue(text: string, value: unknown, indent: string): string {
  return matchLineEnds(text, JSON.stringify(value, null, indentUnit(text)).replaceAll("\n", `\n${indent}`));
}

function findCommaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(getEnd(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Adds a last member to an object, or with a number as `key` a last item to a list. */
function append(text: string, parent: Node, key: string | number, value: unknown): string {
  const label = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
  const last = parent.children?.at(-1);
  const close = getEnd(parent) - 1;
  const at = endOfTextBefore(text, close);
  const isOneLine = !text.slice(parent.offset, close).includes("\n");
  const outer = readIndent(text, parent.offset);
  const indent = last && !isOneLine ? readIndent(text, last.offset) : outer + indentUnit(text);
  const lineBreak = matchLineEnds(text, "\n");

  const member =
    last && isOneLine
      ? ` ${label}${JSON.stringify(value)}`
      : lineBreak + indent + label + printValue(text, value, indent);
  if (!last) return splice(text, at, at, isOneLine ? member + lineBreak + outer : member);
  if (findCommaAfter(text, last) !== undefined) return splice(text, at, at, `${member},`);
  return splice(splice(text, at, at, member), getEnd(last), getEnd(last), ",");
}

/** Sets a value, creating what leads to it, and leaves every other character alone. An index of -1 adds to a list. */
export function setJson(text: string | undefined, path: JSONPath, value: unknown): string {
  if (!text || !parseJsonc(text)) return setJson(`${text?.trim() ? `${text.trimEnd()}\n` : ""}{}\n`, path, value);
  const node = findNode(text, path);
  if (node && isDeepStrictEqual(readJson(text, path), value)) return text;
  if (node) return splice(text, node.offset, getEnd(node), printValue(text, value, readIndent(text, node.offset)));

  const [parentPath, key = ""] = [path.slice(0, -1), path.at(-1)];
  const parent = findNode(text, parentPath);
  if (!parent) return setJson(text, parentPath, typeof key === "string" ? { [key]: value } : [value]);
  const expected = typeof key === "string" ? "object" : "array";
  if (parent.type === expected) return append(text, parent, key, value);
  const where = parentPath.length > 0 ? `at "${parentPath.join(".")}"` : "at its top";
  throw new AimError("invalid", `should hold an ${expected} ${where}; mend it, then run again`);
}

function cut(text: string, member: Node, siblings: Node[]): string {
  const comma = findCommaAfter(text, member);
  const rest = comma === undefined ? text : splice(text, comma, comma + 1);
  const blankStart = endOfTextBefore(rest, member.offset);
  // A line break that may end a comment must stay if more follows on the member's line.
  const followsComment = rest.slice(rest.lastIndexOf("\n", blankStart - 1) + 1, blankStart).includes("//");
  const sharesItsLine = !/^[ \t]*\r?\n/.test(rest.slice(getEnd(member)));
  const start = followsComment && sharesItsLine ? member.offset : blankStart;
  const shorter = splice(rest, start, getEnd(member));

  const previous = siblings[siblings.indexOf(member) - 1];
  const dangling = comma === undefined && previous ? findCommaAfter(shorter, previous) : undefined;
  return dangling === undefined ? shorter : splice(shorter, dangling, dangling + 1);
}

/** Removes a value, then the containers that this leaves empty. `undefined` when nothing is left of the file. */
export function removeJson(text: string, path: JSONPath): string | undefined {
  const node = findNode(text, path);
  if (!node) return text;
  const member = node.parent?.type === "property" ? node.parent : node;
  if (!member.parent) return splice(text, node.offset, getEnd(node)).trim() ? text : undefined;

  const shorter = cut(text, member, member.parent.children ?? []);
  const parent = findNode(shorter, path.slice(0, -1));
  const isEmpty = parent && shorter.slice(parent.offset + 1, getEnd(parent) - 1).trim() === "";
  return isEmpty ? removeJson(shorter, path.slice(0, -1)) : shorter;
}
