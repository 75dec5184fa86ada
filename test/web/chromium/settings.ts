import assert from "node:assert/strict";
import { rest, rpc } from "../../support/http.js";
import { app, button, clientOf, eventually, inChromium, link, sees, url } from "./support.js";

inChromium("a key made in settings works with the configuration to copy, until it is revoked", async (visit) => {
  const { key } = await clientOf("wired");
  const page = await visit("/c/wired/settings/keys", { key, permissions: ["clipboard-read", "clipboard-write"] });
  async function copied(title) {
    await button(page, `Copy (${title})`).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  await button(page, "Create a key").click();
  await page.keyboard.type("laptop\n");
  const made = await copied("AIM_API_KEY");
  await page.keyboard.press("Escape");
  assert.equal((await rest(url, made, "GET", "/me")).body.read_only, true);

  await link(page, "Agents").click();
  const entry = JSON.parse((await copied(".mcp.json")).replace(/\$\{AIM_API_KEY\}/, made)).mcpServers.aim;
  const question = { name: "search", arguments: { client: "wired", query: "Friday" } };
  const ask = () => rpc(entry.url.replace(/\/mcp$/, ""), undefined, "tools/call", question, entry.headers);
  assert.equal((await ask()).result.structuredContent.results.length, 1);
  await link(page, "Codex").click();
  await sees(page, "aim connect codex --client wired");
  await sees(page, "bearer_token_env_var");

  await link(page, "My keys").click();
  await button(page, "Revoke laptop").click();
  await button(page, "Revoke").click();
  await eventually(async () => (await ask()).status, 401);
});

inChromium("an administrator creates a client, and manages its members and what it serves", async (visit) => {
  await app.call("addUser", { user: "root", admin: true });
  const page = await visit("/", { key: (await app.call("createKey", { user: "root" })).key });
  await button(page, "New client").click();
  await page.getByLabel("Short name").fill("managed");
  await page.getByLabel("Full name").fill("Managed Ltd");
  await page.keyboard.press("Enter");
  await sees(page, "Drop files");

  await link(page, "Settings").click();
  await link(page, "Members").click();
  const roleOfNora = async () =>
    (await app.call("listMembers", { client: "managed" })).members.find(({ user }) => user === "nora")?.role;
  await page.getByLabel("User name").fill("nora");
  await button(page, "Add without a link").click();
  await eventually(roleOfNora, "reader");
  await sees(page, "Cannot sign in");
  await page.getByLabel("Role of nora").selectOption("editor");
  await sees(page, "Change the role of nora to Editor");
  assert.equal(await roleOfNora(), "reader");
  await button(page, "Save").click();
  await eventually(roleOfNora, "editor");
  await page.getByLabel("User name").fill("Nora");
  await page.keyboard.press("Enter");
  await sees(page, "nora is already a member (Editor)");
  assert.equal(await roleOfNora(), "editor");
  await button(page, "Remove nora").click();
  await button(page, "Remove").click();
  await eventually(roleOfNora, undefined);

  await link(page, "General").click();
  await page.getByLabel("Serve approved facts only").check();
  await button(page, "Save").click();
  await sees(page, "Saved");
  const { name, approved_only } = await app.call("showClient", { client: "managed" });
  assert.deepEqual([name, approved_only], ["Managed Ltd", true]);
});

inChromium("an owner is asked before giving up their own role", async (visit) => {
  const { key } = await clientOf("owned", undefined, "owner");
  await app.keyFor("heir", { owned: "owner" });
  const page = await visit("/c/owned/settings/members", { key });
  const ownRole = page.getByLabel("Role of owned-owner");
  await ownRole.selectOption("editor");
  await button(page, "Cancel").click();
  assert.equal(await ownRole.inputValue(), "owner");

  await ownRole.selectOption("reader");
  await button(page, "Save").click();
  await link(page, "Members").waitFor({ state: "detached" });
  assert.equal((await rest(url, key, "GET", "/clients/owned")).body.role, "reader");
});

inChromium("an administrator who is no member is led to the members", async (visit) => {
  await clientOf("private");
  await app.call("addUser", { user: "operator", admin: true });
  const page = await visit("/c/private/review", { key: (await app.call("createKey", { user: "operator" })).key });
  await sees(page, "You are not a member of this client");
  await link(page, "Members").click();
  await sees(page, "private-editor");
});
