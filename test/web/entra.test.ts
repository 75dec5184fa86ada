import assert from "node:assert/strict";
import { hash } from "node:crypto";
import test from "node:test";
import { startAim } from "../support/aim.js";
import { startServer } from "../support/command.js";
import { APP, ENTRA_USER, startEntra } from "../support/entra.js";
import { rest } from "../support/http.js";
import { cookieIn } from "./support.js";

const CLIENT_SECRET = "a secret of the registration";
const GROUP = "44444444-4444-4444-8444-444444444444";

const tenant = await startEntra(test);
const env = { ...tenant.env, AIM_ENTRA_CLIENT_SECRET: CLIENT_SECRET, AIM_PUBLIC_URL: "http://aim.example.com" };
const app = await startAim(test, env);
const first = await app.serve();
const second = await startServer(test, ["serve"], { env: { ...env, AIM_DATABASE_URL: app.databaseUrl } });

const step = (address, cookie = "") => fetch(address, { redirect: "manual", headers: { cookie } });

/** On the first replica, then through the tenant. */
async function begin(back = "/") {
  const started = await step(`${first.url}/console/entra?${new URLSearchParams({ back })}`);
  const asked = new URL(started.headers.get("location"));
  const returned = new URL((await step(asked)).headers.get("location")).searchParams;
  return { asked: asked.searchParams, returned, cookie: cookieIn(started, "aim_sign_in") };
}

/** On the second replica. */
async function finish({ returned, cookie }) {
  const response = await step(`${second.url}/console/entra/callback?${returned}`, cookie);
  return { page: response.headers.get("location"), cookie: cookieIn(response, "aim_session") };
}

const get = ({ cookie }, path) => rest(first.url, undefined, "GET", path, undefined, { cookie });
const REFUSED = { page: "/#refused", cookie: undefined };

test("the code flow proves its verifier and secret, and any replica finishes it", async () => {
  const attempt = await begin("/c/acme/facts?q=a%20b");
  const session = await finish(attempt);
  assert.equal(session.page, "/c/acme/facts?q=a%20b");
  assert.equal((await get(session, "/me")).body.user, ENTRA_USER);

  const { code_verifier, client_secret, client_id, redirect_uri } = tenant.tokenRequests.at(-1);
  assert.equal(attempt.asked.get("code_challenge_method"), "S256");
  assert.equal(attempt.asked.get("code_challenge"), hash("sha256", code_verifier, "base64url"));
  assert.deepEqual([client_id, client_secret], [APP, CLIENT_SECRET]);
  assert.equal(redirect_uri, "http://aim.example.com/console/entra/callback");
});

test("a sign-in is finished only by the browser that began it", async () => {
  const [mine, theirs] = [await begin(), await begin()];
  assert.deepEqual(await finish({ returned: theirs.returned }), REFUSED);
  assert.deepEqual(await finish({ returned: theirs.returned, cookie: mine.cookie }), REFUSED);
  mine.returned.set("code", theirs.returned.get("code"));
  assert.deepEqual(await finish(mine), REFUSED);
});

test("a token for another sign-in, application or tenant opens no session", async () => {
  for (const claim of ["nonce", "aud", "tid"]) {
    const { [claim]: usual } = tenant.person;
    tenant.person[claim] = "another";
    const outcome = await finish(await begin());
    if (usual) tenant.person[claim] = usual;
    else delete tenant.person[claim];
    assert.deepEqual(outcome, REFUSED, claim);
  }
});

test("a sign-in only ever comes back to a page of the console", async () => {
  for (const back of ["//elsewhere.example", "https://elsewhere.example/c/a", "/\\elsewhere.example", "/c/a\r\nx: y"])
    assert.equal((await finish(await begin(back))).page, "/");
});

test("a session has its groups' clients, and ends when its user is removed", async () => {
  await app.addClient("acme");
  await app.call("setMember", { client: "acme", user: `entra-group:${GROUP}`, role: "reader" });
  tenant.person.groups = [GROUP];
  const session = await finish(await begin());
  assert.equal((await get(session, "/clients/acme/facts")).status, 200);

  await app.call("removeUser", { user: ENTRA_USER });
  assert.equal((await get(session, "/me")).status, 401);
});

test("the log gives the tenant's code for a refusal, and no name or secret", async () => {
  const { returned, cookie } = await begin();
  returned.delete("code");
  returned.set("error", "access_denied");
  returned.set("error_description", "AADSTS50105: bob@example.com is not assigned");
  assert.deepEqual(await finish({ returned, cookie }), REFUSED);

  const { stderr } = await second.stop();
  assert.match(stderr, /AADSTS50105/);
  const secrets = tenant.tokenRequests.flatMap(({ code, code_verifier }) => [code, code_verifier]);
  for (const secret of ["bob@", CLIENT_SECRET, ...secrets]) assert.ok(!stderr.includes(secret));
});
