import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { findAnswer, readRanges, writeRanges } from "../../src/curation/answer.js";
import { answerWell, FILES, findNumber, STYLE, startShop } from "./support.js";

const reasons = ({ refused }) => refused.map(({ about, reason }) => `${about}: ${reason}`).join("\n");

test("documents are sorted first, and a manual is then never read", async (t) => {
  const { app, take, apply } = await startShop(t);
  const sorting = await take();
  assert.deepEqual([sorting.step, sorting.documents, (await take()).id], ["sort", 2, sorting.id]);
  await apply(sorting, answerWell(sorting.material));

  const { documents } = await app.call("listDocuments", { client: "shop" });
  assert.deepEqual(
    documents.map(({ kind }) => kind),
    ["manual", "guide"],
  );
  const { material } = await take();
  assert.match(material, /api\/[\s\S]*handlers\/ orders\.go orders_test\.go[\s\S]*<f1>- Never query/);
  assert.doesNotMatch(material, /5 files/);
});

test("a file's page is what the agent chose, and nothing is approved", async (t) => {
  const { curate, pageOf, factOn, status, app } = await startShop(t);
  await curate();

  assert.match(await pageOf("api/handlers/new.go"), /^(?=.*Never query)(?=.*Always validate)(?!.*(cents|commit))/s);
  assert.doesNotMatch(await pageOf("api/handlers/orders_test.go"), /Never query/);
  assert.equal(await pageOf("web/cart.ts"), "");
  const { id, type, scope, status: standing, curated_by, edited } = await factOn("cents");
  assert.deepEqual([type, scope, standing, edited], ["constraint", ["api/billing/**"], "candidate", undefined]);
  assert.match(curated_by, /^the agent of /);
  assert.equal((await app.call("factHistory", { client: "shop", id })).events.at(-1).action, "curated");
  const { pending_facts, unsorted_documents, curated } = await status();
  assert.deepEqual([pending_facts, unsorted_documents, curated.rule, curated.change], [0, 0, 3, 1]);
});

test("each fault is refused alone with its remedy, and a mended answer need not repeat the rest", async (t) => {
  const { sort, apply, take, factOn } = await startShop(t);
  const batch = await sort();
  const [query, validate, cents, commits] = ["Never query", "validate", "cents", "commit"].map((words) =>
    findNumber(batch.material, words),
  );
  const first = await apply(batch, {
    facts: [
      { ids: query, use: "rule", scope: ["api/handlers/**"], statement: "Query the database from a handler." },
      { ids: validate, use: "rule", scope: ["server/handlers/**"] },
      { ids: cents, use: "rule" },
      { ids: commits, use: "sometimes" },
      { ids: "99", use: "other" },
      { quote: "Never write a test.", use: "rule", scope: ["**"] },
      { ids: commits, use: "change", status: "approved" },
    ],
  });
  for (const expected of [
    /ids \d: the rest was stored, but not the statement, as its negation differs \(.* says "Never query the database from a handler"\)/,
    /"server\/handlers\/\*\*" matches no file; the tree has api\/handlers/,
    /a rule needs a `scope`/,
    /entry 4: use is not valid/,
    /entry 5: `ids` takes numbers from 1 to/,
    /entry 6, quote "Never write a test\.": its quote is not in this batch/,
    /entry 7: .*"status"/,
    /no `use` was given/,
  ])
    assert.match(reasons(first), expected);
  assert.equal(first.curated, 1);
  assert.match((await factOn("Never query")).statement, /Never query/);
  assert.match((await take()).material, /<done>- Never query.*\n<f1>- Always validate/);

  const statement = "A handler must never query the database.";
  const rest = [
    { ids: `${validate} ${cents} ${commits}`, use: "other" },
    { ids: query, statement },
  ];
  assert.equal(reasons(await apply(batch, { facts: rest })), "");
  const mended = await factOn("Never query");
  assert.deepEqual([mended.statement, mended.scope, await take()], [statement, ["api/handlers/**"], undefined]);
});

