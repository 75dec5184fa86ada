import assert from "node:assert/strict";
import { chmodSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { inspectConnection } from "../../src/agents/connect/inspect.js";
import { planConnect, planDisconnect } from "../../src/agents/connect/plan.js";
import { readToml } from "../../src/agents/files/toml.js";
import { AGENT_NAMES } from "../../src/agents/names.js";
import { AGENTS } from "../../src/agents/registry.js";
import { AIM } from "../support/command.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { checkout, commitAll, filesOf, LOCAL, REMOTE, read, runGit } from "./support.js";

process.env.CLAUDE_CONFIG_DIR = scratchFolder();

function connect(root, name, connection = LOCAL, isPrivate = false) {
  const plan = planConnect(root, AGENTS[name], connection, isPrivate);
  plan.draft.save();
  return plan;
}
const disconnect = (root, name, isPrivate = false) => planDisconnect(root, AGENTS[name], isPrivate).draft.save();
const json = (root, path) => JSON.parse(read(root, path));
const variable = (name) => `\${${name}}`;

const PEOPLES_FILES = {
  ".mcp.json": '{\n    "mcpServers": {\n        "db": { "command": "db-mcp" }\n    }\n}',
  ".claude/settings.json":
    '{"permissions":{"deny":["Read(.env)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"./check"}]}]}}\n',
  ".cursor/mcp.json": '{\n  "mcpServers": {}\n}\n',
  ".vscode/mcp.json":
    '\ufeff// Ours\r\n{\r\n\t"servers": {\r\n\t\t"db": { "command": "db-mcp" }, // read-only\r\n\t\t/* more later */\r\n\t},\r\n}\r\n',
  ".codex/config.toml": '# Team\nmodel = "small" # cheap\n\n[mcp_servers.db]\ncommand = "db-mcp"\n# the end',
  ".gemini/settings.json": "",
  "AGENTS.md": "# Équipe\r\n\r\nÉcris des tests.",
  "GEMINI.md": "Be brief.\n\n\n",
};

for (const name of AGENT_NAMES) {
  describe(`connecting ${name}`, () => {
    it("names the client and the repository, and a second run changes nothing", () => {
      const root = checkout();
      connect(root, name);
      const text = Object.values(filesOf(root)).join("\n");
      assert.match(text, /`client: "acme"` and `repo: "github.com\/acme\/shop"`/);
      assert.match(text, /"stdio",\s+"--client",\s+"acme"/);
      assert.deepEqual(connect(root, name).draft.changes, []);
    });

    it("leaves nothing behind once removed", () => {
      const root = checkout();
      connect(root, name, REMOTE);
      disconnect(root, name);
      assert.deepEqual(readdirSync(root), [".git"]);
    });

    it("gives people's files back byte for byte, even after switching to a server", () => {
      const root = checkout(PEOPLES_FILES);
      connect(root, name);
      connect(root, name, REMOTE);
      const connected = Object.values(filesOf(root)).join("\n");
      assert.doesNotMatch(connected, /stdio/);
      for (const kept of ["// read-only", "/* more later */", "# cheap", "# the end"])
        assert.ok(connected.includes(kept));
      disconnect(root, name);
      assert.deepEqual(filesOf(root), PEOPLES_FILES);
    });

    it("shows git nothing when private, until connected the shared way", () => {
      const root = checkout({ "AGENTS.md": "Ours.\n", "GEMINI.md": "Ours.\n" });
      const exclude = read(root, ".git/info/exclude");
      connect(root, name, LOCAL, true);
      assert.ok(Object.keys(filesOf(root)).length > 2);
      assert.equal(runGit(root, "status", "--porcelain"), "");
      connect(root, name);
      assert.equal(read(root, ".git/info/exclude"), exclude);
      assert.equal(filesOf(root)[".claude/settings.local.json"], undefined);
    });
  });
}

describe("a connection to a server", () => {
  it("refers to the key in each agent's own way", () => {
    const root = checkout();
    for (const name of AGENT_NAMES) connect(root, name, REMOTE);
    const url = "https://aim.example.com/mcp";
    const bearer = (name) => ({ Authorization: `Bearer ${variable(name)}`, "aim-client": "acme" });
    for (const path of [".mcp.json", ".gemini/settings.json", ".github/mcp.json"])
      assert.deepEqual(json(root, path).mcpServers.aim, { type: "http", url, headers: bearer("AIM_API_KEY") });
    assert.deepEqual(json(root, ".cursor/mcp.json").mcpServers.aim, { url, headers: bearer("env:AIM_API_KEY") });
    assert.deepEqual(json(root, ".vscode/mcp.json").servers.aim.headers, bearer("input:aim-key"));
    assert.equal(json(root, ".vscode/mcp.json").inputs[0].password, true);
    assert.deepEqual(readToml(read(root, ".codex/config.toml"), ["mcp_servers", "aim"]), {
      url,
      bearer_token_env_var: "AIM_API_KEY",
      http_headers: { "aim-client": "acme" },
    });
  });

  it("sends no key when the agent signs in, and names the client and scopes in each agent's own way", () => {
    const root = checkout();
    const signingIn = { ...REMOTE, origin: { ...REMOTE.origin, signIn: { scope: "api://x/access", clientId: "app" } } };
    for (const connection of [REMOTE, signingIn]) for (const name of AGENT_NAMES) connect(root, name, connection);
    assert.doesNotMatch(Object.values(filesOf(root)).join(), /Authorization|AIM_API_KEY|aim-key/);
    const scopes = ["api://x/access", "offline_access"];
    assert.deepEqual(json(root, ".mcp.json").mcpServers.aim.oauth, {
      clientId: "app",
      callbackPort: 8787,
      scopes: scopes.join(" "),
    });
    assert.deepEqual(json(root, ".cursor/mcp.json").mcpServers.aim.auth, { CLIENT_ID: "app", scopes });
    assert.deepEqual(json(root, ".gemini/settings.json").mcpServers.aim.oauth.scopes, scopes);
    assert.equal(json(root, ".github/mcp.json").mcpServers.aim.oauthClientId, "app");
    assert.equal(readToml(read(root, ".codex/config.toml"), ["mcp_servers", "aim", "oauth", "client_id"]), "app");
  });

  it("takes a pasted key out of the file, and keeps the user's other settings", () => {
    const aim = { httpUrl: "http://old/mcp", timeout: 9, headers: { Authorization: "Bearer aimk_x", "X-Team": "a" } };
    const root = checkout({ ".gemini/settings.json": JSON.stringify({ mcpServers: { aim } }) });
    connect(root, "gemini", REMOTE);
    assert.deepEqual(json(root, ".gemini/settings.json").mcpServers.aim, {
      type: "http",
      url: "https://aim.example.com/mcp",
      timeout: 9,
      headers: { "X-Team": "a", "aim-client": "acme", Authorization: `Bearer ${variable("AIM_API_KEY")}` },
    });
  });
});

describe("a connection to a store", () => {
  it("names a store's file, quoted for the hook's shell", () => {
    const root = checkout();
    connect(root, "claude", { ...LOCAL, origin: { kind: "store", file: "/data/l'an $X/aim.db" }, hold: true });
    assert.deepEqual(json(root, ".mcp.json").mcpServers.aim.env, { AIM_DATABASE_URL: "/data/l'an $X/aim.db" });
    assert.equal(
      json(root, ".claude/settings.json").hooks.PreToolUse[0].hooks[0].command,
      `aim hook --client acme --repo github.com/acme/shop --store '/data/l'"'"'an $X/aim.db' --hold ; exit 0`,
    );
  });

  it("only refers to a database's address, and keeps the variables of a table written by Codex", () => {
    const table =
      '[mcp_servers.aim]\ncommand = "aim"\nargs = ["stdio"]\n\n[mcp_servers.aim.env]\nAIM_ANSWER_LIMIT = "9000"\n';
    const root = checkout({ ".codex/config.toml": `${table}\n# Next\n[tui]\nbell = true\n` });
    connect(root, "codex", { ...LOCAL, origin: { kind: "database" } });
    assert.deepEqual(readToml(read(root, ".codex/config.toml"), ["mcp_servers", "aim"]), {
      command: "aim",
      args: ["stdio", "--client", "acme"],
      env: { AIM_ANSWER_LIMIT: "9000" },
      env_vars: ["AIM_DATABASE_URL"],
    });
    disconnect(root, "codex");
    assert.equal(read(root, ".codex/config.toml"), "# Next\n[tui]\nbell = true\n");
  });
});

describe("the hook", () => {
  it("replaces that of an earlier release, and keeps a matcher that the user chose", () => {
    const hooks = [{ type: "command", command: "aim hook --client acme || exit 0" }];
    const earlier = {
      PreToolUse: [{ matcher: "Read|Edit|MultiEdit|Write|NotebookEdit", hooks }],
      PreCompact: [{ matcher: "auto", hooks }],
    };
    const root = checkout({ ".claude/settings.json": JSON.stringify({ hooks: earlier }) });
    connect(root, "claude");
    const { PreToolUse, PreCompact } = json(root, ".claude/settings.json").hooks;
    assert.deepEqual([PreToolUse.length, PreCompact[0].matcher], [1, "auto"]);
    assert.match(PreToolUse[0].matcher, /Bash/);
    assert.ok(!read(root, ".claude/settings.json").includes("||"));
  });

  it("runs before Cursor's tools only to hold them, beside the team's own hooks", () => {
    const team = { ".cursor/hooks.json": '{"version":1,"hooks":{"preToolUse":[{"command":"./check"}]}}' };
    const root = checkout(team);
    const countBefore = () => json(root, ".cursor/hooks.json").hooks.preToolUse.length;
    connect(root, "cursor", { ...LOCAL, hold: true });
    assert.equal(countBefore(), 2);
    connect(root, "cursor");
    assert.equal(countBefore(), 1);
    assert.match(json(root, ".cursor/hooks.json").hooks.postToolUse[0].command, /^aim hook/);
    disconnect(root, "cursor");
    assert.deepEqual(filesOf(root), team);
  });
});

describe("a private connection", () => {
  it("uses Claude Code's own settings when git tracks .mcp.json", () => {
    const root = checkout({ ".mcp.json": "{}\n" });
    const home = writeFiles(process.env.CLAUDE_CONFIG_DIR, { ".claude.json": '{\n  "theme": "dark"\n}' });
    chmodSync(join(home, ".claude.json"), 0o600);
    connect(root, "claude", LOCAL, true);
    assert.equal(json(home, ".claude.json").projects[root].mcpServers.aim.command, "aim");
    assert.equal(statSync(join(home, ".claude.json")).mode & 0o777, 0o600);
    assert.equal(runGit(root, "status", "--porcelain"), "");
    disconnect(root, "claude");
    assert.equal(read(home, ".claude.json"), '{\n  "theme": "dark"\n}');
  });

  it("says so when it leaves out a pointer, and refuses when the server has no place", () => {
    const root = checkout({ "AGENTS.md": "Ours.\n", ".cursor/mcp.json": "{}" });
    assert.match(connect(root, "codex", LOCAL, true).notes.join(), /Git tracks AGENTS.md/);
    assert.throws(() => connect(root, "cursor", LOCAL, true), /git tracks .cursor\/mcp.json/);
  });

  it("works in a linked worktree", () => {
    const tree = join(scratchFolder(), "tree");
    runGit(checkout(), "worktree", "add", "--quiet", tree);
    connect(tree, "cursor", LOCAL, true);
    assert.equal(runGit(tree, "status", "--porcelain", "--ignored"), "!! .cursor/\n");
  });
});

describe("files that AIM must not write", () => {
  const refusals = [
    [
      "claude",
      ".claude/settings.json",
      '{\n"hooks": {\n',
      /settings.json is not valid JSON \(line 3: close brace expected/,
    ],
    ["claude", ".claude/settings.json", '{"hooks": {"PreToolUse": {}}}', /should hold an array at "hooks.PreToolUse"/],
    ["claude", ".claude/rules/aim.md", "My own aims.\n", /aim.md exists and was not written by aim connect/],
    ["cursor", ".cursor/mcp.json", "[]", /should hold an object at its top/],
    ["cursor", ".cursor/mcp.json", '{"mcpServers":{"aim":{"command":"aimstack"}}}', /another server named aim/],
    ["codex", ".codex/config.toml", "model = small\n", /config.toml is not valid TOML \(line 1/],
    ["codex", ".codex/config.toml", 'mcp_servers = { db = { command = "x" } }\n', /inline/],
    ["codex", "AGENTS.md", Buffer.from("Écris.", "latin1"), /AGENTS.md is not saved as UTF-8/],
    ["gemini", "GEMINI.md", "<!-- aim:begin pointer -->\nMine.\n", /don't make one pair/],
    ["gemini", "GEMINI.md/x", "", /GEMINI.md is not a file/],
  ];
  for (const [name, path, content, message] of refusals) {
    it(`are left alone, and nothing else is written: ${message.source}`, () => {
      const root = checkout({ [path]: content });
      assert.throws(() => connect(root, name), { name: "AimError", message });
      assert.equal(runGit(root, "status", "--porcelain"), "");
    });
  }

  it("include those behind a link out of the repository, or into git's folder", () => {
    const outside = scratchFolder({ "notes.md": "Mine.\n" });
    const root = checkout();
    symlinkSync(outside, join(root, ".cursor"));
    symlinkSync(join(outside, "notes.md"), join(root, "AGENTS.md"));
    symlinkSync(join(outside, "missing.json"), join(root, ".mcp.json"));
    symlinkSync(".git/config", join(root, "GEMINI.md"));
    for (const name of ["cursor", "codex", "claude", "gemini"])
      assert.throws(() => connect(root, name), /through a link/);
    assert.deepEqual(filesOf(outside), { "notes.md": "Mine.\n" });
  });
});

describe("people's habits", () => {
  it("keeps a link inside the repository, and writes one pointer through both names", () => {
    const root = checkout({ "AGENTS.md": "Ours.\n" });
    symlinkSync("AGENTS.md", join(root, "GEMINI.md"));
    connect(root, "codex");
    connect(root, "gemini");
    assert.ok(lstatSync(join(root, "GEMINI.md")).isSymbolicLink());
    assert.equal(read(root, "AGENTS.md").split("aim:begin").length, 2);
  });

  it("keeps what was written after connecting, in a teammate's clone too", () => {
    const root = checkout({ "AGENTS.md": "Before.\n" });
    connect(root, "codex");
    writeFiles(root, { "AGENTS.md": `${read(root, "AGENTS.md")}\nAfter.\n` });
    commitAll(root);
    const clone = join(scratchFolder(), "clone");
    mkdirSync(clone);
    runGit(clone, "clone", "--quiet", root, ".");
    disconnect(clone, "codex");
    assert.deepEqual(filesOf(clone), { "AGENTS.md": "Before.\n\nAfter.\n" });
  });

  it("points Codex from the override that it reads instead of AGENTS.md", () => {
    const root = checkout({ "AGENTS.override.md": "Ours.\n" });
    connect(root, "codex");
    assert.match(read(root, "AGENTS.override.md"), /client: "acme"/);
  });
});

describe("inspecting a connection to a server", () => {
  const faultsOf = (name, connection) => {
    const root = checkout();
    connect(root, name, connection);
    return inspectConnection(root, AGENTS[name], REMOTE)?.faults;
  };

  it("sees another client's name in a header", () => {
    assert.equal(
      faultsOf("codex", { ...REMOTE, client: "rival" })[0],
      ".codex/config.toml names the client rival, not acme",
    );
    assert.equal(
      faultsOf("cursor", { ...REMOTE, client: "rival" })[0],
      ".cursor/mcp.json names the client rival, not acme",
    );
  });

  it("sees a hook that can no longer start", () => {
    const folder = scratchFolder({ "l'outil aim/aim.js": "" });
    const through = (script) => faultsOf("claude", { ...REMOTE, launcher: [process.execPath, join(folder, script)] });
    assert.deepEqual(through("l'outil aim/aim.js"), []);
    assert.match(
      through("l'ancien aim/aim.js").join(),
      /^.claude\/settings.json starts .*l'ancien aim.aim.js, which is gone$/,
    );
  });
});

describe("a file that two agents read", () => {
  const connectedIn = (root) => AGENT_NAMES.filter((name) => inspectConnection(root, AGENTS[name], REMOTE));
  const connection = { ...REMOTE, launcher: [process.execPath, AIM] };
  const team = { ".mcp.json": PEOPLES_FILES[".mcp.json"] };

  for (const [first, last] of [
    ["claude", "copilot"],
    ["copilot", "claude"],
  ])
    it(`keeps the server for ${last} once ${first} is removed`, () => {
      const root = checkout(team);
      connect(root, first, connection);
      assert.deepEqual(Object.keys(json(root, ".mcp.json").mcpServers), ["db", "aim"]);
      assert.deepEqual(connectedIn(root), [first]);

      connect(root, last, connection);
      disconnect(root, first);
      assert.deepEqual(connectedIn(root), [last]);
      assert.deepEqual(inspectConnection(root, AGENTS[last], REMOTE)?.faults, []);
      disconnect(root, last);
      assert.deepEqual(filesOf(root), team);
    });

  it("goes with Claude Code when Copilot can do without it", () => {
    const root = checkout();
    connect(root, "copilot", REMOTE, true);
    connect(root, "claude", REMOTE, true);
    disconnect(root, "claude");
    assert.equal(filesOf(root)[".mcp.json"], undefined);
    assert.equal(runGit(root, "status", "--porcelain"), "");
  });

  it("is not touched by removing an agent that was never connected", () => {
    const root = checkout({ ".mcp.json": '{"mcpServers":{"aim":{"url":"https://aim.example.com/mcp"}}}' });
    disconnect(root, "copilot");
    assert.equal(runGit(root, "status", "--porcelain"), "");
  });

  it("keeps the pointer behind a link until both are removed", () => {
    const root = checkout({ "AGENTS.md": "Ours.\n" });
    symlinkSync("AGENTS.md", join(root, "GEMINI.md"));
    connect(root, "codex");
    connect(root, "gemini");
    disconnect(root, "gemini");
    assert.match(read(root, "AGENTS.md"), /client: "acme"/);
    disconnect(root, "codex");
    assert.equal(read(root, "AGENTS.md"), "Ours.\n");
  });
});

it("tells that Codex takes a worktree's hooks from the main checkout, until that is connected", () => {
  const [main, tree] = [checkout(), join(scratchFolder(), "tree")];
  runGit(main, "worktree", "add", "--quiet", tree);
  const connectIn = (root) => {
    const { draft, notes } = planConnect(root, AGENTS.codex, LOCAL, true);
    draft.save();
    return notes.join();
  };
  const listBlockers = () => inspectConnection(tree, AGENTS.codex, LOCAL).blockers.join();
  assert.match(connectIn(tree), /main checkout/);
  assert.match(listBlockers(), /hooks.json is not read/);
  assert.equal(connectIn(main), "");
  assert.equal(connectIn(tree), "");
  assert.equal(listBlockers(), "");
});
