// Each limit of docs/limits.md, at its value and just past it, against a server with little memory.
import assert from "node:assert/strict";
import test from "node:test";
import { BODY_BYTES, UPLOAD_BYTES } from "../../src/api/http.js";
import { UploadQueue } from "../../src/rest/upload/queue.js";
import { startAim } from "../support/aim.js";
import { startServer } from "../support/command.js";
import { HANDBOOK } from "../support/documents.js";
import { rest, rpc } from "../support/http.js";

const app = await startAim(test);
await app.addClient("acme", HANDBOOK);
const key = await app.keyFor("ada", { acme: "editor" });
const [{ id }] = await app.facts("acme");
const env = { AIM_DATABASE_URL: app.databaseUrl, NODE_OPTIONS: "--max-old-space-size=128" };
const { url } = await startServer(test, ["serve"], { env });

const words = (length) =>
  "ab "
    .repeat(length)
    .slice(0, length - 1)
    .concat("c");
const many = (count, item) => Array.from({ length: count }, (_, n) => item(n));
const post = (path, body) => rest(url, key, "POST", `/clients/acme${path}`, body);
const get = (path, query) => rest(url, key, "GET", `/clients/acme${path}?${new URLSearchParams(query)}`);
const add = (fields) => post("/facts", { type: "procedure", statement: "Rotate the keys.", ...fields });
const edit = (fields) => rest(url, key, "PATCH", `/clients/acme/facts/${id}`, fields);

const LIMITS = {
  "a path's length": [4096, (n) => get("/conventions", { path: "a".repeat(n) })],
  "a path's depth": [128, (n) => get("/conventions", { path: `${"a/".repeat(n)}b.go` })],
  "a path in Chinese": [4096, (n) => get("/conventions", { path: "字".repeat(n), root: "根".repeat(4096) })],
  "a query in Chinese": [2000, (n) => get("/search", { query: "字".repeat(n) })],
  "a query": [2000, (n) => get("/search", { query: words(n) })],
  "a topic": [2000, (n) => get("/runbook", { topic: words(n) })],
  "results of a search": [1000, (limit) => get("/search", { query: "panic", limit })],
  "facts in a page": [1000, (limit) => get("/facts", { limit })],
  "paths in one call": [5000, (n) => post("/rules", { paths: many(n, (at) => `src/${at}.go`) })],
  "facts in one review": [10_000, (n) => post("/reviews", { ids: many(n, () => id), status: "approved" })],
  "a statement": [2000, (n) => add({ statement: words(n) })],
  "a detail": [10_000, (n) => edit({ detail: words(n) })],
  steps: [200, (n) => add({ steps: many(n, (at) => `Step ${at}`) })],
  globs: [100, (n) => edit({ scope: many(n, (at) => `dir${at}/**`) })],
  "a glob's length": [500, (n) => edit({ scope: [`${"a".repeat(n - 3)}/**`] })],
  tags: [30, (n) => edit({ tags: many(n, (at) => `tag${at}`) })],
};

for (const [name, [limit, send]] of Object.entries(LIMITS)) {
  test(`${name}: ${limit} is taken, and one more is refused`, async () => {
    const [within, past] = [await send(limit), await send(limit + 1)];
    assert.ok(within.status < 300, within.body.detail);
    assert.ok([400, 413].includes(past.status), `${past.status}`);
    assert.match(past.body.detail.replaceAll(",", ""), new RegExp(`${limit}`));
  });
}

test("a body of the largest size, nested as deep as it can be, is refused for what it holds", async () => {
  const depth = BODY_BYTES / 2 - 100;
  const nested = `${"[".repeat(depth)}${"]".repeat(depth)}`;
  assert.equal((await post("/facts", `{"statement":${nested}}`)).status, 400);
  const { result } = await rpc(
    url,
    key,
    "tools/call",
    { name: "search", arguments: { client: "acme", query: "panic", filters: nested } },
    { "mcp-protocol-version": "2025-11-25" },
  );
  assert.equal(result.isError, true);
});

test("an upload that doesn't say its length is cut off past the limit, and stores nothing", async () => {
  async function* form() {
    yield Buffer.from('--x\r\nContent-Disposition: form-data; name="file"; filename="a.md"\r\n\r\n');
    const megabyte = Buffer.alloc(1024 * 1024, "a");
    for (let sent = 0; sent < UPLOAD_BYTES; sent += megabyte.length) yield megabyte;
  }
  const headers = { authorization: `Bearer ${key}`, "content-type": "multipart/form-data; boundary=x" };
  const request = { method: "POST", headers, body: form(), duplex: "half" };
  assert.equal((await fetch(`${url}/api/v1/clients/acme/documents`, request)).status, 413);
  assert.equal((await get("/sources")).body.sources.length, 1);
});

test("a caller may have 20 uploads waiting behind their 2, and no more", async () => {
  const turns = new UploadQueue();
  const take = () => turns.take("ada", () => new Promise(() => {}));
  many(22, take);
  await assert.rejects(take(), /20 uploads waiting/);
});
