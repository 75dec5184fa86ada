import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { startAim } from "../support/aim.js";
import { dump, served } from "../support/contents.js";
import { freshDatabaseUrl } from "../support/database.js";
import { guide, quoting } from "../support/documents.js";
import { writeFiles } from "../support/scratch.js";

const SHARED = "Always wrap errors with their context.";
const KEPT = "Never indent source files with tabs.";
/** Only the mistaken document has this word: in its heading, its rules, an identifier, and a sample under a rule that it shares. */
const SECRET = /zanzibar/i;
const mistake = (limit) =>
  `# Zanzibar conventions\n\n- Never bill Zanzibar more than ${limit} days with \`ZanzibarClient\`.\n- Always indent Zanzibar source files with tabs.\n\n${SHARED}\n\n\`\`\`go\nwrap(zanzibar${limit})\n\`\`\`\n`;

/** The document has had two versions, and its facts were reviewed in between. */
async function stage(t, env = {}) {
  const app = await startAim(t, env);
  const folder = await app.addClient("acme", {
    "a-mistake.md": mistake(30),
    "guide.md": guide(SHARED, KEPT),
    "api/orders.go": "package api\n",
    "api/users.go": "package api\n",
  });
  const ids = (await app.facts("acme")).map(({ id }) => id);
  await app.call("reviewFacts", { client: "acme", ids, status: "approved" });
  await app.ingest("acme", writeFiles(folder, { "a-mistake.md": mistake(45) }));
  return { app, erase: () => app.call("removeDocument", { client: "acme", path: "a-mistake.md", purge: true }) };
}

const tablesHolding = async ({ aim }) =>
  Object.entries(await dump(aim.store)).flatMap(([table, rows]) => (SECRET.test(rows.join()) ? [table] : []));

test("erasing a document leaves its words in no table, and keeps what another document states", async (t) => {
  const { app, erase } = await stage(t);
  const holding = await tablesHolding(app);
  for (const table of ["documents", "facts", "outlines", "inventories"]) assert.ok(holding.includes(table), table);
  assert.deepEqual(await erase(), { removed: "a-mistake.md", documents: 1, stale: 0, purged: 3 });
  assert.deepEqual(await tablesHolding(app), []);
  assert.deepEqual(await served(app, "acme"), [SHARED, KEPT]);
  assert.equal(quoting(await app.facts("acme"), KEPT).status, "approved");
  assert.doesNotMatch(JSON.stringify(await app.call("search", { client: "acme", query: "bill days" })), SECRET);
  await assert.rejects(erase(), { code: "not_found" });
});

test("a document that was only removed can still be erased", async (t) => {
  const { app, erase } = await stage(t);
  await app.call("removeDocument", { client: "acme", path: "a-mistake.md" });
  assert.ok((await tablesHolding(app)).includes("facts"));
  assert.equal((await erase()).purged, 3);
  assert.deepEqual(await tablesHolding(app), []);
});

test("an erased document's words cannot be read from the SQLite files", async (t) => {
  const { app, erase } = await stage(t, { AIM_DATABASE_URL: await freshDatabaseUrl("sqlite") });
  const folder = dirname(app.databaseUrl);
  const holding = () => readdirSync(folder).filter((name) => SECRET.test(readFileSync(join(folder, name), "latin1")));
  assert.notDeepEqual(holding(), []);
  await erase();
  assert.deepEqual(holding(), []);
});
