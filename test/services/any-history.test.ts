import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import test from "node:test";
import fc from "fast-check";
import { startAim } from "../support/aim.js";
import { guide } from "../support/documents.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

const RULES = [
  "Never deploy on a Friday.",
  "Always squash before merging.",
  "A review must not take more than 2 days.",
  "A review must not take more than 5 days.",
  "Never call `panic` in `api/**/*.go`.",
];

const files = fc.dictionary(
  fc.constantFrom("a.md", "b.md", "deep/c.md"),
  fc.shuffledSubarray(RULES, { minLength: 1 }),
  { minKeys: 1 },
);
const step = fc.record({
  source: fc.nat(1),
  files,
  verdict: fc.constantFrom("approved", "rejected"),
  target: fc.nat(RULES.length - 1),
});

test("after any history of edits and reviews, facts are what the documents now say, and no review is lost", async (t) => {
  const app = await startAim(t);
  let clients = 0;

  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
    const client = `client-${++clients}`;
    await app.addClient(client);
    const folders = [scratchFolder(), scratchFolder()];
    const contents = [{}, {}];
    const reviews = new Map();
    const cleared = new Set();
    const everSeen = new Set();

    for (const { source, files, verdict, target } of steps) {
      contents[source] = files;
      rmSync(folders[source], { recursive: true });
      writeFiles(
        folders[source],
        Object.fromEntries(Object.entries(files).map(([path, rules]) => [path, guide(...rules)])),
      );
      await app.ingest(client, folders[source]);
      for (const rule of Object.values(files).flat()) everSeen.add(rule);

      const placesOf = (rule) =>
        contents.flatMap((held, index) =>
          Object.entries(held).flatMap(([path, rules]) =>
            rules.includes(rule) ? `${folders[index]} ${path} ${rules.indexOf(rule) + 3}` : [],
          ),
        );
      const facts = await app.facts(client);
      assert.deepEqual(facts.map(({ statement }) => statement).sort(), [...everSeen].sort());
      for (const { statement, review, stale_since, provenance, previous_review } of facts) {
        const places = stale_since
          ? []
          : provenance.map(({ source, document, lines }) => `${source} ${document} ${lines[0]}`);
        assert.deepEqual(places.sort(), placesOf(statement).sort());
        if (!stale_since && cleared.delete(statement)) reviews.delete(statement);
        // The edit of a rejected rule waits for a person.
        if (!reviews.has(statement) && previous_review === "rejected") reviews.set(statement, "proposed");
        assert.equal(review, reviews.get(statement) ?? "candidate");
      }

      const reviewed = facts[target % facts.length];
      await app.call("reviewFacts", { client, ids: [reviewed.id], status: verdict });
      reviews.set(reviewed.statement, verdict);
      if (verdict === "approved") cleared.delete(reviewed.statement);
      else if (reviewed.status === "stale") cleared.add(reviewed.statement);
      const pages = await Promise.all(
        [1, 2].map((page) => app.call("conventions", { client, path: "api/a.go", page })),
      );
      const served = pages.flatMap(({ specific, always_applicable }) => [...specific, ...always_applicable]);
      const expected = RULES.filter(
        (rule) => placesOf(rule).length > 0 && !["rejected", "proposed"].includes(reviews.get(rule)),
      );
      assert.deepEqual(served.map(({ statement }) => statement).sort(), expected.sort());
    }
  });
  await fc.assert(property, { seed: 20_260_101, numRuns: 25 });
});
