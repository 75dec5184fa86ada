// Confluence's storage format is XHTML with `ac:` and `ri:` elements. Each becomes the HTML that its page shows.
import { plural } from "../../common/text.js";
import { CROSS, findMarkByName } from "../verdict-marks.js";
import {
  createElement,
  findChild,
  findDescendants,
  listChildren,
  parseXml,
  readText,
  writeXml,
  type XmlElement,
  type XmlNode,
} from "./xml.js";

/** Confluence's "note" is its yellow panel with a warning sign; the newer editor's is a plain note. */
const PANEL_LABELS = new Map(Object.entries({ info: "info", tip: "tip", note: "warning", warning: "warning" }));
/** Macros that only list or point at other pages. */
const NAVIGATION = new Set(
  `toc children pagetree pagetreesearch anchor livesearch recently-updated contentbylabel attachments contributors
  listlabels popular-labels create-from-template detailssummary profile profile-picture change-history`.split(/\s+/),
);
const UNSHOWN = new Set(
  "ac:parameter ac:placeholder ac:task-id ac:task-uuid ac:task-status ac:adf-attribute".split(" "),
);
const BLOCKS = new Set("ac:layout ac:layout-section ac:layout-cell ac:rich-text-body ac:adf-content".split(" "));

/** Whether a page holds what only an XML parser reads rightly: Confluence's elements, or a closed `<time/>` or `<title/>`. */
export function needsXmlParser(page: string): boolean {
  return /<(?:ac|ri|at):[a-z]|<(?:time|title|script|a)\b[^<>]{0,500}\/>|^\s*<\?xml/.test(page);
}

export function renderStorage(page: string): { html: string; warnings: string[] } {
  const unread: string[] = [];
  const renderAll = (parent: XmlElement | undefined): XmlNode[] => parent?.children.flatMap(render) ?? [];

  function render(node: XmlNode): XmlNode[] {
    if (typeof node === "string") return [node];
    const { name, attributes } = node;
    if (UNSHOWN.has(name)) return [];
    if (BLOCKS.has(name)) return [createElement("div", renderAll(node))];
    switch (name) {
      case "ac:structured-macro":
      case "ac:macro":
        return renderMacro(node);
      case "ac:link":
        return renderLink(node);
      case "ac:image": {
        const file = findChild(node, "ri:attachment")?.attributes["ri:filename"] ?? "";
        const icon = findMarkByName(attributes["ac:alt"] ?? file.replace(/\.\w+$/, ""));
        return [icon ?? "", ...renderAll(findChild(node, "ac:caption"))];
      }
      case "ac:emoticon":
        return [renderEmoticon(node)];
      case "ac:task-list":
        return [createElement("ul", renderAll(node), { class: "inline-task-list" })];
      case "ac:task": {
        const isDone = readText(findChild(node, "ac:task-status")).trim() === "complete";
        return [createElement("li", renderAll(node), { class: isDone ? "checked" : "" })];
      }
      case "ac:adf-extension":
        return renderExtension(node);
      case "at:declarations":
        return [];
      case "at:var":
        return [`{${attributes["at:name"]}}`];
      default:
        if (/^(?:ac|ri):/.test(name)) return renderAll(node);
        // A browser reads no entity in a style sheet, and CDATA may hide anything in a script.
        return name === "script" ? [] : [{ ...node, children: renderAll(node) }];
    }
  }

  function renderMacro(macro: XmlElement): XmlNode[] {
    const name = macro.attributes["ac:name"]?.toLowerCase() ?? "";
    const parameters = listChildren(macro, "ac:parameter");
    const parameter = (wanted: string) =>
      readText(parameters.find(({ attributes }) => attributes["ac:name"] === wanted)).trim();
    const title = parameter("title") ? [createElement("div", [parameter("title")], { class: "title" })] : [];
    const plain = findChild(macro, "ac:plain-text-body");
    const rich = findChild(macro, "ac:rich-text-body");

    if (NAVIGATION.has(name) || parameter("hidden") === "true" || /^(?:hide|hidden|comment)$/.test(name)) return [];
    if (name === "status") return [parameter("title") || parameter("colour")];
    if (name === "jira" && parameter("key")) return [parameter("key")];
    if (name === "html") return renderAll(parseXml(readText(plain), {}));
    if (plain) return [...title, createElement("pre", [readText(plain)], { "data-language": parameter("language") })];
    if (!rich) {
      unread.push(name);
      return [];
    }
    const label = PANEL_LABELS.get(name);
    const frame = label ? `admonition ${label}` : name === "panel" ? "panel" : "";
    const isInline = listChildren(rich).length === 0 && !frame;
    return [createElement(isInline ? "span" : "div", [...title, ...renderAll(rich)], { class: frame })];
  }

  function renderLink(link: XmlElement): XmlNode[] {
    const body = renderAll(findChild(link, "ac:link-body") ?? findChild(link, "ac:plain-text-link-body"));
    const target = listChildren(link).find(({ name }) => name.startsWith("ri:"));
    const names = ["ri:content-title", "ri:filename", "ri:value", "ri:username", "ri:space-key"];
    const named = names.map((name) => target?.attributes[name]).find(Boolean) ?? link.attributes["ac:anchor"];
    // A mention holds an account's id alone.
    const label = body.some((node) => readText(node).trim()) ? body : [named ?? (target ? "@user" : "")];
    return [createElement("a", label, { href: target?.attributes["ri:value"] ?? "" })];
  }

  /** The newer editor writes its panels and decisions twice: as a tree of its own, and as HTML. */
  function renderExtension(extension: XmlElement): XmlNode[] {
    const node = findChild(extension, "ac:adf-node");
    const contents = findDescendants(node, "ac:adf-content");
    const fallback = renderAll(findChild(extension, "ac:adf-fallback"));
    if (node?.attributes.type === "panel" && contents.length > 0) {
      const type = listChildren(node, "ac:adf-attribute").find(({ attributes }) => attributes.key === "panel-type");
      return [createElement("div", contents.flatMap(render), { class: `admonition ${readText(type)}` })];
    }
    if (fallback.length + contents.length === 0) unread.push(node?.attributes.type ?? "extension");
    return fallback.length > 0 ? fallback : contents.flatMap(render);
  }

  const html = writeXml(
    createElement("", renderAll(parseXml(page, { recognizeCDATA: true, recognizeSelfClosing: true }))),
  );
  const names = [...new Set(unread)].slice(0, 5).join(", ").slice(0, 200);
  const warning = `the content of ${plural(unread.length, "macro")} (${names}) is not in the page, and was not read: ingest what it shows as well`;
  return { html, warnings: unread.length > 0 ? [warning] : [] };
}

function renderEmoticon({ attributes }: XmlElement): string {
  const name = attributes["ac:name"] ?? "";
  const fallback = attributes["ac:emoji-fallback"] ?? "";
  // Confluence draws "minus" as a no-entry sign, and names every newer emoji "blue-star".
  const mark =
    name === "minus" ? CROSS : (findMarkByName(attributes["ac:emoji-shortname"] ?? "") ?? findMarkByName(name));
  return mark ?? (/^\p{Extended_Pictographic}/u.test(fallback) ? fallback : name === "warning" ? "⚠️" : "");
}
