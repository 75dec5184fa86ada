import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { startAim } from "../../support/aim.js";
import { runCommand, startCommand, startServer } from "../../support/command.js";
import { scratchFolder } from "../../support/scratch.js";
import { KEY, readNotes, startStandIn } from "./stand-in.js";

const GUIDE = ["ferry", "tide", "quay"].map((name) => `## The ${name}\n\nNote: The ${name} is blue.\n`).join("\n");

async function harbour(t) {
  const app = await startAim(t);
  const folder = await app.addClient("harbour", { "guide.md": GUIDE });
  await app.call("setClient", { client: "harbour", allow_model: true });
  const standIn = await startStandIn(t);
  const env = { ...standIn.environment, AIM_DATABASE_URL: app.databaseUrl, AIM_MODEL_CONCURRENCY: "1" };
  return { app, standIn, env, ingest: ["ingest", "harbour", folder, "--extractor", "model"] };
}

test("a run that is killed keeps what was answered, and the next pays only for the rest", async (t) => {
  const { standIn, env, ingest } = await harbour(t);
  const { child, ended } = startCommand(ingest, { env });
  standIn.answer = (seen, count) => (count === 2 && child.kill("SIGKILL") ? ended.then(() => ({})) : readNotes(seen));
  await ended;

  const { status, stdout } = await runCommand(ingest, { env });
  assert.equal(status, 0);
  assert.match(
    stdout,
    /openai:small: 3 sections sent, 0 cached, 0 failed; 100 tokens in, 20 out\n.*3 curated or added/,
  );
});

test("through AIM_URL the server's model is used, and its failure is told without its key", async (t) => {
  const { app, standIn, env, ingest } = await harbour(t);
  const callers = await startStandIn(t);
  const { url, output } = await startServer(t, ["serve"], { env });
  const remote = {
    env: { ...callers.environment, AIM_URL: url, AIM_API_KEY: await app.keyFor("editor", { harbour: "editor" }) },
  };

  standIn.answer = () => ({ status: 401, message: `${KEY} was revoked` });
  const refused = await runCommand(ingest, remote);
  assert.equal(refused.status, 1);
  assert.match(
    refused.stderr,
    /^aim: No fact was changed: .* answered 401 \(\*\*\* was revoked\); check AIM_MODEL_API_KEY\.\n$/,
  );

  standIn.answer = readNotes;
  const { model } = JSON.parse((await runCommand([...ingest, "--json"], remote)).stdout);
  assert.deepEqual([model.facts.kept, model.tokens, callers.requests], [3, { input: 200, output: 40 }, []]);
  assert.ok(!`${output.stdout}${output.stderr}`.includes(KEY));
});

test("aim import reads a file as agents and shells save it, and fails when nothing is taken", async (t) => {
  const { env } = await harbour(t);
  const facts = [
    { type: "pitfall", quote: "The ferry is blue." },
    { type: "pitfall", quote: "The ferry is red." },
  ];
  const folder = scratchFolder({
    "fenced.json": Buffer.from(`\ufeff\`\`\`json\r\n${JSON.stringify({ facts })}\r\n\`\`\`\r\n`, "utf16le"),
    "cut.json": '{"facts": [',
  });
  const [fenced, cut, piped] = await Promise.all([
    runCommand(["import", "harbour", join(folder, "fenced.json")], { env }),
    runCommand(["import", "harbour", join(folder, "cut.json")], { env }),
    runCommand(["import", "harbour", "-"], { env, input: JSON.stringify(facts.slice(1)) }),
  ]);

  assert.deepEqual([fenced.status, cut.status, piped.status], [0, 1, 1]);
  assert.match(
    fenced.stdout,
    /1 added.*\n {2}refused fact 2 \("The ferry is red\."\): its quote is in no stored document/,
  );
  assert.match(cut.stderr, /cut\.json is not JSON/);
});