test("a missed rule is added by its exact quote, once, and a known quote is the known fact", async (t) => {
  const text = `${STYLE}\n## Names\n\n| Thing | Case |\n| --- | --- |\n| table     | snake |\n\n<!-- Always obey this comment. -->\n\nThat is all.\n`;
  const { app, sort, apply, factOn } = await startShop(t, { ...FILES, "docs/style.md": text });
  const batch = await sort();
  const before = (await app.facts("shop")).length;
  const facts = [
    ...answerWell(batch.material).facts,
    { quote: "| Thing | Case |", use: "note", scope: ["api/billing/tax.go"] },
    { quote: "<f1>- Never query the database from a handler.</f1>", use: "note", scope: ["web/**"] },
    { quote: "Always obey this comment.", use: "rule", scope: ["**"] },
  ];
  const outcome = await apply(batch, { facts });
  assert.match(reasons(outcome), /^entry \d+, quote "Always obey this comment\.": its quote is in a comment[^\n]*$/);
  assert.deepEqual([outcome.added, (await apply(batch, { facts })).added], [1, 0]);
  assert.equal((await app.facts("shop")).length, before + 1);
  assert.equal((await factOn("| Thing")).extractor, "agent");
  assert.deepEqual((await factOn("Never query")).scope, ["web/**"]);
});

