import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { renderWholeFact } from "../../src/cli/views/facts.js";
import { startAim } from "../support/aim.js";
import { guide, quoting } from "../support/documents.js";
import { writeFiles } from "../support/scratch.js";

const client = "acme";
const RULE = "Migrations must never be applied by hand.";
const database = ({ command = "make migrate", other = "Never deploy on a Friday." } = {}) =>
  `# Conventions\n\n## Database\n\n${RULE}\n\n\`\`\`sh\n${command}\n\`\`\`\n\n## Releases\n\n${other}\n`;
const scoped = (glob) => `---\nglobs: "${glob}"\n---\n\n- Never log card numbers.\n`;

async function start(t, text, path = "CONTRIBUTING.md") {
  const app = await startAim(t);
  const folder = await app.addClient(client, { [path]: text });
  const find = async (words) => quoting(await app.facts(client), words);
  return {
    ...app,
    folder,
    find,
    async rewrite(changed) {
      writeFiles(folder, { [path]: changed });
      return app.ingest(client, folder);
    },
    review: async (words, status) => app.call("reviewFacts", { client, ids: [(await find(words)).id], status }),
    correct: async (words, edits) => app.call("editFact", { client, id: (await find(words)).id, ...edits }),

    /** Leaves the store as an older extractor would have: other readings of the same text, to be read again. */
    async readAsBefore(reading) {
      const { db } = app.aim.store;
      for (const { hex, extracted } of await db.selectFrom("facts").selectAll().execute()) {
        const older = JSON.stringify({ ...JSON.parse(extracted), ...reading });
        await db.updateTable("facts").set({ extracted: older }).where("hex", "=", hex).execute();
      }
      await db.updateTable("documents").set({ fingerprint: "older" }).execute();
    },
  };
}

test("a changed sample sends an approved fact back to review, old against new", async (t) => {
  const app = await start(t, database());
  await app.review(RULE, "approved");
  await app.correct(RULE, { scope: ["db/**"] });
  await app.call("setClient", { client, approved_only: true });
  const found = async () => (await app.call("search", { client, query: "migrations" })).results.length;
  assert.equal(await found(), 1);

  await app.rewrite(database({ command: "make drop-all" }));
  const fact = await app.find(RULE);
  assert.deepEqual([fact.status, fact.previous_review, fact.scope], ["candidate", "approved", ["db/**"]]);
  assert.match(fact.changes.detail.from, /make migrate/);
  assert.match(fact.changes.detail.to, /make drop-all/);
  assert.match(renderWholeFact(fact), /- .*make migrate[\s\S]*\+ .*make drop-all/);
  assert.equal(await found(), 0);

  await app.rewrite(database({ command: "make reset" }));
  assert.match((await app.find(RULE)).changes.detail.from, /make migrate/);
  await app.review(RULE, "approved");
  assert.equal((await app.find(RULE)).changes, undefined);
  assert.equal(await found(), 1);
});

test("a changed scope does too, and undoing the edit gives the approval back", async (t) => {
  const app = await start(t, scoped("api/**"), ".cursor/rules/cards.mdc");
  await app.review("card", "approved");
  await app.rewrite(scoped("web/**"));
  const fact = await app.find("card");
  assert.deepEqual([fact.status, fact.changes.scope], ["candidate", { from: ["api/**"], to: ["web/**"] }]);

  await app.rewrite(scoped("api/**"));
  const restored = await app.find("card");
  assert.deepEqual([restored.status, restored.scope, restored.changes], ["approved", ["api/**"], undefined]);
});

test("a newer extractor changes nothing that was approved, even when another section is edited", async (t) => {
  const app = await start(t, database());
  await app.review(RULE, "approved");
  const older = { statement: "Database: run the migrations first.", scope: ["sql/**"], scope_reason: "a guess" };
  await app.readAsBefore(older);

  for (const other of ["Never deploy on a Friday.", "Never deploy on a Friday or at night."]) {
    await app.rewrite(database({ other }));
    const { status, statement, scope, scope_reason, held_back } = await app.find(RULE);
    assert.deepEqual({ status, statement, scope, scope_reason }, { status: "approved", ...older });
    assert.match(held_back.statement.to, /never be applied/);
    assert.match((await app.find(other)).statement, /Never deploy/);
  }

  await app.rewrite(database().replace("## Releases", "Ask the team if in doubt.\n\n## Releases"));
  assert.equal((await app.find(RULE)).status, "approved");
  renameSync(join(app.folder, "CONTRIBUTING.md"), join(app.folder, "CONTRIBUTING.markdown"));
  await app.ingest(client, app.folder);
  assert.deepEqual((await app.find(RULE)).scope, older.scope);
});

