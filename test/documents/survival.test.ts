// One generated document, written in every format: its numbers, negations and commands must all be read back.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { BULLETS, docx, paragraph, pdf, run, text } from "./fixtures.js";
import { cellRun, escapeXml, openDocument, pptx, shape, slideRun, span, xlsx } from "./office-fixtures.js";
import { allBlocks, read } from "./support.js";

const NEGATIONS = ["never", "not", "no", "ne jamais", "n'est pas", "don't", "aucun", "sans"];
const NUMBERS = ["1,5", "0.25", "-3", "99.9%", "1 000", "2024-02-01", "v1.2.3", "<5", ">=18", "3*4", "1_000", "50 €"];
const ARGUMENTS = [
  "--force",
  "-rf",
  "*.log",
  "> out.log",
  "&& echo done",
  "| wc -l",
  "$HOME",
  "a_b_c",
  '"x y"',
  "<id>",
];

const number = fc.oneof(fc.nat(99_999).map(String), fc.constantFrom(...NUMBERS));
const command = fc
  .tuple(fc.constantFrom("make", "git push", "rm"), fc.array(fc.constantFrom(...ARGUMENTS), { maxLength: 2 }))
  .map((parts) => parts.flat().join(" "));
/** Pieces of text, each with its look. A space follows the last. */
const term = fc.oneof(
  fc.tuple(fc.constantFrom("plain", "bold"), fc.oneof(number, fc.constantFrom(...NEGATIONS))).map((piece) => [piece]),
  fc.nat(12).map((power) => [
    ["plain", "10"],
    ["raised", String(power)],
  ]),
  fc.tuple(fc.nat(99), fc.nat(99)).map(([old, next]) => [
    ["struck", String(old)],
    ["plain", String(next)],
  ]),
  command.map((words) => [["code", words]]),
);
const sentence = fc
  .array(term, { minLength: 1, maxLength: 3 })
  .map((terms) => [
    ["plain", "Keep "],
    ...terms.flatMap((pieces) => [...pieces, ["plain", " then "]]),
    ["plain", "stop."],
  ]);
const blocks = fc.array(fc.record({ isItem: fc.boolean(), pieces: sentence }), { minLength: 1, maxLength: 5 });

const same = (words) => words;
const wrap =
  (before, after, escapeText = same) =>
  (words) =>
    before + escapeText(words) + after;
const tag = (name) => wrap(`<${name}>`, `</${name}>`, escapeXml);
const escapeMarks = (words) => words.replace(/[*_<]/g, "\\$&");
const byLook = (write, looks) =>
  Object.fromEntries(Object.entries(looks).map(([look, setting]) => [look, (words) => write(words, setting)]));
const asLines = (marker) => (all) => all.map(({ isItem, content }) => (isItem ? marker : "") + content).join("\n\n");

const SHOWN = { plain: same, bold: same, raised: wrap("^", ""), struck: () => "", code: wrap("`", "`") };
const MARKDOWN = {
  plain: escapeMarks,
  bold: wrap("**", "**", escapeMarks),
  raised: tag("sup"),
  struck: wrap("~~", "~~"),
  code: SHOWN.code,
};
const HTML = { plain: escapeXml, bold: tag("b"), raised: tag("sup"), struck: tag("del"), code: tag("code") };

