import assert from "node:assert/strict";
import { join } from "node:path";
import * as test from "node:test";
import { COMMAND_LINES } from "../../support/agents/command-lines.js";
import { REAL_AGENTS, RULES, startWorkplace } from "./workplace.js";

const { it } = test;
const { app, newCheckout, converse } = await startWorkplace(test);
const AT_ROOT = "Never indent with spaces.";
await app.call("addFact", { client: "acme", type: "constraint", statement: AT_ROOT, scope: ["./Makefile"] });

for (const name of REAL_AGENTS) {
  it(`${name} loads a private export's rules for every file, and the others no sooner than their files`, async (t) => {
    const root = newCheckout({ "old/pay/a.go": "one\n", "old/Makefile": "one\n", Makefile: "one\n" });
    const files = ["old/pay/a.go", "old/Makefile", "pay/a.go", "Makefile"];
    const script = files.map((file) => COMMAND_LINES[name].moves.read(join(root, file)));
    const setUp = ["export", "acme", "--format", name, "--private"];
    const turns = await converse(t, name, root, script, { setUp });

    assert.ok(turns[0].text.includes(RULES.everywhere));
    assert.ok(!turns[2].text.includes(RULES.pay));
    // Copilot reads a bare file name at any depth.
    assert.equal(turns[2].text.includes(AT_ROOT), name === "copilot");
    // Codex is only told which file to read.
    assert.ok(turns[3].text.includes(name === "codex" ? "pay/AGENTS.md" : RULES.pay));
    assert.ok(turns[4].text.includes(name === "codex" || name === "gemini" ? "aim-rules.md" : AT_ROOT));
  });
}
