import type { Lines, Span } from "../../documents/model.js";
import type { Reading } from "../../facts/fields.js";
import { findLastStartingBy, getFirstLine } from "../sections.js";

/** A fact as the rules read it, before the gate. */
export interface Draft extends Pick<Reading, "type" | "statement" | "detail" | "steps" | "confidence"> {
  lines: Lines;
  /** Where it is only a part of its lines. */
  span?: Span;
}

/** The draft that lines start inside. Drafts are in order. */
export function findContaining(drafts: Draft[], [first]: Lines): Draft | undefined {
  const draft = drafts[findLastStartingBy(drafts, first, getFirstLine)];
  return draft && draft.lines[1] >= first ? draft : undefined;
}

export function isWithin(drafts: Draft[], lines: Lines): boolean {
  return findContaining(drafts, lines) !== undefined;
}

/** Whether lines share any with the passages, which are in order. */
export function overlaps(passages: { lines: Lines }[], [first, last]: Lines): boolean {
  return (passages[findLastStartingBy(passages, last, getFirstLine)]?.lines[1] ?? 0) >= first;
}

export function byFirstLine(a: { lines: Lines }, b: { lines: Lines }): number {
  return a.lines[0] - b.lines[0];
}
