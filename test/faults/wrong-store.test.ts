import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Database from "libsql";
import { MIGRATIONS } from "../../src/store/migrate.js";
import { openStore } from "../../src/store/store.js";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { dump, guides } from "../support/contents.js";
import { freshDatabaseUrl } from "../support/database.js";
import { connectTo } from "../support/infrastructure.js";
import { needsPostgres } from "../support/needs.js";
import { scratchFolder } from "../support/scratch.js";

const PAGE = 4096;

/** Runs commands on a file of these bytes. Each must fail with one line, and leave the file as it was. */
async function assertRefused(bytes, message, commands) {
  const folder = scratchFolder({ "aim.db": bytes });
  const env = { AIM_DATABASE_URL: join(folder, "aim.db") };
  for (const command of commands) {
    const { status, stdout, stderr } = await runCommand(command, { env, cwd: folder });
    assert.deepEqual([status, stdout], [1, ""], `${command}: ${stderr}`);
    assert.match(stderr, /^aim: .*\n$/);
    assert.match(stderr, message);
    assert.ok(readFileSync(env.AIM_DATABASE_URL).equals(bytes), `${command} changed the file.`);
  }
  assert.deepEqual(
    readdirSync(folder).filter((name) => !/-(wal|shm)$/.test(name)),
    ["aim.db"],
  );
}

test("a damaged store file is named as such, and left alone", async (t) => {
  const app = await startAim(t, { AIM_DATABASE_URL: await freshDatabaseUrl("sqlite") });
  await app.addClient("acme", guides("first", 5));
  const { rootpage } = await app.aim.store.db
    .selectFrom("sqlite_master")
    .selectAll()
    .where("name", "=", "facts")
    .executeTakeFirst();
  await app.aim.store.scrub();
  const whole = readFileSync(app.databaseUrl);
  const overwritten = (start, end) => Buffer.from(whole).fill("damage", start, end);
  const damaged = /The store .*aim\.db is damaged.*aim restore/;

  await assertRefused(overwritten(0, 100), damaged, [["serve", "--port", "0"]]);
  await assertRefused(whole.subarray(0, whole.length / 2), damaged, [["client", "add", "other"]]);
  await assertRefused(Buffer.from("x"), damaged, [["client", "list"]]);
  await assertRefused(overwritten((rootpage - 1) * PAGE, rootpage * PAGE), damaged, [
    ["facts", "acme"],
    ["ingest", "acme", scratchFolder(guides("second", 1))],
    ["backup", "aim.gz"],
  ]);
});

test("another program's SQLite file is left alone", async () => {
  const path = join(scratchFolder(), "other.db");
  new Database(path).exec("create table clients (name text); insert into clients values ('theirs')");
  await assertRefused(readFileSync(path), /holds another program's tables/, [["client", "add", "acme"]]);
});

test("another program's PostgreSQL database is left alone", needsPostgres(), async (t) => {
  const url = await freshDatabaseUrl();
  const other = await connectTo(t, url);
  await other.query("create table invoices (total integer)");
  await assert.rejects(openStore(url), /holds another program's tables/);
  const { rows } = await other.query("select tablename from pg_tables where schemaname = current_schema()");
  assert.deepEqual(rows, [{ tablename: "invoices" }]);
});

test("a store that a newer release migrated is refused unchanged, and a server still on it stops being ready", async (t) => {
  const app = await startAim(t);
  await app.addClient("acme", guides("first", 1));
  const { url } = await app.serve();
  const newer = await openStore(app.databaseUrl, [...MIGRATIONS, ["alter table clients add column colour text"]]);
  t.after(() => newer.close());
  const before = await dump(newer);

  await assert.rejects(openStore(app.databaseUrl), /written by a newer release .* Upgrade AIM/);
  assert.equal((await fetch(`${url}/readyz`)).status, 503);
  assert.deepEqual(await dump(newer), before);
});

test("a migration that fails midway leaves the store as the earlier release had it", async (t) => {
  const app = await startAim(t);
  await app.addClient("acme", guides("first", 1));
  const before = await dump(app.aim.store);
  await assert.rejects(
    openStore(app.databaseUrl, [
      ...MIGRATIONS,
      ["delete from facts", "alter table clients add column colour text", "drop table absent"],
    ]),
    /absent/,
  );
  assert.deepEqual(await dump(app.aim.store), before);
});
