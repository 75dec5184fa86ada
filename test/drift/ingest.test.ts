import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { createRemoteBackend } from "../../src/cli/backend/remote.js";
import { ingestSource } from "../../src/cli/ingest-source.js";
import { commit, repository } from "../sources/support.js";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { guide, quoting } from "../support/documents.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

const app = await startAim(test);
let clients = 0;

const VERIFY = "Always run `npm run verify` after a change to `src/**/*.ts`.";
const scripts = (...names: string[]) => ({
  "package.json": JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, "true"])) }),
});
const PROJECT = {
  "guide.md": guide(VERIFY),
  "src/cart.ts": "export class CartStore {}\n",
  "src/main.ts": "\n",
  ...scripts("verify"),
};

async function stage(files: Record<string, string> = PROJECT) {
  const client = `client-${++clients}`;
  const folder = await app.addClient(client, files);
  return {
    client,
    folder,
    reasons: async () => (await app.call("listDrift", { client })).drift.map(({ reason }) => reason),
    fact: async (words: string) => quoting(await app.facts(client), words),
    edit: (changes = {}) => app.ingest(client, writeFiles(folder, changes)),
  };
}

test("a fact is doubted when the code leaves it behind, is still served, and is cleared when the code comes back", async () => {
  const { client, reasons, fact, edit } = await stage();
  const { id, version } = await app.call("editFact", { client, id: (await fact("verify")).id, status: "approved" });
  assert.deepEqual(await reasons(), []);

  assert.equal((await edit(scripts("check"))).drift, 1);
  const { specific, always_applicable } = await app.call("conventions", { client, path: "src/cart.ts" });
  const { results } = await app.call("search", { client, query: "verify" });
  for (const served of [[...specific, ...always_applicable], results])
    assert.equal(served.find((other) => other.id === id).drift, "No package.json defines `verify`.");
  const { rules } = await app.call("rules", { client, paths: ["src/cart.ts"] });
  assert.match(rules.find((rule) => rule.id === id).drift, /verify/);
  assert.deepEqual([(await fact("verify")).status, (await fact("verify")).version], ["approved", version]);

  assert.equal((await edit(scripts("verify"))).drift, 0);
  assert.equal((await fact("verify")).drift, undefined);
});

test("a correction, a rejection or a dismissal settles a doubt, and a dismissal hides no later one", async () => {
  const { client, reasons, fact, edit } = await stage({ ...PROJECT, ...scripts("check") });
  const { id } = await fact("verify");
  for (const [settle, reopen] of [
    [{ statement: "Always run `npm run check`." }, { statement: VERIFY }],
    [{ status: "rejected" }, { status: "candidate" }],
  ]) {
    await app.call("editFact", { client, id, ...settle });
    assert.deepEqual(await reasons(), []);
    await app.call("editFact", { client, id, ...reopen });
    assert.equal((await reasons()).length, 1);
  }

  await app.call("dismissDrift", { client, id });
  assert.equal((await edit()).drift, 0);
  await app.call("editFact", { client, id, scope: ["lib/**"] });
  assert.deepEqual(await reasons(), ["Its scope, `lib/**`, matches no file."]);
  assert.equal((await app.call("dismissDrift", { client, id, dismissed: false })).doubts.length, 2);
});

test("what left the repository since an earlier ingest is evidence, even with no history", async () => {
  const rule = "Never keep state outside a store such as `CartStore`.";
  const { folder, reasons, edit } = await stage({ ...PROJECT, "guide.md": guide(rule) });
  rmSync(join(folder, "src/cart.ts"));
  await edit();
  await edit();
  assert.deepEqual(await reasons(), ["No file uses `CartStore`; `src/cart.ts` did at an earlier ingest."]);
});