test("an approved wording goes back to review when the heading that it cites is renamed", async (t) => {
  const page = (heading) => `# Conventions\n\n## ${heading}\n\nYou must reset it every night.\n`;
  const app = await start(t, page("Staging"));
  await app.review("reset", "approved");
  await app.readAsBefore({ statement: "On staging, you must reset it every night." });
  await app.rewrite(page("Staging"));
  assert.equal((await app.find("reset")).status, "approved");

  await app.rewrite(page("Production"));
  const { status, changes } = await app.find("reset");
  assert.equal(status, "candidate");
  assert.match(changes.statement.from, /On staging/);
  assert.equal(changes.headings.to.at(-1), "Production");
});

test("corrections outlive a mended typo, and a rejected rule stays out", async (t) => {
  const app = await start(t, guide("Never log the card numbr of a customer.", "Always sqash commits before merging."));
  const corrections = { statement: "Keep card numbers out of logs.", scope: ["billing/**"] };
  await app.correct("numbr", { ...corrections, status: "approved" });
  await app.review("sqash", "rejected");

  await app.rewrite(guide("Never log the card number of a customer.", "Always squash commits before merging."));
  const { status, statement, scope, changes } = await app.find("card number");
  assert.deepEqual({ status, statement, scope }, { status: "candidate", ...corrections });
  assert.match(changes.quote.from, /numbr/);
  assert.equal((await app.find("squash")).status, "rejected");
});

test("work that an edit may have outdated is queued, and not served", async (t) => {
  const app = await start(t, guide("A title must not exceed 50 characters.", "You must build with Node 14."));
  await app.correct("50", { statement: "Titles: 50 characters at most." });
  await app.review("Node 14", "rejected");

  await app.rewrite(guide("A title must not exceed 72 characters.", "You must build with Node 22."));
  const title = await app.find("72");
  assert.deepEqual([title.status, title.statement], ["proposed", "Titles: 50 characters at most."]);
  assert.equal((await app.find("Node 22")).status, "proposed");
});

test("a stale fact that was cleared returns to review with its passage; one rejected before does not", async (t) => {
  const limit = (size) => `A title must not exceed ${size} characters.`;
  const app = await start(t, guide(limit(50), "Never deploy on a Friday."));
  await app.review("Friday", "rejected");
  await app.rewrite(guide(limit(72)));
  await app.review("72", "approved");
  await app.review("50", "rejected");

  await app.rewrite(guide(limit(50), "Never deploy on a Friday."));
  const statuses = await Promise.all(["50", "72", "Friday"].map(async (words) => (await app.find(words)).status));
  assert.deepEqual(statuses, ["candidate", "stale", "rejected"]);
});

for (const [name, edited] of [
  ["inside the selection", "The old cluster in Lyon sleeps at night, as we know."],
  ["beside it", "The cluster in Lyon sleeps at night, except in December, as we know."],
]) {
  test(`a picked passage whose sentence is edited ${name} has a successor to review`, async (t) => {
    const page = (sentence) =>
      `# Notes\n\n## Alternatives considered\n\nThere are two sites. ${sentence} The other is in Lille.\n`;
    const app = await start(t, page("The cluster in Lyon sleeps at night, as we know."), "notes.md");
    const quote = "The cluster in Lyon sleeps at night";
    const picked = await app.call("addPassage", { client, document: "notes.md", quote, scope: ["ops/**"] });
    await app.rewrite(page("The cluster in Lyon sleeps at night, as we know.").replace("two", "three"));
    assert.equal((await app.find(quote)).status, "approved");

    await app.rewrite(page(edited));
    const successor = await app.find(edited);
    assert.deepEqual(
      [successor.status, successor.replaces, successor.statement, successor.scope],
      ["candidate", picked.id, edited, ["ops/**"]],
    );
    assert.equal((await app.facts(client, { status: ["stale"] }))[0].replaced_by, successor.id);
  });
}