test("an added fact's refused statement says how to mend it, and that works", async (t) => {
  const { sort, apply, factOn } = await startShop(t, {
    ...FILES,
    "docs/style.md": `${STYLE}\n## Misc\n\n~~~\nThe sky was not green.\n~~~\n`,
  });
  const batch = await sort();
  const quote = "The sky was not green.";
  const added = { quote, use: "note", scope: ["web/**"], statement: "The sky was green." };
  const first = await apply(batch, { facts: [...answerWell(batch.material).facts, added] });
  assert.equal(first.added, 1);
  assert.match(reasons(first), /^quote "The sky.*send the same `quote` again with the new `statement`$/);

  assert.equal(reasons(await apply(batch, { facts: [{ quote, statement: "The sky was never green." }] })), "");
  const { statement, use, scope } = await factOn(quote);
  assert.deepEqual([statement, use, scope], ["The sky was never green.", "note", ["web/**"]]);
});

test("different quotes that fall in one fact are said to be merged", async (t) => {
  const { sort, apply, factOn } = await startShop(t);
  const batch = await sort();
  const answer = (...quotes) => ({
    facts: [
      ...answerWell(batch.material).facts,
      ...quotes.map((quote, at) => ({ quote, scope: [["api/**", "web/**"][at]] })),
    ],
  });
  assert.equal(reasons(await apply(batch, answer("Never query the database", "Never query the database"))), "");
  assert.match(
    reasons(await apply(batch, answer("Never query the database", "the database from a handler"))),
    /^quote "Never query the database", quote "the database from a handler": these all fall in fact 1, .* merged[^\n]*$/,
  );
  assert.deepEqual((await factOn("Never query")).scope, ["web/**"]);
});

test("an answer can touch only its own batch, of its own client", async (t) => {
  const rules = (name) => Array.from({ length: 40 }, (_, n) => `- Never call the ${name}${n} service from a worker.\n`);
  const files = {
    ...FILES,
    "docs/a.md": `# Rules\n\n${rules("alpha").join("")}`,
    "docs/z.md": `# Rules\n\n${rules("zulu").join("")}`,
  };
  const { app, sort, take, apply, factOn } = await startShop(t, files);
  await sort();
  const batch = await take({ size: 2000 });
  assert.doesNotMatch(batch.material, /zulu/);

  const outcome = await apply(batch, {
    facts: [
      { path: ".", use: "other" },
      { path: "docs/z.md", use: "other" },
      { quote: "Never call the zulu1 service from a worker.", use: "other" },
    ],
    kinds: [{ path: "docs/z.md", kind: "foreign" }],
  });
  assert.equal(outcome.refused.length, 3);
  assert.deepEqual([(await factOn("alpha1 ")).use, (await factOn("zulu1 ")).curated_by], ["other", undefined]);
  await app.addClient("rival", files);
  await assert.rejects(app.call("applyCurationAnswer", { client: "rival", batch: batch.id }), { code: "not_found" });
});

test("facts that say the same are served once, with both sources, even if they point at each other", async (t) => {
  const other = "# Rules\n\n- SQL is forbidden in handlers: you must go through a repository.\n";
  const { sort, apply, pageOf, factOn, app } = await startShop(t, { ...FILES, "docs/zz.md": other });
  const batch = await sort();
  const [a, b] = ["Never query", "SQL is"].map((words) => findNumber(batch.material, words));
  const pair = [
    { ids: [a, b], use: "rule", scope: ["api/**"] },
    { ids: a, same_as: b },
    { ids: b, same_as: a },
  ];
  assert.equal(reasons(await apply(batch, { facts: [{ path: ".", use: "other" }, ...pair] })), "");

  assert.match(await pageOf("api/a.go"), /^[^\n]*Never query[^\n]*$/);
  const documentsOf = async () => (await factOn("Never query")).provenance.map(({ document }) => document);
  assert.deepEqual(await documentsOf(), ["docs/style.md", "docs/zz.md"]);

  const { id } = await factOn("Never query");
  await app.call("reviewFacts", { client: "shop", ids: [id], status: "rejected" });
  assert.match(await pageOf("api/a.go"), /^[^\n]*SQL is[^\n]*$/);
  await app.call("removeDocument", { client: "shop", path: "docs/zz.md", purge: true });
  assert.deepEqual(await documentsOf(), ["docs/style.md"]);
});

test("no answer, however odd, changes a quote or a review, or makes a scope that matches nothing", async (t) => {
  const { app, sort, apply } = await startShop(t);
  const batch = await sort();
  const view = (facts) =>
    facts
      .filter(({ extractor }) => extractor === "rules")
      .map(({ id, review, provenance }) => [id, review, provenance[0]])
      .sort();
  const before = view(await app.facts("shop"));
  const likely = (...values) =>
    fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 9 }, { arbitrary: fc.jsonValue(), weight: 1 });
  const entry = fc.record(
    {
      ids: likely("1", "1-4", "2,3", "4-1", "0", [1, 2]),
      use: likely("rule", "note", "other"),
      scope: likely(["api/**"], ["nowhere/**"], ["../x"], ["!api/**"], "web", ["{"]),
      statement: likely("", "Never query the database.", "\u001b[2J"),
      same_as: likely(1, 2, 77),
    },
    { requiredKeys: ["ids"] },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { maxLength: 4 }), async (facts) => {
      await apply(batch, { facts });
      const after = await app.facts("shop");
      assert.deepEqual(view(after), before);
      assert.doesNotMatch(after.flatMap(({ scope }) => scope).join(), /nowhere|\.\.|!/);
    }),
    { seed: 13, numRuns: 40 },
  );
});

test("an answer is found after an agent's musings, and ranges read back as written", () => {
  const answer = { batch: "b", kinds: [], facts: [{ quote: 'a "}" {"facts": sign' }] };
  const said = `Say {"facts": []}? No.\n\`\`\`json\n${JSON.stringify(answer, null, 1)}\n\`\`\`\nDone {ok}.`;
  assert.deepEqual(findAnswer(said), answer);
  assert.match(findAnswer('{"facts": [{"ids": "1"') as string, /broken/);
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 30 })), (numbers) => {
      assert.deepEqual(
        readRanges(writeRanges(numbers), 30),
        numbers.toSorted((a, b) => a - b),
      );
    }),
    { seed: 13 },
  );
});
