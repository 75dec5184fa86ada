// Every host here is a server of the test's own on loopback. One on another port stands for a host that is not listed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { seal, unseal } from "../../src/access/sealing.js";
import { readSettings } from "../../src/common/settings.js";
import { backUp } from "../../src/services/backup.js";
import { rotateSecrets } from "../../src/services/syncs/secrets.js";
import { requireListedHost } from "../../src/sources/remote.js";
import { startAim } from "../support/aim.js";
import { startServer } from "../support/command.js";
import { served } from "../support/contents.js";
import { guide } from "../support/documents.js";
import { scratchFolder } from "../support/scratch.js";
import { startForge, startHost } from "./hosts.js";
import { SECRET_KEY, setSyncColumns, settled, startSyncing, TOKEN } from "./support.js";

const PANIC = "Never call panic in a handler.";
const FILES = { "guide.md": guide(PANIC) };

test("only an address on a listed host is taken: no other port, path, file or ssh address", async (t) => {
  const [forge, unlisted] = [await startForge(t), await startHost(t)];
  const { folder } = forge.addRepository("shop", FILES);
  const app = await startSyncing(t, [forge]);
  const statusByUrl = {
    [`${unlisted.url}/shop.git`]: 403,
    [`${unlisted.url}/wiki/spaces/ENG`]: 403,
    [`http://${forge.name}@${unlisted.name}/shop.git`]: 403,
    [folder]: 400,
    [`file://${folder}`]: 400,
    [`ssh://git@${forge.name}/shop.git`]: 400,
  };
  for (const [url, expected] of Object.entries(statusByUrl)) {
    const { status, body } = await app.ask("POST", "/sources", { url });
    assert.equal(status, expected, url);
    assert.ok(!body.detail.includes(forge.name));
  }
  assert.deepEqual((await app.ask("GET", "/syncs")).body, { syncs: [], enabled: true, keeps_secrets: true });

  const closed = await startSyncing(t, []);
  assert.equal((await closed.ask("POST", "/sources", { url: `${forge.url}/shop.git` })).status, 403);
  assert.deepEqual([forge.requests, unlisted.requests], [[], []]);
});

test("a host listed without a port is for https alone, however the list is spelt", () => {
  const { sourceHosts } = readSettings({ AIM_SOURCE_HOSTS: " Git.Example.com, https://wiki.example.com:8443/ ," });
  assert.deepEqual(sourceHosts, ["git.example.com", "wiki.example.com:8443"]);
  for (const url of ["https://git.example.com/a", "https://git.example.com:443/a", "https://wiki.example.com:8443/"]) {
    requireListedHost(sourceHosts, url);
  }
  for (const url of ["http://git.example.com/a", "https://a.git.example.com/a", "https://wiki.example.com/"]) {
    assert.throws(() => requireListedHost(sourceHosts, url), { code: "forbidden" }, url);
  }
  for (const hosts of ["*.example.com", "example.com/acme"]) {
    assert.throws(() => readSettings({ AIM_SOURCE_HOSTS: hosts }), /AIM_SOURCE_HOSTS must/);
  }
});

