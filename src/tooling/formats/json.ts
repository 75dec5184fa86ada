import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { ConfigNode, TextFile } from "./node.js";

/** Comments and trailing commas are allowed, as in tsconfig.json. */
export function parseJson(file: TextFile): ConfigNode {
  const errors: ParseError[] = [];
  const tree = parseTree(file.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [fault] = errors;
  if (fault) throw new Error(`${printParseErrorCode(fault.error)} at line ${file.lineAt(fault.offset)}`);

  function convert({ type, offset, length, value, children = [] }: Node, start = offset): ConfigNode {
    const node = file.nodeAt(start, offset + length, value === undefined ? undefined : String(value));
    for (const child of children) {
      const [key, entry] = child.children ?? [];
      if (type === "array") node.items.push(convert(child));
      else if (key && entry) node.entries.set(key.value, convert(entry, key.offset));
    }
    return node;
  }
  return tree ? convert(tree) : file.nodeAt(0, 0);
}
