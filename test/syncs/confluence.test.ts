// Against a stand-in that follows Atlassian's description of the API: no live site is called.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSpaceAddress } from "../../src/sources/confluence/address.js";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { served } from "../support/contents.js";
import { quoting } from "../support/documents.js";
import { startConfluence, startHost } from "./hosts.js";
import { startSyncing, TOKEN } from "./support.js";

const USER = "olga@example.com";
const AUTHORIZATION = { cloud: `Basic ${btoa(`${USER}:${TOKEN}`)}`, "data center": `Bearer ${TOKEN}` };
const rule = (topic) => `Never call the ${topic} service from a handler.`;
const page = (id, title, topic, more = {}) => ({ id, title, body: `<h2>Rules</h2><p>${rule(topic)}</p>`, ...more });
const WARNING = `<ac:structured-macro ac:name="warning"><ac:rich-text-body><p>Ne d&eacute;ploie jamais le vendredi.</p></ac:rich-text-body></ac:structured-macro>`;

const somePages = () => [
  page("1", "Home", "billing"),
  page("2", "CI/CD <rules>", "mail", { parentId: "1", body: WARNING }),
  page("3", "Meetings", "search", { parentId: "1" }),
  page("4", "Monday", "stock", { parentId: "3" }),
  page("5", "Old ways", "fax", { status: "archived" }),
];

async function stage(t, edition = "cloud") {
  const site = await startConfluence(t, edition, AUTHORIZATION[edition], somePages());
  const app = await startAim(t);
  await app.addClient("acme");
  const url = site.spaceUrl.replace(
    "//",
    edition === "cloud" ? `//${encodeURIComponent(USER)}:${TOKEN}@` : `//${TOKEN}@`,
  );
  return { site, app, ingest: (request) => app.ingest("acme", url, request) };
}

for (const edition of Object.keys(AUTHORIZATION)) {
  test(`a space of ${edition} is read whole, then only where its versions changed`, async (t) => {
    const { site, app, ingest } = await stage(t, edition);
    await ingest();
    assert.deepEqual(site.takeReads(), ["1", "2", "3", "4"]);
    const { id } = quoting(await app.facts("acme"), "Ne déploie jamais le vendredi");
    const [{ document, url }] = (await app.call("showFact", { client: "acme", id })).provenance;
    assert.deepEqual([document, url], ["CI-CD <rules>.html", `${site.base}/pages/viewpage.action?pageId=2`]);

    Object.assign(site.pages[0], page("1", "Home", "payment", { version: 2 }));
    site.pages[2].status = "archived";
    const { documents } = await ingest();
    assert.deepEqual([site.takeReads(), documents], [["1"], { read: 1, unchanged: 2, removed: 1 }]);
    const rules = (await served(app, "acme")).filter((statement) => statement.startsWith("Never"));
    assert.deepEqual(rules, [rule("payment"), rule("stock")]);
  });

  test(`a pattern takes a page of ${edition} with those under it`, async (t) => {
    const { site, ingest } = await stage(t, edition);
    await ingest({ options: { exclude: ["meetings/"] } });
    assert.deepEqual(site.takeReads(), ["1", "2"]);
    await ingest({ source: "meetings", options: { include: ["Meetings"] } });
    assert.deepEqual(site.takeReads(), ["3", "4"]);
  });
}

test("a pattern sees Cloud's folders, and nothing is read while one of them is hidden", async (t) => {
  const { site, ingest } = await stage(t);
  site.folders.push({ id: "70", title: "2030", parentId: "71" }, { id: "71", title: "Minutes", parentId: "3" });
  site.pages.push(page("6", "January", "payroll", { parentId: "70" }));
  await ingest({ options: { exclude: ["Meetings/"] } });
  assert.deepEqual(site.takeReads(), ["1", "2"]);
  await ingest({ source: "minutes", options: { include: ["Minutes/"] } });
  assert.deepEqual(site.takeReads(), ["6"]);

  site.intercept = (request, response) => request.url.includes("folders/71") && response.writeHead(404).end();
  await assert.rejects(ingest({ options: { exclude: ["Meetings/"] } }), /hides a folder that holds pages/);
  assert.deepEqual(site.takeReads(), []);
});

