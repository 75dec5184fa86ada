// A document's words must stay words in an agent's rule file. Left alone they could close AIM's block, open a heading
// or front matter, hide in an HTML comment, or, as `@path`, make the agent read a file of the user's into its context.
import { stripInvisible } from "../common/text.js";
import type { Rule } from "./model.js";

const LIVE_SIGN = /\\(?=[!-/:-@[-`{-~]|$)|<(?=[A-Za-z!/?])|(?<![A-Za-z\d])@|(?<=!)\[/g;
const BLOCK_OPENER = /^(?:[#>[]|~~~|[-=_*+][-=_*+ ]*$)/;
const FENCE = /^(`{3,}(?!.*`)|~{3,})\s*([\w+#-]*)/;

const countLongestTicks = (text: string) =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
const clean = (text: string) => stripInvisible(text).replace(/(<!--\s*aim):/g, "$1 :");
const toOneLine = (text: string) => clean(text).replace(/\s+/g, " ").trim();

export function renderCodeSpan(text: string): string {
  const line = toOneLine(text);
  const ticks = "`".repeat(countLongestTicks(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + (line || " ") + ticks;
}

/** One line, with its code spans as they are. A backtick with no partner would pair with another rule's. */
export function renderInline(text: string): string {
  const pieces = toOneLine(text).split(/(`+)/);
  const partners = new Map<number, number>();
  const nextRun = new Map<string, number>();
  for (let at = pieces.length - 2; at > 0; at -= 2) {
    const run = pieces[at] ?? "";
    partners.set(at, nextRun.get(run) ?? at);
    nextRun.set(run, at);
  }

  let line = "";
  for (let at = 0; at < pieces.length; at++) {
    const [piece = "", partner] = [pieces[at], partners.get(at)];
    if (partner === undefined) line += piece.replace(LIVE_SIGN, "\\$&");
    else line += partner === at ? "&#96;".repeat(piece.length) : pieces.slice(at, partner + 1).join("");
    at = partner ?? at;
  }
  return line;
}

function renderTextLine(text: string): string {
  const line = renderInline(text);
  const marker = /^(?:(?:[-*+]|\d{1,9}[.)]) ){1,8}/.exec(line)?.[0] ?? "";
  const rest = line.slice(marker.length);
  return BLOCK_OPENER.test(rest) ? `${marker}\\${rest}` : line;
}

function renderFence(code: string[], language: string): string[] {
  const ticks = "`".repeat(Math.max(2, countLongestTicks(code.join("\n"))) + 1);
  return [ticks + language, ...code, ticks];
}

/** Several lines, with their code blocks intact and always closed. */
function renderBlockLines(text: string): string[] {
  const blocks: string[][] = [];
  let open: { fence: string; language: string; code: string[] } | undefined;
  for (const line of clean(text).trim().split("\n")) {
    const [, fence, language = ""] = FENCE.exec(line.trim()) ?? [];
    if (!open && fence) open = { fence, language, code: [] };
    else if (!open) blocks.push([renderTextLine(line)]);
    else if (!fence?.startsWith(open.fence) || language) open.code.push(line);
    else {
      blocks.push(renderFence(open.code, open.language));
      open = undefined;
    }
  }
  return [...blocks.flat(), ...(open ? renderFence(open.code, open.language) : [])];
}

const indentLines = (lines: string[], width: number) => lines.map((line) => line && " ".repeat(width) + line);

export function renderSteps(steps: string[]): string {
  return steps
    .flatMap((step, at) => {
      const number = `${at + 1}. `;
      const [first = "", ...rest] = renderBlockLines(step);
      return [number + first, ...indentLines(rest, number.length)];
    })
    .join("\n");
}

export function describeScope(globs: string[], except: string[] = []): string {
  const files = globs.map(renderCodeSpan).join(", ") || "every file";
  return except.length > 0 ? `${files}, except ${except.map(renderCodeSpan).join(", ")}` : files;
}

export function renderSources({ sources }: Rule): string {
  const more = sources.length > 3 ? ` and ${sources.length - 3} more` : "";
  return sources.length > 0 ? `source: ${sources.slice(0, 3).map(renderCodeSpan).join(", ")}${more}` : "added by hand";
}

export function renderDetail({ detail }: Rule): string {
  return detail.trim() && renderBlockLines(detail).join("\n");
}

/** A list item: the rule, its type and sources, then `remarks`. */
export function renderRuleItem(rule: Rule, { withDetail = false, remarks = [] as string[] } = {}): string {
  const flags = rule.conflicts?.length ? ["may conflict with another rule"] : [];
  const doubts = rule.drift ? [`may be out of date: ${renderTextLine(rule.drift)}`] : [];
  const notes = [rule.type, renderSources(rule), ...flags, ...doubts, ...remarks].join("; ");
  const detail = withDetail && rule.detail.trim() ? indentLines(renderBlockLines(rule.detail), 2) : [];
  return [`- ${renderTextLine(rule.statement)} (${notes})`, ...detail].join("\n");
}
