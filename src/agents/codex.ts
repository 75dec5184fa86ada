import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { CLIENT_HEADER } from "../common/headers.js";
import { isHookCommand } from "./connect/hook-command.js";
import { createHookPart, type HookFile } from "./connect/hook-part.js";
import { findDisablingSettings, needsStrictJson } from "./connect/obstacles.js";
import { createPointerBlock } from "./connect/pointer.js";
import {
  buildServerEntry,
  DATABASE_VARIABLE,
  formatShellVariable,
  KEY_VARIABLE,
  listScopes,
  mergeEntries,
  readOwnEntry,
  SERVER_NAME,
  type ServerEntry,
} from "./connect/server-entry.js";
import { createCurationSkill } from "./connect/skill.js";
import { readToml, removeTomlTable, setTomlTable } from "./files/toml.js";
import type { Agent, Connection, Part, Place } from "./model.js";

const TABLE = ["mcp_servers", SERVER_NAME];
const OVERRIDE = "AGENTS.override.md";
const [CONFIG, HOOKS] = [".codex/config.toml", ".codex/hooks.json"];

const hooks: HookFile = {
  events: {
    PreToolUse: "Bash|apply_patch",
    PostToolUse: "mcp__aim__conventions",
    PreCompact: "auto|manual",
    SessionStart: "compact|clear",
  },
};

/** Codex doesn't expand variables, so the entry lists the ones to pass on. */
function buildEntry(connection: Connection): ServerEntry {
  const { url, command, args, env } = buildServerEntry(connection, formatShellVariable);
  if (connection.origin.kind === "server") {
    const { signIn } = connection.origin;
    const credential = signIn
      ? { scopes: listScopes(signIn), ...(signIn.clientId && { oauth: { client_id: signIn.clientId } }) }
      : { bearer_token_env_var: KEY_VARIABLE };
    return { url, ...credential, http_headers: { [CLIENT_HEADER]: connection.client } };
  }
  return connection.origin.kind === "database"
    ? { command, args, env_vars: [DATABASE_VARIABLE] }
    : { command, args, ...(env && { env }) };
}

const serverPart: Part = {
  role: "server",
  path: CONFIG,
  add: (text, connection) =>
    setTomlTable(text, TABLE, mergeEntries(readToml(text ?? "", TABLE), buildEntry(connection))),
  remove: (text) => (serverPart.read(text) ? removeTomlTable(text, TABLE) : text),
  read: (text) => readOwnEntry(readToml(text, TABLE)),
};

/** In a linked worktree, Codex reads that worktree's settings, but the hooks of the main checkout. */
function findCaveat({ root, mainRoot }: Place): string | undefined {
  const file = resolve(mainRoot, HOOKS);
  if (mainRoot === root || (existsSync(file) && isHookCommand(readFileSync(file, "utf8")))) return undefined;
  return `Codex takes a worktree's hooks from the main checkout: connect it in ${mainRoot} too.`;
}

function listObstacles(place: Place) {
  const { mainRoot } = place;
  const findUnreadHooks = () => {
    const caveat = findCaveat(place);
    return caveat && `is not read. ${caveat}`;
  };
  const userConfig = resolve(process.env.CODEX_HOME || resolve(homedir(), ".codex"), "config.toml");
  return [
    ...needsStrictJson(HOOKS),
    { path: HOOKS, find: findUnreadHooks },
    ...findDisablingSettings([CONFIG], [...TABLE, "enabled"], false, "the server", readToml),
    ...findDisablingSettings([CONFIG, userConfig], ["features", "hooks"], false, "the hook", readToml),
    ...findDisablingSettings(
      [userConfig],
      ["projects", mainRoot, "trust_level"],
      "untrusted",
      "this folder's files",
      readToml,
    ),
  ];
}

export const codex: Agent = {
  label: "Codex",
  folder: ".codex",
  rules: { name: "AGENTS.md", override: OVERRIDE },
  // Codex reads no more than this.
  advisedSize: { max: 32 * 1024, unit: "bytes" },
  parts: ({ exists }) => [
    serverPart,
    createPointerBlock(exists(OVERRIDE) ? OVERRIDE : "AGENTS.md"),
    createHookPart(HOOKS, hooks),
    createCurationSkill(".agents"),
  ],
  obstacles: listObstacles,
  findCaveat,
  nextStep: "Start Codex here, trust this folder, then trust AIM's hooks in /hooks: until then it skips them.",
};
