import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { MAX_FILE_BYTES, MAX_OFFICE_XML_BYTES, MAX_SHEET_ROWS } from "../../src/documents/limits.js";
import { zipParts } from "./fixtures.js";
import { CELL_STYLES, openDocument, pptx, shape, slideRun, slideTable, span, xlsx } from "./office-fixtures.js";
import { lines, read, sketch, sketchOf } from "./support.js";

test("slides are read in the order shown, with their lists, tables and notes", async () => {
  const step = (text) => `<a:pPr><a:buAutoNum startAt="3"/></a:pPr>${slideRun(text)}`;
  const cross = slideRun("û", "", "Wingdings");
  const { blocks, warnings } = await read(
    "Deck.PPTX",
    pptx(
      { shapes: [shape("body", step("Gèle"), step("Livre")), shape("title", "Livraison"), shape("sldNum", "1")] },
      { shapes: [shape("body", "Always use SVN.")], hidden: true },
      {
        shapes: [slideTable([slideRun("Practice"), slideRun("Allowed")], [slideRun("Force-push"), cross])],
        notes: "Ask.",
      },
      { shapes: [] },
    ),
  );
  assert.deepEqual(sketch(blocks), [
    "## Livraison",
    { "from 3": ["Gèle", "Livre"] },
    "## Slide 3",
    { table: ["Practice | Allowed", "Force-push | ❌"] },
    "Ask.",
  ]);
  assert.match(warnings.join("\n"), /^1 slide hidden, from slide 2.*\n1 slide without text, from slide 4/);
});

test("a workbook's cells read as Excel shows them", async () => {
  const { percent, date, struck, wingdings } = CELL_STYLES;
  const rows = [
    ["Team rules"],
    ["Area", "Rule", "Value", "Draft"],
    ["Tests", "Coverage", [0.8, percent], "no"],
    ["", "Frozen from", [45323, date]],
    ["Git", "Force-push", ["û", wingdings]],
    [
      ["Logs", struck],
      ["Keep for ever", struck],
    ],
  ];
  const extra = '<cols><col min="4" max="4" hidden="1"/></cols><mergeCell ref="A3:A4"/>';
  const { blocks, warnings } = await read(
    "a.xlsx",
    xlsx({ name: "Règles", rows, extra }, { name: "Old", state: "hidden", rows: [["Always use SVN."]] }),
  );
  assert.deepEqual(sketch(blocks), [
    "# Règles",
    "## Team rules",
    {
      table: [
        "Area | Rule | Value",
        "Tests | Coverage | 80%",
        "Tests | Frozen from | 2024-02-01",
        "Git | Force-push | ❌",
      ],
    },
  ]);
  assert.deepEqual(warnings, ['the sheet "Old" was not read: it is hidden']);
});

test("a CSV file gives one table however a spreadsheet saved it", async () => {
  const table = { table: ["Sujet | Règle", "Coût | Jamais plus de 1,5 €, hors taxes.", "API | Toujours en JSON."] };
  const save = (mark) =>
    lines(`Sujet${mark}Règle`, `Coût${mark}"Jamais plus de 1,5 €, hors taxes."`, `API${mark}Toujours en JSON.`);
  for (const file of [
    save(","),
    save(";").replaceAll('"', ""),
    `sep=;\r\n${save(";").replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${save("\t")}`, "utf16le"),
    Buffer.from(save(";").replace("€", "\x80"), "latin1"),
    `,,\n${save(",").replace(/\n/g, ",\n")},,\n`,
  ]) {
    assert.deepEqual(await sketchOf("a.csv", file), [table], String(file));
  }
  assert.deepEqual(await sketchOf("a.csv", `Nos règles\n\n${save(";")}`), ["## Nos règles", table]);
});

test("a header of two rows, and the details of an export above a table, are told from its rows", async () => {
  const file = lines("Author,Ops", "Date,May", "", "Rule,Allowed,,", "Name,Dev,Test,Prod", "Force-push,yes,yes,no");
  assert.deepEqual(await sketchOf("a.csv", file), [
    { table: ["Author | Ops", "Date | May"] },
    { table: ["Name (Rule) | Dev (Allowed) | Test (Allowed) | Prod (Allowed)", "Force-push | yes | yes | no"] },
  ]);
});

test("a column of sentences is not cut at their commas", async () => {
  const rules = ["If it fails, never retry.", "Sign every commit.", "On Fridays, do not deploy."];
  assert.deepEqual(await sketchOf("a.csv", lines("Rule", ...rules)), ["## Rule", { bullets: rules }]);
});

test("a CSV file with an open quotation mark is refused with its row", async () => {
  await assert.rejects(read("a.csv", lines("a,b", 'c,"d', "e,f")), { code: "unreadable", message: /^row 2 has a quo/ });
});

