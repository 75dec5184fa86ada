import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { MAX_HTML_NESTING, tooDeep } from "../limits.js";

export type Element = Tree.Element;
export type Node = Tree.ChildNode;

/** The tree that a browser would build. Depth is refused while parsing, which slows down with it. */
export function parseHtml(html: string): Node[] {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > MAX_HTML_NESTING) throw tooDeep(MAX_HTML_NESTING);
    },
    onItemPop() {
      depth--;
    },
  };
  return parse(html, { treeAdapter }).childNodes;
}

export function isElement(node: Node): node is Element {
  return "tagName" in node;
}

export function readAttribute(element: Element, name: string): string | undefined {
  return element.attrs.find((attribute) => attribute.name === name)?.value;
}

export function listClasses(element: Element): string[] {
  return readAttribute(element, "class")?.split(/\s+/) ?? [];
}

/** The outermost elements that match, in document order. */
export function findAll(nodes: Node[], matches: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const node of nodes) {
    if (!isElement(node)) continue;
    if (matches(node)) found.push(node);
    else findAll(node.childNodes, matches, found);
  }
  return found;
}

export function createText(value: string): Node {
  return defaultTreeAdapter.createTextNode(value);
}

export function getTextContent(node: Node): string {
  if (!isElement(node)) return "value" in node ? node.value : "";
  const text = node.childNodes.map(getTextContent).join("");
  return node.tagName === "br" || (node.tagName === "div" && !text.endsWith("\n")) ? `${text}\n` : text;
}
