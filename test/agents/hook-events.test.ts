import assert from "node:assert/strict";
import { relative, resolve } from "node:path";
import { describe, it } from "node:test";
import fc from "fast-check";
import { parseEvent } from "../../src/agents/hook/event.js";
import { splitCommands } from "../../src/agents/hook/shell-commands.js";
import { findShellTouches } from "../../src/agents/hook/shell-touches.js";
import { quoteForShell } from "../../src/common/shell.js";
import { scratchFolder } from "../support/scratch.js";

const cwd = scratchFolder({ "src/a.go": "", "src/b.go": "", "src/my file.ts": "", "README.md": "" });
const summarise = (touches) =>
  touches.map(({ file, access }) => `${access} ${relative(cwd, resolve(cwd, file))}`).join(", ");
const PATCH =
  "*** Begin Patch\n*** Update File: src/a.go\n*** Move to: src/c.go\n@@\n-*** Add File: no.go\n*** End Patch";

describe("an event", () => {
  const claude = { session_id: "s", cwd, hook_event_name: "PreToolUse", tool_use_id: "1" };
  const copilot = { session_id: "s", cwd, hook_event_name: "PreToolUse", timestamp: "2026-01-01T00:00:00Z" };
  const vscode = { ...copilot, tool_use_id: "1" };
  const gemini = { ...copilot, hook_event_name: "AfterTool" };
  const cursor = { conversation_id: "s", workspace_roots: [cwd], hook_event_name: "postToolUse", cursor_version: "3" };
  const call = (tool_name, tool_input) => ({ tool_name, tool_input });

  for (const [expected, event] of [
    ["claude before: write a.ipynb", { ...claude, ...call("NotebookEdit", { notebook_path: "a.ipynb" }) }],
    ["claude before: read src/a.go", { ...claude, tool_input: { file_path: "src/a.go" } }],
    [
      "codex before: write src/a.go, write src/c.go",
      { ...claude, turn_id: "1", ...call("apply_patch", { command: PATCH }) },
    ],
    [
      "codex before: read src/a.go",
      { ...claude, turn_id: "1", ...call("shell", { command: ["bash", "-lc", "cat src/a.go"] }) },
    ],
    ["copilot before: read src/a.go", { ...copilot, ...call("Read", { path: "src/a.go" }) }],
    ["copilot before: write src/a.go, write src/c.go", { ...copilot, ...call("Edit", PATCH) }],
    ["copilot before: write x.go", { sessionId: "s", cwd, toolName: "create", toolArgs: '{"path":"x.go"}' }],
    ["copilot after: read x.go", { sessionId: "s", cwd, toolName: "view", toolArgs: { path: "x.go" }, toolResult: {} }],
    ["vscode before: read src/a.go", { ...vscode, ...call("read_file", { filePath: "src/a.go" }) }],
    [
      "vscode before: write a, write b",
      { ...vscode, ...call("multi_replace_string_in_file", { replacements: [{ filePath: "a" }, { filePath: "b" }] }) },
    ],
    ["vscode before: write a", { ...vscode, ...call("editFiles", { files: ["a"] }) }],
    [
      "gemini after: read src/a.go",
      { ...gemini, ...call("run_shell_command", { command: "cat a.go", dir_path: "src" }) },
    ],
    ["gemini before: write a", { ...gemini, hook_event_name: "BeforeTool", ...call("replace", { file_path: "a" }) }],
    ["cursor after: read src/a.go", { ...cursor, ...call("Read", { file_path: "src/a.go" }) }],
  ])
    it(`is read as ${expected}`, () => {
      const { host, isBeforeTool, touches } = parseEvent(`\ufeff${JSON.stringify(event)}\r\n`);
      assert.equal(`${host} ${isBeforeTool ? "before" : "after"}: ${summarise(touches)}`, expected);
    });

  it("is ignored for a tool that only has a path, since VS Code sends them all", () => {
    for (const tool of ["list_dir", "Grep", "mcp_files_read"])
      assert.equal(parseEvent(JSON.stringify({ ...vscode, ...call(tool, { path: "src/a.go" }) })), undefined);
  });

  it("tells when the conversation loses what it was told", () => {
    const kindOf = (event) => parseEvent(JSON.stringify({ session_id: "s", ...event }))?.kind;
    assert.equal(kindOf({ hook_event_name: "preCompact" }), "forget");
    assert.equal(kindOf({ trigger: "auto" }), "forget");
    assert.equal(kindOf({ hook_event_name: "PreCompress", trigger: "manual" }), "forget");
    assert.equal(kindOf({ hook_event_name: "PreCompress", trigger: "auto" }), undefined);
    assert.equal(kindOf({ hook_event_name: "SessionStart", source: "resume" }), undefined);
  });

  it("gives the facts that `conventions` showed, and not those that it only named", () => {
    const tool_output = JSON.stringify([
      { text: JSON.stringify({ id: "acme:pitfall:0a", conflicts: ["acme:pitfall:0b"] }) },
    ]);
    const event = parseEvent(JSON.stringify({ ...cursor, tool_name: "MCP:conventions", tool_output }));
    assert.deepEqual(event.factIds, ["acme:pitfall:0a"]);
  });
});

