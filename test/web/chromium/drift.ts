import { guide } from "../../support/documents.js";
import { app, button, clientOf, eventually, inChromium, sees } from "./support.js";

inChromium("drift is listed with its evidence, and a doubt is dismissed and brought back", async (visit) => {
  const { key } = await clientOf("drifting", {
    "guide.md": guide("Always run `npm run verify` before you push."),
    "package.json": '{ "scripts": { "check": "true" } }',
    "src/cart.ts": "\n",
  });
  const count = async () => (await app.call("listDrift", { client: "drifting" })).total;
  const page = await visit("/c/drifting/review", { key });
  await page.getByRole("link", { name: /^Drift/ }).click();
  await sees(page.locator(".fact-row"), "No package.json defines verify.");

  await button(page, "It still holds").click();
  await sees(page, "No drift");
  await eventually(count, 0);
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  await eventually(count, 1);
  await page.getByRole("link", { name: "before you push" }).click();
  await sees(page.locator(".fact-card"), "No package.json defines verify.");

  const french = await visit("/c/drifting/drift", { key, locale: "fr-FR" });
  await sees(french, "Aucun package.json ne définit verify.");
});
