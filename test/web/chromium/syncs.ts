import assert from "node:assert/strict";
import { served } from "../../support/contents.js";
import { guide } from "../../support/documents.js";
import { startForge } from "../../syncs/hosts.js";
import { startSyncing, TOKEN } from "../../syncs/support.js";
import { findingsOn } from "./axe.js";
import { button, clientOf, eventually, inChromium, RULES, sees } from "./support.js";

const [FRIDAY, TICKET] = RULES;

inChromium("an owner mends a source's token, sees a push arrive, and erases a document", async (visit, t) => {
  const forge = await startForge(t, TOKEN);
  const repository = forge.addRepository("shop", { "AGENTS.md": guide(FRIDAY) });
  const app = await startSyncing(t, [forge]);
  const page = await visit(`${app.url}/c/acme/documents`, { key: app.key });

  await button(page, "Add a repository or a wiki").click();
  await page.getByLabel("Address").fill("https://git.example.invalid/shop.git");
  await page.keyboard.press("Enter");
  await sees(page, "This server may not read from git.example.invalid");
  await page.getByLabel("Address").fill(repository.url);
  await page.getByText("More options").click();
  await page.getByLabel("Name", { exact: true }).fill("shop");
  await page.getByLabel("Leave out").fill("drafts/");
  assert.deepEqual(await findingsOn(page), []);
  await button(page, "Add and read").click();
  await sees(page, "refused access; give the source a token");

  const reader = await visit(`${app.url}/c/acme/documents`, {
    ...{ key: await app.keyFor("rita", { acme: "reader" }), locale: "fr-FR" },
    viewport: { width: 320, height: 640 },
  });
  await sees(reader, "a refusé l’accès");
  assert.equal(await reader.locator(".syncs").getByRole("button").count(), 0);
  assert.equal(await reader.evaluate(() => document.documentElement.scrollWidth), 320);

  await button(page, "Change shop").click();
  await page.getByLabel("Token", { exact: true }).fill(TOKEN);
  await page.keyboard.press("Enter");
  await sees(page, "1 new fact, 0 changed, 0 stale");
  await sees(page, "AGENTS.md");
  assert.deepEqual((await app.ask("GET", "/syncs")).body.syncs[0].options, { exclude: ["drafts/"] });
  assert.deepEqual(await findingsOn(page), []);

  await button(page, "Webhook of shop").click();
  await button(page, "Create a secret").click();
  await sees(page, "Copy the secret now");
  const [address, secret] = await page.locator("dialog pre").allTextContents();
  await page.keyboard.press("Escape");
  const commit = repository.push({ "CONTRIBUTING.md": guide(TICKET) });
  assert.equal((await fetch(address, { method: "POST", headers: { "x-gitlab-token": secret } })).status, 202);
  await sees(page, commit.slice(0, 7));

  await button(page, "Erase CONTRIBUTING.md").click();
  await sees(page, "The server will no longer read it");
  await button(page, "Erase").click();
  await eventually(() => served(app, "acme"), [FRIDAY]);
  await button(page, "Erase CONTRIBUTING.md").waitFor({ state: "detached" });

  const next = repository.push({ "AGENTS.md": guide(RULES[2]) });
  await button(page, "Read now: shop").click();
  await sees(page, next.slice(0, 7));
  assert.deepEqual(await served(app, "acme"), [RULES[2]]);
});

inChromium("an owner is told why a server with no listed host offers no source", async (visit) => {
  const { key } = await clientOf("hostless", undefined, "owner");
  const page = await visit("/c/hostless/documents", { key });
  await sees(page, "until its operator lists their hosts in AIM_SOURCE_HOSTS");
  assert.equal(await button(page, "Add a repository or a wiki").count(), 0);
});
