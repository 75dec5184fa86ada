// A repository's formatter rewrites exported files like any other. That is no drift, and no reason to write them again.
import MarkdownIt, { type Token } from "markdown-it";

const markdown = new MarkdownIt({ html: true });
const FRONT_MATTER = /^---\r?\n.*?\n---\r?\n/s;

function readToken({ type, content, children }: Token): string {
  if (children) return children.map(readToken).join("");
  // Formatters also restyle the code in a fenced block.
  if (type === "fence") return content.replace(/[\s"';,()]/g, "");
  return type === "code_inline" ? `\`${content}\`` : type.endsWith("break") ? " " : content;
}

function readContent(text: string): string {
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? "";
  const blocks = markdown.parse(text.slice(frontMatter.length), {}).map(readToken);
  return [frontMatter.replace(/["']/g, ""), ...blocks].join(" ").replace(/\s+/g, " ").trim();
}

/** `after`, unless `before` differs from it in formatting alone: markers, escapes, quotes, wrapping and blank lines. */
export function keepFormatting(before: string | undefined, after: string | undefined): string | undefined {
  return before && after && before !== after && readContent(before) === readContent(after) ? before : after;
}
