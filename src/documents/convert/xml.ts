import { Parser, type ParserOptions } from "htmlparser2";
import { MAX_HTML_NESTING, tooDeep } from "../limits.js";

/** Names keep their prefix, as in `w:p`. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

export function createElement(name: string, children: XmlNode[] = [], attributes = {}): XmlElement {
  return { name, attributes, children };
}

/** Gives a nameless element that holds the whole text. No entity that a file declares is ever expanded. */
export function parseXml(source: string, options: ParserOptions = { xmlMode: true }): XmlElement {
  const root = createElement("");
  const open = [root];
  const handler = {
    onopentag(name: string, attributes: Record<string, string>) {
      const element = createElement(name, [], attributes);
      open.at(-1)?.children.push(element);
      if (open.push(element) > MAX_HTML_NESTING) throw tooDeep(MAX_HTML_NESTING);
    },
    onclosetag: () => void open.pop(),
    ontext: (text: string) => void open.at(-1)?.children.push(text),
  };
  new Parser(handler, options).end(source);
  return root;
}

export function writeXml(node: XmlNode): string {
  if (typeof node === "string") return node.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const content = node.children.map(writeXml).join("");
  if (!node.name) return content;
  const attributes = Object.entries(node.attributes).map(([name, value = ""]) => ` ${name}="${writeXml(value)}"`);
  // To an HTML parser, `</br>` is a second break.
  return `<${node.name}${attributes.join("")}${node.name === "br" ? "/>" : `>${content}</${node.name}>`}`;
}

export function listChildren(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (name === undefined || node.name === name),
  );
}

/** Goes down by one name for each level. */
export function findChild(parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  return names.reduce((element, name) => listChildren(element, name)[0], parent);
}

/** The outermost elements of that name, at any depth, in document order. */
export function findDescendants(parent: XmlElement | undefined, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const child of listChildren(parent)) {
    if (child.name === name) found.push(child);
    else findDescendants(child, name, found);
  }
  return found;
}

export function readText(node: XmlNode | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(readText).join("") ?? "");
}
