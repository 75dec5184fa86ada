import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { startAim } from "../support/aim.js";
import { runCommand, startServer } from "../support/command.js";
import { guides } from "../support/contents.js";
import { rest, rpc } from "../support/http.js";
import { startRelay } from "../support/infrastructure.js";
import { needsPostgres } from "../support/needs.js";
import { until } from "../support/until.js";

const SEARCH = { name: "search", arguments: { client: "acme", query: "worker" } };

async function setUp(t) {
  const app = await startAim(t);
  await app.addClient("acme", guides("first", 1));
  return { app, key: await app.keyFor("alice", { acme: "editor" }) };
}

for (const state of ["down", "silent"]) {
  test(
    `while the database is ${state} every surface answers 503, then recovers unaided`,
    needsPostgres(),
    async (t) => {
      const { app, key } = await setUp(t);
      const relay = await startRelay(t, app.databaseUrl);
      const { url, output } = await startServer(t, ["serve"], { env: { AIM_DATABASE_URL: relay.url } });
      const [{ id }] = await app.facts("acme");
      const askAll = () =>
        Promise.all([
          rpc(url, key, "tools/call", SEARCH),
          rest(url, key, "PATCH", `/clients/acme/facts/${id}`, { status: "approved" }),
          fetch(`${url}/readyz`),
          fetch(`${url}/healthz`),
        ]);
      const statusesOf = (answers) => answers.map(({ status }) => status).join(" ");
      assert.equal(statusesOf(await askAll()), "200 200 200 200");

      relay.set(state);
      // More at once than there are connections.
      for (const answers of await Promise.all(Array.from({ length: 8 }, askAll))) {
        assert.equal(statusesOf(answers), "503 503 503 200");
        assert.equal(answers[0].headers.get("retry-after"), "2");
        assert.doesNotMatch(answers[1].body.detail, /postgres|127\.0/);
      }
      relay.set("up");
      await until(async () => statusesOf(await askAll()) === "200 200 200 200");
      await until(() => /The database postgres:\/\/127\.0\.0\.1:\d+\/\w+ is unavailable/.test(output.stderr));
      assert.doesNotMatch(output.stderr, /postgres:\/\/[^/]*@/);
    },
  );
}

test("a database that fails after the key was checked also gives 503 on /mcp", needsPostgres(), async (t) => {
  const { app, key } = await setUp(t);
  const relay = await startRelay(t, app.databaseUrl);
  const replica = await startAim(t, { AIM_DATABASE_URL: relay.url });
  t.mock.method(replica.aim.usage, "keyUsed", () => relay.set("down"));
  const { status, error } = await rpc((await replica.serve()).url, key, "tools/call", SEARCH);
  assert.deepEqual([status, error.code], [503, -32603]);
});

test("a server still stops when told to while its database hangs", needsPostgres(), async (t) => {
  const { app, key } = await setUp(t);
  const relay = await startRelay(t, app.databaseUrl);
  const { url, stop } = await startServer(t, ["serve"], { env: { AIM_DATABASE_URL: relay.url } });
  await rpc(url, key, "tools/call", SEARCH);
  relay.set("silent");
  assert.equal((await stop()).status, 0);
});

test("a command says which database it cannot reach, and never its password", needsPostgres(), async (t) => {
  const relay = await startRelay(t, (await startAim(t)).databaseUrl);
  relay.set("down");
  const { host } = new URL(relay.url);
  const addresses = {
    [`postgres://aim:hunter2@${host}/aim`]:
      /^aim: The database postgres:\/\/127\.0\.0\.1:\d+\/aim is unavailable .*\n$/,
    [`postgres://${host}/hunter2@${host}/aim`]: /Percent-encode/,
  };
  for (const [AIM_DATABASE_URL, message] of Object.entries(addresses)) {
    const { stderr } = await runCommand(["client", "list"], { env: { AIM_DATABASE_URL } });
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /hunter2/);
  }
});

test("on SIGTERM a server takes no new connection, finishes the request under way and saves its counts", async (t) => {
  const { app, key } = await setUp(t);
  const { url, stop } = await startServer(t, ["serve"], { env: { AIM_DATABASE_URL: app.databaseUrl } });
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json", expect: "100-continue" };
  const underWay = request(`${url}/mcp`, { method: "POST", headers });
  await once(underWay, "continue");

  const stopped = stop();
  await until(() =>
    fetch(`${url}/healthz`).then(
      () => false,
      ({ cause }) => cause.code === "ECONNREFUSED",
    ),
  );
  underWay.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: SEARCH }));
  const { result } = await json((await once(underWay, "response"))[0]);
  assert.ok(result.structuredContent.results.length > 0);
  assert.equal((await stopped).status, 0);
  const calls = await app.aim.store.db.selectFrom("usage").select("count").where("kind", "=", "call").execute();
  assert.deepEqual(calls, [{ count: 1 }]);
});
