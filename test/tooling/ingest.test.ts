import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { createRemoteBackend } from "../../src/cli/backend/remote.js";
import { ingestSource } from "../../src/cli/ingest-source.js";
import { repository } from "../sources/support.js";
import { startAim } from "../support/aim.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { json, sources, workflow } from "./support.js";

const app = await startAim(test);
let clients = 0;

const prettier = (printWidth: number) => ({ ".prettierrc": json({ printWidth, plugins: ["kept-at-home"] }) });
const PROJECT = { ...sources("src/cart.ts"), ...prettier(100), ...workflow("npx eslint .") };

async function stage(files: Record<string, string> = PROJECT) {
  const client = `client-${++clients}`;
  const folder = await app.addClient(client, files);
  return {
    client,
    folder,
    find: async (words: string) => (await app.facts(client)).find(({ statement }) => statement.includes(words)),
    edit: (changes = {}) => app.ingest(client, writeFiles(folder, changes)),
  };
}

test("a file's page has the facts of the repository's own files, and only their quoted lines are stored", async () => {
  const { client, find } = await stage();
  const page = await app.call("conventions", { client, path: "src/new.ts" });
  assert.deepEqual(page.specific.map(({ statement }) => statement).sort(), [
    "Before finishing, run what CI checks: `npx eslint .`.",
    "Prettier: lines of 100 characters at most.",
  ]);
  const [{ document, lines, quote }] = (await find("Prettier")).provenance;
  assert.deepEqual([document, lines, quote], [".prettierrc", [2, 2], '"printWidth": 100,']);
  const stored = await app.aim.store.db.selectFrom("documents").select("text").execute();
  assert.doesNotMatch(JSON.stringify(stored), /kept-at-home/);
});

test("a fact keeps its review while its setting stays, is replaced when it changes, and goes stale with its file", async () => {
  const { client, folder, find, edit } = await stage();
  const { id } = await find("100 characters");
  await app.call("editFact", { client, id, status: "approved" });
  const moved = await edit({ ".prettierrc": `\n\n${prettier(100)[".prettierrc"]}` });
  assert.deepEqual(moved.facts, { added: 0, changed: 0, stale: 0, unchanged: 2 });
  assert.equal((await find("100 characters")).status, "approved");

  await edit(prettier(120));
  const fresh = await find("120 characters");
  assert.deepEqual([fresh.replaces, fresh.status, fresh.previous_review], [id, "candidate", "approved"]);

  rmSync(join(folder, ".prettierrc"));
  assert.equal((await edit()).facts.stale, 1);
  assert.equal((await app.call("removeSource", { client, source: fresh.provenance[0].source })).stale, 1);
});

test("a file that becomes malformed is named, and its facts stay as they were", async () => {
  const { find, edit } = await stage();
  const { warnings } = await edit({ ".prettierrc": '{ "printWidth": ' });
  assert.match(warnings.join(), /\.prettierrc: could not be read/);
  assert.equal((await find("Prettier")).status, "candidate");
});

test("statements are in the language of the client's documents", async () => {
  const guide = "# Conventions\n\n- Ne jamais modifier une migration déjà fusionnée dans la branche principale.\n";
  const { find } = await stage({ ...PROJECT, "CONTRIBUTING.md": guide });
  assert.equal((await find("Prettier")).statement, "Prettier : lignes de 100 caractères au plus.");
});

test("a credential on a quoted line is masked", async () => {
  const token = `ghp_${"a1B2c3D4e".repeat(4)}`;
  const { client, find } = await stage({ ...sources("a.py"), ...workflow(`GITHUB_TOKEN=${token} pytest`) });
  assert.ok(await find("`pytest`"));
  assert.ok(!JSON.stringify(await app.facts(client)).includes(token));
});

test("a folder, a git address and an upload to a server give the same facts, and --exclude is obeyed", async () => {
  const read = async (ingest: (client: string) => Promise<unknown>) => {
    const client = `client-${++clients}`;
    await app.addClient(client);
    await ingest(client);
    return (await app.facts(client)).map(({ statement, scope }) => `${statement} ${scope}`).sort();
  };
  const local = await read((client) => app.ingest(client, scratchFolder(PROJECT)));
  assert.equal(local.length, 2);
  assert.deepEqual(await read((client) => app.ingest(client, pathToFileURL(repository(PROJECT)).href)), local);

  const { url } = await app.serve();
  const upload = async (client: string) => {
    const key = await app.keyFor("sender", { [client]: "editor" });
    return ingestSource(createRemoteBackend(url, key), scratchFolder(PROJECT), { client });
  };
  assert.deepEqual(await read(upload), local);

  const options = { exclude: [".github/**"] };
  assert.deepEqual(await read((client) => app.ingest(client, scratchFolder(PROJECT), { options })), local.slice(1));
});

test("where the documents say much on the process, only the weightiest of these facts reach a page", async () => {
  const { client } = await stage({
    ...PROJECT,
    CODEOWNERS: "* @shop/core\n",
    "tsconfig.json": json({ compilerOptions: { strict: true } }),
  });
  const shown = async () => {
    const { specific, always_applicable } = await app.call("conventions", { client, path: "src/new.ts" });
    return [...specific, ...always_applicable].flatMap(({ sources }) => sources).sort();
  };
  assert.equal((await shown()).length, 4);
  for (const statement of [
    "Sign off.",
    "Rebase often.",
    "Link a ticket.",
    "Squash fixups.",
    "Ask for review.",
    "Add screenshots.",
  ])
    await app.call("addFact", { client, statement, use: "change" });
  assert.deepEqual(await shown(), [".github/workflows/ci.yml", "tsconfig.json"]);
});
