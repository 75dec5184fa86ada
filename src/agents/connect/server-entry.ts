import { AimError } from "../../common/errors.js";
import { CLIENT_HEADER } from "../../common/headers.js";
import { isRecord } from "../../common/records.js";
import { readJson, removeJson, setJson } from "../files/jsonc.js";
import type { Connection, Part, SignIn } from "../model.js";

export const SERVER_NAME = "aim";
export const KEY_VARIABLE = "AIM_API_KEY";
export const DATABASE_VARIABLE = "AIM_DATABASE_URL";

export type ServerEntry = {
  type?: "http" | "stdio";
  url?: string;
  headers?: Record<string, string>;
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  bearer_token_env_var?: string;
  http_headers?: Record<string, string>;
  env_vars?: string[];
} & Record<string, unknown>;

/** How an agent's configuration refers to an environment variable. */
type Variable = (name: string) => string;
export const formatShellVariable: Variable = (name) => `\${${name}}`;
export const formatEditorVariable: Variable = (name) => `\${env:${name}}`;

/** Where the browser comes back to after signing in. Cursor's is fixed, and the others are given the same. */
export const CALLBACK_PORT = 8787;

/** Without `offline_access` Entra gives no refresh token, and the user signs in again every hour. */
export const listScopes = ({ scope }: SignIn) => [scope, "offline_access"];

/** A key or a database's address is only ever referred to, since these files get committed. */
export function buildServerEntry(
  { client, origin, launcher }: Connection,
  variable: Variable,
  signInSettings: (signIn: SignIn) => object = () => ({}),
): ServerEntry {
  if (origin.kind === "server") {
    // An `Authorization` header turns an agent's own sign-in off.
    const credential = origin.signIn ? undefined : { Authorization: `Bearer ${variable(KEY_VARIABLE)}` };
    // This header confines the caller to one client, as `--client` does for a store.
    const headers = { ...credential, [CLIENT_HEADER]: client };
    return { type: "http", url: `${origin.url}/mcp`, headers, ...(origin.signIn && signInSettings(origin.signIn)) };
  }

  const [command, ...args] = [...launcher, "stdio", "--client", client];
  const database = origin.kind === "database" ? variable(DATABASE_VARIABLE) : origin.file;
  return { type: "stdio", command, args, ...(database && { env: { [DATABASE_VARIABLE]: database } }) };
}

/** The entry, if it is one for AIM rather than for another server of the same name. */
export function readOwnEntry(entry: unknown): Record<string, unknown> | undefined {
  if (!isRecord(entry)) return undefined;
  const url = entry.url ?? entry.httpUrl;
  const isOwn = typeof url === "string" ? url.endsWith("/mcp") : [entry.args].flat().includes("stdio");
  return isOwn ? entry : undefined;
}

const OWN_KEYS = ["type", "url", "httpUrl", "command", "args", "bearer_token_env_var"];
/** The keys that the user may add to, each with the values in it that are AIM's. */
const SHARED_KEYS = new Map([
  ["headers", ["Authorization", CLIENT_HEADER]],
  ["http_headers", ["Authorization", CLIENT_HEADER]],
  ["env", [DATABASE_VARIABLE, KEY_VARIABLE, "AIM_URL"]],
  ["env_vars", [DATABASE_VARIABLE]],
]);

function withShare(value: unknown, share: unknown[], wanted: unknown): object {
  if (Array.isArray(value ?? wanted))
    return [...[value ?? []].flat().filter((name) => !share.includes(name)), ...[wanted ?? []].flat()];
  const others = Object.entries(isRecord(value) ? value : {}).filter(([name]) => !share.includes(name));
  return { ...Object.fromEntries(others), ...(isRecord(wanted) && wanted) };
}

/** `wanted`, with what the user added to AIM's entry, such as a timeout. */
export function mergeEntries(existing: unknown, wanted: Record<string, unknown>): Record<string, unknown> {
  if (existing === undefined) return wanted;
  const own = readOwnEntry(existing);
  if (!own)
    throw new AimError("conflict", `already has another server named ${SERVER_NAME}; rename it, then run again`);

  const merged = new Map(Object.entries(wanted));
  for (const [key, value] of Object.entries(own).filter(([name]) => !OWN_KEYS.includes(name))) {
    const ours = wanted[key];
    merged.set(key, isRecord(ours) && isRecord(value) ? { ...value, ...ours } : (ours ?? value));
  }
  for (const [key, share] of SHARED_KEYS) {
    const value = withShare(own[key], share, wanted[key]);
    const suitsTransport = key.endsWith("headers") === "url" in wanted;
    if (suitsTransport && Object.keys(value).length > 0) merged.set(key, value);
    else merged.delete(key);
  }
  return Object.fromEntries(merged);
}

/** AIM's entry among the servers that a JSON file lists at `servers`. */
export function createJsonServerPart(
  path: string,
  servers: string[],
  entry: (connection: Connection) => ServerEntry,
): Part {
  const at = [...servers, SERVER_NAME];
  const read = (text: string) => readOwnEntry(readJson(text, at));
  return {
    role: "server",
    path,
    add: (text, connection) => setJson(text, at, mergeEntries(readJson(text ?? "", at), entry(connection))),
    remove: (text) => (read(text) ? removeJson(text, at) : text),
    read,
  };
}
