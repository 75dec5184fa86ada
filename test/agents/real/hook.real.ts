import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as test from "node:test";
import { planConnect } from "../../../src/agents/connect/plan.js";
import { AGENTS } from "../../../src/agents/registry.js";
import { COMMAND_LINES } from "../../support/agents/command-lines.js";
import { scratchFolder } from "../../support/scratch.js";
import { LOCAL, read, runGit } from "../support.js";
import { allowMoreTime, countIn, REAL_AGENTS, RULES, startWorkplace } from "./workplace.js";

const { describe, it } = test;
const { app, origins, newCheckout, converse } = await startWorkplace(test);

const OWN_RULES = {
  claude: ["CLAUDE.md", "Never sleep in a test."],
  copilot: [".github/copilot-instructions.md", "Never commit a lock file by hand."],
  gemini: ["GEMINI.md", "Never catch an error without logging it."],
  codex: ["AGENTS.md", "Never rename a public function."],
};
const ruleFile = ([path, statement]) => ({ [path]: `- ${statement}\n` });
await app.ingest("acme", scratchFolder(Object.assign({}, ...Object.values(OWN_RULES).map(ruleFile))));
for (const { id, sources } of await app.facts("acme"))
  if (sources.length > 0) await app.call("editFact", { client: "acme", id, status: "approved", scope: [] });

for (const name of REAL_AGENTS) {
  const { moves } = COMMAND_LINES[name];

  describe(name, () => {
    it("gets a file's rules with its read, by a tool or the shell, and each rule once", async (t) => {
      const root = newCheckout(ruleFile(OWN_RULES[name]));
      const turns = await converse(t, name, root, [
        moves.read(join(root, "pay/a.go")),
        moves.edit(join(root, "pay/a.go"), "one", "two"),
        moves.shell("cd web && cat a.vue; cd .."),
        moves.ask("conventions", { client: "acme", path: "jobs/a.py" }),
        moves.read(join(root, "jobs/a.py")),
      ]);
      assert.match(turns[1].news, /cents.*English/s);
      assert.equal(read(root, "pay/a.go"), "two\n");
      assert.ok(turns[3].news.includes(RULES.web), turns[3].news);
      assert.ok(turns[4].news.includes(RULES.jobs), turns[4].news);
      assert.doesNotMatch(turns[2].news + turns[5].news, /kept in AIM/);

      for (const statement of [
        RULES.pay,
        RULES.web,
        RULES.everywhere,
        ...Object.values(OWN_RULES).map(([, own]) => own),
      ])
        assert.equal(countIn(turns[3].text, statement), 1, statement);
      assert.ok(turns[0].text.includes(OWN_RULES[name][1]));
    });

    it("is held until it has the rules of a file that it never read", async (t) => {
      const root = newCheckout();
      const writes = [
        [moves.create(join(root, "pay/new.go"), "new"), RULES.pay, () => existsSync(join(root, "pay/new.go"))],
        [moves.edit(join(root, "web/a.vue"), "one", "two"), RULES.web, () => read(root, "web/a.vue") === "two\n"],
        [moves.shell("sed -i s/one/two/ jobs/a.py"), RULES.jobs, () => read(root, "jobs/a.py") === "two\n"],
      ];
      const atRetry = [];
      const script = writes.flatMap(([move, statement, isDone]) => [
        move,
        ({ news }) => atRetry.push({ hasRule: news.includes(statement), isDone: isDone() }) && move,
      ]);
      await converse(t, name, root, script, { env: origins.server, setUp: ["connect", name, "--hold"] });
      assert.deepEqual(atRetry, Array(3).fill({ hasRule: true, isDone: false }));
      assert.ok(writes.every(([, , isDone]) => isDone()));
    });

    it("is connected privately in a worktree", async (t) => {
      const root = join(scratchFolder(), "tree");
      const main = newCheckout({ ".mcp.json": '{"mcpServers":{}}' });
      runGit(main, "worktree", "add", "--quiet", root);
      // As `connect` tells its user to.
      if (name === "codex") planConnect(main, AGENTS.codex, LOCAL, true).draft.save();
      allowMoreTime(main);
      if (name === "copilot") runGit(root, "rm", "--quiet", ".mcp.json");
      const script = [
        moves.read(join(root, "pay/a.go")),
        moves.ask("conventions", { client: "acme", path: "web/a.vue" }),
      ];
      const turns = await converse(t, name, root, script, { setUp: ["connect", name, "--private"] });
      assert.ok(turns[1].news.includes(RULES.pay), turns[1].news);
      assert.ok(turns[2].news.includes(RULES.web), turns[2].news);
    });

    it("is not hindered for a teammate who has no aim", async (t) => {
      const root = newCheckout();
      for (const agent of ["claude", name])
        planConnect(root, AGENTS[agent], { ...LOCAL, launcher: ["missing/aim"], hold: true }, false).draft.save();
      const turns = await converse(t, name, root, [moves.create(join(root, "pay/new.go"), "new")], { setUp: false });
      assert.match(read(root, "pay/new.go"), /new/);
      assert.doesNotMatch(turns[1].news, /missing\/aim/);
    });
  });
}

it("copilot gets a rule once when it runs Claude Code's hook as well as its own", async (t) => {
  const root = newCheckout();
  planConnect(root, AGENTS.claude, LOCAL, false).draft.save();
  const turns = await converse(t, "copilot", root, [COMMAND_LINES.copilot.moves.read(join(root, "pay/a.go"))]);
  assert.equal(countIn(turns[1].text, RULES.pay), 1);
});