/** For each format: how it writes each look, and how it writes a file from its blocks. */
const WRITERS = {
  md: [MARKDOWN, asLines("- ")],
  mdx: [MARKDOWN, asLines("- ")],
  ipynb: [MARKDOWN, (all) => JSON.stringify({ cells: [{ cell_type: "markdown", source: asLines("- ")(all) }] })],
  txt: [SHOWN, asLines("- ")],
  csv: [SHOWN, (all) => `Id;Rule\n${all.map(({ content }) => `R;"${content.replaceAll('"', '""')}"`).join("\n")}`],
  html: [
    HTML,
    (all) => all.map(({ isItem, content }) => (isItem ? `<ul><li>${content}</ul>` : `<p>${content}`)).join(""),
  ],
  xhtml: [HTML, (all) => `<ac:layout>${all.map(({ content }) => `<p>${content}</p>`).join("")}</ac:layout>`],
  adoc: [
    {
      plain: (words) => words.replace("*", "{asterisk}"),
      bold: wrap("**pass:c[", "]**"),
      raised: wrap("^", "^"),
      struck: wrap("[.line-through]#", "#"),
      code: wrap("`+", "+`"),
    },
    asLines("* "),
  ],
  rst: [
    {
      plain: same,
      bold: wrap("**", "**"),
      raised: wrap("\\ :sup:`", "`"),
      struck: wrap("[STRIKEOUT:", "]\\ "),
      code: wrap("``", "``"),
    },
    asLines("- "),
  ],
  docx: [
    byLook((words, look) => run(escapeXml(words), look), {
      plain: "",
      bold: "<w:b/>",
      raised: '<w:vertAlign w:val="superscript"/>',
      struck: "<w:strike/>",
      code: '<w:rFonts w:ascii="Consolas"/>',
    }),
    (all) => docx(...all.map(({ isItem, content }) => paragraph(content, { list: isItem && BULLETS }))),
  ],
  pptx: [
    byLook((words, look) => slideRun(words, ...look), {
      plain: [],
      bold: ['b="1"'],
      raised: ['baseline="30000"'],
      struck: ['strike="sngStrike"'],
      code: ["", "Consolas"],
    }),
    (all) => pptx({ shapes: all.map(({ isItem, content }) => shape(isItem && "body", content)) }),
  ],
  xlsx: [
    {
      ...byLook(cellRun, { plain: "", bold: "<b/>", raised: '<vertAlign val="superscript"/>', struck: "<strike/>" }),
      code: (words) => cellRun(SHOWN.code(words)),
    },
    (all) => xlsx({ rows: [["Id", "Rule"], ...all.map(({ content }) => ["R", content])] }),
  ],
  odt: [
    Object.fromEntries(Object.keys(SHOWN).map((look) => [look, (words) => span(look, words)])),
    (all) => openDocument("text", ...all.map(({ content }) => `<text:p>${content}</text:p>`)),
  ],
  pdf: [
    {
      plain: (words) => `/body 6 Tf ${showText(words)}`,
      bold: (words) => `/bold 6 Tf ${showText(words)}`,
      raised: (words) => `/body 4 Tf 2.5 Ts ${showText(words)} 0 Ts `,
      // A PDF strikes text by drawing over it, which meaning.test.ts does.
      struck: () => "",
      code: (words) => `/code 6 Tf ${showText(words)}`,
    },
    (all) => pdf([all.map(({ content }, row) => `BT 72 ${600 - 30 * row} Td ${content} ET`)]),
  ],
};

function showText(words) {
  return /\(.*\) Tj/.exec(text(0, 0, words.replace("€", "\x80")))[0];
}

const write = (looks, pieces) => pieces.map(([look, words]) => looks[look](words)).join("");

for (const [extension, [looks, writeFile]] of Object.entries(WRITERS)) {
  test(`every number, negation and command of a .${extension} file survives, and nothing struck out does`, async () => {
    const survives = fc.asyncProperty(blocks, async (all) => {
      const file = writeFile(all.map(({ isItem, pieces }) => ({ isItem, content: write(looks, pieces) })));
      const found = allBlocks((await read(`a.${extension}`, file)).blocks).flatMap(
        (block) => block.rows?.map(({ cells }) => cells[1].text) ?? (block.kind === "paragraph" ? block.text : []),
      );
      assert.deepEqual(
        found,
        all.map(({ pieces }) => write(SHOWN, pieces)),
      );
    });
    await fc.assert(survives, { seed: 14, numRuns: 40 });
  });
}
