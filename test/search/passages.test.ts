import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { splitDocument } from "../../src/services/catalog/split-document.js";
import { startAim } from "../support/aim.js";
import { quoting } from "../support/documents.js";
import { writeFiles } from "../support/scratch.js";

const client = "acme";
const STORY = "The ledger was first a spreadsheet, which the accountants called Gertrude.";
const RULE = "Never edit the ledger by hand.";
const PAGE = `# Billing\n\n## Ledger\n\n${STORY}\n\n${RULE}\n\n<!-- The zeppelin is parked behind the ledger. -->\n`;

async function start(t, files = { "docs/billing.md": PAGE }) {
  const app = await startAim(t);
  const folder = await app.addClient(client, files);
  return { ...app, folder, search: (query, more = {}) => app.call("search", { client, query, ...more }) };
}

test("search gives what a document says beside its facts, with its place", async (t) => {
  const { search, facts } = await start(t);
  const { results, passages } = await search("Gertrude");
  const [{ source }] = (await facts(client))[0].provenance;
  assert.deepEqual(results, []);
  assert.deepEqual(passages, [
    { source, document: "docs/billing.md", heading: "Billing > Ledger", quote: STORY, lines: [5, 5] },
  ]);
});

test("a passage holds no fact, even a rejected one, and nothing that the page hides", async (t) => {
  const app = await start(t);
  await app.call("reviewFacts", { client, ids: [quoting(await app.facts(client), RULE).id], status: "rejected" });
  const { results, passages } = await app.search("edit the ledger");
  assert.deepEqual([results, passages.map(({ quote }) => quote)], [[], [STORY]]);
  assert.equal((await app.search("zeppelin")).passages, undefined);
});

test("there is none for an approved-only client, under a filter, or from a record that no longer holds", async (t) => {
  const record = (status) =>
    `# 1. Queues\n\n## Status\n\n${status}\n\n## Context\n\nThe old broker was called Hector.\n\n## Decision\n\nWe use Kafka.\n`;
  const app = await start(t, { "docs/billing.md": PAGE, "adr/0001-queues.md": record("Accepted") });
  assert.equal((await app.search("Hector")).passages.length, 1);
  assert.equal((await app.search("Hector", { types: ["decision"] })).passages, undefined);
  writeFiles(app.folder, { "adr/0001-queues.md": record("Rejected") });
  await app.ingest(client, app.folder);
  assert.equal((await app.search("Hector")).passages, undefined);

  await app.call("setClient", { client, approved_only: true });
  assert.equal((await app.search("Gertrude")).passages, undefined);
});

test("passages follow an edit that changes no fact, and a passage that is picked", async (t) => {
  const app = await start(t);
  await app.search("Gertrude");
  writeFiles(app.folder, { "docs/billing.md": PAGE.replace("Gertrude", "Bertha") });
  await app.ingest(client, app.folder);
  assert.equal((await app.search("Gertrude")).passages, undefined);

  const [{ document, quote }] = (await app.search("Bertha")).passages;
  await app.call("addPassage", { client, document, quote });
  const { results, passages } = await app.search("Bertha");
  assert.deepEqual([results.length, passages], [1, undefined]);
});

test("any document is cut into short pieces that are exact slices of their lines, and lose no word", () => {
  const words = fc.array(fc.constantFrom("alpha", "beta.", "γάμμα", "😀", "`delta`"), {
    minLength: 4,
    maxLength: 400,
    size: "max",
  });
  const prose = words.map((list) => `one two three four ${list.join(" ")}`);
  const block = fc.oneof(
    prose,
    fc.constant("## Heading"),
    prose.map((text) => `> ${text}`),
    prose.map((text) => `\`\`\`\n${text}\n\`\`\``),
    fc.array(prose, { minLength: 1, maxLength: 4 }).map((items) => items.map((item) => `- ${item}`).join("\n")),
  );
  const property = fc.property(fc.array(block, { maxLength: 8 }), (blocks) => {
    const text = blocks.join("\n\n");
    const pieces = splitDocument({ path: "a.md", format: "markdown", text }, []);
    const countWords = (within) => within.match(/alpha|γάμμα/g)?.length ?? 0;
    assert.equal(countWords(pieces.map((piece) => piece.text).join(" ")), countWords(text));
    for (const { quote, lines } of pieces.flatMap(({ rest }) => rest)) {
      assert.ok(quote.length <= 1000 && quote.isWellFormed());
      assert.ok(
        text
          .split("\n")
          .slice(lines[0] - 1, lines[1])
          .join("\n")
          .includes(quote),
      );
    }
  });
  fc.assert(property, { seed: 20_260_102, numRuns: 60 });
});
