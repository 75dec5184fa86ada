import assert from "node:assert/strict";
import { startAim } from "../support/aim.js";
import { rest } from "../support/http.js";
import { until } from "../support/until.js";

export const SECRET_KEY = "a key of thirty-two characters..".replaceAll(" ", "-");
export const TOKEN = "t0ken-of-the-source";

/** The state of a client's only synced source, once no read is under way or due. */
export const settled = (app, client = "acme") =>
  until(async () => (await app.call("listSyncs", { client })).syncs.find(({ state }) => /fresh|failed/.test(state)));

/** A server that may read from these hosts, and the client acme, whose owner `ask` speaks for. */
export async function startSyncing(t, hosts, env = {}) {
  const sourceHosts = hosts.map(({ name }) => name).join(",");
  const app = await startAim(t, { AIM_SOURCE_HOSTS: sourceHosts, AIM_SECRET_KEY: SECRET_KEY, ...env });
  await app.addClient("acme");
  const key = await app.keyFor("olga", { acme: "owner" });
  const server = await app.serve();
  const ask = (method, path, body = undefined) => rest(server.url, key, method, `/clients/acme${path}`, body);
  const thenSettle = async (method, path, body = undefined) => {
    const answer = await ask(method, path, body);
    assert.ok(answer.status < 300, JSON.stringify(answer.body));
    return settled(app);
  };
  return {
    ...app,
    ...server,
    key,
    ask,
    add: (source) => thenSettle("POST", "/sources", source),
    change: (source) => thenSettle("PATCH", "/sources", source),
    sync: () => thenSettle("POST", "/syncs"),
  };
}

export const setSyncColumns = ({ aim }, columns) =>
  aim.store.write((tx) => tx.updateTable("syncs").set(columns).execute());
