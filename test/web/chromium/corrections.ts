import assert from "node:assert/strict";
import { readPage, SHOP, scopeShop } from "../../support/shop.js";
import { app, button, clientOf, eventually, inChromium, link, sees, textsOf } from "./support.js";

const line = (page, words) => page.locator(".file-line", { hasText: words });

inChromium("a file is picked from the tree, and each line of its page is corrected in place", async (visit) => {
  const { key, fact } = await clientOf("corrected", SHOP);
  await scopeShop(app, "corrected");
  const page = await visit("/c/corrected/try", { key });
  await page.getByRole("link", { name: "api 6" }).click();
  await page.getByRole("link", { name: "order_handler_test.go", exact: true }).click();
  await sees(page, "3 Facts");
  const order = await textsOf(page, ".file-line > a")();

  await button(line(page, "panic"), "Right").click();
  await sees(line(page, "panic"), "Approved");
  await button(line(page, "SQL"), "Not for this file").click();
  await page.getByRole("button", { name: "Tests 3 files" }).click();
  await sees(line(page, "SQL"), "Now off the page");
  await button(line(page, "role first"), "Not a rule").click();
  await sees(page, /^1 Fact$/);
  assert.deepEqual(await textsOf(page, ".file-line > a")(), order, "no line has moved");
  assert.match(await readPage(app, "corrected", "api/refund_handler_test.go"), /^[^\n]*panic[^\n]*$/);
  assert.match(await readPage(app, "corrected", "api/refund_handler.go"), /SQL/);
  assert.deepEqual([(await fact("role first")).use, (await fact("role first")).status], ["other", "candidate"]);

  await page.keyboard.press("u");
  await sees(page, "2 Facts");
});

inChromium("try it starts from real files, and shows the passages that a search adds", async (visit) => {
  const story = "# Story\n\nThe office had a ginger cat, and its name was Pickle.\n";
  const { key } = await clientOf("started", { ...SHOP, "docs/story.md": story });
  await scopeShop(app, "started");
  const page = await visit("/c/started/try", { key });
  await page
    .locator(".empty")
    .getByRole("link", { name: /^api\/\w+\.go$/ })
    .first()
    .click();
  await sees(page, "3 Facts");
  await link(page, "A question").click();
  await page.getByRole("searchbox").fill("ginger cat");
  await sees(page.locator(".rows"), "its name was Pickle");
});

inChromium("what just missed a page is brought in, by dropping an exception or widening a scope", async (visit) => {
  const { key, fact } = await clientOf("nearly", SHOP);
  await scopeShop(app, "nearly");
  await app.call("editFact", { client: "nearly", id: (await fact("SQL")).id, except: ["**/*_test.go"] });
  await app.call("editFact", { client: "nearly", id: (await fact("panic")).id, scope: ["api/*_handler.go"] });
  const page = await visit("/c/nearly/try", { key });
  await page.getByRole("searchbox").fill("order test");
  await page.getByRole("link", { name: "order_handler_test.go" }).click();
  await sees(line(page, "SQL"), "Files nearby get it");

  await button(line(page, "SQL"), "Bring it in").click();
  await sees(line(page, "SQL"), "Now on the page");
  await button(line(page, "panic"), "Bring it in").click();
  await page.getByRole("button", { name: "Go files 6 files" }).click();
  await sees(page, "3 Facts");
  await eventually(async () => (await fact("panic")).scope, ["api/*_handler.go", "**/*.go"]);
});
