import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startAim } from "../../support/aim.js";
import { writeFiles } from "../../support/scratch.js";
import { readNotes, startStandIn } from "./stand-in.js";

const RULE = "Never edit a shipped migration.";
const GUIDE = `# Harbour

## Migrations

Hello there. ${RULE}

## Ferries

Note: The ferry is blue.

## Tides

Note: The tide is high.
`;

/** Also rewords a part of what the rules find, and invents a fact. */
function readEagerly(seen) {
  if (!seen.prompt.includes(RULE)) return readNotes(seen);
  const reworded = {
    type: "constraint",
    quote: "edit a shipped migration",
    statement: "A shipped migration is never edited.",
  };
  return { facts: [reworded, { type: "constraint", quote: "Never edit a test." }] };
}

async function harbour(t, files = { "guide.md": GUIDE }) {
  const standIn = await startStandIn(t, "openai", readEagerly);
  Object.assign(process.env, standIn.environment);
  const app = await startAim(t);
  const folder = await app.addClient("harbour", files);
  const allow = (allow_model) => app.call("setClient", { client: "harbour", allow_model });
  await allow(true);
  const ingest = (request = { extractor: "model" }) => app.ingest("harbour", folder, request);
  const facts = async () =>
    (await app.facts("harbour"))
      .map(({ id, status, extractor, statement }) => `${id} ${status} ${extractor} ${statement}`)
      .sort();
  const factOn = async (words) =>
    (await app.facts("harbour")).find(({ provenance }) => provenance[0].quote.includes(words));
  const review = async (words, status) =>
    app.call("reviewFacts", { client: "harbour", ids: [(await factOn(words)).id], status });
  return { app, standIn, folder, allow, ingest, facts, factOn, review };
}

test("nothing is sent without an owner's consent, and a dry run needs none", async (t) => {
  const { standIn, allow, ingest, facts } = await harbour(t);
  await allow(false);
  const before = await facts();

  await assert.rejects(ingest(), { code: "forbidden", message: /aim client set harbour --allow-model/ });
  const { model, warnings } = await ingest({ extractor: "model", dry_run: true });
  assert.deepEqual([model.sections.sent, model.tokens.input > 0], [3, true]);
  assert.match(warnings[0], /--allow-model/);
  assert.deepEqual([standIn.requests, await facts()], [[], before]);
});

test("consent that is withdrawn stops a run, and later ones fall back on the rules", async (t) => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.md`, `Note: Ferry ${n} is blue.`]));
  const { standIn, folder, allow, ingest } = await harbour(t, files);
  let withdrawn: Promise<unknown>;
  standIn.answer = (seen) => {
    withdrawn ??= allow(false);
    return withdrawn.then(() => readNotes(seen));
  };
  await assert.rejects(ingest(), { code: "forbidden" });
  assert.ok(standIn.requests.length < 10);

  await allow(true);
  standIn.answer = readNotes;
  await ingest();
  await allow(false);
  const sent = standIn.requests.length;
  writeFiles(folder, { "new.md": RULE });
  const { facts, warnings } = await ingest({});
  assert.deepEqual([facts.added, facts.stale, standIn.requests.length], [1, 0, sent]);
  assert.match(warnings[0], /^Read by rules alone/);
});

test("a model's facts join the rules', and switching back and forth loses no review", async (t) => {
  const { ingest, facts, factOn, review } = await harbour(t);
  const { id, statement } = await factOn("migration");
  await review("migration", "approved");

  const { model } = await ingest();
  assert.deepEqual(model.facts, { kept: 3, corrected: 0, dropped: 1 });
  const merged = await factOn("migration");
  assert.deepEqual(
    [merged.id, merged.status, merged.extractor, merged.statement, merged.held_back.statement.to],
    [id, "approved", "model:openai:small", statement, "A shipped migration is never edited."],
  );

  await review("ferry", "rejected");
  await review("tide", "approved");
  const reviewed = await facts();
  assert.equal(reviewed.length, 3);
  for (const extractor of ["rules", "model"]) {
    await ingest({ extractor });
    assert.deepEqual(await facts(), reviewed);
    assert.equal((await factOn("migration")).provenance.length, 1);
  }
});

test("a source remembers its extractor, and only an edited section is paid for again", async (t) => {
  const { standIn, folder, ingest, factOn } = await harbour(t);
  await ingest();
  renameSync(join(folder, "guide.md"), join(folder, "moved.md"));
  writeFiles(folder, { "moved.md": GUIDE.replace("is blue", "is red") });

  const { model } = await ingest({});
  assert.deepEqual([model.sections, standIn.requests.length], [{ sent: 1, cached: 2, failed: 0 }, 4]);
  assert.deepEqual([(await factOn("blue")).status, (await factOn("red")).status], ["stale", "candidate"]);
  assert.equal((await ingest({})).documents.unchanged, 1);
});

test("a section that fails keeps its earlier facts, and is asked for on the next run", async (t) => {
  const { standIn, folder, ingest, facts, factOn } = await harbour(t);
  await ingest();
  const before = await facts();
  writeFiles(folder, { "guide.md": GUIDE.replace("## Ferries", "Note: The quay is long.\n\n## Ferries\n\nIn short.") });

  standIn.answer = () => ({ status: 500, headers: { "retry-after": "0" } });
  const failed = await ingest();
  assert.deepEqual([failed.model.sections.failed, await facts()], [2, before]);
  assert.match(failed.warnings[0], /^guide\.md: the section "Migrations" keeps its earlier facts: .* answered 500/);

  standIn.answer = readNotes;
  assert.deepEqual((await ingest()).model.sections, { sent: 2, cached: 1, failed: 0 });
  assert.equal((await factOn("quay")).status, "candidate");
});

test("a model's fact goes stale when the words around its quote reverse it", async (t) => {
  const { app, folder, ingest, factOn } = await harbour(t);
  await ingest();
  const { id } = await factOn("migration");
  writeFiles(folder, { "guide.md": GUIDE.replace("Never edit", "You may edit") });
  await ingest({ extractor: "rules" });
  assert.equal((await app.facts("harbour")).find((fact) => fact.id === id).status, "stale");
});

test("clients share no reply, and a purge erases a client's", async (t) => {
  const { app, standIn, folder, ingest } = await harbour(t);
  const { source } = await ingest();
  await app.call("addClient", { client: "other" });
  await app.call("setClient", { client: "other", allow_model: true });
  await app.ingest("other", folder, { extractor: "model" });
  assert.equal(standIn.requests.length, 6);

  await app.call("removeSource", { client: "harbour", source, purge: true });
  assert.equal((await ingest()).model.sections.cached, 0);
});
