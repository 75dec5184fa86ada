import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { resolveIdentity } from "../../src/access/entra/identity.js";
import { readSettings } from "../../src/common/settings.js";
import { startAim } from "../support/aim.js";
import { APP, ENTRA_USER, startEntra, TENANT } from "../support/entra.js";
import { rest, rpc } from "../support/http.js";

const GROUP = "44444444-4444-4444-8444-44444444444a";
const OTHER = "99999999-9999-4999-8999-999999999999";
const PUBLIC_URL = "https://aim.example.com";
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

async function setUp(t, env = {}) {
  const entra = await startEntra(t);
  const app = await startAim(t, { ...entra.env, AIM_PUBLIC_URL: PUBLIC_URL, ...env });
  await app.addClient("acme");
  const { url, logged } = await app.serve();
  const me = (token) => rest(url, token, "GET", "/me");
  return { entra, app, url, logged, me, meAs: async (claims, header) => me(await entra.token(claims, header)) };
}

/** Moves the clock alone: timers and sockets keep running. */
function clockOf(t) {
  const realNow = Date.now;
  let ahead = 0;
  t.mock.method(Date, "now", () => realNow() + ahead);
  return (milliseconds) => {
    ahead += milliseconds;
  };
}

test("v1 and v2 tokens of one person are one user, over REST and MCP", async (t) => {
  const { entra, app, url, meAs } = await setUp(t);
  await app.call("setMember", { client: "acme", user: ENTRA_USER.toUpperCase(), role: "reader" });

  for (const aud of [APP, `api://${APP}`, `api://${APP}/`, `${PUBLIC_URL}/mcp`]) {
    const { body } = await meAs({ ver: "1.0", aud, preferred_username: undefined, upn: "alice@example.com" });
    assert.deepEqual([body.user, body.display_name], [ENTRA_USER, "alice@example.com"]);
  }
  const { result } = await rpc(url, await entra.token({ scp: "other access" }), "tools/call", { name: "clients" });
  assert.equal(result.structuredContent.clients[0].client, "acme");
});

test("someone who has signed in is found by name, and the name itself opens nothing", async (t) => {
  const { app, meAs } = await setUp(t);
  assert.deepEqual((await meAs()).body.memberships, []);
  const member = await app.call("setMember", { client: "acme", user: "Alice@Example.com", role: "editor" });
  assert.equal(member.user, ENTRA_USER);

  assert.deepEqual((await meAs()).body.memberships, [{ client: "acme", role: "editor" }]);
  assert.deepEqual((await meAs({ oid: OTHER })).body.memberships, []);
  await assert.rejects(app.call("setMember", { client: "acme", user: "alice@example.com", role: "owner" }), /Several/);
});

test("only the first sign-in writes to the store, even when several come at once", async (t) => {
  const { app, meAs } = await setUp(t);
  const first = await Promise.all([meAs(), meAs(), meAs()]);
  assert.deepEqual(new Set(first.map(({ status }) => status)), new Set([200]));
  const write = t.mock.method(app.aim.store, "write");
  await meAs();
  await meAs({ ver: "1.0", preferred_username: undefined, unique_name: "live.com#alice@example.com" });
  assert.equal(write.mock.callCount(), 0);
  assert.equal((await app.call("listUsers")).users.length, 1);
});

test("a token that is not for this server is refused, with the reason, and leaves no trace", async (t) => {
  const { entra, app, me, meAs, logged } = await setUp(t);
  const now = Math.floor(Date.now() / 1000);
  const refused = [
    [{ aud: "00000003-0000-0000-c000-000000000000" }, /another application/],
    [{ aud: `${PUBLIC_URL}/mcp` }, /another application/],
    [{ ver: "1.0", aud: `api://${OTHER}` }, /another application/],
    [{ iss: `${entra.env.AIM_ENTRA_AUTHORITY}/${OTHER}/v2.0` }, /another issuer/],
    [{ ver: "1.0", iss: `${entra.env.AIM_ENTRA_AUTHORITY}/${TENANT}/v2.0` }, /another issuer/],
    [{ tid: OTHER }, /another tenant/],
    [{ tid: undefined }, /another tenant/],
    [{ exp: now - 120 }, /expired/],
    [{ exp: undefined }, /expired/],
    [{ nbf: now + 600 }, /not valid yet/],
    [{ oid: undefined }, /no object id/],
    [{ scp: undefined, nonce: "n", roles: ["access"] }, /ID token/],
    [{ scp: ["access"] }, /no scope/],
  ];
  for (const [claims, reason] of refused) {
    const { status, body, headers } = await meAs(claims);
    assert.equal(status, 401, JSON.stringify(claims));
    assert.match(body.detail, reason);
    assert.match(headers.get("www-authenticate"), /error="invalid_token"/);
  }

  const [header, payload, signature] = (await entra.token()).split(".");
  const [, otherPayload] = (await entra.token({ oid: OTHER })).split(".");
  const signedAs = (alg) => `${Buffer.from(JSON.stringify({ alg })).toString("base64url")}.${payload}`;
  const forged = [
    `${header}.${otherPayload}.${signature}`,
    `${signedAs("none")}.`,
    `${signedAs("HS256")}.${createHmac("sha256", APP).update(signedAs("HS256")).digest("base64url")}`,
    `${header}.${payload}`,
    `!.${payload}.${signature}`,
    "nonsense",
  ];
  await entra.rotateKey("RS512");
  for (const token of [...forged, await entra.token()]) assert.equal((await me(token)).status, 401, token);

  assert.deepEqual((await app.call("listUsers")).users, []);
  assert.ok(!logged().includes(payload));
});

