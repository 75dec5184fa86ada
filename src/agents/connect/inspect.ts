import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { unique } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { CLIENT_HEADER } from "../../common/headers.js";
import { isRecord } from "../../common/records.js";
import type { Agent, Origin, Part } from "../model.js";
import { Checkout } from "./checkout.js";
import { isHiddenFromGit } from "./exclude.js";
import { readHookCommand } from "./hook-command.js";
import { findCommand, isAimOnPath } from "./launcher.js";
import { DATABASE_VARIABLE } from "./server-entry.js";
import { isConnected } from "./sharing.js";

/** The connection found in an agent's files. They are untrusted, so no command that they name is run, except `aim`. */
export interface Inspection {
  paths: string[];
  isPrivate: boolean;
  holds: boolean;
  /** Set when they send no key. Entra registers no client on demand, so they must name one. */
  signIn?: { namesClient: boolean };
  /** True for a hook that an earlier release wrote, which misses the shell and doesn't parse in Windows PowerShell. */
  isOutdated: boolean;
  /** The client and the server that they name. */
  client?: string;
  url?: string;
  /** Problems that connecting again would fix. */
  faults: string[];
  /** Problems that a person must fix first; each says how. */
  blockers: string[];
}

export interface Expected {
  client?: string;
  origin: Origin;
}

const ROLES = { server: "the server", pointer: "the pointer rule", hook: "the hook", skill: "the skill" };

function findClientName(held: unknown): string | undefined {
  const headers = isRecord(held) && (held.headers ?? held.http_headers);
  if (isRecord(headers) && typeof headers[CLIENT_HEADER] === "string") return headers[CLIENT_HEADER];
  const text = isRecord(held) ? [held.args].flat().join(" ") : String(held);
  return /(?:--client |`client: ")([a-z0-9][a-z0-9-]*)/.exec(text)?.[1];
}

function findUrl(held: unknown): string | undefined {
  const url = isRecord(held) ? (held.url ?? held.httpUrl) : undefined;
  return typeof url === "string" ? url : undefined;
}

function findLaunchFault({ command, args }: Record<string, unknown>): string | undefined {
  const [script] = [args].flat();
  if (command === "npx") return "starts npx, which would fetch another package named aim";
  if (!findCommand(String(command))) return `starts ${command}, which is not on this machine or its PATH`;
  if (command === "aim" && !isAimOnPath()) return "starts aim, but the one on the PATH is broken or another program";
  return typeof script === "string" && isAbsolute(script) && !existsSync(script)
    ? `starts ${script}, which is gone`
    : undefined;
}

/** The hook fails silently, so this check is the only place that reports it. */
function findHookFault(line: string, origin: Origin): string | undefined {
  const {
    launcher: [command, ...args],
    url,
    store,
  } = readHookCommand(line);
  if (url && (origin.kind !== "server" || url !== origin.url))
    return `has a hook that asks ${url}, which is not AIM_URL`;
  if (store && (origin.kind !== "store" || store !== origin.file))
    return "has a hook that uses another store than this shell does";
  return command && findLaunchFault({ command, args });
}

function readSignIn(entries: Record<string, unknown>[]): Inspection["signIn"] {
  const texts = entries.filter(findUrl).map((entry) => JSON.stringify(entry));
  if (texts.length === 0 || texts.some((text) => /"(?:Authorization|bearer_token_env_var)":/i.test(text)))
    return undefined;
  return { namesClient: texts.some((text) => /client_?id":/i.test(text)) };
}

function findOriginFault(entry: Record<string, unknown>, origin: Origin): string | undefined {
  const url = findUrl(entry);
  if (origin.kind === "server")
    return url === `${origin.url}/mcp` ? undefined : `uses ${url ?? "a local store"}, while AIM_URL is ${origin.url}`;
  if (url) return `uses ${url}, while AIM_URL is not set`;
  const named = isRecord(entry.env) ? entry.env[DATABASE_VARIABLE] : undefined;
  const isOther = origin.kind === "store" && named !== origin.file;
  return isOther ? "uses another store than this shell does" : findLaunchFault(entry);
}

function listFaults({ path, role }: Part, held: unknown, { client, origin }: Expected): string[] {
  // Facts reach an agent without the skill, which an earlier release did not write.
  if (held === undefined) return role === "skill" ? [] : [`${path} lacks ${ROLES[role]}`];
  const named = findClientName(held);
  const faults = [
    client && named && named !== client && `names the client ${named}, not ${client}`,
    /aimk_/.test(JSON.stringify(held)) && "holds an API key, which should be revoked if it was ever committed",
    isRecord(held) && findOriginFault(held, origin),
    role === "hook" && findHookFault(String(held), origin),
  ];
  return faults.flatMap((fault) => (fault ? `${path} ${fault}` : []));
}

/** `undefined` when the agent's files hold nothing of AIM's, and all of them can be read. */
export function inspectConnection(root: string, agent: Agent, expected: Expected): Inspection | undefined {
  const checkout = new Checkout(root);
  const blockers: string[] = [];
  const connected = isConnected(checkout, agent);
  const read = <T>(path: string, look: (text: string) => T) => {
    try {
      return checkout.draft.read(path, look);
    } catch (error) {
      if (!(error instanceof AimError)) throw error;
      return void blockers.push(error.message);
    }
  };
  const found = checkout
    .listAllParts(agent)
    .filter(({ isBorrowed }) => connected || !isBorrowed)
    .map((part) => ({ ...part, held: read(part.path, part.read) }))
    .filter(({ held }) => held !== undefined);

  if (!connected && blockers.length === 0) return undefined;

  const isPrivate = isHiddenFromGit(checkout, agent.label);
  const parts = checkout.listParts(agent, isPrivate).filter((part) => !isPrivate || !checkout.isTracked(part.path));
  const values = found.map(({ held }) => held);
  const hooks = found.filter(({ role }) => role === "hook").map(({ held }) => String(held));
  const findHeld = ({ path, role }: Part) => found.find((part) => part.path === path && part.role === role)?.held;
  for (const { path, find } of connected ? agent.obstacles(checkout.asPlace(isPrivate)) : []) {
    const obstacle = read(path, find);
    if (obstacle) blockers.push(`${path} ${obstacle}`);
  }
  return {
    paths: connected ? unique(found.map(({ path }) => path)) : [],
    isPrivate,
    holds: hooks.some((command) => command.includes(" --hold")),
    signIn: readSignIn(values.filter(isRecord)),
    isOutdated: hooks.some((command) => command.endsWith("|| exit 0")),
    client: values.map(findClientName).find(Boolean),
    url: values.map(findUrl).find(Boolean),
    faults: blockers.length > 0 ? [] : parts.flatMap((part) => listFaults(part, findHeld(part), expected)),
    blockers: unique(blockers),
  };
}
