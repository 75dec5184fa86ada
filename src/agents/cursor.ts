import { createHookPart, type HookFile } from "./connect/hook-part.js";
import { createPointerFile } from "./connect/pointer.js";
import { buildServerEntry, createJsonServerPart, formatEditorVariable, listScopes } from "./connect/server-entry.js";
import { createCurationSkill } from "./connect/skill.js";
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

function buildEntry(connection: Connection) {
  const { type, ...untyped } = buildServerEntry(connection, formatEditorVariable, (signIn) =>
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
    createJsonServerPart(".cursor/mcp.json", ["mcpServers"], buildEntry),
    createPointerFile(rules),
    createHookPart(".cursor/hooks.json", hooks),
    createCurationSkill(".cursor"),
  ],
  obstacles: () => [],
  nextStep: "Open this folder in Cursor and turn on the server aim in its MCP settings.",
};