test("a token without the permission gets 403 insufficient_scope, and an application needs its role", async (t) => {
  const { meAs } = await setUp(t);
  const application = { scp: undefined, preferred_username: undefined, idtyp: "app", azp: OTHER };
  for (const claims of [{ scp: "accessory", roles: ["access"] }, application, { ...application, roles: "access" }]) {
    const { status, headers } = await meAs(claims);
    assert.equal(status, 403);
    assert.match(headers.get("www-authenticate"), /scope="[^"]+\/mcp\/access", error="insufficient_scope"/);
  }
  for (const role of ["access", "access_as_application"]) {
    const { body } = await meAs({ ...application, roles: [role] });
    assert.deepEqual([body.user, body.display_name], [ENTRA_USER, `app:${OTHER}`]);
  }
});

test("a group's role goes to its members, the highest role wins, and its removal holds at once", async (t) => {
  const { app, meAs } = await setUp(t);
  const user = `entra-group:${GROUP}`;
  await app.call("setMember", { client: "acme", user, role: "editor" });
  const groups = [...Array.from({ length: 199 }, (_, n) => `group-${n}`), GROUP.toUpperCase()];
  const roleWith = async (claims) => (await meAs(claims)).body.memberships[0]?.role;

  assert.equal(await roleWith({ groups }), "editor");
  assert.equal(await roleWith({ groups: [OTHER] }), undefined);
  await app.call("setMember", { client: "acme", user: ENTRA_USER, role: "reader" });
  assert.equal(await roleWith({ groups }), "editor");
  await app.call("removeMember", { client: "acme", user });
  assert.equal(await roleWith({ groups }), "reader");

  await app.call("addUser", { user, admin: true });
  assert.deepEqual([(await meAs({ groups })).body.admin, (await meAs()).body.admin], [true, false]);
});

test("a token with too many groups grants none, says why, and its link is not followed", async (t) => {
  const { entra, app, url } = await setUp(t);
  await app.call("setMember", { client: "acme", user: `entra-group:${GROUP}`, role: "reader" });
  const endpoint = `${entra.env.AIM_ENTRA_AUTHORITY}/getMemberObjects`;
  const overage = { _claim_names: { groups: "src1" }, _claim_sources: { src1: { endpoint } } };
  for (const claims of [overage, { hasgroups: true, groups: [GROUP] }]) {
    const { result } = await rpc(url, await entra.token(claims), "tools/call", { name: "clients" });
    assert.deepEqual(result.structuredContent.clients, []);
    assert.match(result.structuredContent.hint, /too many Entra groups/);
  }
  assert.ok(!entra.requests.includes("/getMemberObjects"));
});

test("an Entra user's key is short-lived and carries no group; a group gets no key", async (t) => {
  const { entra, app, url, me } = await setUp(t);
  await app.call("setMember", { client: "acme", user: `entra-group:${GROUP}`, role: "owner" });
  await assert.rejects(app.call("createKey", { user: `entra-group:${GROUP}` }), /group cannot hold a key/);

  const token = await entra.token({ groups: [GROUP] });
  const create = (limits) => rest(url, token, "POST", "/keys", limits);
  const { body } = await create({});
  assert.equal(Math.round((Date.parse(body.expires_at) - Date.now()) / DAY), 30);
  assert.deepEqual((await me(body.key)).body.memberships, []);
  assert.match((await create({ expires_at: new Date(Date.now() + 31 * DAY) })).body.detail, /30 days at most/);
  assert.match((await create({ client: "acme" })).body.detail, /does not carry Entra groups/);

  await app.call("setMember", { client: "acme", user: ENTRA_USER, role: "reader" });
  const { key } = (await create({ client: "acme" })).body;
  assert.deepEqual((await me(key)).body.memberships, [{ client: "acme", role: "reader" }]);
});

