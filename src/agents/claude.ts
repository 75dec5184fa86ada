import { homedir } from "node:os";
import { resolve } from "node:path";
import { createHookPart, type HookFile } from "./connect/hook-part.js";
import { findDisablingSettings, needsStrictJson } from "./connect/obstacles.js";
import { createPointerFile } from "./connect/pointer.js";
import {
  buildServerEntry,
  CALLBACK_PORT,
  createJsonServerPart,
  formatShellVariable,
  listScopes,
  SERVER_NAME,
} from "./connect/server-entry.js";
import { createCurationSkill } from "./connect/skill.js";
import type { Agent, Connection, Place, ScopedRuleFiles } from "./model.js";

/** Claude Code drops a final `/**`, then reads the glob as git would: with no slash left, it matches at any depth. */
function anchorGlob(glob: string): string {
  if (glob.startsWith("**") || glob.replace(/\/\*\*$/, "").includes("/")) return glob;
  return glob.endsWith("/**") ? `${glob}/*` : `/${glob}`;
}

const rules: ScopedRuleFiles = {
  folder: ".claude/rules",
  extension: ".md",
  frontMatter: (globs) =>
    globs.length > 0 ? ["paths:", ...globs.map((glob) => `  - ${JSON.stringify(anchorGlob(glob))}`)] : [],
};

const hooks: HookFile = {
  events: {
    PreToolUse: "Read|Edit|MultiEdit|Write|NotebookEdit|Bash|PowerShell",
    PostToolUse: "mcp__aim__conventions",
    PreCompact: "auto|manual",
    SessionStart: "compact|clear",
  },
};

const [SETTINGS, LOCAL_SETTINGS] = [".claude/settings.json", ".claude/settings.local.json"];

const buildEntry = (connection: Connection) =>
  buildServerEntry(connection, formatShellVariable, (signIn) => ({
    oauth: {
      ...(signIn.clientId && { clientId: signIn.clientId, callbackPort: CALLBACK_PORT }),
      scopes: listScopes(signIn).join(" "),
    },
  }));

const findStateFile = () => resolve(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json");

function listObstacles({ mainRoot }: Place) {
  const userSettings = resolve(process.env.CLAUDE_CONFIG_DIR || resolve(homedir(), ".claude"), "settings.json");
  const settings = [SETTINGS, LOCAL_SETTINGS, userSettings];
  return [
    ...needsStrictJson(".mcp.json", SETTINGS, LOCAL_SETTINGS),
    ...findDisablingSettings(settings, ["disableAllHooks"], true, "the hook"),
    ...findDisablingSettings(settings, ["disabledMcpjsonServers"], SERVER_NAME, "the server"),
    ...findDisablingSettings(
      [findStateFile()],
      ["projects", mainRoot, "disabledMcpServers"],
      SERVER_NAME,
      "the server",
    ),
  ];
}

function createServerPart({ mainRoot, isPrivate, isTracked }: Place) {
  if (!isPrivate || !isTracked(".mcp.json")) return createJsonServerPart(".mcp.json", ["mcpServers"], buildEntry);
  // Claude Code's "local" scope: servers for one checkout and its worktrees, kept in the user's own settings.
  return createJsonServerPart(findStateFile(), ["projects", mainRoot, "mcpServers"], buildEntry);
}

export const claude: Agent = {
  label: "Claude Code",
  folder: ".claude",
  rules,
  advisedSize: { max: 200, unit: "lines" },
  parts: (place) => [
    createServerPart(place),
    // Not CLAUDE.md: creating one would stop Claude Code from reading the team's AGENTS.md.
    createPointerFile(rules),
    createHookPart(place.isPrivate ? LOCAL_SETTINGS : SETTINGS, hooks),
    createCurationSkill(".claude"),
  ],
  obstacles: listObstacles,
  nextStep: "Start Claude Code here and approve the server aim; /mcp shows whether it is connected.",
};
