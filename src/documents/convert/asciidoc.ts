import { load } from "@asciidoctor/core";
import { stripInvisible } from "../../common/text.js";
import { decodeText } from "../decode.js";
import { warnOfVariables } from "../markdown/variables.js";
import { withPlainMarkers } from "../markers.js";
import { findMarkByName } from "../verdict-marks.js";
import type { Conversion } from "./draft.js";
import { LINE_CLASS, readDrafts } from "./html-drafts.js";
import { extractPage } from "./html-page.js";
import { parseHtml } from "./html-tree.js";
import { MarkdownWriter } from "./write.js";

const ATTRIBUTES = {
  showtitle: "",
  "toc!": "",
  "sectnums!": "",
  "example-caption!": "",
  "table-caption!": "",
  "figure-caption!": "",
};
/** Asciidoctor's typography would change what people wrote: `a -> b`, `--flag`, `(C)`. */
const TYPOGRAPHY: Record<string, string> = {
  "&#8217;": "'",
  "&#8230;&#8203;": "...",
  "&#8201;&#8212;&#8201;": " -- ",
  "&#8212;&#8203;": "--",
  "&#8594;": "-&gt;",
  "&#8658;": "=&gt;",
  "&#8592;": "&lt;-",
  "&#8656;": "&lt;=",
  "&#169;": "(C)",
  "&#174;": "(R)",
  "&#10003;": "[x]",
  "&#10063;": "[ ]",
};
/** Single marks do nothing when a word touches them, and both the old and the new value would be read. */
const STRUCK = /\[\.?line-through\]([*#])([^*#\n]{1,500})\1(?=[\p{L}\d])/gu;
const ICON = /<span class="icon[^"]*">\[([\w -]+)(?:\]|&#93;)<\/span>/g;
const UNKNOWN_ATTRIBUTE = /(?<![$/{])\{([a-z][\w-]{0,60})\}/gi;
const TYPOGRAPHY_PATTERN = new RegExp(Object.keys(TYPOGRAPHY).join("|"), "g");

export async function convert(bytes: Uint8Array): Promise<Conversion> {
  // An anchor that Asciidoctor finds invalid, such as `[[1-intro]]`, would turn the heading under it into text.
  const source = withPlainMarkers(stripInvisible(decodeText(bytes)))
    .replace(/^\[\[[^[\]\n]+\]\](?=\n=)/gm, "//")
    .replace(STRUCK, "[.line-through]##$2##");
  // In secure mode, an include becomes a link: no file or address is ever read.
  const document = await load(source, { safe: "secure", sourcemap: true, attributes: ATTRIBUTES });
  const lineCount = source.split("\n").length;
  for (const block of document.findBy()) {
    const line = block.getLineNumber();
    if (line && line <= lineCount) block.addRole(LINE_CLASS + line);
  }

  const html = String(await document.convert())
    .replace(TYPOGRAPHY_PATTERN, (entity) => TYPOGRAPHY[entity] ?? entity)
    .replace(ICON, (icon, name) => findMarkByName(name) ?? icon);
  const prose = html.replace(/<(pre|code)\b.*?<\/\1>/gs, "");
  const unknown = new Set(Array.from(prose.matchAll(UNKNOWN_ATTRIBUTE), ([, name = ""]) => name));
  const drafts = readDrafts(extractPage(parseHtml(html)).content);
  // Without a title, `==` is the top level.
  if (!document.hasHeader()) for (const draft of drafts) if (draft.kind === "heading") draft.level--;
  return { markdown: new MarkdownWriter().write(drafts).toString(), warnings: warnOfVariables([...unknown]) };
}
