import { createHash } from "node:crypto";
import { fold } from "../common/text.js";

const LINE_MARKERS = /^[ \t>]*(?:(?:[-*+•]|\d{1,3}[.)]|#{1,6})[ \t]+)?(?:\[[ xX]\][ \t]+)?/gm;
// Signs that carry meaning are kept: "< 30" is not "> 30", "1.5" is not "15", and `a_b` is not `a-b`.
const TOKEN = /[\p{L}\p{N}]+(?:[._/-][\p{L}\p{N}]+)*|[<>=%+≤≥≠✅❌✔✗✘🚫⛔👍👎]|!(?==)|(?<![\p{L}\p{N}-])-(?=\d)/gu;

/** The words of a passage without its layout, so that re-wrapping, emphasis or another list marker change nothing. */
function normalizePassage(text: string): string {
  return (fold(text.replace(LINE_MARKERS, "")).match(TOKEN) ?? []).join(" ");
}

function digest(...parts: string[]): string {
  return createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 12);
}

export function computePassageKey(passage: string, leadIn = ""): string {
  return digest(normalizePassage(leadIn), normalizePassage(passage));
}

/** The part of an id that identifies a fact. Stored reviews are keyed by it, so this computation must never change. */
export function computeFactHex(key: string, repo: string | undefined): string {
  return repo ? digest(repo, key) : key;
}

/** Reads the hex of a whole id, or a bare hex. */
export function parseHex(id: string): string | undefined {
  return /(?:^|:)([0-9a-f]{12})$/.exec(id.trim().toLowerCase())?.[1];
}
