// How many of the statements found in Markdown come back once it has been converted to another format.
//
//   npx tsx bench/formats.ts [--misses] [--keep <folder>] <folder of Markdown>...
//
// Needs pandoc, and LibreOffice (soffice) for PDF. Fails when a format is under its floor.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { fold } from "../src/common/text.js";
import { readDocument } from "../src/documents/read.js";
import { extractPassages } from "../src/extraction/extract.js";

const FORMATS = [
  { extension: "docx", writer: "docx", floor: 0.9 },
  { extension: "odt", writer: "odt", floor: 0.9 },
  { extension: "html", writer: "html", floor: 0.9 },
  { extension: "adoc", writer: "asciidoctor", floor: 0.9 },
  { extension: "rst", writer: "rst", floor: 0.9 },
  { extension: "pdf", floor: 0.75 },
];

const { values, positionals: folders } = parseArgs({
  options: { misses: { type: "boolean" }, keep: { type: "string" } },
  allowPositionals: true,
});
const documents = folders
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.md$/i.test(path) && !path.includes("node_modules"))
      .sort()
      .map((path) => ({ path, file: join(folder, path) })),
  )
  .map((document, index) => ({ ...document, id: String(index) }));
if (documents.length === 0) {
  console.error("Give a folder that holds Markdown files.");
  process.exit(2);
}

const work = resolve(values.keep ?? mkdtempSync(join(tmpdir(), "aim-formats-")));
const copyOf = (id: string, extension: string) => join(work, `${id}.${extension}`);

function convertAll(): void {
  mkdirSync(work, { recursive: true });
  // pandoc would download the pictures.
  const filter = join(work, "no-images.lua");
  writeFileSync(filter, "function Image() return {} end\n");
  for (const { id, file } of documents) {
    for (const { extension, writer } of FORMATS) {
      if (!writer || existsSync(copyOf(id, extension))) continue;
      execFileSync("pandoc", [
        "--quiet",
        "-s",
        "-f",
        "gfm",
        "-t",
        writer,
        "-L",
        filter,
        "-o",
        copyOf(id, extension),
        file,
      ]);
    }
  }
  const unprinted = documents.filter(({ id }) => !existsSync(copyOf(id, "pdf"))).map(({ id }) => copyOf(id, "docx"));
  const profile = `-env:UserInstallation=${pathToFileURL(join(work, "profile"))}`;
  while (unprinted.length > 0) {
    const batch = unprinted.splice(0, 100);
    execFileSync("soffice", [profile, "--headless", "--convert-to", "pdf", "--outdir", work, ...batch], {
      stdio: "ignore",
    });
  }
}

async function statementsOf(path: string, file: string): Promise<string[]> {
  return extractPassages(await readDocument(path, readFileSync(file))).map(({ statement }) => statement);
}

/** Two statements are the same when they have the same letters and digits, in the same order. */
const keyOf = (statement: string) => fold(statement).replace(/[^\p{L}\d]/gu, "");

convertAll();
const originals = await Promise.all(documents.map(({ path, file }) => statementsOf(path, file)));
const rows = [];
for (const { extension, floor } of FORMATS) {
  const row = { format: extension, statements: 0, back: 0, new: 0 };
  for (const { id, path } of documents) {
    const expected = originals[Number(id)] ?? [];
    const found = await statementsOf(path.replace(/md$/i, extension), copyOf(id, extension));
    const [expectedKeys, foundKeys] = [new Set(expected.map(keyOf)), new Set(found.map(keyOf))];
    const missed = expected.filter((statement) => !foundKeys.has(keyOf(statement)));
    const added = found.filter((statement) => !expectedKeys.has(keyOf(statement)));
    row.statements += expected.length;
    row.back += expected.length - missed.length;
    row.new += added.length;
    if (!values.misses) continue;
    for (const statement of missed) console.log(`${id}.${extension} - ${JSON.stringify(statement)}`);
    for (const statement of added) console.log(`${id}.${extension} + ${JSON.stringify(statement)}`);
  }
  const share = row.back / row.statements;
  rows.push({ ...row, share: Number(share.toFixed(3)), floor });
  if (!(share >= floor)) process.exitCode = 1;
}
console.log(`${documents.length} documents`);
console.table(rows);
if (!values.keep) rmSync(work, { recursive: true });
