import assert from "node:assert/strict";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { guide } from "../../support/documents.js";
import { scratchFolder } from "../../support/scratch.js";
import { app, button, drop, eventually, holdRequests, inChromium, link, RULES, sees } from "./support.js";

const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))));
const choose = (page, name, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function emptyClient(visit, client) {
  await app.addClient(client);
  return {
    page: await visit(`/c/${client}/documents`, { key: await app.keyFor(`${client}-editor`, { [client]: "editor" }) }),
    stored: async () =>
      (await app.call("listDocuments", { client })).documents.map(({ source, path }) => `${source}: ${path}`),
    served: async () =>
      (await app.facts(client, { status: ["candidate"] })).map(({ provenance }) => provenance[0].quote).join(),
  };
}

inChromium("an upload asks what it replaces, and says what would go", async (visit) => {
  const { page, stored, served } = await emptyClient(visit, "replaced");
  await choose(page, "docs.zip", zipOf({ "backend/guide.md": guide(RULES[0]), "README.md": guide(RULES[1]) }));
  await sees(page, "2 documents read");

  await choose(page, "guide.md", guide("Never merge your own pull request."));
  await sees(page, "Agents would lose 1 fact.");
  assert.match(
    await page.getByLabel("guide.md", { exact: true }).textContent(),
    /Replaces docs\.zip › backend\/guide\.md/,
  );
  assert.match(await served(), /Friday/);
  await button(page, "Upload").click();
  await eventually(async () => /Friday/.test(await served()), false);
  assert.deepEqual(await stored(), ["docs.zip: README.md", "docs.zip: backend/guide.md"]);

  await choose(page, "docs.zip", zipOf({ "other.md": guide(RULES[2]) }));
  await sees(page, "Agents would lose 2 facts, and 2 documents would go.");
  await page.getByLabel("docs.zip", { exact: true }).selectOption({ label: "Keep both" });
  await sees(page, "Agents would lose no fact.");
  await button(page, "Upload").click();
  await eventually(stored, ["docs (2).zip: other.md", "docs.zip: README.md", "docs.zip: backend/guide.md"]);
});

inChromium("a removal counts every document that goes, and offers to erase their quotes", async (visit) => {
  const { page } = await emptyClient(visit, "removed");
  await choose(page, "wiki.zip", zipOf({ "a.md": guide(RULES[0]), "b.md": guide(RULES[1]), "c.md": guide(RULES[2]) }));
  await page.getByRole("searchbox").fill("b.md");
  await button(page, "Remove a.md").waitFor({ state: "detached" });
  await button(page, "Remove wiki.zip").click();
  await sees(page, "3 documents will go");
  await page.getByLabel("Also erase").check();
  await button(page, "Remove").click();
  await eventually(() => app.facts("removed"), []);
});

inChromium(
  "uploads take turns, show on other pages, guard against a reload, and name the zips left out",
  async (visit) => {
    const { page, stored } = await emptyClient(visit, "patient");
    const release = await holdRequests(page, "POST");
    await choose(page, "a.md", guide(RULES[0]));
    await sees(page, "a.md · Sending");
    const disk = scratchFolder({ "team/b.md": guide(RULES[1]), "team/old.zip": zipOf({ "c.md": guide(RULES[2]) }) });
    await drop(page, [join(disk, "team")]);
    await sees(page, "team/b.md · Waiting for its turn");
    await sees(page, "Left out, as they lie inside a folder: team/old.zip");
    await button(page, "Upload them too").click();
    await sees(page, "team/old.zip · Waiting");
    assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);

    await link(page, "Facts").click();
    await sees(page.locator(".toasts"), "a.md · Sending");
    release();
    await sees(page.locator(".toasts"), "1 document read into uploads");
    await eventually(stored, ["team/old.zip: c.md", "uploads: a.md", "uploads: team/b.md"]);
    await link(page, "See").click();
    await sees(page, "1 document read into team/old.zip");
  },
);
