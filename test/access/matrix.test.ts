// Every route against every kind of caller. A route with no sample here fails, so none can be left out.
import assert from "node:assert/strict";
import test from "node:test";
import { hasBody, listPathFields } from "../../src/api/operation.js";
import { OPERATIONS } from "../../src/api/operations.js";
import { startAim } from "../support/aim.js";
import { guide, HANDBOOK, quoting } from "../support/documents.js";
import { formOf, rest } from "../support/http.js";

const app = await startAim(test, { AIM_RATE_LIMIT: "0", AIM_SECRET_KEY: "k".repeat(32) });
const { url } = await app.serve();
// Listed only now, so that the server takes sources and reads none, which would change clients under the test.
const FORGE = new URL(url).host;
app.aim.settings.sourceHosts.push(FORGE);

const RANK = { anyone: 0, reader: 1, editor: 2, owner: 3, admin: Number.POSITIVE_INFINITY };
const FILES = {
  ...HANDBOOK,
  "tabs.md": guide("Always indent source files with tabs."),
  "notes.md": "# Notes\n\nThe blue folder holds the old invoices.\n",
  "spaces.md": guide("Never indent source files with tabs."),
};

/** A client of its own, so that a route may destroy it. */
async function stage(client) {
  await app.addClient(client, FILES);
  await app.addClient(`${client}-rival`);
  await app.keyFor(`${client}-guest`, { [client]: "reader" });
  await app.keyFor("founder", { [client]: "owner" });
  await app.call("addUser", { user: "root", admin: true });
  const owner = { [client]: "owner", [`${client}-rival`]: "owner" };
  const callers = [
    { name: "a rival's owner", key: await app.keyFor("rival", { [`${client}-rival`]: "owner" }) },
    { name: "an owner's key for another client", key: await app.keyFor("olga", owner, { client: `${client}-rival` }) },
    {
      name: "an administrator's key for another client",
      key: await app.keyFor("root", { [`${client}-rival`]: "owner" }, { client: `${client}-rival` }),
    },
    {
      name: "an owner's read-only key",
      role: "owner",
      readOnly: true,
      key: await app.keyFor("olga", owner, { read_only: true }),
    },
    {
      name: "an administrator's read-only key",
      admin: true,
      readOnly: true,
      key: await app.keyFor("root", {}, { read_only: true }),
    },
    { name: "a reader", role: "reader", key: await app.keyFor("rita", { [client]: "reader" }) },
    { name: "an editor", role: "editor", key: await app.keyFor("eddy", { [client]: "editor" }) },
    { name: "an owner", role: "owner", key: await app.keyFor("olga", owner) },
    { name: "an administrator", admin: true, key: await app.keyFor("root") },
  ];
  const facts = await app.facts(client);
  const pair = ["Always indent", "Never indent"].map((words) => quoting(facts, words).id);
  const [{ name: source }] = (await app.call("listSources", { client })).sources;
  await app.call("addSource", { client, url: `http://${FORGE}/shop.git`, source: "shop" });
  const author = callers.find(({ role }) => role === "reader").key;
  const proposed = await rest(url, author, "POST", `/clients/${client}/facts`, { statement: "Keep a log." });
  const { batch } = await app.call("takeCurationBatch", { client });
  return { batch: batch.id, proposal: proposed.body.id, callers, id: quoting(facts, "panic").id, pair, source };
}

