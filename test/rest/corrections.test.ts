import assert from "node:assert/strict";
import test from "node:test";
import { startAim } from "../support/aim.js";
import { COMMIT_RULE, guide, PANIC_RULE } from "../support/documents.js";
import { rest } from "../support/http.js";

const app = await startAim(test);
const { url } = await app.serve();

async function stage(client) {
  await app.addClient(client, { "guide.md": guide(PANIC_RULE, COMMIT_RULE) });
  const correct = (facts, more = {}) => app.call("correctFacts", { client, facts, ...more });
  return { facts: await app.facts(client), correct };
}

test("many facts are corrected at once, and a reset gives them back to their document", async () => {
  const { facts, correct } = await stage("many");
  const edits = { use: "note", scope: ["web/**"], except: ["web/old/**"] };
  const corrected = await correct(facts.map(({ id }) => ({ id, ...edits })));
  for (const { use, scope, except, pinned } of corrected.facts)
    assert.deepEqual({ use, scope, except, pinned }, { ...edits, pinned: true });

  await correct(facts.map(({ id }) => ({ id, reset: Object.keys(edits) })));
  assert.deepEqual(
    await app.facts("many"),
    facts.map((fact) => ({ ...fact, version: fact.version + 2 })),
  );
});

test("one changed fact stops them all, unless it may be skipped", async () => {
  const { facts, correct } = await stage("raced");
  await app.call("editFact", { client: "raced", id: facts[0].id, status: "rejected" });
  const approvals = facts.map(({ id, version }) => ({ id, version, status: "approved" }));
  await assert.rejects(correct(approvals), { code: "outdated" });
  await assert.rejects(correct([approvals[1], approvals[1]]), /named twice/);

  const answer = await correct(approvals, { skip_changed: true });
  assert.deepEqual(
    [answer.skipped, answer.facts.map(({ status }) => status)],
    [[facts[0].id], ["rejected", "approved"]],
  );
});

test("a reader changes only their own proposal, and only until it is reviewed", async () => {
  await app.addClient("open");
  const [author, other] = [await app.keyFor("ann", { open: "reader" }), await app.keyFor("ben", { open: "reader" })];
  const { id } = (await rest(url, author, "POST", "/clients/open/facts", { statement: "Keep a log." })).body;
  const path = `/clients/open/proposals/${id}`;
  const answersTo = async (key) => [
    (await rest(url, key, "PATCH", path, { statement: "Keep none." })).status,
    (await rest(url, key, "DELETE", path)).status,
  ];
  assert.deepEqual(await answersTo(other), [403, 403]);
  assert.equal((await rest(url, author, "PATCH", path, { status: "approved" })).status, 400);

  await app.call("editFact", { client: "open", id, status: "approved" });
  assert.deepEqual(await answersTo(author), [409, 409]);
  assert.equal((await app.facts("open"))[0].statement, "Keep a log.");
});
