import { labelOfClasses, labelOfEmoji, labelOfWord } from "../callout-labels.js";
import { type Draft, type DraftItem, joinText, qualify, type Run } from "./draft.js";
import { readSymbols } from "./fonts.js";
import { writeFormula } from "./formula.js";
import { TAB_LABEL } from "./html-page.js";
import {
  type Element,
  findAll,
  getTextContent,
  isElement,
  listClasses,
  type Node,
  readAttribute,
} from "./html-tree.js";
import { convertTable } from "./tables.js";
import { createElement, type XmlElement } from "./xml.js";

type Style = Omit<Run, "text"> & { font?: string };

const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure form h1 h2 h3 h4 h5 h6
  header hgroup hr li main ol p pre section summary table ul`.split(/\s+/),
);
const CODE_TAGS = new Set(["code", "kbd", "samp", "tt"]);
const PANEL_TITLES = ["title", "admonition-title", "markdown-alert-title", "panelHeader", "expand-control"];
const TYPED_MARKER = /^\s*(?:[-*•]|\d{1,2}[.)])\s/;
/** The class by which the AsciiDoc converter passes a block's line. */
export const LINE_CLASS = "aim-line-";

export function readDrafts(nodes: Node[], inherited: Style = {}): Draft[] {
  const drafts: Draft[] = [];
  let runs: Run[] = [];
  let afterBreak = false;
  const endParagraph = () => {
    if (runs.some((run) => run.text.trim() || run.image)) drafts.push({ kind: "paragraph", runs });
    runs = [];
  };

  function visit(node: Node, style: Style): void {
    if (!isElement(node)) {
      const text = "value" in node ? node.value.replace(/[ \t\r\n\f]+/g, " ") : "";
      if (afterBreak && TYPED_MARKER.test(text)) endParagraph();
      if (text.trim()) afterBreak = false;
      runs.push({ ...style, text: readSymbols(text, style.font ?? "") });
    } else if (node.tagName === "br") {
      if (afterBreak) endParagraph();
      afterBreak = true;
      runs.push({ text: "\n" });
    } else if (node.tagName === "img") runs.push({ text: "", image: readAttribute(node, "src") ?? "" });
    else if (isCheckbox(node)) runs.push({ text: isChecked(node) ? "[x] " : "[ ] " });
    else if (node.tagName === "math") runs.push({ ...style, text: writeFormula(toXml(node)) });
    else if (node.childNodes.length === 0 && !BLOCKS.has(node.tagName)) runs.push({ ...style, text: readValue(node) });
    else if (BLOCKS.has(node.tagName)) {
      endParagraph();
      for (const draft of convertBlock(node, style)) append(drafts, draft);
    } else {
      const inner = readStyle(node, style);
      for (const child of node.childNodes) visit(child, inner);
    }
  }

  for (const node of nodes) visit(node, inherited);
  endParagraph();
  return drafts;
}

/** Notion exports each item as a list of its own. */
function append(drafts: Draft[], draft: Draft): void {
  const last = drafts.at(-1);
  const follows =
    last?.kind === "list" && draft.kind === "list" && draft.start === (last.start && last.start + last.items.length);
  if (!follows) drafts.push(draft);
  else for (const item of draft.items) last.items.push(item);
}

function toXml({ tagName, childNodes }: Element): XmlElement {
  return createElement(
    tagName,
    childNodes.map((node) => (isElement(node) ? toXml(node) : getTextContent(node))),
  );
}

/** What an empty element shows all the same: a date, or a filled-in field. */
function readValue(element: Element): string {
  const isField =
    element.tagName === "input" && /^(?:text|number|date)$/.test(readAttribute(element, "type") ?? "text");
  return readAttribute(element, isField ? "value" : "datetime") ?? "";
}

function readStyle(element: Element, outer: Style): Style {
  const { tagName } = element;
  const css = readAttribute(element, "style") ?? "";
  const script = /^su[pb]$/.exec(tagName)?.[0] ?? /vertical-align: ?(su[pb])/.exec(css)?.[1];
  const font = readAttribute(element, "face") ?? /(?:^|[; ])font-family: ?([^;]+)/.exec(css)?.[1] ?? outer.font;
  const style: Style = { ...outer, font, script: script === "sup" || script === "sub" ? script : outer.script };
  if (CODE_TAGS.has(tagName)) return { ...style, code: true };
  if (tagName === "a") return { ...style, link: readAttribute(element, "href") };
  // Google Docs wraps a whole document in a <b> of normal weight.
  if (/font-weight: ?(?:normal|400)/.test(css)) return { ...style, bold: false };
  return tagName === "b" || tagName === "strong" || /font-weight: ?(?:bold|[6-9]00)/.test(css)
    ? { ...style, bold: true }
    : style;
}

function isCheckbox(element: Element): boolean {
  return (
    readAttribute(element, "type") === "checkbox" ||
    listClasses(element).some((name) => /^checkbox-o(?:n|ff)$/.test(name))
  );
}

function isChecked(element: Element): boolean {
  return readAttribute(element, "checked") !== undefined || listClasses(element).includes("checkbox-on");
}

function readLineNumber(element: Element): number | undefined {
  const name = listClasses(element).find((name) => name.startsWith(LINE_CLASS));
  return Number(name?.slice(LINE_CLASS.length)) || undefined;
}

function convertBlock(element: Element, style: Style): Draft[] {
  const drafts = convertUnplaced(element, style);
  const [first] = drafts;
  const line = readLineNumber(element);
  if (first && line) first.line = line;
  return drafts;
}

function convertUnplaced(element: Element, style: Style): Draft[] {
  const { tagName, childNodes } = element;
  const classes = listClasses(element);
  if (tagName === "pre") return [{ kind: "code", language: readLanguage(element), text: getTextContent(element) }];
  if (tagName === "ul" || tagName === "ol") return [readList(element)];
  if (tagName === "table") return readTable(element);
  if (/^h[1-6]$/.test(tagName)) {
    const runs = readDrafts(childNodes).flatMap((draft) => ("runs" in draft ? [...draft.runs, { text: " " }] : []));
    return [{ kind: "heading", level: Number(tagName[1]), runs }];
  }
  if (tagName === "dt" || tagName === "summary" || PANEL_TITLES.some((name) => classes.includes(name))) {
    return labelOfWord(getTextContent(element).trim()) ? [] : readDrafts(childNodes, { bold: true });
  }

  const tab = readAttribute(element, TAB_LABEL);
  if (tab) return qualify(tab, readDrafts(childNodes));

  const label = labelOfClasses(classes.join(" "));
  const isQuote =
    tagName === "blockquote" || tagName === "aside" || (classes.includes("panel") && !classes.includes("code"));
  if (label === undefined && !isQuote) return readDrafts(childNodes, style);

  // Asciidoctor lays an admonition out as a table, with its icon in the first cell.
  const body = classes.includes("admonitionblock")
    ? findAll(childNodes, (cell) => listClasses(cell).includes("content"))[0]
    : element;
  const drafts = readDrafts(body?.childNodes ?? []);
  const opening = drafts[0]?.kind === "paragraph" ? joinText(drafts[0].runs).trim() : "";
  const isIcon = /^\p{Extended_Pictographic}\ufe0f?$/u.test(opening);
  return [
    {
      kind: "callout",
      label: (isIcon && labelOfEmoji(opening)) || (label ?? ""),
      drafts: isIcon ? drafts.slice(1) : drafts,
    },
  ];
}

function readLanguage(pre: Element): string {
  const code = findAll(pre.childNodes, (element) => element.tagName === "code").slice(0, 1);
  const hints = [pre, ...code]
    .flatMap((element) => element.attrs.map(({ name, value }) => `${name}=${value}`))
    .join(" ");
  const language =
    /(?:brush: ?|\blang(?:uage)?-|data-lang(?:uage)?=|sourceCode )([\w+#]+)/.exec(hints)?.[1]?.toLowerCase() ?? "";
  return language === "none" ? "" : language;
}

function readList(list: Element): Draft {
  const isTaskList = listClasses(list).includes("inline-task-list");
  const items: DraftItem[] = [];
  for (const node of list.childNodes) {
    const last = items.at(-1);
    if (!isElement(node) || node.tagName !== "li") {
      // Editors often put a nested list beside its item, not inside it.
      const drafts = readDrafts([node]);
      if (last) for (const draft of drafts) last.drafts.push(draft);
      else if (drafts.length > 0) items.push({ drafts });
      continue;
    }
    const drafts = readDrafts(node.childNodes);
    if (isTaskList && drafts[0]?.kind === "paragraph") {
      drafts[0].runs.unshift({ text: listClasses(node).includes("checked") ? "[x] " : "[ ] " });
    }
    items.push({ line: readLineNumber(node), drafts });
  }
  const start = /^\d{1,6}$/.exec(readAttribute(list, "start") ?? "")?.[0] ?? "1";
  return { kind: "list", start: list.tagName === "ol" ? Number(start) : undefined, items };
}

function readTable(table: Element): Draft[] {
  const captions = table.childNodes.filter((node) => isElement(node) && node.tagName === "caption");
  const grid = findAll(table.childNodes, (element) => element.tagName === "tr").map((row) =>
    row.childNodes.filter(isElement),
  );
  const span = (cell: Element, name: string) => Number(readAttribute(cell, name)) || 1;
  const rows = grid.map((cells) =>
    cells.map((cell) => ({
      drafts: readDrafts(cell.childNodes),
      colSpan: span(cell, "colspan"),
      rowSpan: span(cell, "rowspan"),
    })),
  );
  // In a table of properties, the headers run down the side.
  const hasSideHeaders = grid[0]?.[0]?.tagName === "th" && grid[0][1]?.tagName === "td";
  return [...readDrafts(captions), ...convertTable(hasSideHeaders ? [[], ...rows] : rows)];
}
