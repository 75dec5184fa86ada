import assert from "node:assert/strict";
import { guide } from "../../support/documents.js";
import { writeFiles } from "../../support/scratch.js";
import { app, button, clientOf, eventually, inChromium, inHand, queueOf, RULES, sees, textsOf } from "./support.js";

inChromium("keys move, approve, reject, edit and undo, with no page load", async (visit) => {
  const { key, fact, statuses } = await clientOf("keys");
  const page = await visit(queueOf("keys"), { key });
  await inHand(page, "Friday");
  let loads = 0;
  page.on("load", () => loads++);

  await page.keyboard.type("jjk");
  await inHand(page, "ticket number");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("ar");
  await inHand(page, "return the error");
  await page.keyboard.type("e Always wrap it.\n");
  await sees(page, "All settled");
  await eventually(statuses, ["approved", "rejected", "approved"]);
  assert.match((await fact("panic")).statement, /instead\. Always wrap it\.$/);

  await page.keyboard.type("uuu");
  await inHand(page, "Friday");
  await eventually(statuses, ["candidate", "candidate", "candidate"]);
  assert.match((await fact("panic")).statement, /instead\.$/);
  assert.equal(loads, 0);
});

inChromium("a queue longer than a page is settled to its end, each fact once", async (visit) => {
  const rules = Array.from({ length: 110 }, (_, index) => `Never import \`module${index}\` directly.`);
  const { key, statuses } = await clientOf("long", { "guide.md": guide(...rules) });
  const page = await visit(queueOf("long"), { key });
  await inHand(page, "module0");
  assert.ok((await page.locator(".queued").count()) < 50);

  // A slow server makes the page refuse a key, so each is chosen for the fact that shows.
  for (;;) {
    const [, index] = /module(\d+)/.exec(await page.locator(".statement, .empty").textContent()) ?? [];
    if (!index) break;
    await page.keyboard.press(Number(index) % 2 ? "r" : "a");
  }
  await sees(page, "All settled");
  await eventually(
    statuses,
    rules.map((_, index) => (index % 2 ? "rejected" : "approved")),
  );
});

inChromium("bulk actions go by document, type or confidence, and one undo takes each back", async (visit) => {
  const steps = "# Runbook\n\n## Release a version\n\n1. Run `make test`.\n2. Run `make tag`.\n3. Run `make push`.\n";
  const files = { "a.md": guide(RULES[0], "Prefer small functions."), "b.md": guide(RULES[2]), "c.md": steps };
  const { key, statuses } = await clientOf("bulk", files);
  const facts = await app.facts("bulk");
  const [first] = facts;
  const page = await visit(queueOf("bulk"), { key });

  for (const [name, status, holds] of [
    [/^Approve: From a\.md/, "approved", ({ sources }) => sources[0] === "a.md"],
    [/^Reject: Of the type/, "rejected", ({ type }) => type === first.type],
    [/^Approve: Confidence .* or more/, "approved", ({ confidence }) => confidence >= first.confidence],
  ]) {
    assert.ok(!facts.every(holds), `${name} should leave some fact out`);
    await inHand(page, "Friday");
    await page.keyboard.press("b");
    await page.getByRole("button", { name }).press("Enter");
    await eventually(
      statuses,
      facts.map((fact) => (holds(fact) ? status : "candidate")),
    );
    await page.keyboard.press("u");
    await eventually(statuses, Array(facts.length).fill("candidate"));
  }
});

inChromium("the review keys work straight after a filter is chosen", async (visit) => {
  const { key, statuses } = await clientOf("filtered", { "a.md": guide(RULES[0]), "b.md": guide(RULES[1]) });
  const page = await visit(queueOf("filtered"), { key });
  const filter = page.getByLabel("Document", { exact: true });
  await filter.focus();
  await filter.dispatchEvent("pointerdown");
  await filter.selectOption("b.md");
  await inHand(page, "ticket number");
  await page.keyboard.press("a");
  await eventually(statuses, ["candidate", "approved"]);
});

inChromium("an edited passage shows old against new, and a removed one its last words", async (visit) => {
  const limit = (lines) => `A pull request must not change more than ${lines} lines of code.`;
  const { key, folder } = await clientOf("edited", { "guide.md": guide(limit(400), RULES[0]) });
  const page = await visit(queueOf("edited"), { key });
  await inHand(page, "400");
  await app.ingest("edited", writeFiles(folder, { "guide.md": guide(limit(250)) }));

  await page.getByRole("link", { name: "Stale" }).click();
  await page.getByRole("option", { name: "Friday" }).click();
  await sees(page, "guide.md no longer says this");
  await page.getByRole("link", { name: "To review" }).click();
  await inHand(page, "250");
  await eventually(textsOf(page, ".diff :is(del, ins)"), ["400", "250"]);
});

inChromium("a conflict shows both sources, and one key settles it", async (visit) => {
  const timeout = (seconds) => guide(`The request timeout must not exceed ${seconds} seconds.`);
  const { key, fact } = await clientOf("torn", { "old.md": timeout(30), "new.md": timeout(10) });
  const page = await visit("/c/torn/conflicts", { key });
  await eventually(async () => (await textsOf(page, ".side .document-head .path")()).sort(), ["new.md", "old.md"]);
  const quotes = await page.locator(".side mark").allTextContents();
  const sides = () => Promise.all(quotes.map(async (quote) => (await fact(quote)).status));
  const open = async () => (await app.call("listConflicts", { client: "torn" })).conflicts.length;

  await page.keyboard.press("2");
  await sees(page, "No conflict");
  await eventually(sides, ["rejected", "approved"]);
  await page.keyboard.press("u");
  await eventually(sides, ["candidate", "candidate"]);

  await button(page, "Keep both").click();
  await eventually(open, 0);
  assert.deepEqual(await sides(), ["candidate", "candidate"]);
  await page.keyboard.press("u");
  await eventually(open, 1);
});

inChromium("a missed passage becomes a fact, by selecting it or by keyboard", async (visit) => {
  const story =
    "\n## Alternatives considered\n\nIt was a wet spring. The *blue* cluster was in `Lyon` then.\n\nThe office had a cat.\n";
  const { key, fact } = await clientOf("missed", { "guide.md": guide(RULES[0]) + story });
  const page = await visit(queueOf("missed"), { key });
  await inHand(page, "Friday");

  const [from, to] = await Promise.all([/^blue$/, /^ then\.$/].map((words) => page.getByText(words).boundingBox()));
  await page.mouse.move(from.x + 1, from.y + 8);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width + 20, to.y + 8);
  await page.mouse.up();
  await button(page, "Make it a fact").click();
  await button(page, "Save and approve").click();
  await sees(page, "Fact added");
  const [{ provenance }] = await app.facts("missed", { status: ["approved"] });
  assert.equal(provenance[0].quote, "*blue* cluster was in `Lyon` then.");

  await page.keyboard.press("m");
  await page.getByLabel("Filter the paragraphs").fill("cat");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await button(page, "Save and approve").click();
  await inHand(page, "The office had a cat.");
  assert.equal((await fact("cat")).status, "approved");
});

inChromium("a change that cannot be sent is taken back on screen, and said so", async (visit) => {
  const { key, statuses } = await clientOf("offline");
  const page = await visit(queueOf("offline"), { key });
  await inHand(page, "Friday");
  await page.context().setOffline(true);
  await page.keyboard.press("a");
  await sees(page, "The server does not answer");
  await inHand(page, "Friday");

  await page.context().setOffline(false);
  await page.keyboard.press("r");
  await eventually(statuses, ["rejected", "candidate", "candidate"]);
});
