import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { createSignInLink } from "../../../src/services/sessions.js";
import { signInAddress } from "../../../src/web/protocol.js";
import { startAim } from "../../support/aim.js";
import { startServer } from "../../support/command.js";
import { HANDBOOK } from "../../support/documents.js";
import { ENTRA_USER, startEntra } from "../../support/entra.js";
import { scratchFolder } from "../../support/scratch.js";
import { app, button, clientOf, eventually, inChromium, inHand, link, queueOf, sees, url } from "./support.js";

inChromium("a key signs in at the address that was asked for, and signing out ends it", async (visit) => {
  const { key } = await clientOf("keyed");
  const page = await visit("/c/keyed/facts?q=Friday");
  await page.getByLabel("API key").fill(`${key}x`);
  await page.keyboard.press("Enter");
  await sees(page, "This key is unknown");

  await page.getByLabel("API key").fill(` ${key} `);
  await page.keyboard.press("Enter");
  await link(page, "Never deploy on a Friday.").waitFor();
  assert.deepEqual(await page.evaluate(() => [document.cookie, localStorage.length, sessionStorage.length]), [
    "",
    0,
    0,
  ]);

  await page.locator(".account summary").click();
  await button(page, "Sign out").click();
  await sees(page, "Sign in to AIM");
  assert.deepEqual(await page.context().cookies(), []);
});

inChromium("the link that aim up prints opens the example's review, once", async (visit, t) => {
  const env = { AIM_DATABASE_URL: join(scratchFolder(), "aim.db") };
  const [address] = /http\S+#link=\S+/.exec((await startServer(t, ["up"], { env })).output.stdout);
  const page = await visit(address);
  await page.locator("mark").first().waitFor();
  assert.equal(page.url().replace(/\?at=\w+$/, ""), address.split("#")[0]);

  await sees(await visit(address), "That link was already used");
});

inChromium("a revoked key brings the form back, and a link pasted over it signs in again", async (visit) => {
  const { key, statuses } = await clientOf("revoked");
  const page = await visit(queueOf("revoked"), { key });
  await inHand(page, "Friday");
  const [{ id }] = (await app.call("listKeys", { user: "revoked-editor" })).keys;
  await app.call("revokeKey", { id });
  await page.keyboard.press("a");
  await sees(page, "Your session has ended");

  const secret = await createSignInLink(app.aim, await app.keyFor("revoked-editor"));
  await page.goto(signInAddress(url, "revoked", secret));
  await sees(page, "3 left");
  assert.deepEqual(await statuses(), ["candidate", "candidate", "candidate"]);
});

inChromium("a tab carries on after another one has signed in", async (visit) => {
  const { key, statuses } = await clientOf("tabs");
  const page = await visit(queueOf("tabs"), { key });
  await inHand(page, "Friday");
  await page.request.post(`${url}/console/session`, { data: { key } });

  const reopened = page.waitForResponse(/\/me\?/);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await reopened;
  await inHand(page, "Friday");
  await page.keyboard.press("a");
  await eventually(statuses, ["approved", "candidate", "candidate"]);
});

inChromium("Entra signs in from another site, and comes back to the page that was asked for", async (visit, t) => {
  const tenant = await startEntra(t);
  const withEntra = await startAim(t, tenant.env);
  await withEntra.addClient("acme", HANDBOOK);
  await withEntra.call("setMember", { client: "acme", user: ENTRA_USER, role: "editor" });
  // The tenant is at 127.0.0.1, so under this name the browser applies its rules for cookies between sites.
  const address = `${(await withEntra.serve()).url.replace("127.0.0.1", "localhost")}/c/acme/facts?q=ticket`;

  const page = await visit(address);
  tenant.person.tid = "another tenant";
  await link(page, "Sign in with Microsoft").click();
  await sees(page, "Sign-in with Microsoft did not go through");

  tenant.person.tid = tenant.env.AIM_ENTRA_TENANT_ID;
  await link(page, "Sign in with Microsoft").click();
  await sees(page, "must start with the ticket number");
  assert.equal(page.url(), address);
});

inChromium(
  "behind a proxy that publishes it under a path, nothing is asked for outside that path",
  async (visit, t) => {
    const outside = [];
    const proxy = createServer((incoming, outgoing) => {
      if (!incoming.url.startsWith("/aim/")) outside.push(incoming.url);
      const { method, headers } = incoming;
      const onward = request(upstream + incoming.url.slice("/aim".length), { method, headers });
      incoming
        .pipe(onward)
        .on("response", (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)));
      onward.on("error", () => outgoing.destroy());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    t.after(() => proxy.close().closeAllConnections());
    const published = `http://127.0.0.1:${proxy.address().port}/aim`;
    const behind = await startAim(t, { AIM_DATABASE_URL: app.databaseUrl, AIM_PUBLIC_URL: published });
    const { url: upstream } = await behind.serve();

    const { key, statuses } = await clientOf("proxied");
    const page = await visit(signInAddress(published, "proxied", await createSignInLink(app.aim, key)));
    await page.getByRole("option", { name: "Friday" }).click();
    await inHand(page, "Friday");
    await page.keyboard.press("a");
    await eventually(statuses, ["approved", "candidate", "candidate"]);
    await link(page, "Settings").click();
    await page.reload();
    await sees(page, `${published}/mcp`);
    assert.deepEqual(outside, []);
  },
);
