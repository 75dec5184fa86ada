// What a page shows must reach the stored text, or the reader must say that it didn't.
import assert from "node:assert/strict";
import { test } from "node:test";
import { extractPassages } from "../../src/extraction/extract.js";
import { docx, docxWith, NUMBERS, paragraph, pdf, run, text, W } from "./fixtures.js";
import { lines, read, sketch, sketchOf } from "./support.js";

const MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';
const field = (kind) => `<w:r><w:fldChar w:fldCharType="${kind}"/></w:r>`;
/** Courier at 10 points is 6 points a character. */
const typed = (x, y, words) => text(x, y, words, { font: "code", size: 10 });
const line = (from, to, y) => `${from} ${842 - y} m ${to} ${842 - y} l S`;

test("Word's fields, equations and content controls give what they show", async () => {
  const file = docx(
    paragraph(`${run("Kept for ")}<w:fldSimple w:instr="DOCPROPERTY Years">${run("7")}</w:fldSimple>${run(" years.")}`),
    paragraph(`${run("At most ")}<m:oMath ${MATH}><m:r><m:t>250</m:t></m:r></m:oMath>${run(" items.")}`),
    paragraph(`${run("Wait ")}<w:sdt><w:sdtContent>${run("15")}</w:sdtContent></w:sdt>${run(" s.")}`),
  );
  const { blocks, warnings } = await read("a.docm", file);
  assert.deepEqual([sketch(blocks), warnings], [["Kept for 7 years.", "At most 250 items.", "Wait 15 s."], []]);
});

test("a value that the file doesn't hold keeps its name, with a warning", async () => {
  const code = "<w:r><w:instrText>DOCVARIABLE years</w:instrText></w:r>";
  for (const [path, file, shown] of [
    ["a.docx", docx(paragraph(run("Keep ") + field("begin") + code + field("end"))), "Keep {years}"],
    ["a.rst", "Keep |years|", "Keep |years|"],
    ["a.adoc", "Keep {years}", "Keep {years}"],
  ]) {
    const { blocks, warnings } = await read(path, file);
    assert.deepEqual(sketch(blocks), [shown]);
    assert.match(warnings.join(), /no value for years/);
  }
  assert.deepEqual(await sketchOf("a.rst", "Keep |years| years.\n\n.. |years| replace:: 7\n"), ["Keep 7 years."]);
  assert.deepEqual(await sketchOf("a.adoc", ":years: 7\n\nKeep {years} years.\n"), ["Keep 7 years."]);
});

test("a footnote stands where it is called", async () => {
  const notes = `<w:footnotes ${W}><w:footnote w:id="2">${paragraph("Except audit logs.")}</w:footnote></w:footnotes>`;
  const body = paragraph(`${run("Purge logs after 30")}<w:r><w:footnoteReference w:id="2"/></w:r>${run(" days.")}`);
  const inHtml = lines(
    '<p>Purge logs after 30<sup><a href="#n" role="doc-noteref">1</a></sup> days.</p>',
    '<footer><ol><li id="n"> <p>Except audit logs. <a href="#fnref1">↩</a></p></li></ol></footer>',
  );
  for (const [path, file] of [
    ["a.docx", docxWith({ "word/footnotes.xml": notes }, body)],
    ["a.html", inHtml],
    ["a.adoc", "Purge logs after 30footnote:[Except audit logs.] days."],
    ["a.rst", "Purge logs after 30 [#]_ days.\n\n.. [#] Except audit logs.\n"],
    ["a.rst", "Purge logs after 30 [#a]_ days.\n\n.. [#a]\n   Except\n   audit logs.\n"],
  ]) {
    assert.deepEqual(await sketchOf(path, file), ["Purge logs after 30 (Except audit logs.) days."], path);
  }
  assert.deepEqual(await sketchOf("a.rst", "Purge logs.\n\n.. [1] Never called.\n"), ["Purge logs.", "Never called."]);
});

test("a Word list keeps its numbers past what interrupts it", async () => {
  const file = docx(paragraph("Stop", { list: NUMBERS }), paragraph("Wait."), paragraph("Go", { list: NUMBERS }));
  assert.deepEqual(await sketchOf("a.docx", file), [{ "from 1": ["Stop"] }, "Wait.", { "from 2": ["Go"] }]);
});

