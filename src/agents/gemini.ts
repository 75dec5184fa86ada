import { homedir } from "node:os";
import { resolve } from "node:path";
import { createHookPart, type HookFile } from "./connect/hook-part.js";
import { findDisablingSettings } from "./connect/obstacles.js";
import { createPointerBlock } from "./connect/pointer.js";
import {
  buildServerEntry,
  CALLBACK_PORT,
  createJsonServerPart,
  formatShellVariable,
  listScopes,
  SERVER_NAME,
} from "./connect/server-entry.js";
import { createCurationSkill } from "./connect/skill.js";
import type { Agent, Connection } from "./model.js";

const SETTINGS = ".gemini/settings.json";
const WRITING_TOOLS = "write_file|replace|run_shell_command";

const hooks: HookFile = {
  timeout: 5000,
  events: {
    AfterTool: `^(read_file|read_many_files|${WRITING_TOOLS}|mcp_aim_conventions)$`,
    PreCompress: "manual",
    SessionStart: "clear",
  },
  holdEvents: { BeforeTool: `^(${WRITING_TOOLS})$` },
};

const buildEntry = (connection: Connection) =>
  buildServerEntry(connection, formatShellVariable, (signIn) => ({
    oauth: {
      enabled: true,
      ...(signIn.clientId && {
        clientId: signIn.clientId,
        redirectUri: `http://localhost:${CALLBACK_PORT}/oauth/callback`,
      }),
      scopes: listScopes(signIn),
    },
  }));

function listObstacles() {
  const settings = [SETTINGS, resolve(homedir(), SETTINGS)];
  return [
    ...findDisablingSettings(settings, ["hooksConfig", "enabled"], false, "the hook"),
    ...findDisablingSettings(settings, ["mcp", "excluded"], SERVER_NAME, "the server"),
  ];
}

export const gemini: Agent = {
  label: "Gemini CLI",
  folder: ".gemini",
  rules: { name: "GEMINI.md" },
  // Its maker advises no size, so this is Codex's.
  advisedSize: { max: 32 * 1024, unit: "bytes" },
  parts: () => [
    createJsonServerPart(SETTINGS, ["mcpServers"], buildEntry),
    createPointerBlock("GEMINI.md"),
    createHookPart(SETTINGS, hooks),
    createCurationSkill(".gemini"),
  ],
  obstacles: listObstacles,
  nextStep: "Start Gemini CLI here and trust this folder; gemini mcp list shows whether aim is connected.",
};