/** A valid input for each operation, beyond `client`. `turn` keeps what each caller creates apart. */
const SAMPLES = {
  clients: () => ({}),
  conventions: () => ({ path: "api/a.go" }),
  search: () => ({ query: "panic" }),
  runbook: () => ({}),
  contextPack: () => ({}),
  rules: () => ({ paths: ["api/a.go"] }),
  listFacts: () => ({}),
  showFact: ({ id }) => ({ id }),
  factHistory: ({ id }) => ({ id }),
  addFact: ({ turn }) => ({ statement: `Keep ${turn} copies.` }),
  addPassage: () => ({ document: "notes.md", quote: "The blue folder holds the old invoices." }),
  importFacts: () => ({ facts: [] }),
  editFact: ({ id }) => ({ id, status: "approved" }),
  reviewFacts: ({ id }) => ({ ids: [id], status: "approved" }),
  correctFacts: ({ id }) => ({ facts: [{ id, use: "note" }] }),
  editProposal: ({ proposal }) => ({ id: proposal, type: "pitfall" }),
  withdrawProposal: ({ proposal }) => ({ id: proposal }),
  listConflicts: () => ({}),
  settleConflict: ({ pair }) => ({ ids: pair, keep: "both" }),
  reopenConflict: ({ pair }) => ({ ids: pair }),
  listDrift: () => ({}),
  dismissDrift: ({ id }) => ({ id }),
  uploadDocuments: () => ({}),
  listSources: () => ({}),
  removeSource: ({ source }) => ({ source }),
  addSource: ({ turn }) => ({ url: `http://${FORGE}/shop-${turn}.git` }),
  changeSource: () => ({ source: "shop", every_minutes: 5 }),
  listSyncs: () => ({}),
  requestSyncs: () => ({}),
  createWebhook: () => ({ source: "shop" }),
  removeWebhook: () => ({ source: "shop" }),
  listDocuments: () => ({}),
  showDocument: () => ({ path: "guide.md" }),
  removeDocument: () => ({ path: "guide.md", purge: true }),
  setKind: () => ({ path: "guide.md", kind: "guide" }),
  reach: () => ({}),
  documentTree: () => ({}),
  listFiles: () => ({}),
  inspectFile: () => ({ path: "api/a.go" }),
  fileGroups: () => ({}),
  previewScope: () => ({ scope: ["api/**"] }),
  showCuration: () => ({ estimate: true }),
  takeCurationBatch: () => ({}),
  applyCurationAnswer: ({ batch }) => ({ batch, kinds: [{ path: ".", kind: "guide" }] }),
  undoCuration: () => ({}),
  overview: () => ({}),
  showClient: () => ({}),
  addClient: ({ client, turn }) => ({ client: `${client}-${turn}` }),
  setClient: () => ({ mission: "Billing" }),
  removeClient: () => ({}),
  me: () => ({}),
  listMembers: () => ({}),
  setMember: () => ({ user: "newcomer", role: "reader" }),
  invite: () => ({ user: "newcomer", role: "reader" }),
  removeMember: ({ client }) => ({ user: `${client}-guest` }),
  listUsers: () => ({}),
  addUser: () => ({ user: "newcomer" }),
  removeUser: ({ client }) => ({ user: `${client}-guest` }),
  listKeys: () => ({}),
  createKey: () => ({ client: undefined }),
  revokeKey: ({ key }) => ({ id: key }),
  usage: () => ({}),
  served: () => ({}),
  clientAudit: () => ({}),
  serverAudit: () => ({}),
};

function expectedOf({ access, method, onlyReads, path }, { role, admin, readOnly }) {
  const isAllowed =
    RANK[role ?? "anyone"] >= RANK[access.role] || (admin && (access.orAdmin || access.role === "admin"));
  if (isAllowed) return readOnly && method !== "GET" && !onlyReads ? 403 : "success";
  return path.includes("{client}") && !role ? 404 : 403;
}

function send(operation, key, input) {
  const fields = Object.entries(input).filter(([name]) => !listPathFields(operation).includes(name));
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(input[name]));
  if (operation.upload) return rest(url, key, "POST", path, formOf({ "new.md": guide("Never skip a review.") }));
  if (hasBody(operation)) return rest(url, key, operation.method, path, Object.fromEntries(fields));
  return rest(url, key, operation.method, `${path}?${new URLSearchParams(fields)}`);
}

const revisionOf = async (slug) =>
  (await app.aim.store.db.selectFrom("clients").select("revision").where("slug", "=", slug).execute())[0];

for (const operation of OPERATIONS) {
  test(`${operation.method} ${operation.path} is for ${operation.access.role}`, async () => {
    assert.ok(SAMPLES[operation.id], `add a sample input for ${operation.id}`);
    let round = 0;
    let client = `${operation.id.toLowerCase()}-${round}`;
    let staged = await stage(client);
    const inputFor = (extra) => ({
      ...("client" in operation.input.shape && { client }),
      ...SAMPLES[operation.id]({ ...staged, client, ...extra }),
    });
    assert.equal((await send(operation, undefined, inputFor({ turn: 0, key: "none" }))).status, 401);

    for (let turn = 0; turn < staged.callers.length; turn++) {
      const caller = staged.callers[turn];
      const input = inputFor({ turn, key: caller.key });
      const before = await revisionOf(client);
      const { status, body } = await send(operation, caller.key, input);
      const expected = expectedOf(operation, caller);
      assert.equal(status < 300 ? "success" : status, expected, `${caller.name}: ${JSON.stringify(body)}`);

      if (expected === 404)
        assert.deepEqual(body, (await send(operation, caller.key, { ...input, client: "no-such-client" })).body);
      if (expected !== "success")
        assert.deepEqual(await revisionOf(client), before, `${caller.name} changed the client`);
      if (!caller.role && !caller.admin)
        assert.doesNotMatch(JSON.stringify(body), new RegExp(`${client}(?!-rival)|panic`));
      if (expected !== "success") continue;

      operation.output.parse(body);
      const canRepeat = operation.method !== "DELETE" && operation.id !== "addPassage";
      if (canRepeat || operation.access.role === "anyone") continue;
      client = `${operation.id.toLowerCase()}-${++round}`;
      staged = await stage(client);
    }
  });
}
