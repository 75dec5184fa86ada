import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { getPrompt } from "../../src/mcp/prompts.js";
import { createBearerContext } from "../../src/services/context.js";
import { runCommand } from "../support/command.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { answerWell, findBatchId, KINDS, startShop } from "./support.js";

/** A command named claude that notes each call, and gives these replies in turn. Past the last, it fails. */
function installAgent(replies: object[]) {
  const bin = scratchFolder({
    claude: `#!${process.execPath}
const fs = require("node:fs");
const log = __filename + ".log";
const call = { cwd: process.cwd(), key: process.env.AIM_API_KEY, prompt: fs.readFileSync(0, "utf8") };
fs.appendFileSync(log, JSON.stringify(call) + "\\n");
const reply = ${JSON.stringify(replies)}[fs.readFileSync(log, "utf8").split("\\n").length - 2];
if (reply) console.log(JSON.stringify(reply));
else process.exitCode = (console.error("usage limit reached"), 1);
`,
  });
  chmodSync(join(bin, "claude"), 0o755);
  const log = join(bin, "claude.log");
  return {
    PATH: bin + delimiter + process.env.PATH,
    listCalls: () =>
      (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []).map((line) => JSON.parse(line)),
  };
}

test("an agent does a whole round through a server with --print and --apply alone", async (t) => {
  const { app, pageOf } = await startShop(t);
  const env = { AIM_URL: (await app.serve()).url, AIM_API_KEY: await app.keyFor("eddy", { shop: "editor" }) };
  const curate = (...args: string[]) => runCommand(["curate", "shop", ...args], { env });
  const work = scratchFolder({ "cut.json": '{"facts": [' });

  for (
    let { stdout } = await curate("--print");
    !stdout.startsWith("Nothing is left");
    { stdout } = await curate("--print")
  ) {
    const batch = findBatchId(stdout);
    assert.ok(stdout.includes("aim curate shop --apply") && stdout.endsWith(`End of batch ${batch}.\n`));
    const answer = JSON.stringify({ batch, ...answerWell(stdout.slice(stdout.indexOf("The id of"))) });
    writeFiles(work, { "answer.json": Buffer.from(`\ufeff\`\`\`json\r\n${answer}\r\n\`\`\`\r\n`, "utf16le") });
    assert.equal((await curate("--apply", join(work, "answer.json"))).status, 0);
  }
  assert.match(await pageOf("api/billing/tax.go"), /^[^\n]*cents[^\n]*$/);

  const cut = await curate("--apply", join(work, "cut.json"));
  assert.deepEqual([cut.status, /Nothing was stored .* its JSON is broken/.test(cut.stderr)], [1, true]);
  assert.match((await curate("--undo")).stdout, /^Restored \d+ facts/);
});

test("--with needs consent, works in the checkout, has refusals mended, and resumes after a failure", async (t) => {
  const { app, folder, pageOf } = await startShop(t);
  const curate = ({ PATH }, ...args: string[]) =>
    runCommand(["curate", "shop", "--with", "claude", ...args], {
      env: { AIM_DATABASE_URL: app.databaseUrl, AIM_API_KEY: "k", PATH },
    });

  const tired = installAgent([{ kinds: KINDS }]);
  assert.match((await curate(tired)).stderr, /aim client set shop --allow-model/);
  assert.match((await curate(tired, "--dry-run")).stdout, /To send +2 batches, [\d,]+ characters/);
  assert.deepEqual(tired.listCalls(), []);

  await app.call("setClient", { client: "shop", allow_model: true });
  const stopped = await curate(tired);
  assert.equal(stopped.status, 1);
  assert.match(
    stopped.stderr,
    /2 documents sorted[\s\S]*claude ended with 1 \(usage limit reached\).*run again to resume/,
  );

  const rested = installAgent([
    {
      facts: [
        { path: ".", use: "other" },
        { ids: "1", use: "rule", scope: ["handlers/**"] },
      ],
    },
    { facts: [{ ids: "1", use: "rule", scope: ["api/handlers/**"] }] },
  ]);
  const resumed = await curate(rested);
  assert.match(resumed.stdout, /^Round +1 batch,[\s\S]*Left +nothing/);
  const [first, second] = rested.listCalls();
  assert.deepEqual([first.cwd, first.key], [realpathSync(folder), undefined]);
  assert.match(second.prompt, /"handlers\/\*\*" matches no file; the tree has api\/handlers/);
  assert.match(await pageOf("api/handlers/orders.go"), /^[^\n]*Never query[^\n]*$/);
});

test("doctor advises curating until it is done", async (t) => {
  const { app, folder, curate } = await startShop(t);
  const doctor = async () =>
    (await runCommand(["doctor", "--client", "shop"], { env: { AIM_DATABASE_URL: app.databaseUrl }, cwd: folder }))
      .stdout;
  assert.match(await doctor(), /2 documents to sort[\s\S]*aim curate shop --with/);
  await curate();
  assert.doesNotMatch(await doctor(), /aim curate/);
});

test("the MCP prompt gives an editor the round, and a stranger nothing", async (t) => {
  const { app } = await startShop(t);
  const ask = async (user: string, roles: object) =>
    getPrompt(await createBearerContext(app.aim, await app.keyFor(user, roles)), {
      name: "curate",
      arguments: { client: "shop" },
    });
  assert.match(
    JSON.stringify(await ask("eddy", { shop: "editor" })),
    /aim curate shop --print.*aim curate shop --apply/,
  );
  await assert.rejects(ask("sam", {}), /client not found/);
});
