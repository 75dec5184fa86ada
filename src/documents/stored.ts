import { posix } from "node:path";
import { readAgentRules } from "./agent-rules.js";
import { splitFrontMatter } from "./front-matter.js";
import { findLocalImages } from "./images.js";
import { readMarkdown } from "./markdown/blocks.js";
import { applySiteSyntax } from "./markdown/site-syntax.js";
import type { Block, Document } from "./model.js";
import { looksLikeMarkdown, readPlainText } from "./plain-text.js";

/** The other formats are stored as their conversion to Markdown. */
export function isKeptAsWritten(format: string): format is "markdown" | "mdx" | "text" {
  return format === "markdown" || format === "mdx" || format === "text";
}

/** The same blocks as at ingestion, from the stored text alone. */
export function parseStored({
  path,
  format,
  text,
  loadedAs,
}: Pick<Document, "path" | "format" | "text" | "loadedAs">): Document {
  const { fields, body } = splitFrontMatter(text);
  const isPlain = format === "text" && !looksLikeMarkdown(body);
  const page = isKeptAsWritten(format) && !isPlain ? applySiteSyntax(body, fields) : { text: body, warnings: [] };
  const { blocks, images } = isPlain
    ? { blocks: readPlainText(body), images: [] }
    : readMarkdown(page.text, format === "mdx", text);
  const agentRules = readAgentRules(path, fields, loadedAs);
  const pageStarts = format === "pdf" && Array.isArray(fields.page_starts) ? fields.page_starts.map(Number) : undefined;

  return {
    path,
    format,
    text,
    converted: !isKeptAsWritten(format),
    title: findTitle(path, fields, blocks),
    frontMatter: fields,
    blocks,
    ...(pageStarts && { pageStarts }),
    ...(loadedAs && { loadedAs }),
    ...(agentRules && { agentRules }),
    images: findLocalImages(path, images),
    warnings: page.warnings,
  };
}

function findTitle(path: string, { title }: Record<string, unknown>, blocks: Block[]): string {
  const declared = typeof title === "string" ? title.replace(/\s+/g, " ").trim() : "";
  const headings = blocks.filter((block) => block.kind === "heading");
  const heading = headings[0] === blocks[0] || headings[0]?.level === 1 ? headings[0] : undefined;
  // Notion and Confluence end a file's name with the page's id.
  const name = posix.parse(path).name.replace(/ [\da-f]{32}$|_\d{5,}$|\.instructions$/, "");
  return declared || heading?.text || name;
}
