import { stripInvisible } from "../../common/text.js";
import type { Container } from "../builder.js";
import { decodeEntities } from "./parser.js";
import type { ReaderState } from "./state.js";
import { findCalloutLabel, isComponent, isMarkup, parseTag, readAttribute, type Tag } from "./tags.js";

const GROUPS = new Set(["div", "section", "figure"]);
const TABS = new Set(["tab", "tabitem", "tabs.tab", "tabpanel"]);
const BREAKS = new Set(
  "p hr details summary dl dt dd thead tbody tfoot caption colgroup center figcaption article main header footer nav body html".split(
    " ",
  ),
);
const SCRIPTS = new Set(["script", "style", "textarea"]);
/** Elements that the next of their kind closes, and the containers past which it doesn't. */
const SELF_ENDING: Record<string, string[]> = { li: ["ul", "ol"], tr: ["table"], td: ["tr", "table"] };

/** Reads a block of HTML or JSX inside Markdown: its tags give the structure, and the text between them is Markdown. */
export function readEmbeddedHtml(html: string, firstLine: number, reading: ReaderState): void {
  const { builder, visibility, closed, locator } = reading;
  let line = firstLine;
  let start = 0;
  let lastTagEnd: number | undefined;
  const advanceTo = (end: number) => {
    const passed = html.slice(start, end);
    line += passed.split("\n").length - 1;
    start = end;
    return passed;
  };
  const readTextTo = (end: number, tagLength = 0) => {
    const from = line;
    const text = advanceTo(end);
    const tag = tagLength > 0 ? locator.locate(html.slice(end, end + tagLength), line) : undefined;
    if (text.trim()) reading.readNested(text, from, { start: lastTagEnd, end: tag?.start });
    lastTagEnd = tag?.end;
  };

  const opening = /<(?:!--|[!?]|\/?[a-z])|`[^`\n]{1,200}`/gi;
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    if (match[0].startsWith("`")) continue;
    const tag = parseTag(html, match.index);
    if (/^<[!?]/.test(match[0])) {
      const end = findEnd(html, match[0] === "<!--" ? /-->/g : />/g, match.index + 2);
      // Within a sentence, a comment is left to the inline parser, so that the sentence stays whole.
      if (end === html.length || !html.slice(start, Math.min(match.index, start + 200)).trim()) {
        readTextTo(match.index, end - match.index);
        advanceTo(end);
      }
      opening.lastIndex = end;
    } else if (tag && (tag.name === "div" || isMarkup(tag, closed)) && isStructural(tag)) {
      readTextTo(match.index, tag.length);
      advanceTo(match.index + tag.length);
      if (!tag.closing && (tag.name === "pre" || SCRIPTS.has(tag.name))) {
        const from = line;
        const content = advanceTo(findEnd(html, new RegExp(`</${tag.name}\\s*>`, "gi"), start));
        if (tag.name === "pre" && !visibility.hidden && readAttribute(tag, "hidden") === undefined) {
          const language = /\blang(?:uage-|=")([\w+#-]+)/.exec(tag.attributes + content)?.[1]?.toLowerCase() ?? "";
          const text = stripInvisible(decodeEntities(content.replace(/<[^<>]*>/g, "")))
            .replace(/^\n/, "")
            .trimEnd();
          builder.add({ kind: "code", lines: [from, line], language, text });
        }
      } else if (!visibility.pass(tag)) applyTag(tag, line, reading);
      opening.lastIndex = start;
    }
  }
  readTextTo(html.length);
}

function findEnd(html: string, closing: RegExp, from: number): number {
  closing.lastIndex = from;
  return closing.test(html) ? closing.lastIndex : html.length;
}

function isStructural(tag: Tag): boolean {
  const { name, written } = tag;
  return (
    BREAKS.has(name) || SCRIPTS.has(name) || name === "pre" || isComponent(written) || findContainer(tag) !== undefined
  );
}

function applyTag(tag: Tag, line: number, { builder }: ReaderState): void {
  const name = tag.name === "th" ? "td" : tag.name;
  if (tag.closing) {
    builder.close(name, line);
    return;
  }
  const container = findContainer(tag);
  if (!container || tag.selfClosing) return;
  if (Object.hasOwn(SELF_ENDING, name)) builder.close(name, 0, SELF_ENDING[name]);
  builder.open(name, container, line, true);
}

function findContainer(tag: Tag): Container | undefined {
  const { name } = tag;
  if (name === "ul") return { role: "list" };
  if (name === "ol") return { role: "list", start: Number(readAttribute(tag, "start")) || 1 };
  if (name === "li") return { role: "item" };
  if (name === "table") return { role: "table" };
  if (name === "tr") return { role: "row" };
  if (name === "td" || name === "th") return { role: "cell" };
  if (/^h[1-6]$/.test(name)) return { role: "heading", level: Number(name[1]) };
  if (!GROUPS.has(name) && name !== "aside" && name !== "blockquote" && !isComponent(tag.written)) return undefined;
  const condition =
    TABS.has(name) && ["label", "title", "name", "value"].map((key) => readAttribute(tag, key)).find(Boolean);
  if (condition) return { role: "group", condition };
  const label = findCalloutLabel(tag);
  if (label !== undefined) return { role: "callout", label };
  return GROUPS.has(name) ? { role: "group" } : undefined;
}
