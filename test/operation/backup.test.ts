import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { backUp, restore } from "../../src/services/backup.js";
import { createBearerContext } from "../../src/services/context.js";
import { MIGRATIONS } from "../../src/store/migrate.js";
import { openStore } from "../../src/store/store.js";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { addFullClient, dump, guides, served } from "../support/contents.js";
import { freshDatabaseUrl } from "../support/database.js";
import { rest } from "../support/http.js";
import { needsPostgres } from "../support/needs.js";
import { scratchFolder } from "../support/scratch.js";

/** All that a restore must keep: it makes new revisions, and notes itself in the audit log. */
async function contentsOf(store) {
  const tables = await dump(store);
  return {
    ...tables,
    clients: tables.clients.map((row) => row.replace(/revision":"\w+"/g, "")),
    audit: tables.audit.filter((row) => !row.includes("store.restore")),
  };
}

async function backedUp(t, env = {}) {
  const app = await startAim(t, env);
  const key = await addFullClient(app, "acme");
  const folder = scratchFolder();
  const file = join(folder, "aim.gz");
  await backUp(app.context, file);
  return { app, key, folder, file };
}

test("a backup restores every row of every table, and only its owner can read it", async (t) => {
  const { app, folder, file } = await backedUp(t);
  const original = await contentsOf(app.aim.store);
  for (const [table, rows] of Object.entries(original)) assert.ok(rows.length > 0, `The test leaves ${table} empty.`);
  assert.deepEqual(readdirSync(folder), ["aim.gz"]);
  assert.equal(statSync(file).mode & 0o777, 0o600);

  const copy = await startAim(t);
  assert.equal((await restore(copy.context, { file })).saved_to, undefined);
  assert.deepEqual(await contentsOf(copy.aim.store), original);
});

test("a store goes from SQLite to PostgreSQL and back unchanged", needsPostgres(), async (t) => {
  const { app, key, file } = await backedUp(t, { AIM_DATABASE_URL: await freshDatabaseUrl("sqlite") });
  await app.addClient("many", guides("many", 45));
  const original = await contentsOf(app.aim.store);
  let from = app;
  for (const engine of ["postgres", "sqlite"]) {
    const to = await startAim(t, { AIM_DATABASE_URL: await freshDatabaseUrl(engine) });
    await backUp(from.context, file);
    await restore(to.context, { file });
    assert.deepEqual(await contentsOf(to.aim.store), original);
    from = to;
  }
  assert.equal((await rest((await from.serve()).url, key, "GET", "/clients/acme/facts")).status, 200);
});

test("a backup is of one moment, whatever is written while it runs", async (t) => {
  const { app, file } = await backedUp(t);
  const before = await contentsOf(app.aim.store);
  const { engine } = app.aim.store;
  const { readPages } = engine;
  t.mock.method(engine, "readPages", async function* (tx, table, rows) {
    if (table === "documents") await app.ingest("acme", scratchFolder(guides("late", 2)));
    yield* readPages(tx, table, rows);
  });
  await backUp(app.context, file);
  assert.notDeepEqual(await contentsOf(app.aim.store), before);

  const copy = await startAim(t);
  await restore(copy.context, { file });
  assert.deepEqual(await contentsOf(copy.aim.store), before);
});

test("restoring under a running server needs --replace, saves what it replaces, and is served at once", async (t) => {
  const { app, key, folder, file } = await backedUp(t);
  const { url } = await app.serve();
  const pack = async () => (await rest(url, key, "GET", "/clients/acme/context-pack")).body;
  const aim = (...args) => runCommand(args, { env: { AIM_DATABASE_URL: app.databaseUrl, AIM_URL: url } });
  const reject = ({ id }) => app.call("editFact", { client: "acme", id, status: "rejected" });
  const [first, second, third] = await app.facts("acme");
  await reject(first);
  assert.ok(!(await pack()).includes(first.statement));

  const refused = await aim("restore", file);
  assert.deepEqual([refused.status, readdirSync(folder)], [1, ["aim.gz"]]);
  assert.match(refused.stderr, /not empty\. --replace/);
  const { saved_to } = JSON.parse((await aim("restore", file, "--replace", "--json")).stdout);

  // More changes than the server's cached copy has seen: only a new revision tells it that the history forked.
  await reject(second);
  await reject(third);
  const text = await pack();
  assert.deepEqual(
    [first, second, third].map(({ statement }) => text.includes(statement)),
    [true, false, false],
  );

  assert.match((await aim("backup", file)).stdout, /1 client, 1 user, 3 documents, \d+ facts/);
  assert.match((await aim("restore", saved_to, "--replace")).stdout, /What it held before is in/);
  assert.ok(!(await pack()).includes(first.statement));
});

test("a backup that is cut short or damaged is refused, and nothing changes", async (t) => {
  const { app, folder, file } = await backedUp(t);
  const whole = readFileSync(file);
  await app.addClient("later", guides("later", 1));
  const before = await dump(app.aim.store);
  const assertRefused = (bytes, message = /damaged/) => {
    writeFileSync(file, bytes);
    return assert.rejects(restore(app.context, { file, replace: true }), { code: "unreadable", message });
  };

  // Gzip's first ten bytes hold a date and flags that no checksum covers.
  const places = fc.sample(fc.integer({ min: 10, max: whole.length - 1 }), { seed: 1, numRuns: 30 });
  for (const place of [0, whole.length - 1, whole.length - 5, ...places]) {
    await assertRefused(whole.subarray(0, place));
    await assertRefused(whole.with(place, whole[place] ^ 0xff));
  }
  const lines = gunzipSync(whole).toString().split("\n");
  const edited = (kept) => gzipSync(kept.join("\n"));
  await assertRefused(edited(lines.toSpliced(-2, 1)));
  await assertRefused(edited(lines.toSpliced(-3, 1)));
  await assertRefused(edited(lines.with(0, lines[0].replace(/"format":\d+/, '"format":999'))), /newer release/);
  await assertRefused("# Notes\n", /no AIM backup/);
  assert.deepEqual(readdirSync(folder), ["aim.gz"]);

  // Sound as files, so these fail inside the transaction.
  await assertRefused(edited(lines.map((line) => line.replace('"table":"usage"', '"table":"aim_schema"'))));
  await assertRefused(edited(lines.map((line) => line.replace('"reply":', '"x\\"); drop table users; --":'))));
  await assertRefused(edited(lines.with(1, lines[1].replace(/"id":"\w+"/, '"id":"orphans"'))));
  await assert.rejects(restore(app.context, { file: `${file}.absent` }), /Cannot read .*ENOENT/);
  assert.deepEqual(await dump(app.aim.store), before);
});

test("a later release restores today's backup, through its migrations", async (t) => {
  const { app, file } = await backedUp(t);
  const later = [
    "alter table clients rename column mission to purpose",
    "create table notes (client_id text references clients, note text)",
    "insert into notes select id, slug from clients",
  ];
  const store = await openStore(await freshDatabaseUrl(), [...MIGRATIONS, later]);
  t.after(() => store.close());
  const context = { ...app.context, aim: { store } };
  for (const replace of [false, true]) {
    await restore(context, { file, replace });
    const { notes, clients, aim_schema } = await dump(store);
    assert.match(`${notes} ${clients}`, /^{[^{]*"note":"acme"} .*"purpose":/);
    assert.deepEqual(aim_schema, [`{"version":${MIGRATIONS.length + 1}}`]);
    assert.deepEqual(await served(context, "acme"), await served(app, "acme"));
  }
});

test("a backup never destroys another file, nor a good backup when it fails", async (t) => {
  const { app, key, folder, file } = await backedUp(t, { AIM_DATABASE_URL: await freshDatabaseUrl("sqlite") });
  const good = readFileSync(file);
  const notes = join(scratchFolder({ "notes.md": "# Notes\n" }), "notes.md");
  for (const path of [notes, folder, app.databaseUrl, `${app.databaseUrl}-wal`]) {
    await assert.rejects(backUp(app.context, path), /is no AIM backup, so it is left alone/);
  }
  await assert.rejects(backUp(app.context, join(folder, "absent", "aim.gz")), /Cannot write .*ENOENT/);
  await assert.rejects(backUp((await startAim(t)).context, file), /is empty, so .* is kept/);
  await assert.rejects(backUp(app.context, file, AbortSignal.abort()), /interrupted/);
  await assert.rejects(restore(app.context, { file, replace: true }, AbortSignal.abort()), /interrupted/);
  await assert.rejects(restore(app.context, { file, replace: true, saveTo: file }), /exists/);
  await assert.rejects(backUp(await createBearerContext(app.aim, key), file), { code: "forbidden" });
  assert.deepEqual([readdirSync(folder), readFileSync(file)], [["aim.gz"], good]);
});
