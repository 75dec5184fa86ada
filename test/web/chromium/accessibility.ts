import assert from "node:assert/strict";
import { guide, HANDBOOK } from "../../support/documents.js";
import { rpc } from "../../support/http.js";
import { writeFiles } from "../../support/scratch.js";
import { SHOP_CODE } from "../../support/shop.js";
import { findingsOn } from "./axe.js";
import { app, clientOf, eventually, inChromium, sees, url } from "./support.js";

/** A client with something to show on every page, and its owner's key. */
async function fillClient() {
  const timeout = (seconds) => guide(`The request timeout must not exceed ${seconds} seconds.`);
  const { key, folder } = await clientOf(
    "whole",
    { ...HANDBOOK, ...SHOP_CODE, "a.md": timeout(5), "b.md": timeout(9) },
    "owner",
  );
  await app.ingest("whole", writeFiles(folder, { "a.md": timeout(6) }));
  await rpc(url, key, "tools/call", { name: "search", arguments: { client: "whole", query: "ticket" } });
  return key;
}
let filled: Promise<string> | undefined;
const ownersKey = () => (filled ??= fillClient());

/** Each page, with what shows once it is whole, and any key that opens something more. */
const VIEWS = [
  ["/", ".client-card"],
  ["/c/whole/triage?source={source}&path=guide.md", ".is-fact"],
  ["/c/whole/review?order=document", ".succession"],
  ["/c/whole/review?order=document", ".scope-sample li", "e"],
  ["/c/whole/review?order=document", ".bulk", "b"],
  ["/c/whole/review?order=document", ".shortcuts", "?"],
  ["/c/whole/conflicts", ".side + .side mark"],
  ["/c/whole/stale", ".former-quote"],
  ["/c/whole/facts", ".fact-row"],
  ["/c/whole/facts/{hex}", ".history li"],
  ["/c/whole/runbooks", ".steps"],
  ["/c/whole/try?q=api/a.go", ".why"],
  ["/c/whole/documents", ".document-row"],
  ["/c/whole/document?path=guide.md", "[data-fact]"],
  ["/c/whole/usage", ".chart"],
  ["/c/whole/start?q=api/a.go", ".fact-row"],
  ["/c/whole/welcome", ".snippet"],
  ["/c/whole/settings/agents", ".snippet"],
  ["/c/whole/settings/keys", ".document-row"],
  ["/c/whole/settings/members", ".document-row"],
  ["/c/whole/settings/general", ".check"],
];

/** Goes as the Back button does, which is quicker than loading each page. */
async function faultsInViews(page, faultsOn) {
  const faults = [];
  const [, , hex] = (await app.facts("whole"))[0].id.split(":");
  const [{ name: source }] = (await app.call("listSources", { client: "whole" })).sources;
  await page.locator("h1").waitFor();
  for (const [address, shown, key] of VIEWS) {
    await page.evaluate(
      (address) => {
        history.pushState(null, "", address);
        dispatchEvent(new PopStateEvent("popstate"));
      },
      address.replace("{hex}", hex).replace("{source}", encodeURIComponent(source)),
    );
    if (key) await page.keyboard.press(key);
    await page.locator(shown).first().waitFor();
    await page.locator(".loading, [aria-busy=true]").first().waitFor({ state: "detached" });
    faults.push(...(await faultsOn(page)).map((fault) => `${address} ${shown}: ${fault}`));
    if (key) await page.keyboard.press("Escape");
  }
  return faults;
}

inChromium("axe-core finds nothing on any page, light or dark", async (visit) => {
  const signIn = await visit("/");
  await sees(signIn, "Sign in to AIM");
  assert.deepEqual(await findingsOn(signIn), []);
  assert.deepEqual(await faultsInViews(await visit("/", { key: await ownersKey() }), findingsOn), []);
});

inChromium("every page fits a narrow screen, in French, with its own tab in sight", async (visit) => {
  const page = await visit("/", { key: await ownersKey(), locale: "fr-CA", viewport: { width: 320, height: 640 } });
  await sees(page, "Ce qui vous attend");
  const pastTheEdge = () =>
    [document.documentElement, ...document.querySelectorAll("[aria-current], .button, dialog")]
      .filter((part) => part.getBoundingClientRect().left + part.scrollWidth > 321)
      .map((part) => part.outerHTML.slice(0, 100));
  assert.deepEqual(await faultsInViews(page, () => page.evaluate(pastTheEdge)), []);
});

inChromium("the keyboard alone signs in, reaches a review, and keeps its place", async (visit) => {
  const { key, statuses } = await clientOf("typist");
  const page = await visit("/");
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    for (let presses = 0; (await focused()) !== name; presses++) {
      assert.ok(presses < 30, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
  }
  await sees(page, "Sign in to AIM");
  await page.keyboard.press("Tab");
  await page.keyboard.insertText(key);
  await page.keyboard.press("Enter");
  await sees(page, "What awaits you");
  await tabTo("typist");
  await page.keyboard.press("Enter");
  await page.locator("mark").first().waitFor();
  await eventually(() => page.evaluate(() => document.activeElement.id), "content");

  await tabTo("In bulkB");
  await page.keyboard.press("Enter");
  await sees(page, "Settle many at once");
  await page.keyboard.press("Escape");
  await eventually(focused, "In bulkB");
  await tabTo("RejectR");
  await page.keyboard.press("Enter");
  await eventually(async () => (await statuses()).sort(), ["candidate", "candidate", "rejected"]);
});
