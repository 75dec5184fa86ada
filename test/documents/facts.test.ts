import assert from "node:assert/strict";
import { test } from "node:test";
import { extractPassages } from "../../src/extraction/extract.js";
import { readDecisionRecord } from "../../src/extraction/records.js";
import { read } from "./support.js";

const readFacts = async (body, path = "AGENTS.md") => extractPassages(await read(path, `# Rules\n\n${body}\n`));
const readStatements = async (body, path = undefined) =>
  (await readFacts(body, path)).map(({ statement }) => statement);

test("blocks that share a line each give their own fact and quote", async () => {
  const rules = ["Never log card numbers", "Always sign commits"];
  for (const [before, between, after] of [
    ["<ul><li>", "</li><li>", "</li></ul>"],
    ["Mind these. <ul><li>", '</li><li title="Always sign commits">', "</li></ul>"],
    ["<Note>", "</Note><Note>", "</Note>"],
    ["<p>", "</p><p>", "</p>"],
  ]) {
    const facts = await readFacts(before + rules.join(between) + after);
    const quotes = facts.map(({ quote, lines }) => [quote, ...lines]).filter(([quote]) => !quote.startsWith("Mind"));
    assert.deepEqual(quotes, [
      [rules[0], 3, 3],
      [rules[1], 3, 3],
    ]);
  }
});

test("each of 2,000 rows on one line is quoted alone", async () => {
  const cells = Array.from({ length: 2000 }, (_, n) => `Queue ${n}</td><td>You must never purge queue ${n} by hand.`);
  const rows = cells.map((row) => `<tr><td>${row}</td></tr>`).join("");
  const facts = await readFacts(`<table><tr><th>Area</th><th>Rule</th></tr>${rows}</table>`);
  assert.deepEqual(
    facts.map(({ quote }) => quote),
    cells,
  );
});

test("a cross in a table is never lost from the fact", async () => {
  for (const cross of [
    "❌",
    "✖️",
    ":x:",
    "![No](no.svg)",
    '<i class="fa fa-times" aria-hidden="true"></i>',
    "<Cross />",
  ]) {
    const statements = await readStatements(
      `| Practice | Allowed |\n|-|-|\n| Always force-push to main | ${cross} |\n| Always rebase your branch | ✅ |`,
    );
    assert.match(statements.join("\n"), /force-push to main\W+Allowed: no/, cross);
  }
  for (const header of ["Forbidden | ❌", "Allowed | x"]) {
    const [name, mark] = header.split(" | ");
    assert.deepEqual(
      await readStatements(`| Practice | ${name} |\n|-|-|\n| Always force-push to main | ${mark} |`),
      [],
    );
  }
});

test("what is framed or marked as not to do is served as a ban", async () => {
  const order = "Store tokens in localStorage.";
  for (const body of [
    `<Dont>${order}</Dont>`,
    `<Dont>\n\n- ${order}\n\n</Dont>`,
    `<Example type="bad">\n${order}\n</Example>`,
    `<div class="dont">\n\n${order}\n\n</div>`,
    `:::dont\n${order}\n:::`,
    `{{< dont >}}\n${order}\n{{< /dont >}}`,
    `- ${order} ❌`,
    `- :x: ${order}`,
    `✅ Keep tokens in a cookie.\n❌ ${order}`,
  ]) {
    const statements = (await readStatements(body)).filter((statement) => statement.includes("localStorage"));
    assert.equal(statements.length, 1, body);
    assert.match(statements[0], /Avoid\W+Store tokens/, body);
  }
});

for (const [stated, status, replaces = []] of [
  ["Accepted. The earlier draft was rejected.", "accepted"],
  ["Accepted, after the first proposal was rejected", "accepted"],
  ["Accepted (the old one is deprecated)", "accepted"],
  ["Accepted.\n\nRejected alternatives are listed below.", "accepted"],
  ["Accepted. Refines ADR 4 (which superseded ADR 3).", "accepted"],
  ["Accepted. Refines ADR 4 (superseded by ADR 6).", "accepted"],
  ["Accepté. La première version a été rejetée.", "accepted"],
  ["Proposal", "proposed"],
  ["Being weighed", "proposed"],
  ["Proposed. Will be accepted in May.", "proposed"],
  ["Rejected. An accepted record covers it.", "rejected"],
  ["Accepted in 2021, then deprecated", "deprecated"],
  ["Accepted. Superseded by ADR 12.", "replaced"],
  ["Superseded by ADR 12: Redis for sessions", "replaced"],
  ["Superseded by ADR 12 for the mobile app only", "accepted"],
  ["Accepted. Section 3 superseded by ADR 12.", "accepted"],
  ["Accepted. Supersedes the caching section of ADR 3.", "accepted"],
  ["Accepted. Supersedes ADR 3.", "accepted", [3]],
]) {
  test(`a record whose status is "${stated}" is ${status}`, async () => {
    for (const head of [`## Status\n\n${stated}`, `Status: ${stated}`]) {
      const record = readDecisionRecord(
        await read("adr/0009-cache.md", `# 9. Cache\n\n${head}\n\n## Decision\n\nWe use Redis.\n`),
      );
      assert.deepEqual([record.status, record.replaces.map(({ number }) => number)], [status, replaces], head);
    }
  });
}
