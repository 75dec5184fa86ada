import { isRecord } from "../common/records.js";
import { type HookFile, hookPart } from "./connect/hook-part.js";
import { needsStrictJson, switchedOff } from "./connect/obstacles.js";
import { pointerFile } from "./connect/pointer.js";
import { editorVariable, jsonServerPart, KEY_VARIABLE, serverEntry, shellVariable } from "./connect/server-entry.js";
import { curationSkill } from "./connect/skill.js";
import { readJson, removeJson, setJson } from "./files/jsonc.js";
import type { Agent, Part, ScopedRuleFiles } from "./model.js";

const rules: ScopedRuleFiles = {
  folder: ".github/instructions",
  extension: ".instructions.md",
  // Without `applyTo`, a file is never attached by itself.
  frontMatter: (globs, description) => [
    `description: ${JSON.stringify(description)}`,
    `applyTo: ${JSON.stringify(globs.join(",") || "**")}`,
  ],
};

const HOOKS = ".github/hooks/aim.json";
const SETTINGS = [".github/copilot/settings.json", ".github/copilot/settings.local.json"];

// With these names, the command line sends its events in the form that VS Code does.
const hooks: HookFile = {
  isFlat: true,
  events: { PreToolUse: "Read|Edit|Write|Bash", PostToolUse: "aim-conventions", PreCompact: "" },
};

const KEY_INPUT = { type: "promptString", id: "aim-key", description: "Your AIM API key", password: true };

const editorServer = jsonServerPart(".vscode/mcp.json", ["servers"], (connection) =>
  serverEntry(connection, (name) => (name === KEY_VARIABLE ? `\${input:${KEY_INPUT.id}}` : editorVariable(name))),
);

function keyInputAt(text: string): number {
  const inputs = readJson(text, ["inputs"]);
  return Array.isArray(inputs) ? inputs.findIndex((input) => isRecord(input) && input.id === KEY_INPUT.id) : -1;
}

function withoutKeyInput(text: string): string | undefined {
  const at = keyInputAt(text);
  return at < 0 ? text : removeJson(text, ["inputs", at]);
}

/** VS Code asks for the key once and keeps it in its own secret storage. */
const editorPart: Part = {
  ...editorServer,
  add(before, connection) {
    const text = editorServer.add(before, connection);
    if (connection.origin.kind !== "server" || connection.origin.signIn) return withoutKeyInput(text) ?? text;
    return keyInputAt(text) < 0 ? setJson(text, ["inputs", -1], KEY_INPUT) : text;
  },
  remove(before) {
    const text = withoutKeyInput(before);
    return text === undefined ? undefined : editorServer.remove(text);
  },
};

// Copilot's command line does not read the editor's file.
const commandLinePart = (path: string) =>
  jsonServerPart(path, ["mcpServers"], (connection) =>
    serverEntry(connection, shellVariable, ({ clientId }) =>
      clientId ? { oauthClientId: clientId, oauthPublicClient: true } : {},
    ),
  );

export const copilot: Agent = {
  label: "GitHub Copilot",
  folder: ".github",
  rules,
  advisedSize: { max: 1000, unit: "lines" },
  parts: ({ exists }) => [
    editorPart,
    commandLinePart(".github/mcp.json"),
    // Where this one exists, even empty, the command line reads it instead.
    ...(exists(".mcp.json") ? [{ ...commandLinePart(".mcp.json"), isBorrowed: true }] : []),
    pointerFile(rules),
    hookPart(HOOKS, hooks),
    curationSkill(".github"),
  ],
  obstacles: () => [
    ...needsStrictJson(HOOKS),
    ...switchedOff([HOOKS, ...SETTINGS], ["disableAllHooks"], true, "the hook"),
  ],
  nextStep:
    'In VS Code, run "MCP: List Servers" and start aim. On the command line, run copilot and trust this folder.',
};
