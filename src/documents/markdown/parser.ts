import MarkdownIt from "markdown-it";
import { MAX_NESTING } from "../limits.js";
import { fencedPanel, indentedPanel, verdictLine } from "./admonitions.js";
import { blockBudget, inlineBudget } from "./budget.js";
import { componentTag, inlineMarkup, jsxComment, moduleCode } from "./jsx.js";

/** One definition can serve any number of links. */
const MAX_TARGET_LENGTH = 2000;
const MAX_INLINE_NESTING = 8;
const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };

function createParserWithout(...rules: string[]) {
  const parser = new MarkdownIt({ html: true });
  const { ruler } = parser.block;
  ruler.before("table", "budget", blockBudget, INTERRUPTS);
  ruler.before("fence", "indented_panel", indentedPanel, INTERRUPTS);
  ruler.before("fence", "fenced_panel", fencedPanel, INTERRUPTS);
  ruler.before("fence", "verdict_line", verdictLine, { alt: ["paragraph"] });
  ruler.before("fence", "module_code", moduleCode);
  ruler.before("fence", "jsx_comment", jsxComment);
  ruler.before("html_block", "component_tag", componentTag, INTERRUPTS);
  parser.inline.ruler.before("text", "budget", inlineBudget);
  parser.inline.ruler.before("autolink", "inline_markup", inlineMarkup);
  // Each level of brackets multiplies the work on a line, and prose needs few; blocks are refused before their limit.
  parser.core.ruler.before("block", "block_depth", () => void parser.set({ maxNesting: 2 * MAX_NESTING }));
  parser.core.ruler.before("inline", "inline_depth", () => void parser.set({ maxNesting: MAX_INLINE_NESTING }));
  // Targets are reported as written, and never rendered.
  parser.normalizeLink = (target) => target.slice(0, MAX_TARGET_LENGTH);
  parser.normalizeLinkText = (target) => target;
  parser.validateLink = () => true;
  return parser.disable(["text_join", "linkify", "replacements", "smartquotes", ...rules]);
}

export const documentParser = createParserWithout();
/** For the text between tags, which must not be taken for HTML again. */
export const nestedParser = createParserWithout("html_block", "component_tag");

export function decodeEntities(html: string): string {
  return html.replace(/&#?\w{1,32};/g, (entity) => documentParser.utils.unescapeAll(entity));
}
