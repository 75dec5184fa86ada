// Block rules for the call-outs of documentation sites. They emit `panel_open` and `panel_close` tokens;
// `info` holds the label, `CONDITION`, or nothing for a mere grouping, and `content` the title.
import type { StateBlock } from "markdown-it";
import { BAN_LABEL, labelAmong, labelOfWord } from "../callout-labels.js";
import { describeVersionNote } from "../qualified.js";
import { namesBan } from "../verdict-marks.js";

/** The label of a panel whose title is the case in which its text holds: a tab, or a note on a version. */
export const CONDITION = "condition";
/** The label of a panel that the published page leaves out. */
export const UNPUBLISHED = "unpublished";
const TAB = /^(?:tab|tab-item|tabitem|group-tab)$/;

const INDENTED = /^(?:(?:!!!|\?\?\?\+?) ?([\w-]+)|===\+? (?="))(.*)$/;
const FENCED = /^(?::{3,}|\/{3,}(?= |$)) *(.*)$/;
const SHORTCODE = /^\{(?:%-?|\{[<%]) *(\/|end)?([\w-]+)(.*)\}$/;
const PANEL_SHORTCODES = new Set([
  "hint",
  "alert",
  "callout",
  "admonition",
  "notice",
  "note",
  "warning",
  "caution",
  "tip",
]);
const GROUPINGS = new Set(["tabs", "tab-set", "panel-tabset", "details", "code-group", "columns", "column", "section"]);
const MAX_MARKER_LENGTH = 500;

export function readLine(state: StateBlock, line: number): string {
  return state.src.slice(findStart(state, line), state.eMarks[line]);
}

export function findStart(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

export function isIndentedCode(state: StateBlock, line: number): boolean {
  return (state.sCount[line] ?? 0) - state.blkIndent >= 4;
}

function readMarker(state: StateBlock, line: number, initials: string): string {
  if (!initials.includes(state.src.charAt(findStart(state, line)))) return "";
  const text = readLine(state, line);
  return text.length > MAX_MARKER_LENGTH ? "" : text.trimEnd();
}

function mark(state: StateBlock, type: string, line: number, label = "", title = ""): void {
  const token = state.push(type, "", 0);
  token.map = [line, line + 1];
  token.info = label;
  token.content = title.trim().replace(/^"(.*)"$|^\[(.*)\]$/, "$1$2");
}

/** The label and title of a panel that changes what its text says, if this is one. */
export function findFraming(name: string, title: string): [label: string, title: string] | undefined {
  if (namesBan(name)) return [BAN_LABEL, ""];
  if (/^(?:content-hidden|comment)$/.test(name)) return [UNPUBLISHED, ""];
  const [, quoted] = /(?:title|name|header|label|tabName)="([^"]*)"/.exec(title) ?? /"([^"]*)"/.exec(title) ?? [];
  const plain = quoted ?? title.replace(/[\s%>}-]+$/, "").trim();
  const condition = TAB.test(name) ? plain : describeVersionNote(name, /^v?\d\S*/.exec(plain)?.[0] ?? "");
  return condition === undefined ? undefined : [CONDITION, condition];
}

/** MkDocs: `!!! warning "Title"`, `??? note` and `=== "Tab"`, over an indented body. */
export function indentedPanel(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const match = INDENTED.exec(readMarker(state, start, "!?="));
  if (!match) return false;
  if (silent) return true;

  const [, word, title = ""] = match;
  const framing = findFraming(word ?? "tab", title);
  mark(
    state,
    "panel_open",
    start,
    ...(framing ?? [labelOfWord(word ?? "") ?? "note", title.replace(/^ inline(?: end)?/, "")]),
  );
  const body = state.skipEmptyLines(start + 1);
  const indent = state.sCount[body] ?? 0;
  const own = state.sCount[start] ?? 0;
  state.line = start + 1;
  if (body < end && indent > own) {
    const outer = state.blkIndent;
    state.blkIndent = Math.min(indent, own + 4);
    state.level++;
    state.md.block.tokenize(state, body, end);
    state.level--;
    state.blkIndent = outer;
  }
  mark(state, "panel_close", start);
  return true;
}

/** Docusaurus, VitePress and Pandoc (`:::warning` to `:::`), GitBook and Hugo (`{% hint %}`, `{{< alert >}}`). */
export function fencedPanel(state: StateBlock, start: number, _end: number, silent: boolean): boolean {
  const text = readMarker(state, start, ":/{");
  const fenced = FENCED.exec(text)?.[1];
  const shortcode = SHORTCODE.exec(text);
  const isAttributeList = /^\{:[^}]*\}$/.test(text);
  if (fenced === undefined && !isAttributeList && (!shortcode || shortcode[3]?.includes("{"))) return false;
  if (silent) return true;

  if (fenced === "") mark(state, "panel_close", start);
  else if (fenced) {
    const [, word = "", title = ""] = /^\{?\.?([\p{L}-]*)\}?[ |]*(.*)$/u.exec(fenced) ?? [];
    const label = GROUPINGS.has(word) ? "" : (labelAmong(word) ?? labelOfWord(word) ?? "note");
    mark(state, "panel_open", start, ...(findFraming(word, title) ?? [label, title.endsWith("}") ? "" : title]));
  } else if (shortcode) {
    const [, closes, name = "", rest = ""] = shortcode;
    const label = PANEL_SHORTCODES.has(name) ? (labelAmong(`${rest} ${name}`) ?? "note") : undefined;
    // Hugo's marks for versions stand alone, and nothing closes them.
    const isPaired = label !== undefined || namesBan(name) || (TAB.test(name) && !/\/ *[>%]\}$/.test(rest));
    if (isPaired)
      mark(state, closes ? "panel_close" : "panel_open", start, ...(findFraming(name, rest) ?? [label, ""]));
  }
  state.line = start + 1;
  return true;
}

/** Only ends a paragraph: lines that each open with a tick or a cross are verdicts of their own. */
export function verdictLine(state: StateBlock, start: number, _end: number, silent: boolean): boolean {
  const from = findStart(state, start);
  return silent && /^(?:\*\*)?[❌✗✘✖🚫⛔✅✔✓]/u.test(state.src.slice(from, from + 4));
}
