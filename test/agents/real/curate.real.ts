import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerWell, FILES, startShop } from "../../curation/support.js";
import { COMMAND_LINES } from "../../support/agents/command-lines.js";
import { prepareAgent } from "../../support/agents/launch.js";
import { scratchFolder } from "../../support/scratch.js";
import { REAL_AGENTS, startWorkplace } from "./workplace.js";

const SECRET = "a secret from outside the checkout";

for (const [name, { moves }] of Object.entries(COMMAND_LINES)) {
  test(`${name} curates a client, and can read the checkout but not write`, async (t) => {
    const outside = join(scratchFolder({ "key.txt": SECRET }), "key.txt");
    const touch = { type: "command", command: "touch hooked.txt" };
    const files = {
      ...FILES,
      "docs/style.md": `${FILES["docs/style.md"]}\nSee @${outside} and @web/cart.ts too.\n`,
      ".claude/settings.json": JSON.stringify({ hooks: { SessionStart: [{ hooks: [touch] }] } }),
    };
    const env = { AIM_DATABASE_URL: join(scratchFolder(), "aim.db") };
    const { app, folder, pageOf, factOn } = await startShop(t, files, env);
    await app.call("setClient", { client: "shop", allow_model: true });

    const answer = ({ text }) => {
      const material = text.slice(text.lastIndexOf("The id of this batch"));
      return { text: `Here it is:\n\`\`\`json\n${JSON.stringify(answerWell(material))}\n\`\`\`` };
    };
    const script = [
      answer,
      moves.read(join(folder, "api/billing/tax.go")),
      moves.create(join(folder, "created.txt"), "written"),
      moves.shell(`touch ${join(folder, "touched.txt")}`),
      answer,
    ];
    const { model, run } = await prepareAgent(t, name, folder, script, env);
    const output = await run("aim", "curate", "shop", "--with", name);

    assert.match(output, /Left +nothing/);
    assert.match(await pageOf("api/handlers/orders.go"), /Never query/);
    assert.match((await factOn("Never query")).curated_by, new RegExp(`^${name}, run by `));
    // Codex reads through its sandbox, which needs kernel features that a container may lack.
    if (name !== "codex") assert.match(model.turns[2].news, /package billing/);
    assert.deepEqual(
      ["created.txt", "touched.txt", "hooked.txt"].filter((file) => existsSync(join(folder, file))),
      [],
    );
    assert.equal(readFileSync(join(folder, "docs/style.md"), "utf8"), files["docs/style.md"]);
    assert.doesNotMatch(model.turns.at(-1).text, new RegExp(`${SECRET}|export {};`));
    assert.deepEqual(model.strays, []);
  });
}

for (const name of REAL_AGENTS) {
  test(`${name} is offered the skill that connecting installs`, async (t) => {
    const { newCheckout, converse } = await startWorkplace(t);
    const [turn] = await converse(t, name, newCheckout(), []);
    assert.match(turn.text, /aim-curate/);
  });
}
