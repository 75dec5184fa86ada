import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { guide } from "../../support/documents.js";
import { scratchFolder } from "../../support/scratch.js";
import { app, button, clientOf, drop, eventually, inChromium, link, RULES, sees, textsOf, url } from "./support.js";

inChromium("an empty client leads to an upload, whose summary leads to its review", async (visit) => {
  await app.addClient("fresh");
  const page = await visit("/", { key: await app.keyFor("fresh-editor", { fresh: "editor" }) });
  await link(page, "Add documents").click();

  const disk = scratchFolder({ "repo/équipe.md": guide(RULES[0]), "repo/.env": "A=1", "notes.xyz": "?" });
  await drop(page, [join(disk, "repo"), join(disk, "notes.xyz")]);
  await page.getByRole("progressbar").waitFor();
  await sees(page, "1 document read into uploads");
  await page.getByText("1 file skipped").click();
  await sees(page, "notes.xyz");

  const zip = zipSync({ "a.md": strToU8(guide(RULES[1])), "b.md": strToU8(guide(RULES[2])) });
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose files").press("Enter");
  await (await chooser).setFiles({ name: "wiki.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await sees(page, "2 New facts");
  await link(page, "Review them").click();
  await page.getByRole("option", { name: "ticket number" }).waitFor();
  await sees(page, "2 left");

  await link(page, "Documents").click();
  await button(page, "Remove repo/équipe.md").click();
  await button(page, "Remove").click();
  await eventually(async () => (await app.facts("fresh", { status: ["stale"] })).length, 1);
  await link(page, "AIM").click();
  await eventually(textsOf(page, ".figure"), ["2 To review", "0 Conflicts", "1 Stale", "0 Approved"]);
  await sees(page, "read just now");
});

inChromium("script and remote images in a document stay text on every page", async (visit, t) => {
  const requests = [];
  const remote = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(remote.listen(0, "127.0.0.1"), "listening");
  t.after(() => remote.close());
  const outside = `http://127.0.0.1:${remote.address().port}`;

  const markup = `<img src="${outside}/a.png" onerror="window.ran=1"><script>window.ran=1</script>`;
  const document = [
    guide(`Never paste \`${markup}\` into a template.`),
    markup,
    `![chart](${outside}/b.png) [click](javascript:window.ran=1) <iframe src="${outside}/c"></iframe>`,
  ].join("\n\n");
  const { key, fact } = await clientOf("hostile", { "<b>guide.md": document }, "owner");
  const { id } = await fact("template");
  await app.call("setClient", { client: "hostile", name: markup });
  await app.call("editFact", { client: "hostile", id, detail: markup });

  const page = await visit("/", { key });
  for (const address of ["review", "facts", `facts/${id.split(":")[2]}`, "try?tool=search&q=template"]) {
    await page.goto(`${url}/c/hostile/${address}`);
    await sees(page.locator("main"), markup);
    if (address === "review") await page.getByText("click", { exact: true }).click();
    assert.equal(await page.locator("#app :is(img, script, iframe, b, [href^=javascript])").count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
  }
  assert.deepEqual(requests, []);
});
