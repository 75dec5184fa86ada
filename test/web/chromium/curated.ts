import assert from "node:assert/strict";
import { answerWell, FILES } from "../../curation/support.js";
import { findingsOn } from "./axe.js";
import { app, button, clientOf, eventually, inChromium, inHand, sees } from "./support.js";

inChromium("an agent's curation shows as changes to accept, and the rest can be taken back", async (visit) => {
  const client = "curated";
  const { key, fact } = await clientOf(client, FILES);
  const take = async () => (await app.call("takeCurationBatch", { client })).batch;
  for (let batch = await take(); batch; batch = await take())
    await app.call("applyCurationAnswer", { client, batch: batch.id, agent: "claude", ...answerWell(batch.material) });

  const page = await visit("/c/curated/review", { key });
  await page.getByRole("link", { name: "Curated 3" }).click();
  await sees(page, "3 left");
  await page.getByRole("option", { name: "cents" }).click();
  await inHand(page, "cents");
  await sees(page, /^Curated by .*claude/);
  await sees(page.locator(".succession ins"), "api/billing");
  assert.deepEqual(await findingsOn(page), []);
  await page.keyboard.press("a");
  await page.getByRole("link", { name: "Curated 2" }).waitFor();

  await button(page, "Take back all that agents chose").click();
  await button(page, "Take it all back").click();
  await sees(page, "No choice of an agent awaits review");
  await eventually(async () => (await fact("Never query")).curated_by, undefined);
  assert.match((await fact("cents")).scope.join(), /^api\/billing/);
});
