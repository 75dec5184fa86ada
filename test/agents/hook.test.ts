import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import * as test from "node:test";
import { promisify } from "node:util";
import { AIM, environment } from "../support/command.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { startWorkplace } from "./commands.js";
import { checkout, filesOf, read } from "./support.js";

const { describe, it } = test;
const { run, newCheckout, local, remote, home, ...app } = await startWorkplace(test);
const server = await remote();
const root = newCheckout();

const reading = (session_id, path, more = {}) => ({
  session_id,
  cwd: root,
  hook_event_name: "PreToolUse",
  tool_name: "Read",
  tool_input: { file_path: join(root, path) },
  ...more,
});

/** A busy test machine may take more than the usual two seconds. */
const PATIENT = ["hook", "--timeout", "60"];

function replyIn({ stdout, stderr }) {
  assert.equal(stderr, "");
  return stdout ? JSON.parse(stdout).hookSpecificOutput : undefined;
}
const hook = (event, env = local, args = []) =>
  run(root, [...PATIENT, ...args], env, JSON.stringify(event)).then(replyIn);

for (const [name, env] of Object.entries({ store: local, server })) {
  describe(`the hook, on a ${name}`, () => {
    it("gives each rule once per conversation, and again after compaction or to a subagent", async () => {
      const first = await hook(reading(name, "services/pay/a.go"), env);
      assert.deepEqual(Object.keys(first), ["hookEventName", "additionalContext"]);
      assert.match(first.additionalContext, /cents.*English/s);
      assert.doesNotMatch(first.additionalContext, /inline|merger/);
      assert.equal(await hook(reading(name, "services/pay/b.go"), env), undefined);
      assert.match((await hook(reading(name, "a.go", { agent_id: "x" }), env)).additionalContext, /English/);

      await hook({ session_id: name, hook_event_name: "SessionStart", source: "compact" }, env);
      assert.match((await hook(reading(name, "a.go"), env)).additionalContext, /English/);
    });

    it("leaves out a rule for the files that its scope excepts", async (t) => {
      const fact = { client: "acme", type: "pitfall", statement: `Mind the ${name} gap.`, scope: ["lib/**"] };
      const { id } = await app.call("addFact", { ...fact, except: ["lib/gen/**"] });
      t.after(() => app.call("editFact", { client: "acme", id, status: "rejected" }));
      assert.doesNotMatch((await hook(reading(`${name} gap`, "lib/gen/a.go"), env)).additionalContext, /gap/);
      assert.match((await hook(reading(`${name} gap`, "lib/a.go"), env)).additionalContext, /gap/);
    });

    it("follows a review at the very next read", async (t) => {
      const { id } = (await app.facts("acme")).find(({ statement }) => statement.includes("inline"));
      assert.match((await hook(reading(`${name} 1`, "web/a.vue"), env)).additionalContext, /inline/);
      await app.call("editFact", { client: "acme", id, status: "rejected" });
      t.after(() => app.call("editFact", { client: "acme", id, status: "approved" }));
      assert.doesNotMatch((await hook(reading(`${name} 2`, "web/a.vue"), env)).additionalContext, /inline/);
    });
  });
}

it("gives a rule once when files are read at the same time", async () => {
  const replies = await Promise.all(["a", "b", "c"].map((file) => hook(reading("race", `services/pay/${file}.go`))));
  assert.equal(JSON.stringify(replies).match(/cents/g).length, 1);
});

it("works as connect installed it, with none of the shell's settings, and holds a new file", async () => {
  await run(root, ["connect", "claude", "--hold"]);
  const { command } = JSON.parse(read(root, ".claude/settings.json")).hooks.PreToolUse[0].hooks[0];
  const write = () => {
    const line = command.replace(" hook ", ` ${PATIENT.join(" ")} `);
    const running = promisify(execFile)("sh", ["-c", line], { env: environment({ ...local, AIM_DATABASE_URL: "" }) });
    running.child.stdin.end(JSON.stringify(reading("hold", "web/new.vue", { tool_name: "Write" })));
    return running.then(replyIn);
  };
  assert.match((await write()).permissionDecisionReason, /inline styles/);
  assert.equal(await write(), undefined);
});

