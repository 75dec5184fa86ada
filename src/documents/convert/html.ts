import { decodeText, findDeclaredEncoding } from "../decode.js";
import { needsXmlParser, renderStorage } from "./confluence.js";
import type { Conversion, Draft } from "./draft.js";
import { readDrafts } from "./html-drafts.js";
import { extractPage } from "./html-page.js";
import { parseHtml } from "./html-tree.js";
import { MarkdownWriter } from "./write.js";

export function convert(bytes: Uint8Array): Conversion {
  const page = decodeText(bytes, findDeclaredEncoding(bytes));
  const { html, warnings } = needsXmlParser(page) ? renderStorage(page) : { html: page, warnings: [] };
  const { title, content } = extractPage(parseHtml(html));
  const heading: Draft = { kind: "heading", level: 1, runs: [{ text: title }] };
  return { markdown: new MarkdownWriter().write([heading, ...readDrafts(content)]).toString(), warnings };
}
