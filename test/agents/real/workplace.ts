import assert from "node:assert/strict";
import { join } from "node:path";
import { COMMAND_LINES } from "../../support/agents/command-lines.js";
import { prepareAgent } from "../../support/agents/launch.js";
import { startAim } from "../../support/aim.js";
import { addLongRules } from "../../support/long-rules.js";
import { scratchFolder, writeFiles } from "../../support/scratch.js";
import { checkout, filesOf } from "../support.js";

export const REAL_AGENTS = Object.keys(COMMAND_LINES);

export const RULES = {
  pay: "Always keep amounts in cents.",
  web: "Never use inline styles.",
  jobs: "Always make a job safe to run twice.",
  everywhere: "Always write log messages in English.",
};

/** The machine may be busy, and the hook's time limits are not what is tested here. */
export function allowMoreTime(root: string) {
  const hookFiles = Object.entries(filesOf(root)).filter(
    ([path, text]) => path.endsWith(".json") && text.includes(" hook "),
  );
  const extend = (text: string) =>
    text.replaceAll(" hook ", " hook --timeout 50 ").replaceAll('"timeout": 5', '"timeout": 50');
  writeFiles(root, Object.fromEntries(hookFiles.map(([path, text]) => [path, extend(text)])));
}

export const countIn = (text: string, words: string) => text.split(words).length - 1;

/** The client acme, on a store and on a server, and a way to have a real agent work in a checkout of its repository. */
export async function startWorkplace(t) {
  const app = await startAim(t, { AIM_DATABASE_URL: join(scratchFolder(), "aim.db") });
  await app.call("addClient", { client: "acme", repos: ["https://github.com/acme/shop"] });
  for (const [folder, statement] of Object.entries(RULES)) {
    const scope = folder === "everywhere" ? [] : [`${folder}/**`];
    await app.call("addFact", { client: "acme", type: "constraint", statement, scope });
  }
  await addLongRules(app, "acme", ["depot/**"]);
  const origins = {
    store: { AIM_DATABASE_URL: app.databaseUrl },
    server: { AIM_URL: (await app.serve()).url, AIM_API_KEY: await app.keyFor("ada", { acme: "reader" }) },
  };

  return {
    app,
    origins,
    newCheckout: (files = {}) =>
      checkout(
        { "pay/a.go": "one\n", "web/a.vue": "one\n", "jobs/a.py": "one\n", ...files },
        "git@github.com:acme/shop.git",
      ),

    /** Runs `aim` with `setUp`, then the agent through its whole script. Gives the model's turns. */
    async converse(test, name, root, script, { env = origins.store, setUp = ["connect", name] } = {}) {
      const { model, run, prompt } = await prepareAgent(test, name, root, script, env);
      if (setUp) await run("aim", ...setUp);
      allowMoreTime(root);
      const output = await prompt("Do the task.");
      assert.equal(model.turns.length, script.length + 1, output);
      assert.deepEqual(model.strays, []);
      return model.turns;
    },
  };
}
