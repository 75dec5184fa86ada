import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { docx, paragraph, pdf, text } from "./fixtures.js";
import { openDocument, pptx, shape, xlsx } from "./office-fixtures.js";

async function ingested(t, files) {
  const app = await startAim(t);
  await app.call("addClient", { client: "acme" });
  async function aim(...args) {
    const { status, stdout, stderr } = await runCommand(args, { env: { AIM_DATABASE_URL: app.databaseUrl } });
    assert.equal(status, 0, stderr);
    return stdout;
  }
  assert.deepEqual(JSON.parse(await aim("ingest", "acme", scratchFolder(files), "--json")).skipped, []);
  return { app, aim };
}

test("the built command reads every format, and prints the text that a quote's lines refer to", async (t) => {
  const rule = "Never edit a merged migration.";
  const files = {
    ...Object.fromEntries(["md", "mdx", "txt", "adoc", "rst", "html"].map((extension) => [`a.${extension}`, rule])),
    "a.docx": docx(paragraph(rule)),
    "a.csv": rule,
    "a.pptx": pptx({ shapes: [shape("body", rule)] }),
    "a.xlsx": xlsx({ rows: [[rule]] }),
    "a.odt": openDocument("text", `<text:p>${rule}</text:p>`),
    "a.pdf": pdf([[text(72, 200, "Welcome aboard.")], [text(72, 300, rule)]]),
  };
  const { app, aim } = await ingested(t, files);
  const [{ sources, provenance }] = await app.facts("acme");
  assert.deepEqual(sources.toSorted(), Object.keys(files).sort());

  const { lines, page } = provenance.find(({ document }) => document === "a.pdf");
  assert.deepEqual([(await aim("document", "acme", "a.pdf")).split("\n")[lines[0] - 1], page], [rule, 2]);
});

test("a rule file's facts are served for the files that it names, and no others", async (t) => {
  const { app } = await ingested(t, {
    ".github/instructions/sql.instructions.md": '\ufeff---\napplyTo: "db/**/*.sql"\n---\nNomme chaque index.\n',
    ".github/instructions/ui.instructions.md":
      '---\napplyTo: "web/**/*.{vue,scss},e2e/**"\n---\nAvoid inline styles.\n',
    ".cursor/rules/k.mdc": "---\nglobs: **/*.kt, **/*.kts\n---\nPrefer data classes.\n",
    "services/pay/AGENTS.md": "# Conventions de code\n\n- Ne stocke jamais un montant dans un flottant.\n",
  });
  const SERVED = {
    "db/a.sql": /^[^-]*Nomme chaque index\.$/,
    "web/cart/Total.vue": /^[^-]*Avoid inline styles\.$/,
    "e2e/a.ts": /^[^-]*Avoid inline styles\.$/,
    "app/build.kts": /^[^-]*Prefer data classes\.$/,
    "services/pay/new.go": /^[^-]*Ne stocke jamais un montant dans un flottant\.$/,
    "services/payroll/x.go": /^$/,
    "web/a.ts": /^$/,
  };
  for (const [path, expected] of Object.entries(SERVED)) {
    const { specific, always_applicable } = await app.call("conventions", { client: "acme", path });
    assert.match([...specific, ...always_applicable].map(({ statement }) => statement).join("-"), expected, path);
  }
});

test("--strict fails on a damaged document and on an emptied folder, and not on what is left out on purpose", async (t) => {
  const app = await startAim(t);
  await app.call("addClient", { client: "acme" });
  const aim = (...args) => runCommand(args, { env: { AIM_DATABASE_URL: app.databaseUrl } });
  const folder = scratchFolder({ "a.md": "Never edit a merged migration.", "LICENSE.md": "MIT" });
  assert.equal((await aim("ingest", "acme", folder, "--strict")).status, 0);

  writeFiles(folder, { "b.docx": "cut short" });
  assert.equal((await aim("sync")).status, 0);
  const damaged = await aim("sync", "--strict");
  assert.equal(damaged.status, 1);
  assert.match(damaged.stderr, /1 file of .* could not be read, such as b\.docx/);

  for (const name of ["a.md", "b.docx"]) rmSync(join(folder, name));
  const emptied = await aim("sync", "--strict");
  assert.equal(emptied.status, 1);
  assert.match(emptied.stderr, /holds no document/);
});
