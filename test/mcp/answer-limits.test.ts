import assert from "node:assert/strict";
import test from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as EarlierClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as EarlierHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { startAim } from "../support/aim.js";
import { AIM, environment } from "../support/command.js";
import { rpc } from "../support/http.js";
import { addLongRules } from "../support/long-rules.js";

const app = await startAim(test);
const { url } = await app.serve();
await app.addClient("acme", {
  "AGENTS.md": "# Queue\n\nIt feeds the warehouse.\n\n- Never purge the queue by hand.\n",
});
const fact = (await app.facts("acme")).find(({ statement }) => statement.includes("purge"));
await addLongRules(app, "acme", ["depot/**"]);
const key = await app.keyFor("ada", { acme: "reader" });

const http = (Transport, headers = {}) =>
  new Transport(new URL(`${url}/mcp`), { requestInit: { headers: { authorization: `Bearer ${key}`, ...headers } } });
const stdio = (env) =>
  new StdioClientTransport({ command: process.execPath, args: [AIM, "stdio"], env: environment(env) });
const earlier = (name) => new EarlierClient({ name, version: "1" });

const WAYS_TO_BE_NAMED = {
  "each request": (name) => [
    new Client({ name, version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    http(StreamableHTTPClientTransport),
  ],
  "its User-Agent": (name) => [earlier(name), http(EarlierHttp, { "user-agent": `${name}/1.0` })],
  "the handshake": (name) => [earlier(name), stdio({ AIM_DATABASE_URL: app.databaseUrl })],
  "the handshake, through the relay": (name) => [earlier(name), stdio({ AIM_URL: url, AIM_API_KEY: key })],
};

const QUESTIONS = {
  conventions: { client: "acme", path: "depot/a.go" },
  search: { client: "acme", query: "entrepôt", limit: 50 },
  context_pack: { client: "acme" },
};

for (const [way, open] of Object.entries(WAYS_TO_BE_NAMED)) {
  test(`answers fit an agent that is named by ${way}`, async (t) => {
    for (const [agent, measure, limit] of [
      ["Visual Studio Code", (text) => text.length, 8192],
      ["copilot-cli", Buffer.byteLength, 20 * 1024],
    ]) {
      const [client, transport] = open(agent);
      await client.connect(transport);
      t.after(() => client.close());
      const sizes = [];
      for (const [name, args] of Object.entries(QUESTIONS))
        sizes.push(measure((await client.callTool({ name, arguments: args })).content[0].text));
      assert.ok(Math.max(...sizes) <= limit && Math.max(...sizes) > limit * 0.7, `${agent}: ${sizes}`);
    }
  });
}

test("the briefing fits an agent that doesn't name itself", async () => {
  const { result } = await rpc(url, key, "tools/call", { name: "context_pack", arguments: { client: "acme" } });
  assert.ok(result.content[0].text.length <= 24_000);
});

test("a fact's surroundings are in its structured answer, and a known agent gets them once", async () => {
  const params = { name: "fact", arguments: { client: "acme", fact_id: fact.id } };
  const { result } = await rpc(url, key, "tools/call", params, { "user-agent": "codex-mcp-client/1.0" });
  assert.match(result.structuredContent.surroundings.text, /feeds the warehouse.*Never purge/s);
  assert.deepEqual(result.content, [{ type: "text", text: JSON.stringify(result.structuredContent) }]);
});
