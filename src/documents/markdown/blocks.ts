import type { Env, Token } from "markdown-it";
import { BlockBuilder, type Container } from "../builder.js";
import { labelOfWord } from "../callout-labels.js";
import type { Block, Lines, Span } from "../model.js";
import { CONDITION, findFraming, UNPUBLISHED } from "./admonitions.js";
import { readEmbeddedHtml } from "./embedded-html.js";
import { readInline } from "./inline.js";
import { normalise } from "./normalise.js";
import { documentParser, nestedParser } from "./parser.js";
import { dropNeedlessSpans, TagLocator } from "./positions.js";
import type { ReaderState } from "./state.js";
import { findClosedTags, parseTag, Visibility } from "./tags.js";

const ALERT_LINE = /^\[!\w+\] *\n/;

const BLOCK_TAG = /<(?:li|tr|p)[\s>]|<(?:Dont|Bad|Wrong)>/;

/** `stored` is the text that quotes are cut from, which has the same lines. */
export function readMarkdown(
  text: string,
  mdx: boolean,
  stored = text,
): { blocks: Block[]; images: ReaderState["images"] } {
  const source = normalise(text, mdx);
  const closed = findClosedTags(source);
  const env: Env = { mdx, closed };
  const reading: ReaderState = {
    builder: new BlockBuilder(),
    visibility: new Visibility(),
    closed,
    images: [],
    locator: new TagLocator(stored),
    readNested: (nested, line, bounds = {}) =>
      readTokens(nestedParser.parse(normalise(nested, true), env), line, reading, bounds),
  };
  readTokens(documentParser.parse(source, env), 1, reading);
  const blocks = reading.builder.finish();
  dropNeedlessSpans(blocks);
  return { blocks, images: reading.images };
}

/** `bounds` is given for the text inside HTML or a directive. */
function readTokens(tokens: Token[], firstLine: number, reading: ReaderState, bounds?: Partial<Span>): void {
  const { builder, visibility } = reading;
  // Table cells have no position: they keep their row's.
  let lines: Lines = [firstLine, firstLine];

  for (const [index, token] of tokens.entries()) {
    if (token.map) lines = [firstLine + token.map[0], firstLine + token.map[1] - 1];
    const [first, last] = lines;
    switch (token.type) {
      case "inline": {
        if (!bounds && tokens[index - 1]?.type === "paragraph_open" && holdsBlocks(token)) {
          readEmbeddedHtml(token.content, first, reading);
          break;
        }
        const inline = readInline(token, first, reading);
        // An alert's marker is no part of the words under it, nor of their quote.
        const start = ALERT_LINE.test(token.content) ? first + 1 : first;
        const span = bounds && reading.locator.spanLines([start, last], bounds);
        if (inline.text) builder.add({ kind: "paragraph", lines: [start, last], ...(span && { span }), ...inline });
        // A panel's closing tag may end its last sentence.
        if (token.content.endsWith(">")) for (const name of findClosedTags(token.content)) builder.close(name, last);
        break;
      }
      case "fence":
      case "code_block":
        if (!visibility.hidden) readCode(token, lines, reading);
        break;
      case "html_block":
        readEmbeddedHtml(token.content, first, reading);
        break;
      case "heading_open":
        builder.open(`:${token.tag}`, { role: "heading", level: Number(token.tag[1]) }, first);
        builder.reach(last);
        break;
      case "bullet_list_open":
        builder.open(":ul", { role: "list" }, first);
        break;
      case "ordered_list_open":
        builder.open(":ol", { role: "list", start: Number(token.attrGet("start") ?? 1) }, first);
        break;
      case "list_item_open":
        builder.open(":li", { role: "item" }, first);
        break;
      case "blockquote_open":
        builder.open(":blockquote", { role: "callout", label: "" }, first);
        break;
      case "table_open":
        builder.open(":table", { role: "table" }, first);
        builder.reach(last);
        break;
      case "tr_open":
        builder.open(":tr", { role: "row" }, first);
        break;
      case "th_open":
      case "td_open":
        builder.open(`:${token.tag}`, { role: "cell" }, first);
        break;
      case "panel_open":
        builder.open(":panel", createPanel(token.info, token.content), first, true);
        if (token.content && token.info !== CONDITION && !labelOfWord(token.content))
          reading.readNested(`**${token.content}**`, first);
        break;
      case "panel_close":
        builder.close(":panel", last);
        break;
      default:
        if (token.nesting === -1) builder.close(`:${token.tag}`);
    }
  }
}

/** A list, a table or a ban written in HTML after some words, which Markdown takes for part of their paragraph. */
function holdsBlocks({ content, children }: Token): boolean {
  if (!BLOCK_TAG.test(content)) return false;
  const closed = findClosedTags(content);
  const opensBlock = ({ type, content: tag }: Token) =>
    type === "html_inline" && BLOCK_TAG.test(tag) && closed.has(parseTag(tag, 0)?.name ?? "");
  return children?.some(opensBlock) ?? false;
}

function createPanel(label: string, title: string): Container {
  if (label === CONDITION) return { role: "group", condition: title };
  if (label === UNPUBLISHED) return { role: "unshown" };
  return label ? { role: "callout", label } : { role: "group" };
}

function readCode({ info, content }: Token, lines: Lines, reading: ReaderState): void {
  const { builder } = reading;
  // MyST writes its admonitions as fences: ```{warning}
  const [, directive = "", argument = ""] = /^\{([\w-]+)\}(.*)/.exec(info) ?? [];
  const [label, title] = findFraming(directive, argument) ?? [labelOfWord(directive), ""];
  if (label || directive === "tab-set") {
    builder.open(":directive", createPanel(label ?? "", title), lines[0]);
    reading.readNested(content, lines[0] + 1);
    builder.close(":directive", lines[1]);
  } else {
    const language = /[\w+#-]+/.exec(info.replace(/^\{code(?:-block)?\}/, ""))?.[0].toLowerCase() ?? "";
    builder.add({ kind: "code", lines, language, text: content.trimEnd() });
  }
}
