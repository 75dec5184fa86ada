import assert from "node:assert/strict";
import test from "node:test";
import { TOOLS } from "../../src/mcp/tools.js";
import { startAim } from "../support/aim.js";
import { HANDBOOK } from "../support/documents.js";
import { rpc } from "../support/http.js";

const app = await startAim(test);
const { url, logged } = await app.serve();
await app.addClient("acme", HANDBOOK);
const key = await app.keyFor("ada", { acme: "reader" });
const [fact] = await app.facts("acme");

const call = (name, args, revision = undefined, as = key) =>
  rpc(url, as, "tools/call", { name, arguments: args }, revision && { "mcp-protocol-version": revision });
const post = (body, headers = {}) =>
  fetch(`${url}/mcp`, {
    method: "POST",
    body,
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json", ...headers },
  });

test("a bare tools/list is answered in JSON, with no handshake and no session", async () => {
  const { status, headers, result } = await rpc(url, key, "tools/list");
  assert.equal(status, 200);
  assert.equal(headers.get("mcp-session-id"), null);
  assert.equal(result.tools.length, 6);
});

for (const revision of [undefined, "2025-03-26", "2025-06-18"]) {
  test(`with revision ${revision}, a wrong call is a protocol error`, async () => {
    assert.equal((await call("nope", {}, revision)).error.code, -32601);
    const { error } = await call("search", { client: "acme", query: "x", filters: { types: ["rumour"] } }, revision);
    assert.equal(error.code, -32602);
    assert.match(error.message, /filters\.types/);
  });
}

test("from revision 2025-11-25, wrong arguments are a result that the model can correct", async () => {
  assert.equal((await call("nope", {}, "2025-11-25")).error.code, -32602);
  const { result } = await call("conventions", { client: "acme" }, "2025-11-25");
  assert.equal(result.isError, true);
  assert.match(result.content[0].text, /path: is required/);
});

test("an unknown fact is a tool error", async () => {
  for (const fact_id of ["acme:pitfall:000000000000", "nonsense"]) {
    const { result } = await call("fact", { client: "acme", fact_id });
    assert.equal(result.isError, true);
    assert.match(result.content[0].text, /fact not found/);
  }
});

test("a client's name is read in any case, and a fact is found by its hex whatever the prefix", async () => {
  const { result } = await call("fact", {
    client: " ACME ",
    fact_id: `other:pitfall:${fact.id.slice(-12).toUpperCase()}`,
  });
  assert.equal(result.structuredContent.id, fact.id);
});

for (const { listing } of TOOLS) {
  test(`${listing.name} tells a non-member nothing`, async () => {
    const stranger = await app.keyFor("mallory");
    const args = { path: "api/a.go", query: "panic", fact_id: fact.id };
    const [existing, unknown, member] = await Promise.all([
      call(listing.name, { ...args, client: "acme" }, undefined, stranger),
      call(listing.name, { ...args, client: "no-such-client" }, undefined, stranger),
      call(listing.name, { ...args, client: "acme" }),
    ]);
    assert.match(member.result.content[0].text, /acme/);
    assert.deepEqual(existing.result, unknown.result);
    if (listing.name === "clients") assert.deepEqual(existing.result.structuredContent.clients, []);
    else
      assert.deepEqual(existing.result, {
        isError: true,
        content: [{ type: "text", text: "client introuvable (client not found)" }],
      });
  });
}

test("a body that isn't JSON is -32700, and one that is no request is -32600", async () => {
  const codeOf = async (body) => {
    const response = await post(body);
    assert.equal(response.status, 400, body);
    return (await response.json()).error.code;
  };
  for (const body of ["{", ""]) assert.equal(await codeOf(body), -32700);
  const malformed = [
    '{"id":1,"method":"tools/list"}',
    '{"jsonrpc":"2.0","id":1}',
    '{"jsonrpc":"2.0","id":null,"method":"ping"}',
  ];
  for (const body of [...malformed, "[]", "[1]", "null", "42"]) assert.equal(await codeOf(body), -32600, body);
});

test("a tool call is checked like any message, and its reply is the same alone as in a batch", async () => {
  const params = { name: "conventions", arguments: { client: "acme", path: 'é "a".go' } };
  const message = JSON.stringify({ jsonrpc: "2.0", id: 'é"1', method: "tools/call", params });
  assert.equal((await post(message, { "content-type": "text/plain" })).status, 415);
  assert.equal((await post(message, { "mcp-protocol-version": "1999-01-01" })).status, 400);

  const alone = await (await post(message)).json();
  assert.deepEqual(alone.result.structuredContent, JSON.parse(alone.result.content[0].text));
  assert.deepEqual(alone, await (await post(`[${message}]`)).json());
});

test("a batch that holds a call and its own cancellation is answered", async () => {
  const call = { id: 1, method: "tools/call", params: { name: "context_pack", arguments: { client: "acme" } } };
  const cancellation = { method: "notifications/cancelled", params: { requestId: 1 } };
  const response = await post(JSON.stringify([call, cancellation].map((message) => ({ jsonrpc: "2.0", ...message }))));
  assert.equal((await response.json()).id, 1);
});

test("a missing resource is -32002 before 2026, and -32602 since", async () => {
  const uri = "aim://acme/documents/missing.md";
  assert.equal(
    (await rpc(url, key, "resources/read", { uri }, { "mcp-protocol-version": "2025-11-25" })).error.code,
    -32002,
  );
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const headers = { "mcp-protocol-version": "2026-07-28", "mcp-method": "resources/read", "mcp-name": uri };
  const { error } = await rpc(url, key, "resources/read", { uri, _meta }, headers);
  assert.deepEqual([error.code, error.data], [-32602, { uri }]);
});

test("a notification gets 202; GET and DELETE get 405; a near path is never redirected", async () => {
  assert.equal((await post('{"jsonrpc":"2.0","method":"notifications/initialized"}')).status, 202);
  const headers = { authorization: `Bearer ${key}` };
  for (const method of ["GET", "DELETE"]) assert.equal((await fetch(`${url}/mcp`, { method, headers })).status, 405);
  assert.equal((await fetch(`${url}/mcp/`, { method: "POST", headers, redirect: "manual" })).status, 404);
});

test("a missing or wrong key gets 401 with a challenge", async () => {
  for (const bearer of [undefined, "aimk_0000", "eyJhbGciOiJub25lIn0.e30."]) {
    const { status, headers } = await rpc(url, bearer, "tools/list");
    assert.equal(status, 401);
    assert.match(headers.get("www-authenticate"), /^Bearer/);
  }
});

test("an unexpected failure gives a request id, and its cause goes to the log only", async (t) => {
  t.mock.method(app.aim.catalogs, "get", () => Promise.reject(new Error("disk 7 is on fire")));
  const { error, headers } = await call("conventions", { client: "acme", path: "a.go" });
  const id = headers.get("x-request-id");
  assert.equal(error.code, -32603);
  assert.ok(error.message.includes(id) && !JSON.stringify(error).includes("fire"));
  assert.match(logged(), new RegExp(`${id}.*request failed`));
});
