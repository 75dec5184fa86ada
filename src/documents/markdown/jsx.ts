// Rules for MDX, and for the components that documentation sites also accept in plain Markdown.
import type { StateBlock, StateInline } from "markdown-it";
import { findStart, isIndentedCode, readLine } from "./admonitions.js";
import { findCalloutLabel, isComponent, isMarkup, parseTag } from "./tags.js";

const IMPORT = /^import (?:.{1,300} from )?["'][^"']+["'];?\s*$/;
const FRAMES = /^(?:do|good|correct|tab|tabitem)$/;
const MODULE_CODE = /^(?:import [\w{*"']|export (?:const|let|default|function|\{))/;

function endOfParagraph(state: StateBlock, start: number, end: number): number {
  let line = start + 1;
  while (line < end && !state.isEmpty(line)) line++;
  return line;
}

/** Skips `import` and `export` statements. Outside MDX, only a whole import is surely no prose. */
export function moduleCode(state: StateBlock, start: number, end: number): boolean {
  const initial = state.src[findStart(state, start)];
  if ((initial !== "i" && initial !== "e") || state.sCount[start] !== 0 || state.level > 0) return false;
  if (!(state.env.mdx ? MODULE_CODE : IMPORT).test(readLine(state, start))) return false;
  state.line = endOfParagraph(state, start, end);
  return true;
}

/** Skips a JSX comment that opens a line, blank lines included. */
export function jsxComment(state: StateBlock, start: number, end: number): boolean {
  if (!state.src.startsWith("{/*", findStart(state, start))) return false;
  let line = start;
  while (line < end - 1 && !readLine(state, line).includes("*/")) line++;
  if (line === start && !readLine(state, line).trimEnd().endsWith("}")) return false;
  state.line = line + 1;
  return true;
}

/** Takes a component's tag alone, where HTML would run to the next blank line and swallow the Markdown inside. */
export function componentTag(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const from = findStart(state, start);
  if (state.src[from] !== "<" || (!state.env.mdx && isIndentedCode(state, start))) return false;
  const tag = parseTag(state.src, from);
  const { closed } = state.env;
  if (!tag || !(isComponent(tag.written) || tag.name === "aside")) return false;
  if (!(closed instanceof Set) || !isMarkup(tag, closed)) return false;

  let last = start;
  while (last < end - 1 && (state.eMarks[last] ?? 0) < from + tag.length) last++;
  const after = state.src.slice(from + tag.length, state.eMarks[last]).trim();
  if (after && !after.startsWith("<") && findCalloutLabel(tag) === undefined && !FRAMES.test(tag.name)) return false;
  if (silent) return true;

  state.line = after && !after.endsWith(">") ? endOfParagraph(state, last, end) : last + 1;
  const token = state.push("html_block", "", 0);
  token.map = [start, state.line];
  token.content = state.getLines(start, state.line, state.blkIndent, true);
  return true;
}

const INLINE_NOISE = /\{\/\*[^*]{0,500}\*\/\}|\{" "\}|\{' '\}|\{:? ?[#.][\w-]{1,100} ?\}(?=\n|$)|\[\^[\w-]{1,30}\]:?/y;

/** Drops JSX comments, heading ids and footnote marks, and takes the JSX tags that are no valid HTML. */
export function inlineMarkup(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] === "<") {
    const tag = parseTag(state.src, state.pos);
    if (!tag?.attributes.includes("={") || state.pos + tag.length > state.posMax) return false;
    if (!silent) state.push("html_inline", "", 0).content = state.src.slice(state.pos, state.pos + tag.length);
    state.pos += tag.length;
    return true;
  }
  INLINE_NOISE.lastIndex = state.pos;
  const noise = INLINE_NOISE.exec(state.src)?.[0];
  if (!noise || state.pos + noise.length > state.posMax) return false;
  // `[^a-z]` is more often a regular expression than a footnote.
  if (noise[0] === "[" && !/^\[\^\d+\]|:$/.test(noise)) return false;
  if (!silent && noise[2] === " " && noise.length === 5) state.pending += " ";
  state.pos += noise.length;
  return true;
}
