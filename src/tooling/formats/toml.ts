import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import type { ConfigNode, TextFile } from "./node.js";

export function parseToml(file: TextFile): ConfigNode {
  const root = file.nodeAt(0, 0);

  /** The node at `keys`, made along with its parents where needed. A number is a place in an array of tables. */
  function descend(from: ConfigNode, keys: (string | number)[], start: number, end: number): ConfigNode {
    return keys.reduce((parent, key) => {
      const child = (typeof key === "number" ? parent.items[key] : parent.get(key)) ?? file.nodeAt(start, end);
      if (typeof key === "number") parent.items[key] = child;
      else parent.entries.set(key, child);
      return child;
    }, from);
  }

  function assign(table: ConfigNode, { key, value, range }: AST.TOMLKeyValue): void {
    const keys = key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
    fill(descend(table, keys, ...range), value);
  }

  function fill(node: ConfigNode, value: AST.TOMLContentNode): ConfigNode {
    if (value.type === "TOMLValue") node.text = String(value.value);
    else if (value.type === "TOMLInlineTable") for (const pair of value.body) assign(node, pair);
    else for (const element of value.elements) node.items.push(fill(file.nodeAt(...element.range), element));
    return node;
  }

  for (const part of parseTopLevel(file.text)) {
    if (part.type === "TOMLKeyValue") assign(root, part);
    else {
      const table = descend(root, part.resolvedKey, ...part.key.range);
      for (const pair of part.body) assign(table, pair);
    }
  }
  return root;
}

function parseTopLevel(text: string) {
  try {
    return parseTOML(text, { tomlVersion: "1.1" }).body[0].body;
  } catch (error) {
    throw error instanceof ParseError ? new Error(`${error.message} at line ${error.lineNumber}`) : error;
  }
}
