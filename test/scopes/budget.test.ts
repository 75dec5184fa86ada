import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { ConventionsAnswer } from "../../src/facts/answers.js";
import { FACT_TYPES } from "../../src/facts/vocabulary.js";
import { allPages, fact, factsOf, many, serving } from "./support.js";

const sizeOf = (value) => JSON.stringify(value).length;
const rule = (n) => `Rule ${n} says something of an ordinary length about the way that work is done here.`;
const GO = ["**/*.go"];

describe("an answer that would be too long", () => {
  it("shortens details before it leaves out a fact", async () => {
    const ask = await serving(many(8, (n) => fact(rule(n), GO, { detail: "Because it matters. ".repeat(15) })));
    const [roomy, tight] = [ask("a.go"), ask("a.go", { cap: 3400 })];
    assert.equal(roomy.specific[0].detail.length, 300);
    assert.deepEqual([tight.specific.length, tight.omitted], [8, 0]);
    assert.match(tight.specific[0].detail, /^Because it matters.{20,200}…$/);
  });

  it("lists only the glob that matched before it leaves out a fact", async () => {
    const scope = [...many(10, (n) => `services/name-${n}/**`), ...GO];
    const ask = await serving(many(8, (n) => fact(rule(n), scope)));
    assert.deepEqual(ask("a.go").specific[0].scope, scope);
    const { specific, omitted } = ask("a.go", { cap: 2600 });
    assert.deepEqual([specific.length, omitted, specific[0].scope], [8, 0, GO]);
  });

  it("cuts one huge fact, and keeps its id and the glob that matched", async () => {
    const huge = fact("word ".repeat(20_000), [...many(900, (n) => `p${n}/**`), ...GO], { detail: "x".repeat(9000) });
    const answer = (await serving([huge]))("a.go", { cap: 2000 });
    assert.ok(sizeOf(answer) <= 2000);
    assert.deepEqual([answer.specific[0].id, answer.specific[0].scope], [huge.id, GO]);
    assert.match(answer.specific[0].statement, /^(word ){50,}word…$/);
  });

  it("has pages that reach each of 2,000 facts, and says when a page is past the end", async () => {
    const ask = await serving(many(2000, (n) => fact(rule(n))));
    const pages = allPages(ask, "a.go");
    assert.equal(new Set(pages.flatMap(factsOf).map(({ id }) => id)).size, 2000);
    const past = ask("a.go", { page: 1e9 });
    assert.deepEqual([factsOf(past), past.omitted], [[], 0]);
    assert.ok(past.hint.includes(`past the end: this answer has ${pages.length} pages`));
  });

  it("stays valid, within its cap and complete, whatever the facts, the path and the cap", async () => {
    const text = fc
      .tuple(fc.constantFrom("pay ", '"\\', "\u0001", "🚀", "é"), fc.oneof(fc.nat(40), fc.nat(40), fc.nat(3000)))
      .map(([unit, count]) => unit.repeat(count));
    const fields = fc.record({
      type: fc.constantFrom(...FACT_TYPES),
      confidence: fc.double({ min: 0, max: 1, noNaN: true }),
      detail: text,
      scope_reason: text,
      sources: fc.array(text, { maxLength: 7 }),
    });
    const scope = fc.subarray(["**/*.go", "**/pay/**", "**/pay/*.go"]);
    const facts = fc.array(
      fc.tuple(text, scope, fields).map((parts) => fact(...parts)),
      { maxLength: 40, size: "max" },
    );
    const options = fc.record({ cap: fc.integer({ min: 1000, max: 9000 }), explain: fc.boolean(), repo: text });

    await fc.assert(
      fc.asyncProperty(facts, options, text, async (all, query, folder) => {
        let left = all.length;
        const pages = allPages(await serving(all), `/${folder.replaceAll("\\", "").slice(0, 3000)}/pay/a.go`, query);
        for (const page of pages) {
          assert.ok(sizeOf(ConventionsAnswer.parse(page)) <= query.cap);
          left -= factsOf(page).length;
          assert.deepEqual([page.omitted, "next_page" in page], [left, left > 0]);
        }
        assert.deepEqual(
          pages
            .flatMap(factsOf)
            .map(({ id }) => id)
            .sort(),
          all.map(({ id }) => id).sort(),
        );
      }),
      { seed: 77, numRuns: 60 },
    );
  });
});
