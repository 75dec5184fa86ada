// The parts of the browser code that need no browser.
import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { makeSamplePath } from "../../src/facts/glob/sample-path.js";
import { layOut } from "../../src/web/browser/document/layout.js";
import { cutAtMarks } from "../../src/web/browser/document/marks.js";
import { listPieces } from "../../src/web/browser/document/wording.js";
import { diffWords } from "../../src/web/browser/facts/word-diff.js";

const SEEDED = { seed: 7, numRuns: 1000 };
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 40, size: "max" });

function shownPieces(text) {
  return layOut(text).flatMap((block) => listPieces(text, block));
}

test("every word of a document is shown once and in order, whatever the markup around it", () => {
  const markup = textOf(
    "word",
    " ",
    "\n",
    "\n\n",
    "# ",
    "- ",
    "1. ",
    "> ",
    "|",
    "**",
    "*",
    "_",
    "`",
    "\n```\n",
    "---",
    "    ",
    "\t",
    ":::",
    "!!! ",
    "[ ] ",
  );
  fc.assert(
    fc.property(markup, (text) => {
      const pieces = shownPieces(text);
      for (const [index, { start }] of pieces.entries()) assert.ok(start >= (pieces[index - 1]?.end ?? 0));
      const shown = pieces.map(({ start, end }) => text.slice(start, end)).join("");
      assert.equal(shown.split("word").length, text.split("word").length);
    }),
    SEEDED,
  );
});

test("a link shows as its label, and an image as its description", () => {
  const text = "[![Build](b.svg)](ci) See [the `Order` type](orders_(v2).md) and ![a chart](c.png).";
  const shown = shownPieces(text).map(({ start, end }) => text.slice(start, end));
  assert.equal(shown.join(""), "Build See the Order type and a chart.");
});

test("a line of data is one piece, however much it looks like markup", () => {
  for (const unit of ["`a", "|"]) assert.equal(shownPieces(unit.repeat(100_000)).length, 1);
});

test("a mark covers its characters and no others", () => {
  const span = fc
    .tuple(fc.nat(20), fc.integer({ min: 1, max: 9 }))
    .map(([start, size]) => ({ start, end: start + size }));
  fc.assert(
    fc.property(span, fc.array(span, { maxLength: 4 }), (piece, marks) => {
      const each = ({ start, end }, value) => Array.from({ length: end - start }, (_, at) => value(start + at));
      assert.deepEqual(
        cutAtMarks(piece, marks).flatMap((part) => each(part, () => part.mark)),
        each(piece, (at) => marks.find(({ start, end }) => start <= at && at < end)),
      );
    }),
    SEEDED,
  );
});

test("each side of a comparison is its own text, whole", () => {
  const words = textOf("a", "été", "10", " ", "\n", ".", "😀");
  fc.assert(
    fc.property(words, words, (before, after) => {
      const without = (left) =>
        diffWords(before, after)
          .flatMap(({ kind, text }) => (kind === left ? [] : text))
          .join("");
      assert.deepEqual([without("added"), without("removed")], [before, after]);
    }),
    SEEDED,
  );
});

test("neighbouring words that changed are one phrase", () => {
  assert.deepEqual(
    diffWords("Wait ten long minutes first.", "Wait one short hour first.").map(({ text }) => text),
    ["Wait ", "ten long minutes", "one short hour", " first."],
  );
});

test("a suggested path reads like a real one", () => {
  assert.deepEqual(["**/*.{ts,tsx}", "api/**", "**/{*front*,web}/**/*_test.go", "**/Dockerfile*"].map(makeSamplePath), [
    "example.ts",
    "api/example",
    "front/example_test.go",
    "Dockerfile",
  ]);
});
