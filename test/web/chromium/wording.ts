import assert from "node:assert/strict";
import { guide, HANDBOOK } from "../../support/documents.js";
import { writeFiles } from "../../support/scratch.js";
import { SHOP_CODE } from "../../support/shop.js";
import {
  app,
  button,
  clientOf,
  eventually,
  inChromium,
  inHand,
  link,
  queueOf,
  RULES,
  sees,
  textsOf,
} from "./support.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copyEach(page, within) {
  const copied = [];
  for (const copy of await button(page.locator(within), "Copy").all()) {
    await copy.click();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  return copied;
}

inChromium("the reader shows a document as it is published, to its last line", async (visit) => {
  const text = [
    guide(RULES[0]),
    "Find them:\n\n    SELECT 1 WHERE name LIKE '%_tmp_%'",
    "1. Write it:\n\n   ```sh\n   cat <<EOF\n     a\n   EOF\n   ```",
    "Name | Port\n--- | ---\napi | 80",
    ":::info\nMind the gap.\n:::",
    "- [ ] Tell the team",
    ...Array.from({ length: 300 }, (_, at) => `Paragraph ${at}.`),
  ].join("\n\n");
  const { key } = await clientOf("published", { "guide.md": text });
  const page = await visit("/c/published/document?path=guide.md", { key, ...CLIPBOARD });
  const code = ["SELECT 1 WHERE name LIKE '%_tmp_%'", "cat <<EOF\n  a\nEOF"];
  await eventually(textsOf(page, "pre"), code);
  assert.deepEqual(await copyEach(page, ".prose"), code);
  assert.deepEqual(
    (await textsOf(page, "td")()).map((cell) => cell.trim()),
    ["api", "80"],
  );
  assert.deepEqual(await textsOf(page, "[data-marker=☐]")(), ["Tell the team"]);
  assert.doesNotMatch(await page.locator(".prose").textContent(), /:::/);
  assert.equal(await page.evaluate(() => window.find("Paragraph 299.")), true);
});

inChromium("runbooks are those that agents get, with their detail and their commands byte for byte", async (visit) => {
  const { key, fact } = await clientOf("operated", HANDBOOK);
  await app.call("editFact", { client: "operated", id: (await fact("make test")).id, status: "rejected" });
  const steps = ["Run `grep -c 'a  b' log` first.", "Then:\n\n```sh\nprintf 'x\\ty'  |\n\tsort\n```"];
  await app.call("addFact", { client: "operated", statement: "Count the lines", detail: "Only at night.", steps });
  const page = await visit("/c/operated/runbooks", { key, ...CLIPBOARD });
  await sees(page, "1 runbook");
  await sees(page, "Only at night.");
  assert.deepEqual(await copyEach(page, ".steps"), ["grep -c 'a  b' log", "printf 'x\\ty'  |\n\tsort"]);
  await page.getByLabel("Status").selectOption("rejected");
  await sees(page, "Release a version");
});

inChromium("a selection across markup is previewed in plain words, with its neighbour's scope", async (visit) => {
  const story = "\n## Story\n\nIt was **a wet spring** in [the north](https://example.com/n) then.\n";
  const { key, fact } = await clientOf("selected", { "guide.md": guide(RULES[2]) + story });
  const page = await visit(queueOf("selected"), { key });
  await inHand(page, "return the error");
  await page.evaluate(() => {
    const [from, to] = [".strong", ".link"].map((part) => document.querySelector(`.document-text ${part}`).firstChild);
    getSelection().setBaseAndExtent(from, 2, to, to.length);
  });
  await button(page, "Make it a fact").waitFor();
  await page.keyboard.press("m");
  assert.equal(await page.getByLabel("Statement").inputValue(), "wet spring in the north");
  assert.equal((await app.facts("selected")).length, 1);
  await page.keyboard.press("Enter");
  await sees(page, "Fact added");
  const { statement, scope } = await fact("wet spring");
  assert.deepEqual([statement, scope], ["wet spring in the north", ["api/**/*.go"]]);
});

inChromium("a fact read from a settings file shows its lines as code", async (visit) => {
  const settings = "[*]\nindent_style = space\nindent_size = 2";
  const { key } = await clientOf("configured", {
    ...SHOP_CODE,
    "guide.md": guide(RULES[0]),
    ".editorconfig": settings,
  });
  const { id } = (await app.facts("configured", { document: ".editorconfig" }))[0];
  const page = await visit(`/c/configured/facts/${id.split(":")[2]}`, { key });
  await sees(page.locator("pre mark"), "indent_size = 2");
});