test("a sheet of data is left out with the reason", async () => {
  const rows = Array.from({ length: MAX_SHEET_ROWS + 1 }, (_, n) => [n, n]);
  const leftOut = { code: "invalid", message: /over 5,000 rows, so it is taken for data/ };
  await assert.rejects(read("a.csv", rows.join("\n")), leftOut);
  await assert.rejects(read("a.xlsx", xlsx({ rows })), leftOut);
  await assert.rejects(read("a.csv", Buffer.alloc(MAX_FILE_BYTES.csv + 1, "1")), {
    ...leftOut,
    message: /taken for data/,
  });
});

test("an OpenDocument text keeps its structure, numbers and notes, without deletions and comments", async () => {
  const list = (item, more = "") =>
    `<text:list text:style-name="numbers" ${more}><text:list-item><text:p>${item}</text:p></text:list-item></text:list>`;
  const file = openDocument(
    "text",
    "<text:tracked-changes><text:p>Deleted</text:p></text:tracked-changes>",
    '<text:h text:outline-level="2">Livrer</text:h>',
    list("Gèle<office:annotation><text:p>Sure?</text:p></office:annotation>"),
    `<text:p>${span("code", "make")}<text:s/>${span("code", "ship")}</text:p>`,
    list(
      "Purge<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Sauf en prod.</text:p></text:note-body></text:note>",
      'text:continue-numbering="true"',
    ),
  );
  assert.deepEqual(await sketchOf("a.odt", file), [
    "## Livrer",
    { "from 1": [["Gèle", "code() make ship"], "Purge (Sauf en prod.)"] },
  ]);
});

test("an OpenDocument list item that is one name in code stays an item", async () => {
  const item =
    '<text:list-item><text:p><text:span text:style-name="Source_Text">api</text:span></text:p></text:list-item>';
  assert.deepEqual(await sketchOf("a.odt", openDocument("text", `<text:list>${item}</text:list>`)), [
    { bullets: ["`api`"] },
  ]);
});

test("OpenDocument sheets and slides are read too", async () => {
  const cell = (text, times = 1) =>
    `<table:table-cell table:number-columns-repeated="${times}"><text:p>${text}</text:p></table:table-cell>`;
  const row = (...cells) => `<table:table-row>${cells.join("")}${cell("", 16_000)}</table:table-row>`;
  const sheet = `<table:table table:name="Feuille1">${row(cell("Env"), cell("Min"), cell("Max"))}${row(cell("prod"), cell("3", 2))}</table:table>`;
  assert.deepEqual(await sketchOf("a.ods", openDocument("spreadsheet", sheet)), [
    { table: ["Env | Min | Max", "prod | 3 | 3"] },
  ]);

  const frame = (role, text) => `<draw:frame presentation:class="${role}"><text:p>${text}</text:p></draw:frame>`;
  const slide = `<draw:page>${frame("outline", "Never wait.")}${frame("title", "Rules")}${frame("footer", "Acme")}</draw:page>`;
  assert.deepEqual(await sketchOf("a.odp", openDocument("presentation", slide)), ["## Rules", "Never wait."]);
});

test("a notebook gives its text and code, and not its outputs", async () => {
  const cells = [
    { cell_type: "markdown", source: ["# Data\n", "Never commit outputs."] },
    { cell_type: "code", source: "# Always run this\nload()", outputs: [{ text: "You must upgrade pip." }] },
    { cell_type: "markdown", source: "Draft.", metadata: { tags: ["remove-cell"] } },
  ];
  assert.deepEqual(
    await sketchOf("a.ipynb", JSON.stringify({ cells, metadata: { language_info: { name: "python" } } })),
    ["# Data", "Never commit outputs.", "code(python) # Always run this\nload()"],
  );
  await assert.rejects(read("a.ipynb", "{}"), { code: "unreadable", message: /as a Jupyter notebook/ });
});

test("an office file that is damaged, protected or expands past the limit is refused with the reason", async () => {
  const bomb = zipSync({ "content.xml": new Uint8Array(MAX_OFFICE_XML_BYTES + 1) }, { level: 1 });
  for (const path of ["a.pptx", "a.xlsx", "a.odt"]) {
    await assert.rejects(read(path, bomb), { code: "too_large", message: /^it expands to over 30 MB/ });
    await assert.rejects(read(path, "Plain text"), { code: "unreadable", message: /cut short, or in another format/ });
    await assert.rejects(read(path, zipParts({ "a.xml": "<a/>" })), { message: /a part of it is missing/ });
    await assert.rejects(read(path, Buffer.from("d0cf11e0a1b11ae1", "hex")), { message: /protected by a password/ });
  }
});
