import { createText, type Element, findAll, isElement, listClasses, type Node, readAttribute } from "./html-tree.js";

const CALL_CLASSES = ["footnote", "footnote-ref", "footnote-reference"];
const BLOCK_TAGS = /^(?:p|div|ul|ol|li|blockquote)$/;

/** Moves each footnote to where it is called, since it often holds the exception to its sentence. */
export function inlineFootnotes(root: Node[]): void {
  const calls = findAll(root, (element) => findCall(element) !== undefined);
  if (calls.length === 0) return;
  const byId = new Map<string | undefined, Element>();
  findAll(root, (element) => !byId.set(readAttribute(element, "id"), element));

  const wordsByNote = new Map<Element, Node[]>();
  for (const call of calls) {
    const id = readAttribute(findCall(call) ?? call, "href")?.slice(1) ?? "";
    const note = byId.get(id);
    // A note that calls a note, perhaps itself, stays where it is.
    if (!note || findAll([note], (element) => findCall(element) !== undefined).length > 0) continue;
    const words = wordsByNote.get(note) ?? flatten(note.childNodes);
    wordsByNote.set(note, words);
    const [first, last] = [words[0], words.at(-1)];
    // Asciidoctor writes a dot after the note's number.
    if (first && "value" in first) first.value = first.value.replace(/^[\s.]+/, "");
    if (last && "value" in last) last.value = last.value.trimEnd();
    Object.assign(call, { tagName: "span", attrs: [], childNodes: [createText(" ("), ...words, createText(")")] });
    note.childNodes = [];
  }
}

/** The link to a note that this element is, or that it raises. */
function findCall(element: Element): Element | undefined {
  const link = element.tagName === "sup" ? element.childNodes.find(isElement) : element;
  if (link?.tagName !== "a" || !readAttribute(link, "href")?.startsWith("#")) return undefined;
  const isCall =
    readAttribute(link, "role") === "doc-noteref" ||
    [...listClasses(link), ...listClasses(element)].some((name) => CALL_CLASSES.includes(name));
  return isCall ? link : undefined;
}

/** A note's words on one line, without its number and its link back. */
function flatten(nodes: Node[]): Node[] {
  const flat = nodes.flatMap((node): Node[] => {
    if (!isElement(node)) return [node];
    const isLinkBack =
      node.tagName === "a" && /^#_?(?:fnref|footnoteref|user-content-fnref)/.test(readAttribute(node, "href") ?? "");
    if (isLinkBack || listClasses(node).includes("label")) return [];
    return BLOCK_TAGS.test(node.tagName) ? [createText(" "), ...flatten(node.childNodes)] : [node];
  });
  const isWorded = (node: Node) => !("value" in node) || node.value.trim() !== "";
  return flat.slice(Math.max(0, flat.findIndex(isWorded)), flat.findLastIndex(isWorded) + 1);
}
