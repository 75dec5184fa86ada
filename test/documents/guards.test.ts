import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { AimError } from "../../src/common/errors.js";
import { stripInvisible } from "../../src/common/text.js";
import { convertApart } from "../../src/documents/convert/isolate.js";
import { MAX_FILE_BYTES, MAX_LINES } from "../../src/documents/limits.js";
import { parseStored } from "../../src/documents/stored.js";
import { docx, paragraph, pdf, text } from "./fixtures.js";
import { allBlocks, read, sketch } from "./support.js";

const SENTENCE = "Le cœur d’un test coûte 5 €.";
const SAMPLES = {
  md: `# Règles\n\n- ${SENTENCE}\n`,
  mdx: `# Règles\n\n- ${SENTENCE}\n`,
  txt: `Règles\n======\n\n• ${SENTENCE}\n`,
  html: `<meta charset="utf-8">\n<h1>Règles</h1>\n<ul><li>${SENTENCE}</ul>\n`,
  adoc: `= Règles\n\n* ${SENTENCE}\n`,
  rst: `Règles\n======\n\n- ${SENTENCE}\n`,
};
const WINDOWS_1252 = { œ: "\x9c", "’": "\x92", "€": "\x80", "•": "\x95" };
const SAVINGS = [
  (source) => `\ufeff${source}`,
  (source) => source.replaceAll("\n", "\r\n"),
  (source) => source.replaceAll("\n", "\r"),
  (source) => Buffer.from(`\ufeff${source}`, "utf16le"),
  (source) => Buffer.from(`\ufeff${source}`, "utf16le").swap16(),
  (source) =>
    Buffer.from(
      source.replace(/[œ’€•]/g, (character) => WINDOWS_1252[character]),
      "latin1",
    ),
];
for (const [extension, source] of Object.entries(SAMPLES)) {
  test(`a .${extension} file reads the same in any encoding, line end and letter case`, async () => {
    const clean = await read(`a.${extension}`, source);
    assert.deepEqual(sketch(clean.blocks), ["# Règles", { bullets: [SENTENCE] }]);
    for (const save of SAVINGS) assert.deepEqual(await read(`a.${extension}`, save(source)), clean);
    assert.deepEqual((await read(`A.${extension.toUpperCase()}`, source)).blocks, clean.blocks);
  });
}

for (const [extension, source] of Object.entries(SAMPLES)) {
  test(`a .${extension} file gives the same blocks with no-break spaces or decomposed accents`, async () => {
    const pasted = source.replace(/(?<!<meta) /g, "\u00a0").normalize("NFD");
    assert.deepEqual(sketch((await read(`a.${extension}`, pasted)).blocks), ["# Règles", { bullets: [SENTENCE] }]);
  });
}

test("invisible and terminal-control characters are gone, also when written as entities or escapes", async () => {
  const raw = "a\u200bb\u202ec\u001b[31md\u0007e\u{e0041}f\ufe0fg\u200dh";
  const entities = "a&#x200B;b&#8238;c&#27;d&shy;e&#xE0041;f&#xFE0F;g&zwj;h";
  for (const [path, source] of [
    ["a.md", raw],
    ["a.txt", raw],
    ["a.rst", raw],
    ["a.md", entities],
    ["a.html", entities],
    ["a.adoc", entities],
  ]) {
    const document = await read(path, source);
    assert.deepEqual(sketch(document.blocks), ["abcdefgh"], path);
    assert.match(document.text, /^[ -~\n]+$/);
  }
  assert.equal((await read("a.md", '---\ntitle: "a\\e[2Jb\\u202e"\n---\n')).title, "ab");
});

test("an emoji keeps the one selector or joiner that shapes it, and can carry no more", () => {
  for (const emoji of ["⚠️", "👩🏽‍💻", "❤️‍🔥", "#️⃣"]) assert.equal(stripInvisible(emoji), emoji);
  assert.equal(stripInvisible("⚠\ufe0f\ufe0f\ufe01\u{e0100}\u200d a\u2028b"), "⚠\ufe0f a b");
});

