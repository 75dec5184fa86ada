import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as test from "node:test";
import fc from "fast-check";
import { createLocalContext } from "../../src/services/context.js";
import { chooseFromCopy } from "../../src/services/rule-copy.js";
import { copyRules } from "../../src/services/rules.js";
import { startAim } from "../support/aim.js";
import { AIM } from "../support/command.js";
import { startEntra } from "../support/entra.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { startWorkplace } from "./commands.js";
import { checkout, filesOf, read, runGit } from "./support.js";

const { describe, it } = test;
const { run, newCheckout, local, remote, ...app } = await startWorkplace(test);
const server = await remote();

describe("aim connect", () => {
  it("finds the client from the remote, from any subfolder, and writes nothing on a dry run", async () => {
    const root = newCheckout({ "src/a.go": "" });
    const dry = await run(join(root, "src"), ["connect", "cursor", "--dry-run"]);
    assert.match(dry.stdout, /Would create .cursor\/mcp.json\n.*connected to acme \(github.com\/acme\/shop\)/s);
    assert.equal(runGit(root, "status", "--porcelain"), "");

    await run(join(root, "src"), ["connect", "Cursor"]);
    assert.deepEqual(JSON.parse(read(root, ".cursor/mcp.json")).mcpServers.aim.args.slice(-3), [
      "stdio",
      "--client",
      "acme",
    ]);
    await run(root, ["connect", "cursor", "--remove"], { ...local, AIM_URL: "http://127.0.0.1:1" });
    assert.deepEqual(filesOf(root), { "src/a.go": "" });
  });

  it("writes a server's address and never its key", async () => {
    const root = newCheckout();
    assert.equal((await run(root, ["connect", "claude"], server)).status, 0);
    const written = Object.values(filesOf(root)).join();
    assert.ok(written.includes(`${server.AIM_URL}/mcp`));
    assert.doesNotMatch(written, /aimk_|npx/);
  });

  it("takes a shim for aim, and no other program of that name", async () => {
    const commandWith = async (script) => {
      const [root, bin] = [newCheckout(), scratchFolder({ aim: `#!/bin/sh\n${script}\n` })];
      chmodSync(join(bin, "aim"), 0o755);
      await run(root, ["connect", "cursor"], { ...local, PATH: bin + delimiter + process.env.PATH });
      return JSON.parse(read(root, ".cursor/mcp.json")).mcpServers.aim.command;
    };
    assert.equal(await commandWith(`exec "${process.execPath}" "${AIM}" "$@"`), "aim");
    assert.equal(await commandWith("echo An experiment tracker"), process.execPath);
  });

  it("needs no key for a server that signs its users in, and only for such a server", async (t) => {
    const signingIn = await startAim(t, (await startEntra(t)).env);
    const keyless = { ...server, AIM_API_KEY: "", AIM_URL: (await signingIn.serve()).url };
    const root = newCheckout();
    assert.match((await run(root, ["connect", "claude"], keyless)).stderr, /with --client/);
    await run(root, ["connect", "claude", "--client", "acme"], keyless);
    assert.deepEqual(JSON.parse(read(root, ".mcp.json")).mcpServers.aim.headers, { "aim-client": "acme" });
    assert.match((await run(root, ["doctor"], keyless)).stdout, /failed +claude .*\n.*--oauth-client/);

    await run(root, ["connect", "claude", "--client", "acme", "--oauth-client", "app"], keyless);
    const { status, stdout } = await run(root, ["doctor"], keyless);
    assert.equal(status, 0);
    assert.match(stdout, /ok +sign-in.*warning +key.*ok +claude/s);
    assert.match((await run(root, ["connect", "claude", "--sign-in"], server)).stderr, /set up for Entra/);
  });

  it("takes the client that ingested the repository, and never guesses one", async () => {
    const root = checkout({ "AGENTS.md": "- Never push on a Friday.\n" }, "https://example.com/rival/site.git");
    const lost = await run(root, ["connect", "codex"]);
    assert.equal(lost.status, 1);
    assert.match(
      lost.stderr,
      /None of your clients has the repository example.com\/rival\/site. Name it with --client/,
    );
    await app.ingest("rival", root);
    assert.equal(JSON.parse((await run(root, ["connect", "codex", "--json"])).stdout).client, "rival");
  });
});

