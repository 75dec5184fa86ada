import assert from "node:assert/strict";
import { test } from "node:test";
import { answerWell, FILES, STYLE, startShop } from "../../curation/support.js";
import { writeFiles } from "../../support/scratch.js";
import { startStandIn } from "./stand-in.js";

const readWell = ({ prompt }) => ({ text: JSON.stringify(answerWell(prompt)) });

async function openShop(t, files: object = FILES, settings = {}) {
  const standIn = await startStandIn(t, "openai", readWell);
  Object.assign(process.env, standIn.environment, { AIM_MODEL_BATCH: "", AIM_MODEL_CONCURRENCY: "", ...settings });
  const shop = await startShop(t, files);
  const allow = (allow_model) => shop.app.call("setClient", { client: "shop", allow_model });
  await allow(true);
  return {
    ...shop,
    standIn,
    allow,
    ingestWithModel: (request = {}) => shop.ingest({ extractor: "model", ...request }),
  };
}

const listRules = (name, count) =>
  Array.from({ length: count }, (_, n) => `- Never call the ${name}${n} service from a worker.\n`);
const MANY_GUIDES = Object.fromEntries(
  [..."abcdef"].map((name) => [`${name}.md`, `# Rules\n\n${listRules(name, 40).join("")}`]),
);

test("nothing is sent without an owner's consent, and a dry run, which needs none, is near what is then sent", async (t) => {
  const { app, standIn, allow, ingestWithModel } = await openShop(t);
  await allow(false);
  const before = await app.facts("shop");

  await assert.rejects(ingestWithModel(), { code: "forbidden", message: /aim client set shop --allow-model/ });
  const { model, warnings } = await ingestWithModel({ dry_run: true });
  assert.match(warnings[0], /--allow-model/);
  assert.deepEqual([standIn.requests, await app.facts("shop")], [[], before]);

  await allow(true);
  await ingestWithModel();
  const characters = standIn.requests.reduce((sum, { system, prompt }) => sum + system.length + prompt.length, 0);
  assert.ok(model.tokens.input > characters / 5 && model.tokens.input < characters / 3);
});

test("a provider gets an agent's instructions with the tree, and its answers meet the same check", async (t) => {
  const { standIn, take, ingestWithModel, pageOf, factOn } = await openShop(t);
  const { instructions } = await take();
  const invented = { quote: "Never edit a test.", use: "rule", scope: ["**"] };
  standIn.answer = ({ prompt }) =>
    prompt.includes("=====") ? { facts: [...answerWell(prompt).facts, invented] } : readWell({ prompt });

  const { model, set_aside } = await ingestWithModel();
  assert.equal(standIn.requests[0].system, instructions);
  assert.match(standIn.requests[1].prompt, /handlers\/ orders\.go/);
  assert.deepEqual(
    [model.facts, model.sections.sent, set_aside[0].kind],
    [{ kept: 4, corrected: 0, dropped: 1 }, 3, "manual"],
  );
  assert.match(await pageOf("api/billing/tax.go"), /^[^\n]*cents[^\n]*$/);
  assert.match((await factOn("cents")).curated_by, /^openai:small, run by /);
});

test("a source remembers its extractor, and only an edited section is paid for again", async (t) => {
  const { standIn, folder, ingest, ingestWithModel } = await openShop(t);
  await ingestWithModel();
  writeFiles(folder, { "docs/style.md": STYLE.replace("in English", "in French") });
  assert.deepEqual([(await ingest()).model.sections, standIn.requests.length], [{ sent: 1, cached: 2, failed: 0 }, 3]);
  assert.equal((await ingest()).model.requests, 0);
});

