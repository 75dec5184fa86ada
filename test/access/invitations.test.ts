import assert from "node:assert/strict";
import { test } from "node:test";
import { startAim } from "../support/aim.js";
import { dump } from "../support/contents.js";
import { HANDBOOK } from "../support/documents.js";
import { rest } from "../support/http.js";
import { signIn } from "../web/support.js";

async function stage(t) {
  const app = await startAim(t);
  await app.addClient("acme", HANDBOOK);
  const key = await app.keyFor("olga", { acme: "owner" });
  const { url } = await app.serve();
  const asOwner = (method, path, body) => rest(url, key, method, `/clients/acme${path}`, body);
  const open = async (link) => {
    const { status, headers } = await signIn(url, {
      link: new URLSearchParams(new URL(link).hash.slice(1)).get("link"),
    });
    return { status, ask: (method, path, body) => rest(url, undefined, method, path, body, headers) };
  };
  return {
    ...{ app, url, asOwner, open },
    invite: async (user, more) => (await asOwner("POST", "/invitations", { user, ...more })).body.link,
    wayIn: async (name) => (await asOwner("GET", "/members")).body.members.find(({ user }) => user === name).way_in,
  };
}

test("an invitation signs a newcomer in once, and they then make a key that lasts", async (t) => {
  const { app, url, invite, open, wayIn } = await stage(t);
  const link = await invite("nina", { role: "editor" });
  assert.ok(link.startsWith(`${url}/c/acme/welcome#link=`));
  assert.ok(!JSON.stringify(await dump(app.aim.store)).includes(link.split("=")[1]));
  assert.equal(await wayIn("nina"), "invitation");

  const attempts = await Promise.all([open(link), open(link), open(link)]);
  assert.deepEqual(attempts.map(({ status }) => status).sort(), [200, 401, 401]);
  const { ask } = attempts.find(({ status }) => status === 200);
  assert.deepEqual((await ask("GET", "/me")).body.memberships, [{ client: "acme", role: "editor" }]);
  assert.equal(await wayIn("nina"), "none");

  const { key, expires_at } = (await ask("POST", "/keys", {})).body;
  assert.deepEqual([(await rest(url, key, "GET", "/clients/acme/facts")).status, expires_at], [200, undefined]);
  assert.equal(await wayIn("nina"), "key");
});

test("an invitation gives none of an existing user's other clients, keys or administration", async (t) => {
  const { app, url, invite, open } = await stage(t);
  await app.addClient("rival", HANDBOOK);
  const ownKey = await app.keyFor("root", { rival: "owner" });
  await app.call("addUser", { user: "root", admin: true });
  const { ask } = await open(await invite("root", { role: "owner" }));

  const { key } = (await ask("POST", "/keys", {})).body;
  for (const send of [ask, (...request) => rest(url, key, ...request)]) {
    assert.doesNotMatch(JSON.stringify([await send("GET", "/me"), await send("GET", "/overview")]), /rival/);
    assert.equal((await send("GET", "/clients/rival/facts")).status, 404);
    assert.equal((await send("POST", "/keys", { client: "rival" })).status, 404);
    assert.equal((await send("DELETE", `/keys/${ownKey}`)).status, 404);
    assert.equal((await send("GET", "/users")).status, 403);
  }

  await app.call("removeClient", { client: "acme" });
  await app.addClient("acme");
  await app.call("setMember", { client: "acme", user: "root" });
  assert.equal((await ask("GET", "/clients/acme/facts")).status, 401);
});

test("a link ends with its expiry, a newer link, the membership, or its sender's ownership", async (t) => {
  const { app, asOwner, invite, open, wayIn } = await stage(t);
  const [replaced, latest] = [await invite("nina", { role: "editor" }), await invite("nina")];
  assert.equal((await open(replaced)).status, 401);
  assert.equal((await (await open(latest)).ask("GET", "/clients/acme")).body.role, "editor");

  const expired = await invite("nina", { days: 1 });
  await app.aim.store.write((tx) =>
    tx.updateTable("invitations").set({ expires_at: new Date().toISOString() }).execute(),
  );
  assert.deepEqual([(await open(expired)).status, await wayIn("nina")], [401, "none"]);

  const withdrawn = await invite("nina");
  await asOwner("DELETE", "/members/nina");
  await asOwner("PUT", "/members/nina", {});
  assert.equal((await open(withdrawn)).status, 401);

  const kept = await invite("paul", { role: "owner" });
  await app.call("removeMember", { client: "acme", user: "olga" });
  assert.equal((await open(kept)).status, 401);
});

test("with only_new a member is not added again, and without it their role changes as before", async (t) => {
  const { asOwner } = await stage(t);
  await asOwner("PUT", "/members/eddy", { role: "editor", only_new: true });
  for (const [method, path, user] of [
    ["PUT", "/members/Eddy"],
    ["POST", "/invitations", "eddy"],
  ]) {
    const { status, body } = await asOwner(method, path, { user, role: "reader", only_new: true });
    assert.deepEqual([status, body.detail], [409, "eddy is already a member of acme, as editor."]);
  }
  assert.equal((await asOwner("PUT", "/members/eddy", { role: "reader" })).body.role, "reader");
  assert.equal((await asOwner("POST", "/invitations", { user: "olga", role: "reader" })).status, 409);
});

test("the last administrator can neither step down nor remove themself, even when two try at once", async (t) => {
  const { app, url } = await stage(t);
  const keys = { ada: await app.keyFor("ada"), bob: await app.keyFor("bob") };
  const stepDown = async (user) => (await rest(url, keys[user], "PUT", `/users/${user}`, { admin: false })).status;
  await app.call("addUser", { user: "ada", admin: true });
  assert.equal(await stepDown("ada"), 409);
  assert.equal((await rest(url, keys.ada, "DELETE", "/users/ada")).status, 409);

  await app.call("addUser", { user: "bob", admin: true });
  assert.deepEqual((await Promise.all([stepDown("ada"), stepDown("bob")])).sort(), [200, 409]);
});
