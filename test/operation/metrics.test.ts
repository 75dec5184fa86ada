import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import { startAim } from "../support/aim.js";
import { guides } from "../support/contents.js";
import { rest, rpc } from "../support/http.js";

async function statusOf(url, headers) {
  const [response] = await once(get(`${url}/metrics`, { headers, agent: false }), "response");
  return response.resume().statusCode;
}

test("metrics count requests and answers, and hold no name that a client or a caller gave", async (t) => {
  const app = await startAim(t);
  await app.addClient("zebra", guides("zebra", 1));
  const key = await app.keyFor("zebra-user", { zebra: "reader" });
  const { url } = await app.serve();
  await rpc(url, key, "tools/call", { name: "search", arguments: { client: "zebra", query: "zebra" } });
  await rpc(url, key, "tools/call", { name: "zebra" });
  for (const bearer of [key, undefined]) await rest(url, bearer, "GET", "/clients/zebra/search?query=zebra");
  await fetch(`${url}/zebra`);
  t.mock.method(app.aim.catalogs, "get", () => Promise.reject(new Error("zebra")));
  await rpc(url, key, "tools/call", { name: "runbook", arguments: { client: "zebra" } });

  await fetch(`${url}/metrics`);
  const text = await (await fetch(`${url}/metrics`)).text();
  assert.doesNotMatch(text, /zebra/);
  assert.match(text, /^aim_answers_total{tool="search"} 2$/m);
  assert.match(text, /^aim_faults_total 1$/m);
  assert.match(text, /_count{method="POST",route="\/mcp",status="200"} 3$/m);
  assert.match(text, /_count{method="GET",route="\/api\/v1\/clients\/:client\/search",status="200"} 1$/m);
  assert.match(text, /^process_resident_memory_bytes \d+$/m);
});

test("metrics answer to another Host only with their token, which opens nothing else", async (t) => {
  const open = await (await startAim(t)).serve();
  assert.equal(await statusOf(open.url, { host: "replica-1:4747" }), 421);

  const { url } = await (await startAim(t, { AIM_METRICS_TOKEN: "scraper" })).serve();
  assert.equal(await statusOf(url, { host: "replica-1:4747", authorization: "Bearer scraper" }), 200);
  assert.deepEqual([await statusOf(url, {}), await statusOf(url, { authorization: "Bearer scrape" })], [401, 401]);
  assert.equal((await rest(url, "scraper", "GET", "/clients")).status, 401);
});