describe("aim doctor", () => {
  const examine = async (root, env, ...args) => {
    const { status, stdout } = await run(root, ["doctor", "--json", ...args], env);
    const { checks } = JSON.parse(stdout);
    const failed = checks
      .filter((check) => check.status === "failed")
      .map(({ link, detail, mend }) => `${link}: ${detail} ${mend}`);
    assert.equal(status, failed.length > 0 ? 1 : 0);
    return { links: checks.map(({ link }) => link), failed: failed.join("\n") };
  };

  it("passes a sound connection, and names the link that breaks", async () => {
    const root = newCheckout();
    assert.match((await examine(root, server)).failed, /^configuration: no agent is connected.*aim connect/);
    await run(root, ["connect", "claude", "--private", "--hold"], server);
    assert.deepEqual(await examine(root, server), {
      links: ["server", "key", "remote", "membership", "facts", "claude"],
      failed: "",
    });

    const outsider = { ...server, AIM_API_KEY: await app.keyFor("bob") };
    assert.match((await examine(root, outsider)).failed, /^membership: .*aim member add acme bob/);
    assert.match((await examine(root, { ...server, AIM_API_KEY: "aimk_wrong" })).failed, /^key: /);
    assert.match((await examine(root, local)).failed, /^server: .*AIM_URL is not set/);
    writeFiles(root, { ".claude/settings.local.json": "{}" });
    assert.match((await examine(root, server)).failed, /lacks the hook.*aim connect claude --client acme --private/);
  });

  it("fails on a setting that would stop the agent", async () => {
    for (const [agent, path, change, cause] of [
      ["claude", ".claude/settings.local.json", () => '{"disableAllHooks":true}', /turns off the hook/],
      ["claude", ".claude/settings.local.json", () => '{"disabledMcpjsonServers":["aim"]}', /turns off the server/],
      ["claude", ".mcp.json", (text) => `// Ours\n${text}`, /has a comment/],
      ["codex", ".codex/config.toml", (text) => `${text}enabled = false\n`, /turns off the server/],
      [
        "gemini",
        ".gemini/settings.json",
        (text) => text.replaceAll("--store /", "--store /old/"),
        /hook that uses another store/,
      ],
    ]) {
      const root = newCheckout();
      await run(root, ["connect", agent]);
      writeFiles(root, { [path]: change(filesOf(root)[path]) });
      assert.match((await examine(root, local)).failed, cause);
    }
  });

  it("sees a missing store, another client's name and a command that is gone", async () => {
    const entry = {
      command: "/gone/aim",
      args: ["stdio", "--client", "rival"],
      env: { AIM_DATABASE_URL: app.databaseUrl },
    };
    const root = newCheckout({ ".cursor/mcp.json": JSON.stringify({ mcpServers: { aim: entry } }) });
    assert.match(
      (await examine(root, local)).failed,
      /names the client rival, not acme.*\/gone\/aim, which is not on this machine/,
    );
    const nowhere = scratchFolder();
    assert.match(
      (await examine(root, { ...local, AIM_DATABASE_URL: join(nowhere, "x.db") })).failed,
      /^store: there is none/,
    );
    assert.deepEqual(filesOf(nowhere), {});
  });
});

describe("aim export", () => {
  it("writes the same files from a store and a server, and --check fails once a fact is rejected", async (t) => {
    const [here, there] = [scratchFolder(), join(scratchFolder(), "new")];
    const args = (out) => ["export", "acme", "--format", "claude", "--out", out];
    await Promise.all([run(here, args(here)), run(here, args(there), server)]);
    const files = filesOf(here);
    assert.equal(Object.keys(files).length, 3);
    assert.deepEqual(filesOf(there), files);
    assert.equal((await run(here, [...args(here), "--check"])).status, 0);

    const { id } = (await app.facts("acme")).find(({ statement }) => statement.includes("inline"));
    await app.call("editFact", { client: "acme", id, status: "rejected" });
    t.after(() => app.call("editFact", { client: "acme", id, status: "approved" }));
    const drift = await run(here, [...args(here), "--check"]);
    assert.equal(drift.status, 1);
    assert.match(drift.stdout, /Would delete .claude\/rules\/aim-web-/);
    assert.deepEqual(filesOf(here), files);
  });
});

describe("a repository's rules", () => {
  it("leave out those of the client's other repositories, and a fork counts as its parent", async () => {
    await app.call("addClient", { client: "two", repos: ["example.com/two/api", "example.com/two/web"] });
    for (const name of ["api", "web"])
      await app.ingest("two", scratchFolder({ "AGENTS.md": `- Never deploy the ${name} on Fridays.\n` }), {
        repo: `example.com/two/${name}`,
      });
    const ask = (remotes) => app.call("rules", { client: "two", remotes });
    assert.deepEqual(
      (await ask(["example.com/me/api"])).rules.map(({ statement }) => statement),
      ["Never deploy the api on Fridays."],
    );
    assert.equal((await ask([])).rules.length, 2);
    assert.match((await ask(["example.com/two/docs"])).hint, /is not a repository of two/);
  });
});