test("an answer that leaves facts out is not paid for at every sync", async (t) => {
  const { standIn, ingest, ingestWithModel } = await openShop(t);
  standIn.answer = () => ({ facts: [] });
  assert.match((await ingestWithModel()).warnings.join(), /kept the rules' reading/);
  assert.equal((await ingest()).model.requests, 0);
});

test("a wrong key is known before anything is stored", async (t) => {
  const { app, folder, ingestWithModel } = await openShop(t, FILES, { AIM_MODEL_API_KEY: "wrong-key" });
  const before = await app.facts("shop");
  writeFiles(folder, { "docs/new.md": "# Rules\n\nNever edit a shipped migration.\n" });
  await assert.rejects(ingestWithModel(), /^AimError: No fact was changed: .* 401/);
  assert.deepEqual(await app.facts("shop"), before);
});

test("consent that is withdrawn stops a run, and later ones fall back on the rules", async (t) => {
  const { standIn, folder, allow, ingest, ingestWithModel } = await openShop(t, MANY_GUIDES, {
    AIM_MODEL_BATCH: "2000",
    AIM_MODEL_CONCURRENCY: "1",
  });
  standIn.answer = async (seen, count) => {
    if (count === 2) await allow(false);
    return readWell(seen);
  };
  await assert.rejects(ingestWithModel(), { code: "forbidden" });

  writeFiles(folder, { "new.md": "# Rules\n\nNever edit a shipped migration.\n" });
  const { facts, warnings } = await ingest();
  assert.deepEqual([facts.added, facts.stale, standIn.requests.length], [1, 0, 2]);
  assert.match(warnings[0], /^Read by rules alone/);
});

test("a batch that is declined fails alone, and is asked for on the next run", async (t) => {
  const { standIn, ingest, ingestWithModel, status } = await openShop(t, MANY_GUIDES, { AIM_MODEL_BATCH: "2000" });
  standIn.answer = (seen) => (seen.prompt.includes("===== b.md") ? { text: "", ending: "declined" } : readWell(seen));
  const { model, warnings } = await ingestWithModel();
  assert.deepEqual(
    [model.sections.failed, warnings],
    [1, ["40 facts kept the rules' reading, as the model declined to answer."]],
  );

  standIn.answer = readWell;
  assert.deepEqual(
    [(await ingest()).model.sections, (await status()).pending_facts],
    [{ sent: 1, cached: 5, failed: 0 }, 0],
  );
});

test("a batch whose reply is cut short is asked for again in parts", async (t) => {
  const { standIn, ingestWithModel, status } = await openShop(t, MANY_GUIDES, { AIM_MODEL_BATCH: "20000" });
  standIn.answer = (seen) =>
    /===== a\.md[\s\S]*===== c\.md/.test(seen.prompt)
      ? { text: '{"facts": [{"i', ending: "truncated" }
      : readWell(seen);
  assert.deepEqual([(await ingestWithModel()).warnings, (await status()).pending_facts], [[], 0]);
});

test("as many requests are open at once as AIM_MODEL_CONCURRENCY, and a server that fails them is not sent all", async (t) => {
  const { app, standIn, ingestWithModel } = await openShop(t, MANY_GUIDES, {
    AIM_MODEL_BATCH: "2000",
    AIM_MODEL_CONCURRENCY: "3",
  });
  let open = () => {};
  const gate = new Promise<void>((resolve) => (open = resolve));
  standIn.answer = async (seen, count) => {
    if (count === 4) open();
    if (count > 1) await gate;
    return readWell(seen);
  };
  await ingestWithModel();
  assert.equal(standIn.mostAtOnce, 3);

  await app.call("undoCuration", { client: "shop" });
  process.env.AIM_MODEL_CONCURRENCY = "1";
  Object.assign(standIn, {
    requests: [],
    answer: () => ({ status: 400, message: "response_format is not supported" }),
  });
  await assert.rejects(ingestWithModel(), /in a row got no answer.*response_format is not supported/);
  assert.ok(standIn.requests.length < 7);
});

test("neither a masked secret nor a rejected decision is read, and clients share no reply", async (t) => {
  const files = {
    "adr/0002-ferries.md": "# 2. Boats\n\n## Status\n\nRejected\n\n## Decision\n\nWe use ferries.\n",
    "guide.md": "# Guide\n\nConnect to postgres://harbour:Zq8vLp2xWm4r@db.internal/boats first.\n",
  };
  const { app, folder, standIn, ingestWithModel } = await openShop(t, files);
  await ingestWithModel();
  const sent = standIn.requests.map(({ prompt }) => prompt).join();
  assert.match(sent, /harbour:\[masked\]@/);
  assert.doesNotMatch(sent, /Zq8v|We use ferries/);

  await app.call("addClient", { client: "other" });
  await app.call("setClient", { client: "other", allow_model: true });
  assert.equal((await app.ingest("other", folder, { extractor: "model" })).model.requests, 2);
});
