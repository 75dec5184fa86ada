// Tells a page's content from what its site or its exporter put around it.
import { isHidden } from "../hidden-html.js";
import { findMarkOfIcon } from "../verdict-marks.js";
import { inlineFootnotes } from "./html-notes.js";
import {
  createText,
  type Element,
  findAll,
  getTextContent,
  isElement,
  listClasses,
  type Node,
  readAttribute,
} from "./html-tree.js";

const CHROME_TAGS = new Set(["nav", "footer", "button", "dialog", "datalist"]);
const CHROME_ROLES = new Set(["navigation", "banner", "contentinfo", "search", "complementary"]);
const CHROME_NAMES = new Set(
  `toc toc-macro table_of_contents breadcrumbs breadcrumb breadcrumb-section sidebar navbar footer cookie-banner
  page-metadata plugin_attachments_container plugin_pagetree aui-icon emoticon page-header-icon
  headerlink hash-link linenos lineno gutter footnote-ref footnote-back conum`.split(/\s+/),
);
/** The attribute that gives a tab's label to its panel. */
export const TAB_LABEL = "aim-tab";
/** Selectors for the main content, the most specific first: Confluence, Notion, then any site. */
const CONTENT: ((element: Element) => boolean)[] = [
  (element) => readAttribute(element, "id") === "main-content",
  (element) => element.tagName === "article" && listClasses(element).includes("page"),
  (element) => element.tagName === "main" || readAttribute(element, "role") === "main",
  (element) => element.tagName === "body",
];

export function extractPage(root: Node[]): { title: string; content: Node[] } {
  const [titleElement] = findAll(root, (element) => element.tagName === "title");
  const title = titleElement ? getTextContent(titleElement).trim() : "";
  const isConfluence = findAll(root, (element) => readAttribute(element, "id") === "title-text").length > 0;

  labelTabs(root);
  inlineFootnotes(root);
  const shown = prune(root, findHiddenClasses(root));
  const content = CONTENT.map((matches) => findAll(shown, matches)).find((found) => found.length > 0) ?? [];
  if (isConfluence) return { title: title.replace(/^.*? : /, ""), content };
  return { title: findAll(content, (element) => element.tagName === "h1").length > 0 ? "" : title, content };
}

function prune(nodes: Node[], hidden: Set<string>): Node[] {
  const kept = nodes.map(drawMark).filter((node) => !isElement(node) || !isLeftOut(node, hidden));
  for (const node of kept) if (isElement(node)) node.childNodes = prune(node.childNodes, hidden);
  return kept;
}

/** Replaces a tick or cross icon by its character, even when it is hidden from screen readers. */
function drawMark(node: Node): Node {
  if (!isElement(node) || !/^(?:img|svg|i|span)$/.test(node.tagName)) return node;
  const mark = findMarkOfIcon((name) => readAttribute(node, name));
  return mark && (node.tagName === "svg" || !getTextContent(node).trim()) ? createText(mark) : node;
}

/** Each tab's panel gets its label, since a click shows any of them. */
function labelTabs(root: Node[]): void {
  const withRole = (role: string) => findAll(root, (element) => readAttribute(element, "role") === role);
  const [tabs, panels] = [withRole("tab"), withRole("tabpanel")];
  if (tabs.length !== panels.length) return;
  panels.forEach((panel, index) => {
    const tab = tabs[index];
    if (tab) panel.attrs.push({ name: TAB_LABEL, value: getTextContent(tab).trim() });
    if (tab) tab.childNodes = [];
  });
}

function isLeftOut(element: Element, hidden: Set<string>): boolean {
  const { tagName } = element;
  const classes = listClasses(element);
  // Confluence folds these, and a click shows them.
  if (tagName === "html" || tagName === "body" || classes.includes("expand-content")) return false;
  if (readAttribute(element, "role") === "tabpanel") return false;
  const id = readAttribute(element, "id") ?? "";
  const isSection = tagName === "section" || /^h\d$/.test(tagName);
  return (
    isHidden(tagName, (name) => readAttribute(element, name)) ||
    CHROME_TAGS.has(tagName) ||
    CHROME_ROLES.has(readAttribute(element, "role") ?? "") ||
    (!isSection && CHROME_NAMES.has(id.toLowerCase())) ||
    hidden.has(`#${id}`) ||
    classes.some((name) => CHROME_NAMES.has(name) || hidden.has(`.${name}`))
  );
}

/** The plain class and id selectors that the page's own style sheets hide, outside media queries. */
function findHiddenClasses(root: Node[]): Set<string> {
  const css = findAll(root, (element) => element.tagName === "style")
    .map(getTextContent)
    .join("\n");
  const hidden = new Set<string>();
  let depth = 0;
  for (const rule of css.split("}")) {
    const [selectors = "", ...bodies] = rule.split("{");
    if (depth === 0 && bodies.length === 1 && isHidden("", (name) => (name === "style" ? bodies[0] : undefined))) {
      for (const selector of selectors.split(",")) hidden.add(selector.trim());
    }
    depth = Math.max(0, depth + bodies.length - 1);
  }
  return hidden;
}
