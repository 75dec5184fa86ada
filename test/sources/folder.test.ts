import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { MAX_FILE_BYTES, MAX_FOLDER_DEPTH } from "../../src/sources/limits.js";
import { openSource } from "../../src/sources/open.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { git, look, named, refusal, repository } from "./support.js";

const posixOnly = { skip: process.platform === "win32" };

test("a folder gives its documents and pictures, and says nothing of its code", async () => {
  const folder = scratchFolder(
    named("GUIDE.MD", "docs/a.docx", "docs/img/flow.png", "main.go", "docs/~$a.docx", "._b.md"),
  );
  const source = await look(folder);

  assert.deepEqual(source.paths, ["GUIDE.MD", "docs/a.docx"]);
  assert.equal(source.texts["GUIDE.MD"], "About GUIDE.MD\n");
  assert.deepEqual(
    source.images.map(({ path }) => path),
    ["docs/img/flow.png"],
  );
  assert.deepEqual(source.skipped, []);
  assert.deepEqual([source.kind, source.name, source.commit], ["folder", folder, undefined]);
});

test("agents' rule folders are read", async () => {
  const rules = [
    ".claude/rules/a.md",
    ".clinerules/b.txt",
    ".cursor/rules/c.mdc",
    ".cursorrules",
    ".github/instructions/d.instructions.md",
    ".kiro/steering/e.md",
  ];
  assert.deepEqual((await look(scratchFolder(named(...rules)))).paths, rules);
});

test("dependencies, licences, changelogs and programs' text files are skipped, each with its reason", async () => {
  const files = named(
    "node_modules/a/README.md",
    "node_modules/b/README.md",
    "LICENSE-MIT.txt",
    "CHANGELOG.md",
    "requirements-dev.txt",
    "old.doc",
    "web/src/a.html",
    "web/src/b/c.html",
  );
  const source = await look(scratchFolder(files));

  assert.deepEqual(source.paths, []);
  assert.deepEqual(source.failed, []);
  assert.deepEqual(
    source.skipped.map(({ path, reason }) => `${path}: ${reason}`),
    [
      "CHANGELOG.md: a changelog",
      "LICENSE-MIT.txt: a licence",
      "node_modules/: dependencies",
      "old.doc: .doc files are not read; save it as .docx",
      "requirements-dev.txt: read by a program, not by people",
      "web/src/**/*.html: an application's pages",
    ],
  );
});

test("documents whose names only resemble those are read", async () => {
  const kept = [
    "changelog-guide.md",
    "history.md",
    "license-policy.md",
    "notice.pdf",
    "requirements.md",
    "src/docs/api.html",
  ];
  assert.deepEqual((await look(scratchFolder(named(...kept)))).paths, kept);
});

test("a .gitignore is honoured however it was saved, and an ignored folder is named once", async () => {
  const rules = "\ufeffbrouillés/\r\n*.tmp.md\r\n";
  for (const content of [rules, Buffer.from(rules, "utf16le"), Buffer.from(rules.slice(1), "latin1")]) {
    const files = { ...named("a.md", "a.tmp.md", "brouillés/b.md", "brouillés/c.md"), ".gitignore": content };
    const source = await look(scratchFolder(files));
    assert.deepEqual(source.paths, ["a.md"]);
    assert.deepEqual(Object.keys(source.reasons), ["a.tmp.md", "brouillés/"]);
  }
});

test("nested .gitignore files leave what git leaves", async () => {
  const documents = ["a.md", "b.md", "x/a.md", "x/b.md", "x/y/a.md", "x/y/b.md", "y/a.md"];
  const folder = writeFiles(repository({}), named(...documents));
  const rule = fc.tuple(
    fc.constantFrom("", "", "!"),
    fc.constantFrom("a.md", "/b.md", "y/", "/y", "x/b.md", "**/y/a.md", "y/b.*"),
  );
  const rules = fc.array(rule, { maxLength: 3 }).map((lines) => lines.map((parts) => parts.join("")).join("\n"));

  const agrees = fc.asyncProperty(rules, rules, async (top, nested) => {
    writeFiles(folder, { ".gitignore": top, "x/.gitignore": nested });
    const left = git(folder, "ls-files", "--others", "--exclude-standard", "*.md").split("\n").filter(Boolean);
    assert.deepEqual((await look(folder)).paths, left.sort());
  });
  await fc.assert(agrees, { seed: 4, numRuns: 40 });
});

test("a .gitignore rule made to stall the matcher is passed over", async () => {
  const deep = `${"a/".repeat(MAX_FOLDER_DEPTH)}c.md`;
  const source = await look(scratchFolder({ ...named(deep), ".gitignore": `${"**/a/".repeat(12)}b` }));
  assert.deepEqual(source.paths, [deep]);
});

test("--include and --exclude are read from the folder or from the root", async () => {
  const top = scratchFolder(named("docs/a.md", "docs/b.txt", "docs/c.rst", "docs/old/d.md"));
  const paths = async (options) => (await look(join(top, "docs"), { root: top, ...options })).paths;

  assert.deepEqual(await paths({ include: ["*.{md,TXT}"] }), ["docs/a.md", "docs/b.txt", "docs/old/d.md"]);
  for (const old of ["old", "old/", "./old", "old/**", "docs/old/**", "docs\\old", "**/old/*.md"]) {
    assert.deepEqual(await paths({ include: [old] }), ["docs/old/d.md"], old);
    assert.deepEqual(await paths({ include: ["*.md"], exclude: [old] }), ["docs/a.md"], old);
  }
  await assert.rejects(paths({ include: ["{a,b}".repeat(30)] }), refusal("invalid", /--include takes at most/));
});

