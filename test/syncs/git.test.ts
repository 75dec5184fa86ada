import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { dump, served } from "../support/contents.js";
import { guide } from "../support/documents.js";
import { until } from "../support/until.js";
import { startForge } from "./hosts.js";
import { setSyncColumns, settled, startSyncing, TOKEN } from "./support.js";

const PANIC = "Never call panic in a handler.";
const TABS = "Always indent source files with tabs.";
const minutesTo = (time) => Math.ceil((Date.parse(time) - Date.now()) / 60_000);

async function stage(t) {
  const forge = await startForge(t, TOKEN);
  const shop = forge.addRepository("shop", { "guide.md": guide(PANIC), "api/orders.go": "package api\n" });
  return { forge, shop, app: await startSyncing(t, [forge]) };
}

test("the server reads a private repository with its outline, then follows it on demand and on schedule", async (t) => {
  const { forge, shop, app } = await stage(t);
  const first = await app.add({ url: shop.url, token: TOKEN });
  assert.deepEqual([first.state, first.source, first.last_change.facts.added], ["fresh", "127.0.0.1/shop", 1]);
  assert.ok([14, 15].includes(minutesTo(first.next_at)));
  assert.deepEqual(await served(app, "acme"), [PANIC]);
  const before = await dump(app.aim.store);
  assert.match(before.outlines.join(), /orders\.go/);

  forge.requests.length = 0;
  const unchanged = await app.sync();
  assert.equal(forge.requests.length, 2, "the two requests of one ls-remote");
  assert.deepEqual(unchanged.last_change, first.last_change);
  assert.ok(unchanged.checked_at > first.checked_at);
  assert.deepEqual((await dump(app.aim.store)).clients, before.clients);

  const commit = shop.push({ "guide.md": guide(TABS) });
  await setSyncColumns(app, { due_at: new Date().toISOString() });
  assert.equal((await settled(app)).last_change.commit, commit);
  assert.deepEqual(await served(app, "acme"), [TABS]);

  const metrics = await until(async () => {
    const text = await (await fetch(`${app.url}/metrics`)).text();
    return text.includes('aim_sync_duration_seconds_count{kind="git",outcome="changed"} 2') && text;
  });
  assert.match(metrics, /_count\{kind="git",outcome="unchanged"\} 1/);
  assert.match(metrics, /aim_synced_sources\{state="all"\} 1\n/);
});

test("a failure is shown, keeps the facts, and is tried again later and later until it is mended", async (t) => {
  const { shop, app } = await stage(t);
  const { source } = await app.add({ url: shop.url, token: TOKEN });
  const refused = await app.change({ source, token: "expired" });
  assert.deepEqual([refused.state, refused.error.code, minutesTo(refused.next_at)], ["failed", "unauthenticated", 1]);
  await setSyncColumns(app, { failures: 3 });
  assert.equal(minutesTo((await app.sync()).next_at), 8);
  assert.deepEqual(await served(app, "acme"), [PANIC]);
  assert.match(await (await fetch(`${app.url}/metrics`)).text(), /aim_synced_sources\{state="failing"\} 1\n/);

  shop.git("checkout", "-b", "next");
  shop.push({ "tabs.md": guide(TABS) });
  shop.git("checkout", "main");
  const mended = await app.change({ source, token: TOKEN, ref: "next", every_minutes: 0 });
  assert.deepEqual([mended.state, mended.failures, mended.error, mended.next_at], ["fresh", 0, undefined, undefined]);
  assert.deepEqual(await served(app, "acme"), [TABS, PANIC]);
});

test("a webhook of GitHub, GitLab or Azure DevOps makes the source due, and one without the secret does not", async (t) => {
  const { shop, app } = await stage(t);
  const { source } = await app.add({ url: shop.url, token: TOKEN });
  const { body: earlier } = await app.ask("POST", "/webhooks", { source });
  const { url, secret } = (await app.ask("POST", "/webhooks", { source })).body;
  const body = '{"ref":"refs/heads/main"}';
  const signedAt = (key, time) => {
    const signature = createHmac("sha256", Buffer.from(key.slice(6), "base64")).update(`7.${time}.${body}`);
    return { "webhook-id": "7", "webhook-timestamp": time, "webhook-signature": `v1,${signature.digest("base64")}` };
  };
  const proofs = (key) => [
    { "x-hub-signature-256": `sha256=${createHmac("sha256", key).update(body).digest("hex")}` },
    { "x-gitlab-token": key },
    signedAt(key, Math.round(Date.now() / 1000)),
    { authorization: `Basic ${btoa(`aim:${key}`)}` },
  ];
  const deliver = async (headers, to = url) => (await fetch(to, { method: "POST", headers, body })).status;

  for (const headers of [{}, ...proofs(earlier.secret), signedAt(secret, 1000)])
    assert.equal(await deliver(headers), 401);
  assert.equal(await deliver(proofs(secret)[0], `${app.url}/webhooks/0123`), 401);
  assert.equal((await app.call("listSyncs", { client: "acme" })).syncs[0].state, "fresh");

  shop.push({ "tabs.md": guide(TABS) });
  for (const headers of proofs(secret)) assert.equal(await deliver(headers), 202);
  await settled(app);
  assert.deepEqual(await served(app, "acme"), [TABS, PANIC]);
  assert.ok(!JSON.stringify([await dump(app.aim.store), app.logged()]).includes(secret));

  await app.ask("DELETE", `/webhooks?source=${source}`);
  assert.equal(await deliver(proofs(secret)[0]), 401);
});

test("an erased document stays out of its source until an owner restores it, and a removed one comes back", async (t) => {
  const { shop, app } = await stage(t);
  const { source } = await app.add({ url: shop.url, token: TOKEN });
  await app.ask("DELETE", "/document?path=guide.md");
  await app.sync();
  assert.deepEqual(await served(app, "acme"), [PANIC]);

  await app.ask("DELETE", "/document?path=guide.md&purge=true");
  shop.push({ "tabs.md": guide(TABS) });
  assert.equal((await app.sync()).erased, 1);
  assert.deepEqual(await served(app, "acme"), [TABS]);
  await app.change({ source, restore_erased: true });
  assert.deepEqual(await served(app, "acme"), [TABS, PANIC]);
});

test("a source that never could be read is listed with its error, and can be removed", async (t) => {
  const { forge, app } = await stage(t);
  const { source, error } = await app.add({ url: `${forge.url}/nothing.git`, token: TOKEN });
  assert.equal(error.code, "not_found");
  assert.equal((await app.ask("POST", "/sources", { url: `${forge.url}/nothing` })).status, 409);
  assert.equal((await app.ask("DELETE", `/sources?source=${source}`)).status, 200);
  assert.deepEqual((await app.ask("GET", "/syncs")).body.syncs, []);
});
