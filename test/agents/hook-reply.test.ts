import assert from "node:assert/strict";
import { readdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import fc from "fast-check";
import { locate } from "../../src/agents/hook/locate.js";
import { Memory } from "../../src/agents/hook/memory.js";
import { replyTo } from "../../src/agents/hook/reply.js";
import { scratchFolder } from "../support/scratch.js";
import { rule } from "./support.js";

const conversation = { session: "s", subagent: "" };
const cwd = scratchFolder({ ".git/HEAD": "", "src/a.go": "", "lib/.git": "" });

/** A conversation, which gives the hook's raw reply to each call. */
function talk({ hold = false, host = "claude", root = cwd } = {}) {
  const memory = new Memory(scratchFolder(), conversation);
  return (rules, access = "read", file = "src/a.go", more = {}) => {
    const touches = [{ file, access, isThroughShell: more.isThroughShell }];
    const event = { kind: "file", host, name: "PreToolUse", isBeforeTool: true, conversation, cwd, touches, ...more };
    const governing = rules.map((each) => ({ paths: each.scope.length > 0 ? [file] : [], ...each }));
    return replyTo(event, { client: "acme", root, touches, rules: governing }, memory, hold);
  };
}
const contextIn = (reply) => reply?.hookSpecificOutput.additionalContext;

describe("the hook's reply", () => {
  it("gives each rule once, under its scope, and again when it is reworded", () => {
    const ask = talk();
    const first = rule("Wrap errors.", ["**/*.go"], { detail: "Use %w.", except: ["gen/**"] });
    const second = rule("Log in English.");
    assert.match(
      contextIn(ask([first])),
      /For `\*\*\/\*.go`, except `gen\/\*\*`:\n- Wrap errors\. \(convention; source: `guide.md`\)\n {2}Use %w\./,
    );
    assert.doesNotMatch(contextIn(ask([first, second])), /Wrap/);
    assert.equal(ask([first, second]), undefined);
    assert.match(contextIn(ask([{ ...first, statement: "Wrap every error." }])), /Wrap every/);
  });

  it("stays within 10,000 bytes, starts with the file's own rules, and keeps no backlog", () => {
    const sizes = fc.array(fc.tuple(fc.nat(3000), fc.nat(12_000)), { minLength: 1, maxLength: 25 });
    fc.assert(
      fc.property(sizes, fc.nat(900), fc.constantFrom("`", "é", "a` "), (pairs, pathLength, sign) => {
        const own = pairs.map(([a, b], at) => rule(`R${at}: ${sign.repeat(a)}`, ["a/**"], { detail: "d".repeat(b) }));
        const rules = [rule("R99: for all."), ...own];
        const ask = talk({ hold: true });
        const path = `n${"/p".repeat(pathLength)}`;
        const text = ask(rules, "write", path).hookSpecificOutput.permissionDecisionReason;
        assert.ok(Buffer.byteLength(text) <= 10_000);

        const shown = text.match(/R\d+/g);
        assert.deepEqual(shown, [...own.map((_, at) => `R${at}`), "R99"].slice(0, shown.length));
        assert.equal(shown.length + Number(/(\d+) more did not fit/.exec(text)?.[1] ?? 0), rules.length);
        assert.equal(ask(rules, "write", path), undefined);
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  it("holds a write that has unseen rules, once, and only when asked to", () => {
    const [pay, web] = [rule("Keep cents.", ["pay/**"]), rule("Name ids.", ["web/**"])];
    const ask = talk({ hold: true });
    assert.match(contextIn(ask([pay], "read", "pay/a.go")), /cents/);
    assert.equal(ask([pay], "write", "pay/a.go"), undefined);
    assert.match(
      ask([web], "write", "web/a.vue").hookSpecificOutput.permissionDecisionReason,
      /not made yet.*Name ids/s,
    );
    assert.equal(ask([web], "write", "web/a.vue"), undefined);
    assert.match(contextIn(talk()([web], "write", "web/a.vue")), /not shown before this change.*Name ids/s);
  });

  it("keeps the rules for after the tool where nothing can be added before it", () => {
    const after = { name: "AfterTool", isBeforeTool: false };
    const [gemini, cursor] = [talk({ host: "gemini", hold: true }), talk({ host: "cursor" })];
    assert.equal(gemini([rule("Be brief.")]), undefined);
    assert.match(contextIn(gemini([rule("Be brief.")], "read", "a", after)), /brief/);
    assert.equal(cursor([rule("Be brief.")], "write"), undefined);
    assert.match(cursor([rule("Be brief.")], "write", "a", after).additional_context, /brief/);
  });

  it("refuses in each agent's own words", () => {
    const refusal = (host, more = {}) => talk({ host, hold: true })([rule("Be brief.")], "write", "a", more);
    assert.deepEqual([refusal("gemini").decision, refusal("cursor").permission], ["deny", "deny"]);
    assert.match(refusal("cursor").agent_message, /brief/);
    assert.equal(refusal("copilot", { name: "" }).permissionDecision, "deny");
  });
});

describe("a rule of the repository's own rule files", () => {
  const files = {
    "CLAUDE.md": "See @docs/style.md and `@docs/quoted.md`.\n",
    "docs/style.md": "Indent with **tabs**.\n",
    "docs/quoted.md": "Quote strings.\n",
    "AGENTS.md": "Sign commits.\n",
    "src/CLAUDE.md": "Wrap errors.\n",
    ".claude/rules/go.md": '\ufeff---\r\npaths:\r\n  - "src/*.{go,mod}"\r\n---\r\nAvoid panics.\r\n',
    ".cursor/rules/all.mdc": "---\nglobs: web/**\nalwaysApply: true\n---\nPrefer records.\n",
  };
  const root = scratchFolder({
    ...files,
    ".claude/rules/aim-everywhere.md": "- Name things. (convention; source: `x.md`)\n",
  });
  const from = (source, statement) => rule(statement, [], { sources: [source] });
  const rules = [
    from("docs/style.md", "Indent with tabs."),
    from("docs/quoted.md", "Quote strings."),
    from("AGENTS.md", "Sign commits."),
    from("src/CLAUDE.md", "Wrap errors."),
    from(".claude/rules/go.md", "Avoid panics."),
    from(".cursor/rules/all.mdc", "Prefer records."),
    from("x.md", "Name things."),
    from("docs/style.md", "Reworded: indent with spaces."),
  ];
  const told = (options, ...call) =>
    JSON.stringify(talk({ root, ...options })(rules, ...call))
      .match(/(?<=\\n- )\w+/g)
      .join(" ");

  it("is left out once that agent has loaded it", () => {
    assert.equal(told({}), "Quote Sign Prefer Reworded");
    assert.equal(told({ host: "codex" }), "Indent Quote Wrap Avoid Prefer Name Reworded");
    assert.equal(
      told({ host: "cursor" }, "read", "a", { isBeforeTool: false }),
      "Indent Quote Wrap Avoid Name Reworded",
    );
  });

  it("is given when the agent would load it too late, or not at all", () => {
    const withScoped = "Quote Sign Wrap Avoid Prefer Reworded";
    assert.equal(told({ hold: true }, "write"), withScoped);
    assert.equal(told({}, "write", "src/a.go", { isThroughShell: true }), withScoped);
    assert.equal(told({}, "read", "web/a.go"), withScoped);
  });
});

describe("a conversation's memory", () => {
  it("gives a key to one of two racing runs", () => {
    const folder = scratchFolder();
    assert.deepEqual([...new Memory(folder, conversation).claim(["a", "b"])], ["a", "b"]);
    assert.deepEqual([...new Memory(folder, conversation).claim(["b", "c"])], ["c"]);
  });

  it("stays in its folder whatever the session's name, and is dropped when old", () => {
    const folder = scratchFolder();
    new Memory(folder, { session: "../../x", subagent: "/y" }).claim(["a"]);
    const before = readdirSync(folder);
    for (const name of before) utimesSync(join(folder, name), 0, 0);
    new Memory(folder, conversation).claim(["a"]);
    assert.equal(before.length, 2);
    assert.deepEqual(
      readdirSync(folder).filter((name) => before.includes(name)),
      ["swept"],
    );
  });
});

describe("a file's place", () => {
  it("is read from the top of the checkout, wherever the agent stands", () => {
    const link = join(scratchFolder(), "link");
    symlinkSync(cwd, link);
    assert.deepEqual(locate(join(cwd, "src"), join(link, "web/new.ts")), {
      root: cwd,
      path: "web/new.ts",
      isNested: false,
    });
    assert.deepEqual(locate(cwd, "lib/x.go"), { root: join(cwd, "lib"), path: "x.go", isNested: true });
    assert.equal(locate("D:\\work\\acme", "d:\\work\\acme\\src\\a.go").path, "src/a.go");
  });

  it("is none outside the project", () => {
    assert.equal(locate(cwd, join(scratchFolder(), "a.go")), undefined);
    assert.equal(locate(cwd, `${cwd}-other/a.go`), undefined);
    assert.equal(locate("D:\\work\\acme", "E:\\a.go"), undefined);
  });
});
