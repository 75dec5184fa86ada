import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../support/scratch.js";
import { answerWell, FILES, findNumber, STYLE, startShop } from "./support.js";

const TABLE = "\n## Names\n\n| Thing | Case |\n| --- | --- |\n";
const MISSED = { quote: "| Thing | Case |", use: "note", scope: ["web/**"] };
const WITH_TABLE = { ...FILES, "docs/style.md": STYLE + TABLE };

function answerAndAdd(material: string) {
  const answer = answerWell(material);
  return material.includes(MISSED.quote) ? { facts: [...answer.facts, MISSED] } : answer;
}

test("choices last through an ingest, and the next round sends only the section that changed", async (t) => {
  const { folder, curate, ingest, take, factOn, pageOf } = await startShop(t, WITH_TABLE);
  await curate(answerAndAdd);
  await ingest();
  assert.equal(await take(), undefined);

  writeFiles(folder, { "docs/style.md": STYLE.replace("kept in cents", "kept in cents or pence") + TABLE });
  await ingest();
  assert.match(await pageOf("api/billing/tax.go"), /cents or pence/);
  assert.deepEqual([(await factOn("Never query")).except, (await factOn("| Thing")).use], [["**/*_test.go"], "note"]);
  const { material, sections } = await take();
  assert.equal(sections, 1);
  assert.match(material, /remark="before its document changed: rule api\/billing\/\*\*">Amounts/);
});

test("a fact is asked about again when its files leave the tree", async (t) => {
  const { folder, curate, ingest, take } = await startShop(t);
  await curate();
  renameSync(join(folder, "api/billing"), join(folder, "api/ledger"));
  await ingest();
  const { material, facts } = await take();
  assert.equal(facts, 1);
  assert.match(material, /api\/billing\/\*\*, which no longer matches a file">Amounts/);
});

test("an agent's wording goes when the heading that it drew on changes", async (t) => {
  const { folder, sort, apply, ingest, factOn } = await startShop(t);
  const batch = await sort();
  const statement = "Money amounts must be kept in cents.";
  await apply(batch, {
    facts: [...answerWell(batch.material).facts, { ids: findNumber(batch.material, "cents"), statement }],
  });
  assert.equal((await factOn("cents")).statement, statement);
  writeFiles(folder, { "docs/style.md": STYLE.replace("## Money", "## Weights") });
  await ingest();
  assert.doesNotMatch((await factOn("cents")).statement, /Money/);
});

test("a section whose added fact went stale is read again when it comes back", async (t) => {
  const { folder, curate, ingest, factOn } = await startShop(t, WITH_TABLE);
  await curate(answerAndAdd);
  for (const text of [STYLE, STYLE + TABLE]) {
    writeFiles(folder, { "docs/style.md": text });
    await ingest();
  }
  await curate(answerAndAdd);
  assert.equal((await factOn("| Thing")).status, "candidate");
});

test("an answer to a document that changed meanwhile is refused, and loses nothing", async (t) => {
  const { folder, sort, apply, ingest, take } = await startShop(t);
  const batch = await sort();
  writeFiles(folder, { "docs/style.md": `Intro.\n\n${STYLE}` });
  await ingest();
  const { curated, refused } = await apply(batch, answerWell(batch.material));
  assert.deepEqual([curated, refused.map(({ about }) => about)], [0, ["docs/style.md"]]);
  assert.ok((await take()).facts >= batch.facts);
});

test("a person's corrections, reviews and kinds stand above an agent's", async (t) => {
  const { app, sort, apply, factOn, pageOf } = await startShop(t);
  const client = "shop";
  const batch = await sort();
  await app.call("editFact", { client, id: (await factOn("Never query")).id, scope: ["web/**"] });
  const approved = await app.call("editFact", { client, id: (await factOn("commit")).id, status: "approved" });
  const inferred = await factOn("cents");
  await apply(batch, answerWell(batch.material));

  const edited = await factOn("Never query");
  assert.deepEqual([edited.scope, edited.except], [["web/**"], undefined]);
  assert.deepEqual(JSON.stringify(await factOn("commit")), JSON.stringify(approved));
  // Putting back what the rules said is a correction too, once an agent has said otherwise.
  assert.equal((await app.call("editFact", { client, id: inferred.id, type: inferred.type })).type, inferred.type);

  await app.call("setKind", { client, path: "docs/style.md", kind: "manual" });
  assert.doesNotMatch(await pageOf("api/handlers/orders.go"), /Always validate/);
});

test("undoing gives back the facts and kinds of before, and all is to do again", async (t) => {
  const { app, curate, status } = await startShop(t, WITH_TABLE);
  const snapshot = async () => ({
    facts: (await app.facts("shop")).map(({ version, added_at, ...fact }) => fact),
    kinds: (await app.call("listDocuments", { client: "shop" })).documents.map(({ kind, kind_reason }) => [
      kind,
      kind_reason,
    ]),
    status: await status({ estimate: true }),
  });
  const before = await snapshot();
  await curate((material) =>
    material.includes("=====")
      ? answerAndAdd(material)
      : {
          kinds: [
            { path: "docs", kind: "foreign" },
            { path: "docs/style.md", kind: "guide" },
          ],
        },
  );
  assert.notDeepEqual(await snapshot(), before);

  const { removed, kept } = await app.call("undoCuration", { client: "shop" });
  assert.deepEqual([removed, kept], [1, 0]);
  assert.deepEqual(await snapshot(), before);
});

test("undoing leaves an approved fact as its reviewer saw it", async (t) => {
  const { app, curate, factOn } = await startShop(t);
  await curate();
  await app.call("reviewFacts", { client: "shop", ids: [(await factOn("cents")).id], status: "approved" });
  assert.equal((await app.call("undoCuration", { client: "shop" })).kept, 1);
  assert.deepEqual((await factOn("cents")).scope, ["api/billing/**"]);
});
