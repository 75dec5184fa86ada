import assert from "node:assert/strict";
import { guide } from "../../support/documents.js";
import { readPage, SHOP, SHOP_CODE, scopeShop } from "../../support/shop.js";
import { findingsOn } from "./axe.js";
import { app, button, clientOf, eventually, inChromium, inHand, link, sees, textsOf } from "./support.js";

const row = (page, words) => page.locator(".tree-row", { hasText: words }).first();

async function choose(within, item) {
  await within.locator("summary").click();
  await within.getByRole("button", { name: item }).click();
}

inChromium("the tree weighs each document, and a folder's kind is set and undone in one gesture", async (visit) => {
  const { key } = await clientOf("sorted", SHOP);
  await scopeShop(app, "sorted");
  await app.call("setKind", { client: "sorted", path: "docs", kind: "guide" });
  await app.call("setKind", { client: "sorted", path: "docs/web.md", kind: "design" });
  const kinds = async () =>
    (await app.call("listDocuments", { client: "sorted" })).documents
      .filter(({ path }) => path.startsWith("docs/"))
      .map(({ kind }) => kind);
  const page = await visit("/c/sorted/triage", { key });
  await eventually(
    () => row(page, "go.md").locator(".tally").allTextContents(),
    ["3 facts", "6 files", "82%Of what agents get"],
  );

  await choose(row(page, /^docs/), /^User manual/);
  await sees(row(page, "go.md"), "User manual");
  assert.deepEqual(await kinds(), ["manual", "manual"]);
  await page.keyboard.press("u");
  await sees(row(page, "web.md"), "Design");
  assert.deepEqual(await kinds(), ["guide", "design"]);

  const reader = await visit("/c/sorted/triage", { key: await app.keyFor("onlooker", { sorted: "reader" }) });
  await sees(row(reader, "web.md"), "Design");
  assert.equal(await reader.locator(".tree summary").count(), 0);
});

inChromium("a section takes its scope from the repository's own roles, and its use, at once", async (visit) => {
  const { key, fact } = await clientOf("sectioned", SHOP);
  await scopeShop(app, "sectioned");
  const page = await visit("/c/sectioned/triage", { key });
  await row(page, "go.md").locator(".branch-name").click();
  const section = page.locator(".is-section", { hasText: "Handlers" });
  await section.getByRole("button", { name: "Scope of" }).click();
  await sees(page, "Covers 6 of 13 files");
  await page.keyboard.type("handlers");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^Files named \*_handler 3 files/ }).click();
  await sees(page, "Covers 3 of 13 files");
  await eventually(
    textsOf(page, ".scope-sample li"),
    ["invoice", "order", "refund"].map((name) => `api/${name}_handler.go`),
  );
  await button(page, "Save").click();
  await sees(row(page, "SQL"), "3 files");
  assert.match(await readPage(app, "sectioned", "api/cart_handler.go"), /SQL/);
  assert.doesNotMatch(await readPage(app, "sectioned", "api/cart_handler_test.go"), /SQL|role/);

  await choose(section, /^Look-up only/);
  await eventually(async () => /SQL|role/.test(await readPage(app, "sectioned", "api/cart_handler.go")), false);
  await sees(page, "2 facts: Look-up only");
  await link(page, "Facts").click();
  await page.goBack();
  await sees(section, "Look-up only");
  await page.keyboard.type("uu");
  await eventually(async () => (await fact("SQL")).scope, ["api/**"]);
  assert.equal((await fact("SQL")).use, "rule");
});

inChromium("each fact of a list of folders takes the first path that it names", async (visit) => {
  const rules = [
    "`api/` must never import from `web/pages/`.",
    "`*.tsx` files must never call `api/`.",
    "`gone/` must stay empty.",
  ];
  const { key, fact } = await clientOf("listed", { ...SHOP_CODE, "CONTRIBUTING.md": guide(...rules) });
  const page = await visit("/c/listed/triage", { key });
  await row(page, "CONTRIBUTING.md").locator(".branch-name").click();
  await page.locator(".is-section").first().getByRole("button", { name: "Scope of" }).click();
  await page.getByLabel("Give each fact the first path").check();
  await sees(page, "2 of 3 name one");
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  assert.deepEqual(await findingsOn(page), []);
  await button(page, "Save").click();
  await sees(page, "Scope of 2 facts saved");
  assert.match(await readPage(app, "listed", "web/pages/order.tsx"), /never call/);
  assert.doesNotMatch(await readPage(app, "listed", "web/pages/order.tsx"), /never import/);
  assert.match(await readPage(app, "listed", "api/order_handler.go"), /never import/);
  assert.equal((await fact("empty")).edited, undefined);
});

inChromium("a fact's form leaves a group out, and warns of a glob that matches nothing", async (visit) => {
  const { key, fact } = await clientOf("picked", SHOP);
  await scopeShop(app, "picked");
  const page = await visit("/c/picked/review", { key });
  await inHand(page, "return the error");
  await page.keyboard.press("e");
  await button(page, "Leave out Tests").click();
  await sees(page, "Covers 3 of 13 files");
  await page.getByText("Write the globs").click();
  await page.getByLabel("Globs").fill("api/**\napp/**\n");
  await sees(page, "No file matches app/**");
  await button(page, "Remove app/**").click();
  await button(page, "Save and approve").click();
  await eventually(async () => (await fact("panic")).except, ["**/*_test.go"]);
  assert.deepEqual((await fact("panic")).scope, ["api/**"]);
});

inChromium("the queue starts with what most files get, and says how much of that is reviewed", async (visit) => {
  const declare = (glob, rule) => `---\nglobs: ${glob}\n---\n\n# Rules\n\n- ${rule}\n`;
  const { key, fact } = await clientOf("widest", {
    ...SHOP_CODE,
    ".cursor/rules/a.mdc": declare("web/main.ts", "Never use default exports in components."),
    ".cursor/rules/b.mdc": declare("api/*_handler.go", "Never call `panic`; return the error instead."),
  });
  const page = await visit("/c/widest/review", { key });
  await inHand(page, "return the error");
  await sees(page, "On the first page of 3 files");
  await sees(page, /^0% of what agents get is reviewed/);
  await page.keyboard.press("a");
  await sees(page, "75% of what agents get is reviewed");
  await page.keyboard.press("n");
  await sees(page, "100% of what agents get is reviewed");
  const standing = async () => `${(await fact("exports")).status} ${(await fact("exports")).use}`;
  assert.equal(await standing(), "approved other");
  await page.keyboard.press("u");
  await eventually(standing, "candidate rule");

  await link(page, "Triage").click();
  await sees(row(page, "a.mdc"), "1 file");
  await choose(row(page, "a.mdc"), /^Unrelated/);
  await sees(row(page, "b.mdc"), "100%");
});
