import assert from "node:assert/strict";
import test from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as EarlierClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as EarlierStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as EarlierHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { createMcpServer } from "../../src/mcp/server.js";
import { contextPackTool } from "../../src/mcp/tools/context-pack.js";
import { startAim } from "../support/aim.js";
import { AIM, environment } from "../support/command.js";
import { rpc } from "../support/http.js";
import { writeFiles } from "../support/scratch.js";
import { until } from "../support/until.js";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const GUIDE = `# Guide

## Queue

The queue feeds the warehouse.

Never purge the queue by hand.

![Flow](flow.png)

## Logs

Always write log messages in English.
`;
const FILES = {
  "docs/guide été.md": GUIDE,
  "docs/flow.png": PNG,
  "long.txt": "Plain words on a line of their own.\n".repeat(2500),
  "pay/AGENTS.md": "- Always keep amounts in cents.\n",
};

const app = await startAim(test);
const { url, logged } = await app.serve();
await app.addClient("acme", FILES);
await app.addClient("acme-rival", { "secret.md": "Never mention the merger.\n" });
const key = await app.keyFor("ada", { acme: "reader" });
const idOf = async (word, client = "acme") =>
  (await app.facts(client)).find(({ statement }) => statement.includes(word)).id;

const identity = { name: "test", version: "1" };
const current = () => new Client(identity, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
const http = (Transport) =>
  new Transport(new URL(`${url}/mcp`), { requestInit: { headers: { authorization: `Bearer ${key}` } } });
const stdio = (Transport) =>
  new Transport({
    command: process.execPath,
    args: [AIM, "stdio", "--client", "acme"],
    env: environment({ AIM_DATABASE_URL: app.databaseUrl }),
  });

const CONNECTIONS = {
  "SDK 2 over HTTP": () => [current(), http(StreamableHTTPClientTransport)],
  "SDK 2 over stdio": () => [current(), stdio(StdioClientTransport)],
  "SDK 1 over HTTP": () => [new EarlierClient(identity), http(EarlierHttp)],
  "SDK 1 over stdio": () => [new EarlierClient(identity), stdio(EarlierStdio)],
};
const PACK = { name: "context_pack", arguments: { client: "acme" } };
const callWith = (client, params, options) =>
  client instanceof Client ? client.callTool(params, options) : client.callTool(params, undefined, options);

for (const [name, open] of Object.entries(CONNECTIONS)) {
  test(name, async (t) => {
    const [client, transport] = open();
    await client.connect(transport);
    t.after(() => client.close());
    const read = async (uri) => (await client.readResource({ uri })).contents;

    await t.test("reads a pack, a fact and a document, by pages that add up", async () => {
      const { resources } = await client.listResources();
      assert.deepEqual(
        resources.map((resource) => resource.name),
        ["acme pack", "docs/guide été.md", "long.txt", "pay/AGENTS.md"],
      );
      assert.match((await read(resources[0].uri))[0].text, /Never purge/);
      assert.equal((await read(resources[1].uri))[0].text, GUIDE);
      assert.equal((await read("aim://ACME/documents/pay%2FAGENTS.md"))[0].text, FILES["pay/AGENTS.md"]);
      assert.match(
        JSON.parse((await read(`aim://acme/facts/${await idOf("purge")}`))[0].text).provenance[0].quote,
        /purge/,
      );

      const [[first, note], [second]] = [await read(resources[2].uri), await read(`${resources[2].uri}?page=2`)];
      assert.match(note.text, /Page 1 of 2/);
      assert.equal(first.text + second.text, FILES["long.txt"]);
    });

    await t.test("is told the same of another's client as of none", async () => {
      const refusal = (asking) => asking.then(assert.fail, ({ code, message }) => `${code} ${message}`);
      const fact = await idOf("merger", "acme-rival");
      for (const ask of [
        (slug) => read(`aim://${slug}/pack`),
        (slug) => read(`aim://${slug}/documents/secret.md`),
        (slug) => read(`aim://${slug}/facts/${fact}`),
        (slug) => client.getPrompt({ name: "start_work", arguments: { client: slug } }),
        (slug) => client.getPrompt({ name: "review_change", arguments: { client: slug } }),
      ]) {
        assert.match(await refusal(ask("acme-rival")), /^-32[06]02 .*client introuvable/);
        assert.equal(await refusal(ask("acme-rival")), await refusal(ask("nobody")));
      }
    });

    await t.test("completes only what it may read", async () => {
      const { resourceTemplates } = await client.listResourceTemplates();
      const ref = {
        type: "ref/resource",
        uri: resourceTemplates.find((template) => template.name === "document").uriTemplate,
      };
      const values = async (params) => (await client.complete({ ref, ...params })).completion.values;
      const argument = { name: "client", value: "AC" };
      assert.deepEqual(await values({ argument }), ["acme"]);
      assert.deepEqual(await values({ argument, ref: { type: "ref/prompt", name: "start_work" } }), ["acme"]);
      assert.deepEqual(await values({ argument: { name: "path", value: "ete" } }), ["docs/guide été.md"]);
      assert.deepEqual(
        await values({ argument: { name: "path", value: "" }, context: { arguments: { client: "acme-rival" } } }),
        [],
      );
    });

    await t.test("gets a fact with the text around it, and the picture of its own section only", async () => {
      const contentOf = async (word) =>
        (await client.callTool({ name: "fact", arguments: { client: "acme", fact_id: await idOf(word) } })).content;
      const [, { resource }, image] = await contentOf("purge");
      assert.match(resource.text, /feeds the warehouse.*Never purge/s);
      assert.equal((await read(resource.uri))[0].text, GUIDE);
      assert.deepEqual(image, { type: "image", mimeType: "image/png", data: PNG.toString("base64") });
      assert.deepEqual(
        (await contentOf("English")).map(({ type }) => type),
        ["text", "resource"],
      );
    });

    await t.test("gets the prompts, and is told what they lack", async () => {
      const get = async (prompt, args) =>
        JSON.stringify((await client.getPrompt({ name: prompt, arguments: args })).messages);
      assert.deepEqual(
        (await client.listPrompts()).prompts[0].arguments.map((each) => each.required),
        [true, false],
      );
      assert.match(
        await get("start_work", { client: "acme", task: "Add refunds" }),
        /Never purge.*My task: Add refunds/,
      );
      assert.match(
        await get("review_change", { client: "acme", files: "pay/a.go, web/b.ts" }),
        /## `pay\/a.go`.*in cents/,
      );
      assert.doesNotMatch(await get("review_change", { client: "acme", files: "web/b.ts" }), /cents/);
      await assert.rejects(get("start_work", {}), { code: -32602, message: /client: is required/ });
      await assert.rejects(get("nothing", {}), { code: -32602 });
    });

    await t.test("hears of the pack's progress, and its log, only when it asks", async () => {
      const [heard, deliver] = [[], transport.onmessage];
      transport.onmessage = (message, ...rest) => {
        if (message.method) heard.push(message.params.progress ?? message.params.level);
        deliver(message, ...rest);
      };
      await client.callTool(PACK);
      assert.deepEqual(heard, []);

      if (client instanceof EarlierClient) await client.setLoggingLevel("info");
      const _meta = client instanceof Client ? { "io.modelcontextprotocol/logLevel": "info" } : {};
      await callWith(client, { ...PACK, _meta }, { onprogress() {} });
      assert.deepEqual(heard, [0, "info", 1, "info", 2, "info"]);
    });
  });
}

test("a stale fact comes without the text that took its place", async () => {
  const folder = await app.addClient("edited", { "a.md": "Never deploy on a Friday.\n" });
  const fact_id = await idOf("Friday", "edited");
  await app.ingest("edited", writeFiles(folder, { "a.md": "Always sign your commits.\n" }));
  const reader = await app.keyFor("bea", { edited: "reader" });
  const { result } = await rpc(url, reader, "tools/call", { name: "fact", arguments: { client: "edited", fact_id } });
  assert.deepEqual([result.structuredContent.status, result.content.length], ["stale", 1]);
});

const LEAVERS = {
  "SDK 2 hangs up": async () => {
    const client = current();
    await client.connect(http(StreamableHTTPClientTransport));
    return [client, (call) => call.abort()];
  },
  "SDK 1 hangs up": async () => {
    const client = new EarlierClient(identity);
    await client.connect(http(EarlierHttp));
    return [client, () => client.close()];
  },
  "a lasting connection cancels": async () => {
    const [client, [near, far]] = [new EarlierClient(identity), InMemoryTransport.createLinkedPair()];
    await createMcpServer({ context: { ...app.context, metered: true }, logFault: assert.fail }).connect(far);
    await client.connect(near);
    return [client, (call) => call.abort()];
  },
};

for (const [name, open] of Object.entries(LEAVERS)) {
  test(`the pack is not written once ${name}`, async (t) => {
    const [client, leave] = await open();
    t.after(() => client.close());
    const calls = t.mock.method(contextPackTool, "call");
    // The facts load only once the server knows that the caller has left, which is when reporting a step throws.
    const load = app.aim.catalogs.get.bind(app.aim.catalogs);
    const loading = t.mock.method(app.aim.catalogs, "get", async (owner) => {
      const [, , reporter] = calls.mock.calls[0].arguments;
      await until(() => reporter.step(0, 2, "Waiting").catch(() => true));
      return load(owner);
    });
    const answered = t.mock.method(app.aim.usage, "answered");

    const call = new AbortController();
    await assert.rejects(callWith(client, PACK, { signal: call.signal, onprogress: () => setImmediate(leave, call) }));
    await assert.rejects(calls.mock.calls[0].result);
    assert.equal(loading.mock.callCount(), 1);
    assert.equal(answered.mock.callCount(), 0);
    assert.doesNotMatch(logged(), /"level":50/);
  });
}
