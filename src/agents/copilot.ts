import { isRecord } from "../common/records.js";
import { createHookPart, type HookFile } from "./connect/hook-part.js";
import { findDisablingSettings, needsStrictJson } from "./connect/obstacles.js";
import { createPointerFile } from "./connect/pointer.js";
import {
  buildServerEntry,
  createJsonServerPart,
  formatEditorVariable,
  formatShellVariable,
  KEY_VARIABLE,
} from "./connect/server-entry.js";
import { createCurationSkill } from "./connect/skill.js";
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

const editorServer = createJsonServerPart(".vscode/mcp.json", ["servers"], (connection) =>
  buildServerEntry(connection, (name) =>
    name === KEY_VARIABLE ? `\${input:${KEY_INPUT.id}}` : formatEditorVariable(name),
  ),
);

function findKeyInput(text: string): number {
  const inputs = readJson(text, ["inputs"]);
  return Array.isArray(inputs) ? inputs.findIndex((input) => isRecord(input) && input.id === KEY_INPUT.id) : -1;
}

function removeKeyInput(text: string): string | undefined {
  const at = findKeyInput(text);
  return at < 0 ? text : removeJson(text, ["inputs", at]);
}

/** VS Code asks for the key once and keeps it in its own secret storage. */
const editorPart: Part = {
  ...editorServer,
  add(before, connection) {
    const text = editorServer.add(before, connection);
    if (connection.origin.kind !== "server" || connection.origin.signIn) return removeKeyInput(text) ?? text;
    return findKeyInput(text) < 0 ? setJson(text, ["inputs", -1], KEY_INPUT) : text;
  },
  remove(before) {
    const text = removeKeyInput(before);
    return text === undefined ? undefined : editorServer.remove(text);
  },
};

// Copilot's command line does not read the editor's file.
const createCommandLinePart = (path: string) =>
  createJsonServerPart(path, ["mcpServers"], (connection) =>
    buildServerEntry(connection, formatShellVariable, ({ clientId }) =>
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
    createCommandLinePart(".github/mcp.json"),
    // Where this one exists, even empty, the command line reads it instead.
    ...(exists(".mcp.json") ? [{ ...createCommandLinePart(".mcp.json"), isBorrowed: true }] : []),
    createPointerFile(rules),
    createHookPart(HOOKS, hooks),
    createCurationSkill(".github"),
  ],
  obstacles: () => [
    ...needsStrictJson(HOOKS),
    ...findDisablingSettings([HOOKS, ...SETTINGS], ["disableAllHooks"], true, "the hook"),
  ],
  nextStep:
    'In VS Code, run "MCP: List Servers" and start aim. On the command line, run copilot and trust this folder.',
};