describe("a shell command", () => {
  for (const [command, expected] of [
    ["cat src/a.go | head -5 2>&1", "read src/a.go"],
    ["sed -n '1,20p' \"src/my file.ts\"; nl src/my\\ file.ts", "read src/my file.ts, read src/my file.ts"],
    ["cd src && LC_ALL=C sed -Ei.bak 's/a/b/' a.go", "write src/a.go"],
    ["perl -pi -e 's/a/b/' src/*.go", "write src/a.go, write src/b.go"],
    ["cat > src/new.go <<'END'\ncat src/a.go > no.go\nit's\nEND\ntail README.md", "write src/new.go, read README.md"],
    ["echo 'a > b' | tee -a src/log.go # cat src/a.go", "write src/log.go"],
    ["sort <src/a.go >>src/b.go", "write src/b.go, read src/a.go"],
    ["cp README.md src; git mv src/a.go src/z.go", "write src/README.md, write src/z.go"],
    ["python3 - <<PY\np = 'src/a.go'\nopen(p, 'w').write('x')\nPY", "write src/a.go"],
    ["node -e \"console.log(fs.readFileSync('src/a.go'))\"", "read src/a.go"],
    [`apply_patch <<'EOF'\n${PATCH}\nEOF`, "write src/a.go, write src/c.go"],
    ["git apply <<EOF\n--- a/src/a.go\n+++ b/src/a.go\nEOF", "write src/a.go"],
    ["Get-Content src/a.go | Set-Content -Encoding utf8 -Path src/c.go", "read src/a.go, write src/c.go"],
    ["bash -lc 'grep -n x \\\n src/a.go src'", "read src/a.go"],
    ["go test src/a.go && git add src/a.go && ls src/b.go && cat missing.go", ""],
    ['echo x > "$OUT" 2>$null', ""],
  ])
    it(`${JSON.stringify(command)}: ${expected || "nothing"}`, () =>
      assert.equal(summarise(findShellTouches(command, cwd)), expected));

  it("gives back any words that were quoted", () => {
    const word = fc.string({ unit: fc.constantFrom(..."a '\"\\\n;|&<>#`$()é"), minLength: 1 });
    fc.assert(
      fc.property(fc.array(word), (words) =>
        assert.deepEqual(splitCommands(words.map(quoteForShell).join(" "))[0].words, words),
      ),
      { seed: 15, numRuns: 500 },
    );
  });

  it("is read without error, however broken or long", () => {
    const piece = fc.constantFrom(
      "cat",
      "cd",
      "sh",
      "cp",
      "tee",
      "src/a.go",
      "src/a.go/*",
      "<<",
      "E",
      "\0",
      ..."'\"\\\n ;<>*{",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) =>
        Array.isArray(findShellTouches(pieces.join(""), cwd)),
      ),
      { seed: 15, numRuns: 2000 },
    );
    assert.equal(summarise(findShellTouches(`echo "${"word ".repeat(200_000)}" > a.txt`, cwd)), "write a.txt");
  });
});
