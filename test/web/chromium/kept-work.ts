import assert from "node:assert/strict";
import { guide } from "../../support/documents.js";
import { scratchFolder } from "../../support/scratch.js";
import {
  app,
  button,
  clientOf,
  eventually,
  holdRequests,
  inChromium,
  inHand,
  link,
  queueOf,
  RULES,
  sees,
} from "./support.js";

const typed = (page) => page.getByLabel("Statement").inputValue();

async function tapTwice(page, target) {
  await target.tap({ trial: true });
  const { x, y } = await target.boundingBox();
  // The page's clock stands still, or a busy machine would make two taps of it.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  for (const _ of [1, 2]) await page.touchscreen.tap(x + 10, y + 10);
  await page.clock.resume();
}

inChromium("a bulk action on a document leaves its namesake alone, and names what both state", async (visit) => {
  const { key, fact } = await clientOf("twins", { "README.md": guide(RULES[0], RULES[1]) });
  await app.ingest("twins", scratchFolder({ "README.md": guide(RULES[1], RULES[2]) }));
  const { source } = (await fact("Friday")).provenance[0];
  const page = await visit(queueOf("twins"), { key });
  await page.getByRole("option", { name: "Friday" }).click();
  await sees(page.locator(".place"), `${source.split("/").at(-1)} › README.md`);
  assert.equal(await page.getByLabel("Document", { exact: true }).locator("option").count(), 3);

  await page.keyboard.press("b");
  await sees(page.locator(".bulk li").first(), "ticket number");
  await page.getByRole("button", { name: /^Reject: From / }).click();
  const statuses = () => Promise.all(["Friday", "ticket", "panic"].map(async (words) => (await fact(words)).status));
  await eventually(statuses, ["rejected", "candidate", "candidate"]);
});

inChromium("B, then Enter, settles nothing", async (visit) => {
  const { key, statuses } = await clientOf("hasty");
  const page = await visit(queueOf("hasty"), { key });
  await inHand(page, "Friday");
  await page.keyboard.press("b");
  await sees(page, "Settle many at once");
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("r");
  await eventually(statuses, ["rejected", "candidate", "candidate"]);
});

inChromium(
  "what is typed outlives a colleague's approval, a click elsewhere and the end of the session",
  async (visit) => {
    const { key, fact } = await clientOf("drafted");
    const page = await visit(queueOf("drafted"), { key });
    await inHand(page, "Friday");
    await page.keyboard.type("e Nor at night.");
    await app.call("editFact", { client: "drafted", id: (await fact("Friday")).id, status: "approved" });
    await page.keyboard.press("Enter");
    await sees(page, "changed this fact while you were editing");

    await page.locator("span[data-fact]", { hasText: "ticket" }).click();
    await sees(page, "Save or cancel your changes first.");
    await page.getByRole("option", { name: "ticket" }).click();
    await inHand(page, "ticket");
    await page.getByRole("option", { name: "Friday" }).click();
    assert.match(await typed(page), /Nor at night\.$/);

    await page.context().clearCookies();
    await button(page, "Save").click();
    await page.getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
    await button(page, "Save").click();
    await eventually(async () => (await fact("Friday")).statement, "Never deploy on a Friday. Nor at night.");
  },
);

inChromium("someone else who signs in after a session ends finds nothing of what was typed", async (visit) => {
  const { key } = await clientOf("handed");
  const page = await visit(queueOf("handed"), { key });
  await inHand(page, "Friday");
  await page.keyboard.type("e Private.");
  await page.context().clearCookies();
  await page.keyboard.press("Enter");
  await page.getByLabel("API key").fill(await app.keyFor("successor", { handed: "editor" }));
  await page.keyboard.press("Enter");
  await button(page, "EditE").or(button(page, "Edit")).click();
  assert.equal(await typed(page), RULES[0]);
});

inChromium("on a touch screen a double tap is one action, and undo stays within reach", async (visit) => {
  const timeout = (what, seconds) => guide(`The ${what} timeout must not exceed ${seconds} seconds.`);
  const files = {
    "a.md": guide(...RULES),
    "b.md": timeout("request", 5),
    "c.md": timeout("request", 9),
    "d.md": timeout("request", 7),
  };
  const { key, statuses } = await clientOf("tapped", files);
  const count = (status) => async () => (await statuses()).filter((each) => each === status).length;
  const page = await visit(queueOf("tapped"), {
    key,
    hasTouch: true,
    locale: "fr-FR",
    viewport: { width: 390, height: 800 },
  });
  await page.clock.install();
  await inHand(page, "Friday");
  await tapTwice(page, button(page, "Approuver"));
  await inHand(page, "ticket");
  await button(page, "Modifier").tap();
  await tapTwice(page, button(page, "Enregistrer et approuver"));
  await inHand(page, "return the error");
  await eventually(count("approved"), 2);

  await page.getByRole("link", { name: "Conflits" }).tap();
  await tapTwice(page, button(page, "Garder celui-ci").first());
  await eventually(count("approved"), 3);
  assert.equal(await count("rejected")(), 1);

  for (const left of [2, 1, 0]) {
    await page
      .locator(".top-bar")
      .getByRole("button", { name: /^Défaire : / })
      .tap();
    await eventually(count("approved"), left);
  }
});

