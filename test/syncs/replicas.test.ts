import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { claimDueSyncs } from "../../src/services/syncs/queue.js";
import { runSync } from "../../src/services/syncs/run.js";
import { startAim } from "../support/aim.js";
import { startServer } from "../support/command.js";
import { served } from "../support/contents.js";
import { guide } from "../support/documents.js";
import { until } from "../support/until.js";
import { startForge } from "./hosts.js";
import { setSyncColumns, settled } from "./support.js";

const PANIC = "Never call panic in a handler.";
const LONG_AGO = "2020-01-01T00:00:00.000Z";

/** A due source, and no server yet. */
async function stage(t) {
  const forge = await startForge(t);
  const shop = forge.addRepository("shop", { "guide.md": guide(PANIC) });
  const app = await startAim(t, { AIM_SOURCE_HOSTS: forge.name });
  await app.addClient("acme");
  await app.call("addSource", { client: "acme", url: shop.url, source: "shop" });
  const env = { AIM_DATABASE_URL: app.databaseUrl, AIM_SOURCE_HOSTS: forge.name };
  return { forge, shop, app, env, startReplica: () => startServer(t, ["serve"], { env }) };
}

/** Leaves the forge's next request unanswered, and gives its response once it has come. */
function holdNextRequest(forge) {
  return new Promise((resolve) => {
    forge.intercept = (_, response) => {
      forge.intercept = undefined;
      resolve(response);
      return true;
    };
  });
}

test("of replicas that claim a source at once, one gets it", async (t) => {
  const { app, env } = await stage(t);
  const replicas = [app, await startAim(t, env), await startAim(t, env)];
  const claims = await Promise.all([...replicas, ...replicas].map(({ aim }) => claimDueSyncs(aim, 2)));
  assert.equal(claims.flat().length, 1);
  await app.call("requestSyncs", { client: "acme" });
  assert.deepEqual(await claimDueSyncs(app.aim, 2), []);
});

test("when a replica dies in a read, its git ends and another replica takes over after the lease", async (t) => {
  const { forge, app, startReplica } = await stage(t);
  const held = holdNextRequest(forge);
  const first = await startReplica();
  const hungUp = once(await held, "close");
  await startReplica();
  await first.stop("SIGKILL");
  await hungUp;
  assert.equal((await app.call("listSyncs", { client: "acme" })).syncs[0].state, "reading");
  assert.equal(forge.requests.length, 1);

  await setSyncColumns(app, { lease_until: LONG_AGO });
  assert.equal((await settled(app)).state, "fresh");
  assert.deepEqual(await served(app, "acme"), [PANIC]);
});

test("a replica renews its lease while it reads, and gives the source back when it is stopped", async (t) => {
  const { forge, app, startReplica } = await stage(t);
  const held = holdNextRequest(forge);
  const replica = await startReplica();
  await held;
  const readLease = () => app.aim.store.db.selectFrom("syncs").select(["lease_id", "lease_until"]).executeTakeFirst();
  const earlier = await readLease();
  await until(async () => (await readLease()).lease_until > earlier.lease_until);
  assert.equal((await readLease()).lease_id, earlier.lease_id);

  assert.equal((await replica.stop()).status, 0);
  const [{ state, failures }] = (await app.call("listSyncs", { client: "acme" })).syncs;
  assert.deepEqual([state, failures], ["waiting", 0]);
});

test("a read that was taken over, or whose source was changed or removed meanwhile, stores nothing", async (t) => {
  const { app } = await stage(t);
  const interruptions = [
    () => setSyncColumns(app, { lease_id: "another replica" }),
    () => app.call("changeSource", { client: "acme", source: "shop", exclude: ["guide.md"] }),
    () => app.call("removeSource", { client: "acme", source: "shop" }),
  ];
  for (const interrupt of interruptions) {
    await app.call("changeSource", { client: "acme", source: "shop", exclude: [] });
    await setSyncColumns(app, { lease_until: LONG_AGO });
    const [claim] = await claimDueSyncs(app.aim, 1);
    await interrupt();
    await assert.rejects(runSync(app.aim, claim), { code: "outdated" });
    assert.deepEqual((await app.call("listSources", { client: "acme" })).sources, []);
  }
});

test("a request that comes during a read leads to one more", async (t) => {
  const { forge, shop, app } = await stage(t);
  let posts = 0;
  // The third is the fetch of the commit that was listed, so the push comes too late for this read.
  forge.intercept = async ({ method }) => {
    if (method !== "POST" || ++posts !== 3) return;
    shop.push({ "guide.md": guide("Always wrap errors with their context.") });
    await app.call("requestSyncs", { client: "acme" });
  };
  await app.serve();
  await settled(app);
  assert.deepEqual(await served(app, "acme"), ["Always wrap errors with their context."]);
});