test("a binary file with a text extension is refused with the reason", async () => {
  for (const content of [docx(paragraph("a")), pdf([[]])]) {
    for (const path of ["a.md", "a.html"])
      await assert.rejects(read(path, content), { code: "unreadable", message: /^it holds binary data/ });
  }
  await assert.rejects(read("a.xls", "a"), { code: "unreadable", message: /doesn't read this format/ });
});

const PAST_LIMITS = [
  ["a.md", Buffer.alloc(MAX_FILE_BYTES.markdown + 1, "a"), /^it is over 4 MB/],
  ["a.txt", "\n".repeat(MAX_LINES + 1), /^it has over 200,000 lines/],
  ["a.md", `---\na: ${"b".repeat(40_000)}\n---\n`, /^its front matter is over 32 KB/],
  ["a.md", `${">".repeat(5000)} a`, /^it is nested more than 64 levels/],
  ["a.md", `${"- ".repeat(5000)}a`, /^it is nested more than 64 levels/],
  ["a.md", "<div>".repeat(5000), /^it is nested more than 64 levels/],
  ["a.html", "<div>".repeat(5000), /^it is nested more than 256 levels/],
  ["a.md", `${"|a".repeat(101)}\n${"|-".repeat(101)}\n`, /^a table has over 100 columns/],
  ["a.md", "*a ".repeat(130_000), /^it holds too many blocks/],
];
for (const [path, content, message] of PAST_LIMITS) {
  test(`input past a limit is refused with its cause: ${path}, ${JSON.stringify(String(content).slice(0, 8))}`, async () => {
    await assert.rejects(read(path, content), { code: "too_large", message });
  });
}

test("front matter expands no alias and pollutes no prototype", async () => {
  const { frontMatter } = await read("a.md", "---\na: &a [*a, *a]\n__proto__: b\n---\n");
  assert.equal(JSON.stringify(frontMatter), '{"a":"&a [*a, *a]","__proto__":"b"}');
});

test("a conversion that outruns its time is stopped, and the next file is still read", async () => {
  const slow = Buffer.from(`<p ${Array.from({ length: 300_000 }, (_, index) => `a${index}`).join(" ")}>`);
  const [stopped, next] = await Promise.allSettled([convertApart("html", slow, 0.2), read("a.html", "<p>Next.</p>")]);
  assert.match(stopped.reason.message, /^converting it takes over 0.2 s/);
  assert.equal(next.value.text, "Next.\n");
});

const FRAGMENTS = [
  ..."\n|\n\n|\n    |# |- |1. |> |```|`|**|~~|[|](|)|<|>|</|<div>|</div>|<table><tr><td>|<li>|<pre>|<!--|-->|<Note>|</Note>".split(
    "|",
  ),
  ...'<p hidden>;{/*;*/};:::;:::note;!!! tip;---;===;|;|-|;.. note::;::;* ;=;\\;";•;a;B c;é;\u202e;&#27;&#x202e;password=Hiver2031 '.split(
    ";",
  ),
];
const soup = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));

async function assertSound(path, content) {
  const document = await read(path, content).catch((error) => {
    assert.ok(error instanceof AimError && !error.message.includes("\n"), error);
  });
  if (!document) return;
  const lineCount = document.text.split("\n").length;
  for (const { lines, text = "" } of allBlocks(document.blocks)) {
    assert.ok(lines[0] >= 1 && lines[0] <= lines[1] && lines[1] <= lineCount, `${lines} of ${lineCount}`);
    assert.equal(text, stripInvisible(text));
  }
  assert.deepEqual(parseStored(document), { ...document, warnings: [] });
  if (!document.converted) assert.equal(lineCount, content.split("\n").length);
}

for (const extension of Object.keys(SAMPLES)) {
  test(`any .${extension} text gives blocks within its lines, the same again from the stored text, or a clear error`, async () => {
    await fc.assert(
      fc.asyncProperty(soup, (source) => assertSound(`a.${extension}`, source)),
      { seed: 7, numRuns: 80 },
    );
  });
}

test("a Word file or a PDF damaged anywhere gives a document or a clear error", async () => {
  const files = { "a.docx": docx(paragraph("Some text.")), "a.pdf": pdf([[text(72, 200, "Some text.")]]) };
  const damage = fc.asyncProperty(fc.constantFrom(...Object.keys(files)), fc.nat(), fc.nat(255), (path, at, byte) => {
    const bytes = Buffer.from(files[path]);
    bytes[at % bytes.length] = byte;
    return assertSound(path, bytes);
  });
  await fc.assert(damage, { seed: 7, numRuns: 30 });
});