describe("aim conventions --changed", () => {
  const root = writeFiles(newCheckout({ "web/kept.vue": "" }), {
    "services/pay/a.go": "",
    "services/pay/b.go": "",
    "notes.txt": "",
  });

  it("gives each rule once, under the changed files that it governs", async () => {
    const { stdout } = await run(root, ["conventions", "acme", "--changed"]);
    assert.match(
      stdout,
      /## `services\/pay\/a.go`, `services\/pay\/b.go`\n\n- Always keep amounts in cents.*## Every file\n\n- Always write log/s,
    );
    assert.equal(stdout.match(/^- /gm).length, 2);
    const { files, rules } = JSON.parse(
      (await run(root, ["conventions", "acme", "--changed", "main", "--json"], server)).stdout,
    );
    assert.equal(files.length, 3);
    assert.deepEqual(rules.map(({ paths }) => paths.length).sort(), [0, 2]);
  });

  it("needs a path or a diff, not both", async () => {
    for (const args of [[], ["a.go", "--changed"]])
      assert.equal((await run(root, ["conventions", "acme", ...args])).status, 2);
  });
});

it("loads the parsers of agents' files only for a command that needs them", async () => {
  const loaded = async (args) => (await run(newCheckout(), args, { ...local, NODE_DEBUG: "esm" })).stderr;
  const parsers = /jsonc-parser|toml-eslint-parser/;

  assert.match(await loaded(["connect", "codex", "--dry-run"]), parsers);
  assert.doesNotMatch(await loaded(["conventions", "acme", "web/a.ts"]), parsers);
});

it("the hook's copy gives what the store does, for any files", async () => {
  await app.call("addClient", { client: "many", repos: ["example.com/many/api", "example.com/many/web"] });
  const scopes = [[], ["a/**"], ["**/*.{ts,go}"], ["a/b/**", "./x.ts"], ["B/*.go"]];
  // The front matter gives the scope, which would otherwise be inferred from the names.
  const guide = (name) =>
    `---\napplyTo: "**/*.{ts,go,md}"\n---\n${Array.from({ length: 45 }, (_, at) => `- Never call \`${name}${at}\` in a loop.\n`).join("")}`;
  const ruleFile = ".github/instructions/loops.instructions.md";
  for (const name of ["api", "web"])
    await app.ingest("many", scratchFolder({ [ruleFile]: guide(name) }), { repo: `example.com/many/${name}` });
  for (const [at, scope] of scopes.entries())
    await app.call("addFact", {
      client: "many",
      type: "pitfall",
      statement: `Mind ${at}.`,
      scope,
      except: ["**/b/x.go"],
    });
  // A procedure governs no file.
  const release = "# How to release\n\n1. Run `make build`.\n2. Tag the commit.\n3. Push the tag.\n";
  await app.ingest("many", scratchFolder({ "runbooks/release.md": release }));

  const remotes = ["example.com/many/api"];
  const copy = JSON.parse(JSON.stringify(await copyRules(createLocalContext(app.aim), "many", remotes)));
  const path = fc
    .tuple(fc.array(fc.constantFrom("a/", "b/"), { maxLength: 2 }), fc.constantFrom("x.ts", "x.go", "y.md"))
    .map((parts) => parts.flat().join(""));
  await fc.assert(
    fc.asyncProperty(fc.array(path, { minLength: 1, maxLength: 3 }), async (paths) => {
      const { rules } = await app.call("rules", { client: "many", remotes, paths });
      assert.ok(rules.length > 10);
      assert.equal(JSON.stringify(chooseFromCopy(copy, paths).rules), JSON.stringify(rules));
    }),
    { seed: 15, numRuns: 60 },
  );

  const { rules } = await app.call("rules", { client: "many", remotes });
  assert.equal(rules.length, 51);
  const page = await app.call("rules", { client: "many", remotes, paths: ["a/b/x.ts", "b/y.go"] });
  const listIds = (some) => some.map(({ id }) => id).sort();
  assert.ok(rules.some(({ governs }) => !governs));
  assert.deepEqual(
    listIds(page.rules).filter((id) => !listIds(rules.filter(({ governs }) => governs)).includes(id)),
    [],
  );
});
