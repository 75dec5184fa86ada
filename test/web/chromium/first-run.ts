import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { setUpAdmin } from "../../../src/services/set-up.js";
import { startAim } from "../../support/aim.js";
import { guide } from "../../support/documents.js";
import { rest, rpc } from "../../support/http.js";
import { startForge } from "../../syncs/hosts.js";
import { SECRET_KEY, TOKEN } from "../../syncs/support.js";
import { button, inChromium, link, RULES, sees } from "./support.js";

const snippetText = (page, title) => page.locator(".snippet", { hasText: title }).locator("pre").textContent();

inChromium("a first run leads from an empty server to a colleague's connected agent, and back", async (visit, t) => {
  const forge = await startForge(t, TOKEN);
  const repository = forge.addRepository("shop", { "AGENTS.md": guide(...RULES), "api/orders.go": "package api\n" });
  const app = await startAim(t, { AIM_SOURCE_HOSTS: forge.name, AIM_SECRET_KEY: SECRET_KEY });
  const { url } = await app.serve();

  const page = await visit(`${url}/#link=${(await setUpAdmin(app.context, "ada")).link}`);
  await button(page, "New client").click();
  await page.getByLabel("Short name").fill("acme");
  await page.keyboard.press("Enter");

  await button(page, "Add a repository or a wiki").click();
  await page.getByLabel("Address").fill(repository.url);
  await page.getByLabel("Token", { exact: true }).fill(TOKEN);
  await page.keyboard.press("Enter");
  await page.getByLabel("A path, from the repository's root").fill("api/orders.go");
  await sees(page, "return the error instead");

  await page.getByLabel("User name").fill("nina@example.com");
  await page.keyboard.press("Enter");
  const invitation = await snippetText(page.getByRole("dialog"), "Link");
  await page.keyboard.press("Escape");
  await sees(page, "Invited until");

  const guest = await visit(invitation);
  await sees(guest, "Welcome to acme");
  await button(guest, "Create my sign-in key").click();
  const ownKey = await snippetText(guest, "API key");
  await link(guest, "Codex").click();
  await button(guest, "Create a key for this agent").click();
  await sees(guest, "Waiting for the first call");
  const [, agentKey] = /AIM_API_KEY=(\S+)/.exec(await snippetText(guest, "Your shell's profile"));
  const question = { name: "conventions", arguments: { client: "acme", path: "api/orders.go" } };
  assert.match(JSON.stringify((await rpc(url, agentKey, "tools/call", question)).result), /return the error instead/);
  await sees(guest, "Connected: the key has been used");
  const { read_only, only_client } = (await rest(url, agentKey, "GET", "/me")).body;
  assert.deepEqual([read_only, only_client], [true, "acme"]);

  const later = await visit(invitation);
  await sees(later, "That link was already used");
  await later.getByLabel("API key").fill(ownKey);
  await later.keyboard.press("Enter");
  await sees(later, "Welcome to acme");

  await app.aim.usage.flush();
  await link(page, "Usage").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
  const csv = await text(await download.createReadStream());
  assert.match(csv, /,nina@example\.com,,conventions,1,acme:\w+:\w+,.*return the error instead/);

  await link(page, "Settings").click();
  await link(page, "General").click();
  await button(page, "Remove acme").click();
  await page.keyboard.type("acne\n");
  await sees(page, "Nothing was removed");
  await page.getByLabel("Type acme to confirm").fill("acme");
  await page.keyboard.press("Enter");
  await sees(page, "No client yet");
  assert.equal((await rest(url, agentKey, "GET", "/me")).status, 401);
});
