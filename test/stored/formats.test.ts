// What users stored with a release must open, whole, in every later one. No file of format-N/ may ever change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { restore } from "../../src/services/backup.js";
import { createBearerContext } from "../../src/services/context.js";
import { MIGRATIONS } from "../../src/store/migrate.js";
import { startAim } from "../support/aim.js";
import { assertSound } from "../support/contents.js";
import { scratchFolder } from "../support/scratch.js";
import { rowCounts, viewOf } from "./view.js";

/** `actual` without the fields that `expected` lacks: a later release may add some. */
function fieldsLike(expected, actual) {
  if (Array.isArray(actual)) return actual.map((item, at) => fieldsLike(expected?.[at], item));
  if (!expected || !actual || typeof actual !== "object") return actual;
  return Object.fromEntries(Object.keys(expected).map((name) => [name, fieldsLike(expected[name], actual[name])]));
}

for (let format = 1; format <= MIGRATIONS.length; format++) {
  const fileOf = (name) => fileURLToPath(new URL(`format-${format}/${name}`, import.meta.url));
  const { key, handbook, rows, view } = JSON.parse(gunzipSync(readFileSync(fileOf("expected.json.gz"))));
  const open = (t) => {
    const folder = scratchFolder({ "aim.db": gunzipSync(readFileSync(fileOf("aim.db.gz"))) });
    return startAim(t, { AIM_DATABASE_URL: join(folder, "aim.db") });
  };

  test(`a store of format ${format} opens whole, and its keys work`, async (t) => {
    const app = await open(t);
    await assertSound(app.aim.store);
    assert.ok(Object.values(rows).every((count) => count > 0));
    assert.deepEqual(fieldsLike(rows, await rowCounts(app.aim.store)), rows);
    assert.deepEqual(fieldsLike(view, await viewOf(app)), view);
    assert.equal((await createBearerContext(app.aim, key)).principal.onlyClient, "other");
  });

  test(`a backup of format ${format} is restored whole`, async (t) => {
    const app = await startAim(t);
    await restore(app.context, { file: fileOf("backup.gz") });
    assert.deepEqual(fieldsLike(view, await viewOf(app)), view);
  });

  test(`reading the documents of format ${format} again keeps every id, review and correction`, async (t) => {
    const app = await open(t);
    const touched = Object.entries(handbook).map(([path, text]) => [path, `${text}\n`]);
    const report = await app.ingest("acme", scratchFolder(Object.fromEntries(touched)), { source: "handbook" });
    assert.equal(report.documents.read, touched.length);

    const standing = (facts) => facts.map(({ id, status, edited }) => `${id} ${status} ${edited}`).sort();
    assert.deepEqual(standing(await app.facts("acme")), standing(Object.values(view.acme.facts)));

    const approved = (facts) =>
      facts
        .filter(({ status }) => status === "approved")
        .map(({ id, statement, detail, steps, scope, except }) =>
          JSON.stringify([id, statement, detail, steps, scope, except]),
        )
        .sort();
    assert.deepEqual(approved(await app.facts("acme")), approved(Object.values(view.acme.facts)));
  });
}
