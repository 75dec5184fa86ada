import MarkdownIt, { type StateBlock, type Token } from "markdown-it";

const CALLOUT = /^(?::{3,}|(?<indents>(?:!!!|\?\?\?\+?)(?= )|===(?= ")))[ \t]*/;
const FRONT_MATTER = /^---\n(?<fields>[\w-]+:[\s\S]*?\n)---(?=\n|$)/;

/** The line that opens or closes a call-out: `:::info`, or `!!! note` over an indented body. */
function callout(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const line = state.src.slice((state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0), state.eMarks[start]);
  const match = CALLOUT.exec(line);
  if (!match || silent) return match !== null;

  Object.assign(state.push("callout", "", 0), { map: [start, start + 1], content: line.slice(match[0].length) });
  state.line = start + 1;
  const body = state.skipEmptyLines(start + 1);
  const [outer, own = 0, inner = 0] = [state.blkIndent, state.sCount[start], state.sCount[body]];
  if (match.groups?.indents && body < end && inner > own) {
    state.blkIndent = Math.min(inner, own + 4);
    state.push("callout_body_open", "", 1);
    state.md.block.tokenize(state, body, end);
    state.push("callout_body_close", "", -1);
    state.blkIndent = outer;
  }
  return true;
}

function frontMatter(state: StateBlock, start: number): boolean {
  const content = start === 0 && state.level === 0 && FRONT_MATTER.exec(state.src)?.groups?.fields;
  if (!content) return false;
  state.line = content.split("\n").length + 1;
  Object.assign(state.push("fence", "", 0), { map: [0, state.line], content });
  return true;
}

// Running text is read by `inline.ts`, which keeps offsets. Definitions of links stay in view, since facts may quote them.
const parser = new MarkdownIt().disable("reference");
parser.block.ruler.before("table", "front_matter", frontMatter);
parser.block.ruler.before("fence", "callout", callout, { alt: ["paragraph", "blockquote"] });

export function parseBlocks(text: string): Token[] {
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  return tokens;
}