test("the history names the commit that removed a file, also when the repository is sent to a server", async () => {
  const folder = repository({
    ...PROJECT,
    "guide.md": guide("Always send mail through `mail/send.ts`."),
    "mail/send.ts": "\n",
  });
  rmSync(join(folder, "mail"), { recursive: true });
  const removal = commit(folder).slice(0, 10);
  await app.addClient("sent");
  const backend = createRemoteBackend((await app.serve()).url, await app.keyFor("sender", { sent: "editor" }));
  assert.equal((await ingestSource(backend, folder, { client: "sent" })).drift, 1);
  assert.equal(
    (await app.call("listDrift", { client: "sent" })).drift[0].reason,
    `\`mail/send.ts\` was removed in commit ${removal}.`,
  );
});

test("an ignored or excluded file, and a name in a settings file, are no drift", async () => {
  const rules = ["Keys must stay in `src/keys.ts`.", "Queries must stay in `src/db/all.ts`.", "Always use `RunMode`."];
  const files = { ...PROJECT, "guide.md": guide(...rules) };
  assert.equal((await (await stage(files)).reasons()).length, 3);

  await app.addClient("hidden");
  const folder = scratchFolder({
    ...files,
    ".gitignore": "keys.ts\n",
    "src/db/all.ts": "\n",
    "app.conf": "RunMode=1\n",
  });
  assert.equal((await app.ingest("hidden", folder, { options: { exclude: ["src/db/**"] } })).drift, 0);
});

test("a file that is excluded at a later ingest was not removed", async () => {
  const { client, folder } = await stage({
    ...PROJECT,
    "guide.md": guide("Always use `CartStore` from `src/cart.ts`."),
  });
  assert.equal((await app.ingest(client, folder, { options: { exclude: ["src/cart.ts"] } })).drift, 0);
});

test("a wiki is checked against the client's repository, for as long as there is one", async () => {
  const { client, reasons } = await stage({ "guide.md": guide(VERIFY) });
  await app.ingest(client, scratchFolder({ "src/a.ts": "\n", "README.md": "# Shop\n", ...scripts("check") }), {
    source: "code",
  });
  assert.deepEqual(await reasons(), ["No package.json defines `verify`."]);
  await app.call("removeSource", { client, source: "code" });
  assert.deepEqual(await reasons(), []);
});

test("aim drift lists the doubts, and --check fails on drift or with nothing to check against", async () => {
  const aim = (...args: string[]) => runCommand(["drift", ...args], { env: { AIM_DATABASE_URL: app.databaseUrl } });
  const { client, fact } = await stage({ ...PROJECT, ...scripts("check") });
  const { id } = await fact("verify");
  const [listed] = JSON.parse((await aim(client, "--json")).stdout);
  assert.deepEqual([listed.id, listed.reason], [id, "No package.json defines `verify`."]);

  const failed = await aim(client, "--check");
  assert.equal(failed.status, 1);
  assert.match(failed.stdout, /defines `verify`\.\n {4}guide\.md:\d/);
  await aim(client, "--dismiss", id);
  assert.equal((await aim(client, "--check")).status, 0);

  const wiki = await aim((await stage({ "guide.md": guide(VERIFY) })).client, "--check");
  assert.deepEqual([wiki.status, /nothing was checked/.test(wiki.stderr)], [1, true]);
});

test("of two facts that are as relevant, the one in doubt comes second", async () => {
  const { client, edit } = await stage({ ...PROJECT, "guide.md": "# Shop\n", ...scripts("audit", "verify") });
  for (const statement of ["Audit the licences with `npm run audit`.", "Types must pass `npm run verify`."])
    await app.call("addFact", { client, statement, scope: ["src/**"] });
  for (const [kept, lost] of [
    ["audit", "verify"],
    ["verify", "audit"],
  ]) {
    await edit(scripts(kept));
    const { specific } = await app.call("conventions", { client, path: "src/cart.ts" });
    assert.deepEqual(
      specific.map(({ statement }) => /run (\w+)/.exec(statement)[1]),
      [kept, lost],
    );
  }
});