test("a listing that breaks off, skips a page once, shrinks by half or comes empty makes nothing stale", async (t) => {
  const { site, app, ingest } = await stage(t);
  await ingest();
  const before = await served(app, "acme");

  site.intercept = (request, response) => request.url.includes("cursor") && response.writeHead(404).end();
  await assert.rejects(ingest(), /broke off its list/);

  site.pages = somePages().slice(1);
  let listings = 0;
  site.intercept = ({ url }) => {
    if (url.endsWith("pages?limit=250") && ++listings === 2) site.pages = somePages();
  };
  assert.equal((await ingest()).documents.removed, 0);

  site.pages = somePages().slice(0, 1);
  assert.match((await ingest()).warnings.join(), /read only in part/);
  site.pages = [];
  await assert.rejects(ingest(), /lists no page/);
  assert.deepEqual(await served(app, "acme"), before);

  site.pages = somePages().slice(1);
  assert.equal((await ingest()).documents.removed, 1);
});

test("a rate limit is waited out; one that lasts ends the requests, and unread pages keep their facts", async (t) => {
  const { site, app, ingest } = await stage(t);
  let refusals = 2;
  site.intercept = (_, response) => refusals-- > 0 && response.writeHead(429, { "retry-after": "0" }).end();
  assert.equal((await ingest()).documents.read, 4);
  const before = await served(app, "acme");

  site.takeReads();
  for (const each of site.pages) each.version = 2;
  site.intercept = ({ url }, response) =>
    /pages\/\d/.test(url) && response.writeHead(429, { "retry-after": "3600" }).end();
  const { skipped } = await ingest();
  assert.deepEqual([site.takeReads(), skipped.filter(({ failed }) => failed).length], [["1"], 4]);
  assert.deepEqual(await served(app, "acme"), before);
});

test("the token follows neither a next link nor a redirect to another host", async (t) => {
  const { site, ingest } = await stage(t);
  const other = await startHost(t);
  site.linkHost = other.url;
  assert.equal((await ingest()).documents.read, 4);
  site.intercept = (request, response) => response.writeHead(302, { location: other.url + request.url }).end();
  await assert.rejects(ingest(), /redirects, which is not followed/);
  assert.deepEqual(other.requests, []);
});

test("the server keeps a space fresh, and an unchanged one costs its listing alone", async (t) => {
  const site = await startConfluence(t, "cloud", AUTHORIZATION.cloud, somePages());
  const app = await startSyncing(t, [site]);
  const refused = await app.add({ url: site.spaceUrl, token: TOKEN });
  assert.deepEqual([refused.kind, refused.error.code], ["confluence", "unauthenticated"]);
  const first = await app.change({ source: refused.source, user: USER, token: TOKEN });
  assert.equal(site.takeReads().length, 4);
  assert.deepEqual([(await app.sync()).last_change, site.takeReads()], [first.last_change, []]);

  Object.assign(site.pages[3], page("4", "Monday", "orders", { version: 2 }));
  await app.sync();
  assert.deepEqual(site.takeReads(), ["4"]);
  assert.ok((await served(app, "acme")).includes(rule("orders")));
});

test("the command sends its token to the site that it is set for, and a server the pages with their links", async (t) => {
  const site = await startConfluence(t, "data center", AUTHORIZATION["data center"], somePages());
  const other = await startHost(t);
  const app = await startSyncing(t, []);
  const env = { AIM_URL: app.url, AIM_API_KEY: app.key, AIM_CONFLUENCE_URL: site.base, AIM_CONFLUENCE_TOKEN: TOKEN };
  for (const args of [["ingest", "acme", site.spaceUrl], ["sync"]]) {
    const { status, stderr } = await runCommand(args, { env });
    assert.equal(status, 0, stderr);
  }
  const { id } = quoting(await app.facts("acme"), "billing");
  assert.match((await app.call("showFact", { client: "acme", id })).provenance[0].url, /pageId=1$/);

  assert.match((await runCommand(["ingest", "acme", `${other.url}/display/ENG`], { env })).stderr, /no space ENG/);
  assert.deepEqual(other.requests, [{ url: "/rest/api/space/ENG", authorization: undefined }]);
});

test("a space is known by the addresses that a browser shows, and a repository is not taken for one", () => {
  const names = {
    "https://acme.example.com/wiki/spaces/Engineerin/pages/12/A+page": "acme.example.com/wiki/Engineerin",
    "https://docs.example.com/display/ENG/": "docs.example.com/ENG",
    "https://docs.example.com/c/spaces/viewspace.action?key=ds": "docs.example.com/c/ds",
    "https://docs.example.com/display/~olga@example.com": "docs.example.com/~olga@example.com",
    "https://git.example.com/display/driver": undefined,
    "https://git.example.com/spaces/ENG/api.git": undefined,
  };
  for (const [url, name] of Object.entries(names)) {
    const space = parseSpaceAddress(url);
    assert.equal(space?.name, name, url);
    if (space) assert.deepEqual(parseSpaceAddress(space.shown), space);
  }
});