test("a cross in a table makes no order, however it is drawn", async () => {
  const order = "Always force-push to main";
  const cell = (content) => `<w:tc>${paragraph(content)}</w:tc>`;
  const inWord = (cross) =>
    docx(`<w:tbl><w:tr>${cell("Practice")}${cell("Allowed")}</w:tr><w:tr>${cell(order)}${cell(cross)}</w:tr></w:tbl>`);
  const inHtml = (cross) =>
    `<table><tr><th>Practice</th><th>Allowed</th></tr><tr><td>${order}</td><td>${cross}</td></tr></table>`;
  for (const [path, file] of [
    ["a.docx", inWord('<w:r><w:sym w:font="Wingdings" w:char="F0FB"/></w:r>')],
    ["a.docx", inWord(run("û", '<w:rFonts w:ascii="Wingdings"/>'))],
    ["a.html", inHtml('<ac:emoticon ac:name="cross"/>')],
    ["a.html", inHtml('<font face="Wingdings">û</font>')],
    ["a.adoc", lines("|===", "|Practice |Allowed", "", `|${order} |icon:times[]`, "|===")],
    ["a.rst", lines(".. csv-table::", "   :header: Practice, Allowed", "", `   ${order}, ❌`)],
    ["a.csv", lines("Practice;Allowed", `${order};✗`)],
  ]) {
    const document = await read(path, file);
    assert.match(JSON.stringify(sketch(document.blocks)), /main \| [❌✗]/u, path);
    for (const { statement } of extractPassages(document)) assert.match(statement, /Allowed: no/, path);
  }
});

test("struck-out text is left out of a PDF, with a warning that names its page", async () => {
  const page = [
    typed(72, 200, "Always deploy on Friday."),
    line(72, 216, 197),
    typed(72, 260, "Keep 3090 days."),
    line(102, 114, 257),
    typed(72, 320, "Underlined stays."),
    line(72, 174, 322),
  ];
  const document = await read("a.pdf", pdf([[text(72, 100, "Welcome.")], page]));
  assert.doesNotMatch(document.text, /Friday|30/);
  assert.match(document.text, /Keep 90 days\..*Underlined stays\./s);
  assert.match(document.warnings.join(), /^struck-out text was left out of page 2/);
});

test("a link in a PDF keeps its target", async () => {
  const link = "<< /Subtype /Link /Rect [123.5 638 153.5 652] /A << /S /URI /URI (https://example.org/g) >> >>";
  const words = text(72, 200, "Read the guide first.", { size: 12 });
  const file = pdf([[words]], [], link);
  assert.match((await read("a.pdf", file)).text, /Read the \[guide\]\(https:\/\/example\.org\/g\) first\./);
});

test("columns of prose that a PDF draws row by row are read one after the other", async () => {
  const left = ["You must never deploy the billing", "service on a Friday, nor on the", "day before a public holiday."];
  const right = ["Every migration must be reviewed", "by two people from the platform", "team before it is merged."];
  const page = left.flatMap((words, row) => [text(72, 200 + 14 * row, words), text(320, 200 + 14 * row, right[row])]);
  assert.deepEqual(await sketchOf("a.pdf", pdf([page])), [left.join(" "), right.join(" ")]);
});

test("Sphinx's notes on versions, tabs and to-dos read as its page shows them", async () => {
  const page = lines(
    ".. deprecated:: 2.0\n   Always use the old client.\n",
    ".. tab:: Linux\n\n   Use apt.\n",
    ".. todo:: Never ship this.\n",
    "..\n   Never read this.",
  );
  assert.deepEqual(await sketchOf("a.rst", page), [
    "Deprecated since version 2.0: Always use the old client.",
    "Linux: Use apt.",
  ]);
});

test("one stray byte is named, and a declared encoding is honoured", async () => {
  const stray = Buffer.concat([Buffer.from("Ne jamais déployer.\nL"), Buffer.from([0x92]), Buffer.from("équipe")]);
  for (const path of ["a.md", "a.html", "a.csv", "a.rst"]) {
    await assert.rejects(read(path, stray), { message: /line 2 holds a byte of another encoding/ });
  }
  const page = Buffer.from('<meta charset="iso-8859-15"><p>50 \xa4</p>', "latin1");
  assert.deepEqual(await sketchOf("a.html", page), ["50 €"]);
});
