import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import Database from "libsql";
import { startAim } from "../support/aim.js";
import { startCommand } from "../support/command.js";
import { assertSound, dump, guides, served } from "../support/contents.js";
import { POSTGRES_URL } from "../support/database.js";
import { connectTo } from "../support/infrastructure.js";
import { REQUIRE_ALL } from "../support/needs.js";
import { scratchFolder } from "../support/scratch.js";
import { until } from "../support/until.js";

const KILLS = REQUIRE_ALL ? 50 : 4;

/** Tells from outside whether some process is in a transaction that writes. */
async function watchWriter(t, url) {
  if (POSTGRES_URL) {
    const client = await connectTo(t, url);
    const locks = "select from pg_locks where relation = 'clients'::regclass and mode = 'RowExclusiveLock'";
    return async () => (await client.query(locks)).rowCount > 0;
  }
  const database = new Database(url);
  t.after(() => database.close());
  return async () => {
    try {
      database.exec("begin immediate; rollback");
      return false;
    } catch (error) {
      assert.match(error.message, /locked/);
      return true;
    }
  };
}

/** A source with two versions, so that each ingest adds, keeps and retires facts. One of those kept is approved. */
async function setUp(t) {
  const app = await startAim(t);
  await app.addClient("acme");
  const versions = [];
  for (const topic of ["first", "second"]) {
    const folder = scratchFolder({ ...guides("kept", 2), ...guides(topic, 25) });
    await app.ingest("acme", folder, { source: "docs" });
    versions.push({ folder, statements: await served(app, "acme") });
  }
  const { id } = (await app.facts("acme")).find(({ statement }) => statement.includes("kept"));
  await app.call("editFact", { client: "acme", id, status: "approved" });
  const isWriting = await watchWriter(t, app.databaseUrl);

  /** Ingests the other version, and signals it `delay` ms into its transaction. All of it must be kept, or none. */
  async function ingest(signal = undefined, delay = 0) {
    const [next] = versions;
    const before = await dump(app.aim.store);
    const env = { AIM_DATABASE_URL: app.databaseUrl };
    const { child, ended } = startCommand(["ingest", "acme", next.folder, "--source", "docs"], { env });
    await until(async () => child.exitCode !== null || (await isWriting()), 1);
    const beganAt = performance.now();
    const stopper = signal && sleep(delay).then(() => child.kill(signal));
    await until(async () => !(await isWriting()), 1);
    const lasted = performance.now() - beganAt;
    const [{ status, stderr }] = await Promise.all([ended, stopper]);

    const after = await dump(app.aim.store);
    const isKept = after.audit.length > before.audit.length;
    if (isKept) {
      assert.deepEqual(await served(app, "acme"), next.statements);
      assert.deepEqual([after.documents.length, after.passages.length], [27, 270]);
      versions.reverse();
    } else {
      assert.notEqual(status, 0);
      assert.deepEqual(after, before);
    }
    assert.deepEqual(
      (await app.facts("acme", { status: ["approved"] })).map((fact) => fact.id),
      [id],
    );
    await assertSound(app.aim.store);
    return { isKept, lasted, stderr };
  }
  return ingest;
}

test(`an ingest killed at ${KILLS} points of its transaction is kept whole or not at all`, async (t) => {
  const ingest = await setUp(t);
  let { lasted: duration } = await ingest();
  const jitters = fc.sample(fc.noBias(fc.nat(99)), { seed: 1, numRuns: KILLS });
  const undone = [];
  for (const [n, jitter] of jitters.entries()) {
    // One kill in each slice of the transaction, and a little beyond it, so that some fall around the commit.
    const delay = ((n + jitter / 100) / KILLS) * 1.2 * duration;
    const { isKept, lasted } = await ingest("SIGKILL", delay);
    if (isKept) duration = (duration + lasted) / 2;
    else undone.push(Math.round(delay));
  }
  t.diagnostic(
    `Undone at ${undone.join(" ")} ms; ${KILLS - undone.length} had committed, in about ${Math.round(duration)} ms.`,
  );
  assert.ok(undone.length >= KILLS / 5, "Too few kills fell inside the transaction.");
  assert.ok((await ingest()).isKept);
});

test("Ctrl-C in an ingest's transaction loses nothing, shows no stack, and leaves no lock", async (t) => {
  const ingest = await setUp(t);
  assert.doesNotMatch((await ingest("SIGINT")).stderr, /^\s+at /m);
  assert.ok((await ingest()).isKept);
});