it("keeps to the client's repository when the agent changes folder", async () => {
  const args = [...PATIENT, "--client", "acme", "--repo", "github.com/acme/shop"];
  const from = async (session, cwd, folder) => {
    const event = reading(session, "", { cwd, tool_input: { file_path: join(folder, "web/a.vue") } });
    return replyIn(await run(cwd, args, { ...local, CLAUDE_PROJECT_DIR: root }, JSON.stringify(event)));
  };
  const [rivals, secondClone] = [checkout({}, "git@github.com:rival/site.git"), newCheckout()];
  assert.equal(await from("cd-1", rivals, rivals), undefined);
  assert.match((await from("cd-2", rivals, root)).additionalContext, /inline styles/);
  assert.match((await from("cd-3", secondClone, secondClone)).additionalContext, /inline styles/);
});

it("stays out of the way on any failure", async (t) => {
  const silent = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  t.after(() => silent.close());
  const empty = scratchFolder({ "broken.db": "Not a store." });
  const event = JSON.stringify(reading("failure", "web/a.vue"));

  const failures = [
    [[], local, "{", /JSON/],
    [["--client", "nobody"], local, event, /client not found/],
    [["--agent", "emacs"], local, event, /--agent must be one of/],
    [["--unknown"], local, event, /Unknown option/],
    [["--store", join(empty, "missing.db")], local, event, /no store/],
    [["--store", join(empty, "broken.db")], local, event, /damaged/],
    [[], { ...server, AIM_API_KEY: "aimk_wrong" }, event, /HTTP 401/],
  ];
  for (const [args, env, input, cause] of failures) {
    const { status, stdout, stderr } = await run(root, [...PATIENT, ...args], env, input);
    assert.deepEqual([status, stdout], [0, ""]);
    assert.match(stderr, cause);
  }
  const late = await run(root, ["hook", "--url", `http://127.0.0.1:${silent.address().port}`], server, event);
  assert.deepEqual(late, { status: 0, stdout: "", stderr: "aim hook: no rules given: no answer within 2 seconds\n" });
  const neverEnding = spawn(process.execPath, [AIM, "hook"], { env: environment(local) });
  assert.deepEqual(await once(neverEnding, "exit"), [0, null]);
  assert.deepEqual(Object.keys(filesOf(empty)), ["broken.db"]);
});

it("uses a server's last answers for a day while it is down, and drops them once it refuses", async (t) => {
  let failure: number | "hang-up" | undefined;
  const proxy = createHttpServer((incoming, outgoing) => {
    if (failure) return failure === "hang-up" ? outgoing.destroy() : outgoing.writeHead(failure).end();
    const { method, headers } = incoming;
    incoming.pipe(request(server.AIM_URL + incoming.url, { method, headers }, (answer) => answer.pipe(outgoing)));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close());
  const cache = scratchFolder();
  const env = { ...server, HOME: cache, XDG_CACHE_HOME: cache, AIM_URL: `http://127.0.0.1:${proxy.address().port}` };
  let sessions = 0;
  const ask = async (path, session = `down ${sessions++}`) =>
    (await run(root, PATIENT, env, JSON.stringify(reading(session, path)))).stdout;

  await ask("services/pay/a.go", "up");
  await ask("services/pay/a.go", "up");
  failure = "hang-up";
  assert.match(await ask("services/pay/b.go"), /can't be reached.*cents.*English/);
  failure = 503;
  assert.doesNotMatch(await ask("web/a.vue"), /cents|^$/);

  const kept = filesOf(cache);
  const age = (text) => text.replace(/(?<="givenAt":)\d+/g, (time) => time - 25 * 3_600_000);
  writeFiles(cache, Object.fromEntries(Object.entries(kept).map(([path, text]) => [path, age(text)])));
  assert.equal(await ask("services/pay/a.go"), "");

  writeFiles(cache, kept);
  failure = 401;
  assert.equal(await ask("services/pay/a.go"), "");
  assert.doesNotMatch(JSON.stringify(filesOf(cache)), /cents/);
});

it("keeps no words of a client that was removed", async () => {
  await hook(reading("gone", "a.go"), local, ["--client", "rival"]);
  assert.match(JSON.stringify(filesOf(home)), /merger/);
  assert.equal((await run(root, ["client", "remove", "rival", "--yes"])).status, 0);
  assert.doesNotMatch(JSON.stringify(filesOf(home)), /merger/);
});
