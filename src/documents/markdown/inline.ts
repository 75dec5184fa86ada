import type { Token } from "markdown-it";
import { stripInvisible } from "../../common/text.js";
import { BAN_LABEL } from "../callout-labels.js";
import type { Inline } from "../model.js";
import { flattenScripts, type Script } from "../scripts.js";
import { CROSS, findMarkByName, findMarkOfIcon, unifyMarks } from "../verdict-marks.js";
import type { ReaderState } from "./state.js";
import { findCalloutLabel, findClosedTags, isComponent, isMarkup, parseTag, readAttribute, type Tag } from "./tags.js";

const CODE_TAGS = new Set(["code", "kbd", "tt", "samp"]);
const ICON_TAGS = new Set(["img", "svg", "i", "span"]);
const SPACING_TAGS = new Set("br hr p div li ul ol td th tr dt dd summary".split(" "));

/** The text of one paragraph, heading or cell. Hidden and struck-out words are left out. */
export function readInline(inline: Token, firstLine: number, reading: ReaderState): Inline {
  const { visibility } = reading;
  const pieces: { text: string; script?: Script }[] = [];
  const strong: string[] = [];
  const links: Inline["links"] = [];
  let line = firstLine;
  let struck = 0;
  let script: Script | undefined;
  let strongDepth = 0;
  let strongStart = 0;
  let link: { start: number; target: string } | undefined;
  let closed: Set<string> | undefined;

  const write = (text: string) => {
    if (text && !visibility.hidden && struck === 0) pieces.push({ text, script });
  };
  const since = (start: number) => tidy(flattenScripts(pieces.slice(start)).join(""));
  const openStrong = () => {
    if (strongDepth++ === 0) strongStart = pieces.length;
  };
  const closeStrong = () => {
    if (strongDepth > 0 && --strongDepth === 0) strong.push(since(strongStart));
  };
  const openLink = (target: string) => {
    link = { start: pieces.length, target };
  };
  const closeLink = () => {
    if (link?.target) links.push({ label: since(link.start), target: stripInvisible(link.target) });
    link = undefined;
  };

  function readTag(tag: Tag): void {
    if (!tag.closing && ICON_TAGS.has(tag.name)) write(findMarkOfIcon((name) => readAttribute(tag, name)) ?? "");
    if (visibility.pass(tag)) return;
    if (CODE_TAGS.has(tag.name)) write("`");
    else if (tag.name === "sup" || tag.name === "sub") script = tag.closing ? undefined : tag.name;
    else if (isComponent(tag.written) && !tag.closing) write(drawComponent(tag));
    else if (SPACING_TAGS.has(tag.name)) write(" ");
    else if (tag.name === "b" || tag.name === "strong") (tag.closing ? closeStrong : openStrong)();
    else if (tag.name === "a" && tag.closing) closeLink();
    else if (tag.name === "a") openLink(readAttribute(tag, "href") ?? "");
    else if (tag.name === "img") reading.images.push({ target: readAttribute(tag, "src") ?? "", line });
  }

  for (const token of inline.children ?? []) {
    switch (token.type) {
      case "text":
        write(token.content);
        break;
      case "text_special":
        // The parser turns the entity of a control character into U+FFFD.
        if (token.content !== "\ufffd") write(token.content);
        break;
      case "code_inline":
        write(`\`${token.content}\``);
        break;
      case "softbreak":
      case "hardbreak":
        line++;
        write(" ");
        break;
      case "s_open":
      case "s_close":
        struck += token.nesting;
        break;
      case "strong_open":
        openStrong();
        break;
      case "strong_close":
        closeStrong();
        break;
      case "link_open":
        openLink(String(token.attrGet("href")));
        break;
      case "link_close":
        closeLink();
        break;
      case "image":
        write(findMarkOfIcon((name) => (name === "alt" ? token.content : String(token.attrGet(name) ?? ""))) ?? "");
        if (!visibility.hidden) reading.images.push({ target: String(token.attrGet("src")), line });
        break;
      case "html_inline": {
        const tag = parseTag(token.content, 0);
        closed ??= findClosedTags(inline.content);
        if (!tag) break;
        if (isMarkup(tag, closed)) readTag(tag);
        else write(token.content);
      }
    }
  }
  visibility.endParagraph(reading.closed);
  return { text: since(0), strong: strong.filter(Boolean), links };
}

/** `<Cross />`, `<Icon name="check" />`, or the opening of a `<Dont>` within a cell. */
function drawComponent(tag: Tag): string {
  if (findCalloutLabel(tag) === BAN_LABEL) return `${CROSS} `;
  const name = readAttribute(tag, "icon") ?? readAttribute(tag, "name") ?? tag.name.replace(/^icon|icon$/, "");
  return (tag.selfClosing && findMarkByName(name)) || "";
}

function tidy(text: string): string {
  return unifyMarks(stripInvisible(text))
    .normalize("NFC")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}
