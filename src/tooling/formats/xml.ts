import { Parser } from "htmlparser2";
import type { ConfigNode, TextFile } from "./node.js";

/** An element's children are its items, and its entries too: the first of each name. An attribute is `@name`. */
export function parseXml(file: TextFile): ConfigNode {
  const document = file.valueAt(1, undefined);
  const open = [document];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const [parent, element] = [open.at(-1) ?? document, file.nodeAt(parser.startIndex, parser.endIndex, "")];
        for (const [key, value] of Object.entries(attributes))
          element.entries.set(`@${key}`, file.nodeAt(parser.startIndex, parser.endIndex, value));
        parent.items.push(element);
        if (!parent.entries.has(name)) parent.entries.set(name, element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element?.text !== undefined) element.text += text;
      },
      onclosetag(name, isImplied) {
        const element = open.pop() ?? document;
        if (isImplied && file.text[parser.endIndex - 1] !== "/")
          throw new Error(`<${name}> at line ${element.first} is never closed`);
        element.text = element.items.length > 0 ? undefined : element.text?.trim();
        element.last = file.lineAt(parser.endIndex);
      },
    },
    { xmlMode: true },
  );
  parser.end(file.text);
  const [root] = document.items;
  if (!root) throw new Error("it holds no XML element");
  return root;
}

/** An element and all those inside it. */
export function listElements(root: ConfigNode): ConfigNode[] {
  const elements = [root];
  for (const { items } of elements) for (const item of items) elements.push(item);
  return elements;
}
