import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import test from "node:test";
import { strToU8, zipSync } from "fflate";
import { UPLOAD_BYTES } from "../../src/api/http.js";
import { UploadQueue } from "../../src/rest/upload/queue.js";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { COMMIT_RULE, guide, PANIC_RULE, quoting } from "../support/documents.js";
import { formOf, rest } from "../support/http.js";
import { scratchFolder } from "../support/scratch.js";

const app = await startAim(test);
const { url } = await app.serve();

async function uploaderFor(client) {
  await app.addClient(client);
  const key = await app.keyFor("eddy", { [client]: "editor" });
  return Object.assign((body, headers) => rest(url, key, "POST", `/clients/${client}/documents`, body, headers), {
    key,
  });
}

test("loose files add to earlier ones, and a bad one stops no other", async () => {
  const upload = await uploaderFor("loose");
  await upload(formOf({ "équipe/guide.md": guide(PANIC_RULE) }));
  const { body } = await upload(formOf({ "commits.md": guide(COMMIT_RULE), "broken.docx": "not a zip" }));

  assert.deepEqual(
    [body.source, body.facts.added, body.facts.stale, body.skipped[0].path],
    ["uploads", 1, 0, "broken.docx"],
  );
  assert.deepEqual(quoting(await app.facts("loose"), "panic").sources, ["équipe/guide.md"]);
});

test("a zip is a whole source, so a newer one retires what it lacks, with progress on the way", async () => {
  const upload = await uploaderFor("zipped");
  const commits = { "commits.md": strToU8(guide(COMMIT_RULE)) };
  await upload(formOf({ "wiki.zip": zipSync({ ...commits, "go.md": strToU8(guide(PANIC_RULE)) }) }));
  const { body } = await upload(formOf({ "wiki.zip": zipSync(commits) }), { accept: "application/x-ndjson" });

  const lines = body
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(lines[0], { progress: { done: 0, total: 1, path: "commits.md" } });
  assert.deepEqual(lines.at(-1).result.facts, { added: 0, changed: 0, stale: 1, unchanged: 1 });
});

test("a path that a caller names is never read, by the server or by its operator's sync", async () => {
  const upload = await uploaderFor("sly");
  const location = scratchFolder({ "private.md": guide("Never reveal the merger.") });
  await upload(
    formOf({ "a.md": guide(COMMIT_RULE) }, { source: location, origin: JSON.stringify({ kind: "folder", location }) }),
  );

  const { status, stderr } = await runCommand(["sync", "sly"], { env: { AIM_DATABASE_URL: app.databaseUrl } });
  assert.equal(status, 0);
  assert.match(stderr, /eddy last read it/);
  assert.deepEqual(
    (await app.facts("sly")).map(({ statement }) => statement),
    [COMMIT_RULE],
  );
});

test("a bad upload is refused with its cause, and stores nothing", async () => {
  const upload = await uploaderFor("careless");
  const cases = [
    [[{ path: "/etc" }], /multipart/],
    [["--x\r\nnonsense", { "content-type": "multipart/form-data; boundary=x" }], /well-formed/],
    [[formOf({ "../up.md": guide(COMMIT_RULE) })], /not a path inside/],
    [[formOf({ "a.md": guide(COMMIT_RULE) }, { origin: '{"link_template":"javascript:alert(1)"}' })], /link_template/],
  ];
  for (const [sent, cause] of cases) {
    const { status, body } = await upload(...sent);
    assert.equal(status, 400);
    assert.match(body.detail, cause);
  }

  const headers = { authorization: `Bearer ${upload.key}`, "content-length": UPLOAD_BYTES + 1 };
  const oversized = request(`${url}/api/v1/clients/careless/documents`, { method: "POST", headers }).on(
    "error",
    () => {},
  );
  oversized.flushHeaders();
  assert.equal((await once(oversized, "response"))[0].statusCode, 413);
  oversized.destroy();
  assert.deepEqual((await app.call("listSources", { client: "careless" })).sources, []);
});

test("one caller's uploads never take every turn", async () => {
  const turns = new UploadQueue();
  const started = [];
  const finishers = [];
  const take = (caller) =>
    turns.take(caller, () => new Promise((finish) => started.push(caller) && finishers.push(finish)));
  const settle = () => new Promise(setImmediate);

  for (const caller of ["a", "a", "a", "b", "c", "d"]) take(caller);
  await settle();
  assert.deepEqual(started, ["a", "a", "b", "c"]);
  finishers[2]();
  await settle();
  finishers[0]();
  await settle();
  assert.deepEqual(started.slice(4), ["d", "a"]);
});