inChromium("a long scope takes one line of a list", async (visit) => {
  const { key, fact } = await clientOf("scoped", { "guide.md": guide(RULES[0]) });
  const scope = Array.from({ length: 30 }, (_, at) => `packages/service-${at}/src/**/*.{ts,tsx}`);
  await app.call("editFact", { client: "scoped", id: (await fact("Friday")).id, scope });
  const page = await visit("/c/scoped/facts", { key });
  await eventually(textsOf(page, ".fact-row .chips"), [`${scope[0]}+29`]);
});

inChromium("messages are in French, in view, and name no command", async (visit) => {
  const { key, folder, fact } = await clientOf("french", { "guide.md": guide(RULES[0], RULES[1]) });
  const { id } = await fact("Friday");
  await app.ingest("french", writeFiles(folder, { "guide.md": guide(RULES[1]) }));
  await app.call("addFact", { client: "french", statement: "Keep a log." });
  const page = await visit(`/c/french/facts/${id.split(":")[2]}`, {
    key,
    locale: "fr-FR",
    viewport: { width: 800, height: 400 },
  });
  await sees(page.locator(".history"), "son passage a quitté guide.md");
  assert.doesNotMatch(await page.locator("main").textContent(), /stale_reason|its passage/);

  await link(page, "Faits").click();
  await button(page, "Ajouter un fait").click();
  await page.getByRole("dialog").getByLabel("Type").selectOption("convention");
  await page.getByLabel("Énoncé").fill("Keep a log.");
  await page.keyboard.press("Enter");
  const error = page.getByRole("alert");
  assert.match(await error.textContent(), /^Ce fait existe déjà : \S+ \(approuvé\)\.$/);
  const { y, height } = await error.boundingBox();
  assert.ok(y > 0 && y + height < 400, "the error is in view");
});

inChromium("try it gives a scope's own reason, in the page's language", async (visit) => {
  const rule = guide("Components in `web/pages/` must never fetch data themselves.");
  const { key, fact } = await clientOf("reasoned", { ...SHOP_CODE, "CONTRIBUTING.md": rule });
  const address = "/c/reasoned/try?q=web/pages/order.tsx";
  await app.call("editFact", { client: "reasoned", id: (await fact("Components")).id, status: "approved" });
  await sees((await visit(address, { key })).locator(".why"), /web\/pages \(.* its text/);
  await sees((await visit(address, { key, locale: "fr-FR" })).locator(".why"), /web\/pages \(.* son texte/);
});

inChromium("rejecting one side of a conflict takes the banner off the other", async (visit) => {
  const timeout = (seconds) => guide(`The request timeout must not exceed ${seconds} seconds.`);
  const { key } = await clientOf("unflagged", { "a.md": timeout(30), "b.md": timeout(10) });
  const page = await visit(queueOf("unflagged"), { key });
  await sees(page, "Seems to contradict");
  await page.keyboard.press("r");
  await inHand(page, "10 seconds");
  assert.equal(await page.getByText("Seems to contradict").count(), 0);
});

inChromium("a reopened approval shows what its document changed", async (visit) => {
  const { key, folder, fact } = await clientOf("reopened", {
    "guide.md": guide("Never keep logs for more than 30 days."),
  });
  await app.call("editFact", { client: "reopened", id: (await fact("logs")).id, status: "approved" });
  await app.ingest("reopened", writeFiles(folder, { "guide.md": guide("Never keep logs for more than 90 days.") }));
  const page = await visit(queueOf("reopened"), { key });
  await sees(page, "Its document changed since it was reviewed");
  await eventually(textsOf(page, ".diff :is(del, ins)"), ["30", "90"]);
});

inChromium("keys show their dates, and revoking the only one is warned of", async (visit) => {
  const { key } = await clientOf("keyring");
  const expires = new Date(Date.now() + 400 * 86_400_000);
  await app.call("createKey", { user: "keyring-editor", name: "old", expires_at: expires.toISOString() });
  const page = await visit("/c/keyring/facts", { key });
  await page.clock.setFixedTime(expires.getTime() + 1000);
  await link(page, "Settings").click();
  await link(page, "My keys").click();
  const old = page.locator("li", { hasText: "old" });
  await sees(old, new RegExp(`Until \\d+ \\w+ ${expires.getFullYear()}`));
  await sees(old, "Expired");
  await page.locator("li", { hasText: "This session" }).getByRole("button").click();
  await sees(page, "This is your only key");
});
