import { type HookFile, hookPart } from "./connect/hook-part.js";
import { pointerFile } from "./connect/pointer.js";
import { editorVariable, jsonServerPart, listScopes, serverEntry } from "./connect/server-entry.js";
import { curationSkill } from "./connect/skill.js";
import type { Agent, Connection, ScopedRuleFiles } from "./model.js";

const rules: ScopedRuleFiles = {
  folder: ".cursor/rules",
  extension: ".mdc",
  // This is not YAML: Cursor would take quotes as part of a glob. And `alwaysApply: true` ignores the globs.
  frontMatter: (globs, description) => [
    `description: ${description}`,
    ...(globs.length > 0 ? [`globs: ${globs.join(",")}`] : []),
    `alwaysApply: ${globs.length === 0}`,
  ],
};

const hooks: HookFile = {
  isFlat: true,
  events: { postToolUse: "Read|Write|Shell|MCP:conventions", preCompact: "" },
  holdEvents: { preToolUse: "Write|Shell" },
};

function entry(connection: Connection) {
  const { type, ...untyped } = serverEntry(connection, editorVariable, (signIn) =>
    signIn.clientId ? { auth: { CLIENT_ID: signIn.clientId, scopes: listScopes(signIn) } } : {},
  );
  return type === "stdio" ? { type, ...untyped } : untyped;
}

export const cursor: Agent = {
  label: "Cursor",
  folder: ".cursor",
  rules,
  advisedSize: { max: 500, unit: "lines" },
  parts: () => [
    jsonServerPart(".cursor/mcp.json", ["mcpServers"], entry),
    pointerFile(rules),
    hookPart(".cursor/hooks.json", hooks),
    curationSkill(".cursor"),
  ],
  obstacles: () => [],
  nextStep: "Open this folder in Cursor and turn on the server aim in its MCP settings.",
};
