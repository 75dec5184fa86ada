import type { Span } from "../../documents/model.js";
import { findLastStartingBy } from "../../extraction/sections.js";
import { findMostSimilar } from "../../facts/succession.js";

/** After a full stop, at a blank line, and before a line that opens a block. */
const SENTENCE_BREAK = /(?<=[.!?])\s+|\n\s*\n\s*|\n(?=[ \t]*(?:[-*+>|#]|\d{1,3}[.)]|```))/g;
const BLOCK_MARKER = /^[\s>]*(?:(?:[-*+•]|\d{1,3}[.)]?|#{1,6})(?:\s+|$))?/;
/** How many new sentences an edited one is looked for among, nearest first. */
const REACH = 40;

interface Sentence extends Span {
  /** Without its list marker or line breaks. */
  text: string;
}

function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  for (const { index, 0: gap } of [...text.matchAll(SENTENCE_BREAK), { index: text.length, 0: "" }]) {
    const piece = text.slice(from, index);
    const body = piece.replace(/^\s*\d{1,3}\.$/, "").replace(BLOCK_MARKER, "");
    if (body.trim()) sentences.push({ start: index - body.length, end: index, text: body.trim().replace(/\s+/g, " ") });
    from = index + gap.length;
  }
  return sentences;
}

function findCovering(sentences: Sentence[], { start, end }: Span): [first: number, count: number] {
  const before = findLastStartingBy(sentences, start, ({ start }) => start);
  const first = (sentences[before]?.end ?? 0) > start ? before : before + 1;
  return [first, findLastStartingBy(sentences, end - 1, ({ start }) => start) - first + 1];
}

const joinRun = (sentences: Sentence[], first: number, count: number) =>
  sentences
    .slice(first, first + count)
    .map(({ text }) => text)
    .join(" ");

/** Follows spans of a document's earlier text into its new one, sentence by sentence. */
export function compareSentences(oldText: string, newText: string) {
  const [old, fresh] = [splitSentences(oldText), splitSentences(newText)];
  const oldTexts = new Set(old.map(({ text }) => text));
  const written = fresh.flatMap(({ text }, index) => (oldTexts.has(text) ? [] : [index]));

  return {
    /** The whole sentences that hold the old span, and those that hold the new one. */
    readAround: (oldSpan: Span, newSpan: Span): [string, string] => [
      joinRun(old, ...findCovering(old, oldSpan)),
      joinRun(fresh, ...findCovering(fresh, newSpan)),
    ],

    /** The new sentences that read like an edit of those that hold `oldSpan`. */
    findEdit(oldSpan: Span): Span | undefined {
      const [first, count] = findCovering(old, oldSpan);
      const near = findLastStartingBy(written, (first * fresh.length) / old.length, (index) => index);
      const starts = new Set(
        written
          .slice(Math.max(0, near - REACH), near + REACH)
          .flatMap((index) => Array.from({ length: Math.min(count, index + 1) }, (_, back) => index - back)),
      );
      const runs = [...starts].map((start) => ({ start, quote: joinRun(fresh, start, count) }));
      const likest = findMostSimilar(joinRun(old, first, count), runs);
      const run = likest ? fresh.slice(likest.start, likest.start + count) : [];
      return run[0] && { start: run[0].start, end: (run.at(-1) ?? run[0]).end };
    },
  };
}
