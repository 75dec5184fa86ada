// Users' text goes into the pack as running text on one line: it can open no heading, list, fence, link or tag.
import { stripInvisible } from "../../common/text.js";

function toOneLine(text: string): string {
  return stripInvisible(text.replace(/[\s\u0085]+/g, " ")).trim();
}

function escapeProse(text: string): string {
  return text.replace(/`|\\(?![\p{L}\p{N} ])|<(?![ =\d])|<(?=\S{1,64}@)|(?<=\])\(/gu, "\\$&");
}

/** Escapes only what could forge structure, and keeps code spans, so that the text still reads as it was written. */
export function renderInline(text: string): string {
  // Even parts are prose, odd parts are runs of backticks. A run opens a span if a later one has its length.
  const parts = toOneLine(text).split(/(`+)/);
  const closers = new Map<number, number | undefined>();
  const nextOfLength = new Map<string | undefined, number>();
  for (let at = parts.length - 2; at > 0; at -= 2) {
    closers.set(at, nextOfLength.get(parts[at]));
    nextOfLength.set(parts[at], at);
  }

  let line = "";
  for (let at = 0; at < parts.length; at++) {
    const closer = closers.get(at);
    line += closer === undefined ? escapeProse(parts[at] ?? "") : parts.slice(at, closer + 1).join("");
    at = closer ?? at;
  }
  return line.replace(/^[#>+*=_~|[-]/, "\\$&").replace(/^(\d{1,9})([.)](?: |$))/, "$1\\$2");
}

export function renderCode(text: string): string {
  const line = toOneLine(text);
  const longest = (line.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${line} ${fence}` : `${fence}${line || " "}${fence}`;
}
