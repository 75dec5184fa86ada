import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { startAim } from "../support/aim.js";

const SECRET = "const hiddenSauce = 42;";
const CODE = Object.fromEntries(
  ["cart", "order", "user", "stock"].flatMap((thing) => [
    [`src/controllers/${thing}.ts`, SECRET],
    [`src/models/${thing}.ts`, SECRET],
  ]),
);
const STYLE = "# Coding conventions\n\n## Controllers\n\n- Controllers must never query the database directly.\n";
const NOTES = `# Release notes\n\n${["2.1.0", "2.0.0", "1.9.0", "1.8.0", "1.7.0", "1.6.0", "1.5.0"].map((version) => `## ${version}\n\n- Fixed a bug in the cart.\n- Added a stock page.\n- Removed the old export, which was deprecated.\n`).join("\n")}`;

async function start(t, files = { ...CODE, "docs/style.md": STYLE, "docs/releases/2025-03.md": NOTES }) {
  const aim = await startAim(t);
  const folder = await aim.addClient("acme", files);
  const page = async (path) => {
    const { specific, always_applicable } = await aim.call("conventions", { client: "acme", path });
    return [...specific, ...always_applicable].map(({ statement }) => statement);
  };
  const setKind = (path, kind) => aim.call("setKind", { client: "acme", path, kind });
  const kinds = async () =>
    Object.fromEntries(
      (await aim.call("listDocuments", { client: "acme" })).documents.map(({ path, kind }) => [path, kind]),
    );
  return { ...aim, folder, page, setKind, kinds };
}

describe("a document's kind", () => {
  it("sets history aside, and the ingest's report says so", async (t) => {
    const { ingest, folder, kinds } = await start(t);
    const { set_aside, outline } = await ingest("acme", folder);
    assert.deepEqual(await kinds(), { "docs/releases/2025-03.md": "history", "docs/style.md": "guide" });
    assert.deepEqual(
      set_aside.map(({ kind, documents }) => [kind, documents.map(({ path }) => path)]),
      [["history", ["docs/releases/2025-03.md"]]],
    );
    assert.equal(outline.files, 10);
  });

  it("set for a folder, takes its facts off the pages, keeps them searchable, and holds for later documents", async (t) => {
    const { call, ingest, folder, page, setKind, kinds } = await start(t);
    assert.equal((await page("src/controllers/new.ts")).length, 1);
    await setKind("./docs/", "manual");
    assert.deepEqual(await page("src/controllers/new.ts"), []);
    assert.match(
      JSON.stringify(await call("search", { client: "acme", query: "controllers database" })),
      /never query/,
    );

    writeFileSync(join(folder, "docs/more.md"), STYLE.replace("query", "lock"));
    await ingest("acme", folder);
    assert.equal((await kinds())["docs/more.md"], "manual");
    await setKind("docs", null);
    assert.equal((await page("src/controllers/new.ts")).length, 2);
  });

  it("set to foreign, keeps only the facts that a person approved", async (t) => {
    const { call, facts, setKind } = await start(t, {
      "style.md": `${STYLE}- Controllers must always return a status.\n`,
    });
    const [{ id }] = await facts("acme");
    await call("editFact", { client: "acme", id, status: "approved" });
    const statuses = async () => (await facts("acme")).map(({ status }) => status).sort();
    await setKind("style.md", "foreign");
    assert.deepEqual(await statuses(), ["approved", "stale"]);
    await setKind("style.md", "guide");
    assert.deepEqual(await statuses(), ["approved", "candidate"]);
  });

  it("is refused for a path that holds no document", async (t) => {
    await assert.rejects((await start(t)).setKind("doc", "manual"), /no document at doc\b/);
  });
});

describe("a repository's outline", () => {
  it("scopes a wiki's rules, whichever is ingested first", async (t) => {
    const { addClient, ingest, facts } = await start(t, { "Conventions.md": STYLE });
    const before = (await facts("acme"))[0].scope;
    await ingest("acme", await addClient("other", { ...CODE, "README.md": "# Shop\n" }));
    const [{ scope }] = await facts("acme");
    assert.notDeepEqual(scope, before);
    assert.match(scope.join(), /controllers\/\*\*(\/\*\.ts)?$/);
  });

  it("moves a scope with the code, unless the fact was approved", async (t) => {
    const { call, ingest, folder, facts } = await start(t, {
      ...CODE,
      "docs/style.md": `${STYLE}- Controllers must always return a status.\n`,
    });
    const [approved, other] = await facts("acme");
    await call("editFact", { client: "acme", id: approved.id, status: "approved" });
    rmSync(join(folder, "src/controllers"), { recursive: true });
    mkdirSync(join(folder, "src/http"));
    for (const thing of ["cart", "order"]) writeFileSync(join(folder, `src/http/${thing}.controller.ts`), SECRET);
    await ingest("acme", folder);

    const scopes = new Map((await facts("acme")).map(({ id, scope }) => [id, scope]));
    assert.deepEqual(scopes.get(approved.id), approved.scope);
    assert.notDeepEqual(scopes.get(other.id), other.scope);
  });

  it("stores no source code", async (t) => {
    const { aim } = await start(t);
    const stored = JSON.stringify(await aim.store.db.selectFrom("outlines").selectAll().execute());
    assert.match(stored, /src\/models\/cart.ts/);
    assert.doesNotMatch(stored, /hiddenSauce/);
  });
});