test("no redirect or submodule is followed, and a host taken off the list is no longer read", async (t) => {
  const [forge, unlisted] = [await startForge(t, TOKEN), await startHost(t)];
  const shop = forge.addRepository("shop", {
    ...FILES,
    ".gitmodules": `[submodule "lib"]\n\tpath = lib\n\turl = ${unlisted.url}/lib.git\n`,
  });
  shop.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},lib`);
  shop.git("commit", "--message=Submodule");
  const app = await startSyncing(t, [forge]);
  const redirect = (request, response) => response.writeHead(302, { location: unlisted.url + request.url }).end();

  // As GitLab does for a project's page.
  forge.intercept = (request, response) => !request.url.includes(".git/") && redirect(request, response);
  assert.equal((await app.add({ url: shop.url.replace(/\.git$/, ""), token: TOKEN })).state, "fresh");
  forge.intercept = redirect;
  assert.match((await app.sync()).error.message, /redirects, which is not followed/);

  forge.requests.length = 0;
  app.aim.settings.sourceHosts = [];
  assert.equal((await app.sync()).error.code, "forbidden");
  assert.deepEqual([forge.requests, unlisted.requests], [[], []]);
});

test("the git credentials and settings of the server's own account open nothing", async (t) => {
  const forge = await startForge(t, TOKEN);
  const shop = forge.addRepository("shop", FILES);
  const home = scratchFolder({
    ".netrc": `machine 127.0.0.1 login ops password ${TOKEN}\n`,
    ".git-credentials": `http://ops:${TOKEN}@${forge.name}\n`,
    ".gitconfig": `[credential]\nhelper = store\n[url "${shop.folder}"]\ninsteadOf = ${shop.url}\n`,
  });
  const app = await startAim(t, { AIM_SOURCE_HOSTS: forge.name });
  const header = {
    GIT_CONFIG_KEY_0: "http.extraHeader",
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`o:${TOKEN}`)}`,
  };
  const env = { AIM_DATABASE_URL: app.databaseUrl, AIM_SOURCE_HOSTS: forge.name, HOME: home };
  await startServer(t, ["serve"], { env: { ...env, GIT_CONFIG_COUNT: "1", ...header } });

  await app.addClient("acme");
  await app.call("addSource", { client: "acme", url: shop.url });
  assert.equal((await settled(app)).error.code, "unauthenticated");
  assert.deepEqual(new Set(forge.requests.map(({ authorization }) => authorization)), new Set([undefined]));
});

test("a token is never shown, logged or backed up in clear, and serves no other client", async (t) => {
  const forge = await startForge(t, TOKEN);
  const shop = forge.addRepository("shop", FILES);
  const app = await startSyncing(t, [forge]);
  const added = await app.add({ url: shop.url.replace("//", `//olga:${TOKEN}@`) });
  assert.deepEqual([added.state, added.url, added.has_token], ["fresh", shop.url, true]);

  const file = join(scratchFolder(), "aim.gz");
  await backUp(app.context, file);
  const answers = await Promise.all(["/sources", "/syncs", "/audit", "/facts"].map((path) => app.ask("GET", path)));
  const everything = JSON.stringify(answers) + app.logged() + gunzipSync(readFileSync(file));
  for (const secret of [TOKEN, btoa(`olga:${TOKEN}`), SECRET_KEY]) assert.ok(!everything.includes(secret));

  const { credentials } = await app.aim.store.db.selectFrom("syncs").select("credentials").executeTakeFirst();
  await app.addClient("rival");
  await app.call("addSource", { client: "rival", url: shop.url });
  assert.equal((await settled(app, "rival")).error.code, "unauthenticated");
  await setSyncColumns(app, { credentials });
  await app.call("requestSyncs", { client: "rival" });
  assert.match((await settled(app, "rival")).error.message, /encrypted under another/);
  assert.deepEqual(await served(app, "rival"), []);
});

test("without a key a token is refused, and a new key takes over from the old one", async (t) => {
  const forge = await startForge(t, TOKEN);
  const { url } = forge.addRepository("shop", FILES);
  const app = await startSyncing(t, [forge], { AIM_SECRET_KEY: "" });
  assert.match((await app.ask("POST", "/sources", { url, token: TOKEN })).body.detail, /set AIM_SECRET_KEY/);

  app.aim.settings.secretKeys = [SECRET_KEY];
  await app.add({ url, token: TOKEN });
  const newKey = SECRET_KEY.toUpperCase();
  app.aim.settings.secretKeys = [newKey, SECRET_KEY];
  await rotateSecrets(app.aim);
  app.aim.settings.secretKeys = [newKey];
  assert.equal((await app.sync()).state, "fresh");
});

test("a sealed secret opens only whole, under its key and for its purpose", () => {
  const opensOnlyAsSealed = (secret, purpose, cut) => {
    const sealed = seal([SECRET_KEY], purpose, secret);
    assert.equal(unseal(["another key", SECRET_KEY], purpose, sealed), secret);
    assert.equal(unseal(["another key"], purpose, sealed), undefined);
    assert.equal(unseal([SECRET_KEY], `${purpose}.`, sealed), undefined);
    assert.equal(unseal([SECRET_KEY], purpose, sealed.slice(0, -cut)), undefined);
  };
  const cuts = fc.integer({ min: 2, max: 60 });
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), fc.string(), cuts, opensOnlyAsSealed), { seed: 17 });
});