test("a new signing key works at once, and made-up key ids do not flood the issuer", async (t) => {
  const { entra, me, meAs } = await setUp(t);
  const advance = clockOf(t);
  const old = await entra.token();
  assert.equal((await me(old)).status, 200);

  await entra.rotateKey();
  assert.deepEqual(
    (await Promise.all([meAs(), meAs()])).map(({ status }) => status),
    [200, 200],
  );
  assert.equal((await me(old)).status, 401);
  const keyFetches = () => entra.requests.filter((path) => path.endsWith("/jwks")).length;
  for (let n = 0; n < 10; n++) assert.equal((await meAs({}, { kid: `made-up-${n}` })).status, 401);
  assert.equal(keyFetches(), 2);

  advance(5 * MINUTE);
  await meAs({}, { kid: "made-up" });
  assert.equal(keyFetches(), 3);
});

test("a key that the issuer withdrew stops working after the hourly refresh", async (t) => {
  const { entra, me } = await setUp(t);
  const advance = clockOf(t);
  const token = await entra.token({ exp: (Date.now() + DAY) / 1000 });
  assert.equal((await me(token)).status, 200);
  await entra.rotateKey();
  advance(61 * MINUTE);
  let status = 200;
  for (let tries = 0; status === 200 && tries < 500; tries++) ({ status } = await me(token));
  assert.equal(status, 401);
});

test("while the issuer is down, known keys serve for a day, API keys always, and the rest get 503", async (t) => {
  const { entra, app, me } = await setUp(t);
  const advance = clockOf(t);
  const token = await entra.token({ exp: (Date.now() + 2 * DAY) / 1000 });
  entra.isDown = true;
  const { status, body } = await me(token);
  assert.deepEqual([status, body.code], [503, "issuer_unavailable"]);
  assert.equal((await me(await app.keyFor("bob"))).status, 200);

  entra.isDown = false;
  advance(3000);
  assert.equal((await me(token)).status, 200);
  entra.isDown = true;
  advance(DAY - MINUTE);
  assert.equal((await me(token)).status, 200);
  advance(2 * MINUTE);
  assert.equal((await me(token)).status, 503);
});

test("the challenge leads an agent to the tenant, and only when Entra is configured", async (t) => {
  const { entra, url } = await setUp(t);
  const path = "/.well-known/oauth-protected-resource";
  assert.equal(
    (await rpc(url, undefined, "tools/list")).headers.get("www-authenticate"),
    `Bearer resource_metadata="${PUBLIC_URL}${path}/mcp", scope="${PUBLIC_URL}/mcp/access"`,
  );
  for (const address of [`${url}${path}`, `${url}${path}/mcp`]) {
    const metadata = await (await fetch(address)).json();
    assert.equal(metadata.resource, `${PUBLIC_URL}/mcp`);
    assert.deepEqual(metadata.authorization_servers, [`${entra.env.AIM_ENTRA_AUTHORITY}/${TENANT}/v2.0`]);
    assert.deepEqual(metadata.scopes_supported, [`${PUBLIC_URL}/mcp/access`]);
  }

  const plain = await (await startAim(t)).serve();
  const refused = await rpc(plain.url, await entra.token(), "tools/list");
  assert.deepEqual([refused.status, refused.headers.get("www-authenticate")], [401, 'Bearer realm="aim"']);
  assert.equal((await fetch(`${plain.url}${path}/mcp`)).status, 404);
});

test("a sign-in by code gives an identity that a session can store and repeat", async (t) => {
  const { app } = await setUp(t);
  const { authorization_endpoint, token_endpoint } = await app.aim.entra.discovery();
  const ask = new URLSearchParams({ response_type: "code", redirect_uri: `${PUBLIC_URL}/back`, nonce: "once" });
  const { headers } = await fetch(`${authorization_endpoint}?${ask}`, { redirect: "manual" });
  const code = new URL(headers.get("location")).searchParams.get("code");
  const body = new URLSearchParams({ grant_type: "authorization_code", code, client_id: APP });
  const { id_token } = await (await fetch(token_endpoint, { method: "POST", body })).json();

  await assert.rejects(app.aim.entra.verifyAccessToken(id_token), /ID token/);
  const stored = JSON.stringify(await app.aim.entra.verifyIdToken(id_token));
  assert.equal((await resolveIdentity(app.aim.store, JSON.parse(stored))).name, ENTRA_USER);
});

test("half-made Entra settings are refused with the cause", () => {
  const both = { AIM_ENTRA_TENANT_ID: TENANT, AIM_ENTRA_CLIENT_ID: APP };
  assert.throws(() => readSettings({ AIM_ENTRA_TENANT_ID: TENANT }), /needs both/);
  assert.throws(() => readSettings({ ...both, AIM_ENTRA_TENANT_ID: "common" }), /GUIDs/);
  assert.throws(() => readSettings({ ...both, AIM_ENTRA_AUTHORITY: "http://localhost.example.com" }), /https/);
});