test("what is skipped by default comes back when --include names it, and only then", async () => {
  const folder = scratchFolder({
    ...named("CHANGELOG.md", "vendor/a.md", "notes/b.md", "c.md"),
    ".gitignore": "notes",
  });
  assert.deepEqual((await look(folder, { include: ["**/*.md"] })).paths, ["c.md"]);
  const source = await look(folder, { include: ["CHANGELOG.md", "vendor/**", "notes"] });
  assert.deepEqual(source.paths, ["CHANGELOG.md", "notes/b.md", "vendor/a.md"]);
});

test("no link is followed, out of the folder or round in a loop", posixOnly, async () => {
  const outside = scratchFolder(named("private.md"));
  const folder = scratchFolder(named("AGENTS.md"));
  symlinkSync(join(outside, "private.md"), join(folder, "out.md"));
  symlinkSync(outside, join(folder, "out"));
  symlinkSync(".", join(folder, "loop"));
  symlinkSync("self.md", join(folder, "self.md"));
  symlinkSync("AGENTS.md", join(folder, "CLAUDE.md"));
  const source = await look(folder);

  assert.deepEqual(source.paths, ["AGENTS.md"]);
  assert.deepEqual(Object.keys(source.reasons), ["CLAUDE.md", "loop/", "out/", "out.md", "self.md"]);
  assert.deepEqual(source.failed, []);
});

test("a pipe never blocks, even one that replaces a listed file", posixOnly, async () => {
  const folder = scratchFolder(named("a.md", "b.md"));
  execFileSync("mkfifo", [join(folder, "pipe.md"), join(folder, ".gitignore")]);
  const snapshot = await openSource(folder, {});
  rmSync(join(folder, "a.md"));
  execFileSync("mkfifo", [join(folder, "a.md")]);
  const source = await look(snapshot);

  assert.match(source.reasons["pipe.md"], /a pipe/);
  assert.match(source.texts["a.md"].message, /a pipe/);
  assert.equal(source.texts["b.md"], "About b.md\n");
  await assert.rejects(look(join(folder, "pipe.md")), refusal("unreadable", /is a pipe/));
});

test("names are the same from every system, and harmless in a terminal", {
  skip: process.platform !== "linux",
}, async () => {
  const folder = scratchFolder(named("de\u0301ploiement.md", "a\u001b[2Jb.md"));
  writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from("/sécurité.md", "latin1")]), "Texte");
  const source = await look(folder);
  assert.deepEqual(source.paths, ["ab.md", "déploiement.md", "sécurité.md"]);
  assert.equal(source.texts["sécurité.md"], "Texte");
});

test("a file too large or a folder too deep fails alone", async () => {
  const tooDeep = "d/".repeat(MAX_FOLDER_DEPTH + 1);
  const folder = scratchFolder(named("a.md", "big.pdf", `${tooDeep}b.md`));
  truncateSync(join(folder, "big.pdf"), MAX_FILE_BYTES + 1);
  const source = await look(folder);

  assert.deepEqual(source.paths, ["a.md"]);
  assert.deepEqual(source.failed, ["big.pdf", tooDeep]);
  assert.match(source.reasons["big.pdf"], /51 MB is over the limit of 50 MB/);
  await assert.rejects(look(join(folder, "big.pdf")), refusal("too_large", /big\.pdf.*limit of 50 MB/));
});

test("a folder that may not be read fails alone", { skip: !process.getuid?.() }, async () => {
  const folder = scratchFolder(named("a.md", "locked/b.md"));
  chmodSync(join(folder, "locked"), 0);
  const source = await look(folder).finally(() => chmodSync(join(folder, "locked"), 0o700));
  assert.deepEqual([source.paths, source.failed], [["a.md"], ["locked/"]]);
  assert.match(source.reasons["locked/"], /permission denied/);
});

test("a file that is named is read, whatever a folder would skip", async () => {
  const folder = scratchFolder(named("docs/CHANGELOG.md", "docs/other.md"));
  const file = join(folder, "docs", "CHANGELOG.md");
  const source = await look(file);
  assert.deepEqual([source.kind, source.name, source.paths], ["file", file, ["CHANGELOG.md"]]);
  assert.deepEqual((await look(file, { root: folder })).paths, ["docs/CHANGELOG.md"]);
});

test("a source that can't be read gets its cause and a way out", async () => {
  const folder = scratchFolder(named("a/guide.rtf", "a/main.go", "b/c.md"));
  await assert.rejects(look(join(folder, "nope")), refusal("not_found", /nope does not exist; check the path/));
  await assert.rejects(look(" "), refusal("invalid", /No source was named/));
  await assert.rejects(look(join(folder, "a/guide.rtf")), refusal("unreadable", /guide\.rtf.*save it as \.docx/));
  await assert.rejects(look(join(folder, "a/main.go")), refusal("unreadable", /main\.go: give a Markdown/));
  await assert.rejects(look(join(folder, "a"), { root: join(folder, "b") }), refusal("invalid", /give --root/));
  await assert.rejects(look(folder, { ref: "main" }), refusal("invalid", /--ref goes with a git URL/));
});

test("every file is a document, is skipped with a reason, or is counted", async () => {
  const files = named("a.md", "b.csv", "c.doc", "d.tar.gz", "main.go", "e/F.GO", "Makefile", "a.png", "src/g.csv");
  const { paths, reasons, otherFiles } = await look(scratchFolder(files));
  assert.deepEqual(paths, ["a.md", "b.csv"]);
  assert.deepEqual(reasons, {
    "c.doc": ".doc files are not read; save it as .docx",
    "d.tar.gz": ".gz files are not read; unpack it and ingest the folder",
    "src/**/*.csv": "a program's data",
  });
  assert.deepEqual(otherFiles, { ".go": 2, ".png": 1, ".csv": 1, other: 1 });
});
