import assert from "node:assert/strict";
import test from "node:test";
import { INSTRUCTIONS } from "../../src/mcp/instructions.js";
import { conventionsTool } from "../../src/mcp/tools/conventions.js";
import { searchTool } from "../../src/mcp/tools/search.js";
import { TOOLS } from "../../src/mcp/tools.js";
import { startAim } from "../support/aim.js";
import { guide } from "../support/documents.js";

const NAMES = {
  conventions: [["client", "path"], "paths", "task", "repo", "root", "page"],
  search: [["client", "query"], "limit", "filters"],
  runbook: [["client"], "topic", "page"],
  fact: [["client", "fact_id"]],
  context_pack: [["client"], "page"],
  clients: [[]],
};

for (const { listing } of TOOLS) {
  test(`${listing.name} is read-only, and its schema is one that every agent takes`, () => {
    const [required, ...optional] = NAMES[listing.name];
    assert.deepEqual(listing.inputSchema.required ?? [], required);
    assert.deepEqual(Object.keys(listing.inputSchema.properties), [...required, ...optional]);
    assert.doesNotMatch(
      JSON.stringify(listing.inputSchema),
      /"(anyOf|oneOf|allOf|const|\$ref|exclusiveMinimum|propertyNames)"|"type":\[/,
    );
    assert.deepEqual(
      [listing.annotations.readOnlyHint, listing.annotations.destructiveHint, listing.annotations.openWorldHint],
      [true, false, false],
    );
    assert.equal(listing.outputSchema === undefined, listing.name === "context_pack");
    assert.ok(listing.description.length < 600);
  });
}

test("the instructions are short, and their first 500 characters stand alone", () => {
  const [opening] = INSTRUCTIONS.split("\n");
  assert.ok(INSTRUCTIONS.length < 1500 && opening.length <= 500);
  for (const words of ["`conventions`", "`search`", "source"]) assert.ok(opening.includes(words));
});

test("arguments are read as agents really send them", () => {
  const read = (args) => searchTool.readArguments({ client: "acme", query: "x", ...args });
  assert.deepEqual(read({ limit: null, filters: "", extra: 1 }), { client: "acme", query: "x", limit: 10 });
  assert.equal(read({ limit: "3" }).limit, 3);
  assert.equal(read({ query: 404 }).query, "404");
  assert.deepEqual(read({ filters: { type: "pitfall" } }).filters, { types: ["pitfall"] });
  assert.deepEqual(read({ filters: '{"types":["Pitfall"],"path":null}' }).filters, { types: ["pitfall"] });
  assert.deepEqual(read({ filters: { types: "pitfall, decision", tags: '["go"]' } }).filters, {
    types: ["pitfall", "decision"],
    tags: ["go"],
  });
  for (const limit of ["many", 0, 1.5]) assert.throws(() => read({ limit }), /limit/);
  assert.throws(() => read({ query: " " }), /query/);
});

const nameOf = (number) => `zo${number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;

test("2,000 facts with no scope come in bounded pages that reach every one", async (t) => {
  const app = await startAim(t);
  const rules = Array.from(
    { length: 2000 },
    (_, number) => `Always tell the ${nameOf(number)}x guild before the ${nameOf(number)}y festival.`,
  );
  await app.addClient("acme", { "guide.md": guide(...rules) });

  const seen = [];
  for (let page = 1; page; ) {
    const answer = await conventionsTool.handler(app.context, { client: "acme", path: "a.go", page });
    seen.push(...answer.always_applicable.map(({ statement }) => statement));
    assert.ok(JSON.stringify(answer).length <= 24_000);
    assert.equal(answer.omitted, 2000 - seen.length);
    page = answer.next_page;
  }
  assert.deepEqual(seen.sort(), rules.sort());
});

test("AIM_ANSWER_LIMIT caps every tool", async (t) => {
  const app = await startAim(t, { AIM_ANSWER_LIMIT: "2000" });
  const rules = Array.from(
    { length: 40 },
    (_, number) => `Always tell the ${nameOf(number)}x guild before a festival.`,
  );
  await app.addClient(
    "acme",
    Object.fromEntries(Array.from({ length: 30 }, (_, copy) => [`guide-${copy}.md`, guide(...rules)])),
  );
  for (let number = 0; number < 30; number++)
    await app.call("addClient", { client: `c${number}`, description: "Long. ".repeat(100) });
  const [{ id }] = await app.facts("acme");

  for (const tool of TOOLS) {
    const args = tool.readArguments({ client: "acme", path: "a.go", query: "festival guild", limit: 40, fact_id: id });
    const { text } = (await tool.call(app.context, args)).content[0];
    assert.ok(text.length <= 2000, `${tool.listing.name}: ${text.length}`);
  }
});
