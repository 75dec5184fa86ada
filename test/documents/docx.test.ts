import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { MAX_OFFICE_XML_BYTES } from "../../src/documents/limits.js";
import { BULLETS, docx, NUMBERS, paragraph, run, table, UNMARKED } from "./fixtures.js";
import { read, sketchOf } from "./support.js";

const FIXED_WIDTH = '<w:rFonts w:ascii="Consolas"/>';

test("a Word file keeps its headings, lists, code and tables", async () => {
  const file = docx(
    paragraph("Livraison 3", { style: "TM1" }),
    paragraph("Livraison", { style: "Titre1" }),
    paragraph(run("Lance ") + run("make ", FIXED_WIDTH) + run("plan", FIXED_WIDTH) + run(" avant.", "<w:b/>")),
    paragraph("Gèle", { list: NUMBERS }),
    paragraph("git fetch", { style: "Code" }),
    paragraph("git tag v1", { style: "Code" }),
    paragraph("Préviens", { list: NUMBERS }),
    paragraph("le support", { list: BULLETS, level: 1 }),
    paragraph("Par écrit.", { list: UNMARKED }),
    paragraph("Attention : jamais le vendredi.", { style: "Citation" }),
    paragraph(run("make ship", FIXED_WIDTH)),
    table(["Sujet", "Choix"], ["API", "REST"]),
    table(["Note : un encadré."]),
    paragraph("• tapé"),
    paragraph("• à la main"),
  );
  assert.deepEqual(await sketchOf("Guide.DOCX", file), [
    "# Livraison",
    "Lance `make plan` avant.",
    {
      "from 1": [
        ["Gèle", "code() git fetch\ngit tag v1"],
        ["Préviens", { bullets: ["le support"] }, "Par écrit."],
      ],
    },
    { warning: ["Attention : jamais le vendredi."] },
    "code() make ship",
    { table: ["Sujet | Choix", "API | REST"] },
    { note: ["Note : un encadré."] },
    { bullets: ["tapé", "à la main"] },
  ]);
});

test("without heading styles, a short line in bold is a heading", async () => {
  const file = docx(paragraph(run("Sécurité", "<w:b/>")), paragraph(run("Ne partage rien.", "<w:b/>")));
  assert.deepEqual(await sketchOf("a.docx", file), ["## Sécurité", "Ne partage rien."]);
});

test("hidden, struck-out and deleted text is left out, and an insertion is kept", async () => {
  const changes = `<w:del><w:r><w:delText>no</w:delText></w:r></w:del><w:ins>${run(" two")}</w:ins>`;
  const file = docx(
    paragraph(run("One", '<w:vanish w:val="0"/>') + run("no", "<w:vanish/>") + run("no", "<w:strike/>") + changes),
  );
  assert.equal((await read("a.docx", file)).text, "One two\n");
});

test("a Word file that expands past the limit is refused", async () => {
  const bomb = zipSync({ "word/document.xml": new Uint8Array(MAX_OFFICE_XML_BYTES + 1) }, { level: 1 });
  await assert.rejects(read("a.docx", bomb), { code: "too_large", message: /^it expands to over 30 MB/ });
});

test("a protected or damaged Word file is refused with the reason", async () => {
  await assert.rejects(read("a.docx", Buffer.from("d0cf11e0a1b11ae1", "hex")), {
    code: "unreadable",
    message: /protected by a password/,
  });
  for (const damaged of [docx(paragraph("a")).subarray(0, 200), zipSync({ "a.xml": new Uint8Array(1) }), ""]) {
    await assert.rejects(read("a.docx", damaged), {
      code: "unreadable",
      message: /^it can't be read as a Word file[^\n]+$/,
    });
  }
});