inChromium("an undo that could not be sent is kept, and a bulk one spares a colleague's change", async (visit) => {
  const { key, fact, statuses } = await clientOf("undone");
  const page = await visit(queueOf("undone"), { key });
  await inHand(page, "Friday");
  await page.keyboard.type("rb");
  await button(page, "Approve: The whole queue").click();
  await eventually(statuses, ["rejected", "approved", "approved"]);

  await page.context().setOffline(true);
  await page.keyboard.press("u");
  await sees(page, "The server does not answer");
  await page.context().setOffline(false);
  await app.call("editFact", { client: "undone", id: (await fact("ticket")).id, tags: ["git"] });
  await page.keyboard.press("u");
  await sees(page, "Left as a colleague changed it since: 1 fact.");
  assert.deepEqual(await statuses(), ["rejected", "approved", "candidate"]);
});

inChromium("an undo after a change of filter brings its facts back to the list", async (visit) => {
  const { key } = await clientOf("refiltered", { "a.md": guide(RULES[0], RULES[1]), "b.md": guide(RULES[2]) });
  const page = await visit(queueOf("refiltered"), { key });
  await inHand(page, "Friday");
  await page.keyboard.press("a");
  await page.getByLabel("Document", { exact: true }).selectOption("a.md");
  await sees(page, "1 left");
  await page.keyboard.press("u");
  await inHand(page, "Friday");
  await sees(page, "2 left");
});

inChromium("a server that hangs shows as a wait, and takes no more decisions", async (visit) => {
  const { key, statuses } = await clientOf("hung");
  const page = await visit(queueOf("hung"), { key });
  await inHand(page, "Friday");
  const release = await holdRequests(page, "PATCH");
  await page.keyboard.press("a");
  await sees(page, "Waiting for the server: 1 change is not saved yet");
  await page.keyboard.press("a");
  release();
  await sees(page, "1 fact approved");
  await page.keyboard.press("r");
  await eventually(statuses, ["approved", "rejected", "candidate"]);
});

inChromium("Back returns to the filters, the page, the scroll and the place in the queue", async (visit) => {
  const rules = Array.from({ length: 104 }, (_, index) => `Never import \`module${index}\` directly.`);
  const { key } = await clientOf("back", { "guide.md": guide(...rules) });
  const page = await visit("/c/back/facts?page=9", { key });
  await sees(page, "101–104 of 104");
  await button(page, "Previous").click();
  await sees(page, "51–100 of 104");
  const row = page.getByRole("link", { name: "module90" });
  await row.scrollIntoViewIfNeeded();
  const scroll = () => page.evaluate(() => scrollY);
  const left = await scroll();
  assert.ok(left > 0);
  await row.click();
  await inHand(page, "module90");
  await page.goBack();
  await eventually(scroll, left);
  await page.getByLabel("Status").selectOption("rejected");
  await sees(page, "Nothing matches");
  await page.goBack();
  await sees(page, "51–100 of 104");
  await page.goBack();
  await sees(page, "101–104 of 104");

  await page.goto(new URL(queueOf("back"), page.url()).href);
  await inHand(page, "module0");
  await page.keyboard.type("j".repeat(102));
  await inHand(page, "module102");
  await link(page, "Facts").click();
  await page.goBack();
  await inHand(page, "module102");
});

inChromium("saving one setting leaves a colleague's changes to the others", async (visit) => {
  const { key } = await clientOf("settled", undefined, "owner");
  await app.call("setClient", { client: "settled", allow_model: true });
  const page = await visit("/c/settled/settings/general", { key });
  await page.getByLabel("Description").fill("Billing");
  await app.call("setClient", { client: "settled", approved_only: true, allow_model: false });
  await link(page, "Members").click();
  await link(page, "General").click();
  await button(page, "Save").click();
  await sees(page, "Saved");
  const { description, approved_only, allow_model } = await app.call("showClient", { client: "settled" });
  assert.deepEqual([description, approved_only, allow_model], ["Billing", true, false]);
});
