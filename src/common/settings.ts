import { join } from "node:path";
import envPaths from "env-paths";
import { AimError } from "./errors.js";

export interface EntraSettings {
  tenantId: string;
  clientId: string;
  /** `<authority>/<tenant>`, under which the tenant publishes its discovery documents. */
  tenantUrl: string;
  /** For the console's sign-in, when the registration is a confidential client. */
  clientSecret?: string;
}

export interface Settings {
  /** A SQLite file's path, or a `postgres://` URL. */
  databaseUrl: string;
  /** The server that commands act on, instead of the store. */
  serverUrl?: string;
  apiKey?: string;
  publicUrl?: string;
  answerLimit?: number;
  rateLimit: number;
  logLevel?: string;
  metricsToken?: string;
  entra?: EntraSettings;
  /** Where a server may read sources from: `host` or `host:port`, in lower case. */
  sourceHosts: string[];
  /** The first encrypts sources' tokens; the others only decrypt. */
  secretKeys: string[];
}

/** What the command line reads one Confluence site with. */
export interface ConfluenceSettings {
  origin: string;
  user?: string;
  token: string;
}

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];
const LOWEST_ANSWER_LIMIT = 1000;
const SHORTEST_SECRET_KEY = 32;
const MICROSOFT_AUTHORITY = "https://login.microsoftonline.com";
const GUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const DEFAULT_PORT = 4747;
export const ENTRA_SCOPE = "access";

export const locateDataFolder = () => envPaths("aim", { suffix: "" }).data;

export function readSettings(env: Environment = process.env): Settings {
  return {
    databaseUrl: readText(env, "AIM_DATABASE_URL") ?? join(locateDataFolder(), "aim.db"),
    serverUrl: readAddress(env, "AIM_URL"),
    apiKey: readText(env, "AIM_API_KEY"),
    publicUrl: readAddress(env, "AIM_PUBLIC_URL"),
    answerLimit: readWholeNumber(env, "AIM_ANSWER_LIMIT", LOWEST_ANSWER_LIMIT),
    rateLimit: readWholeNumber(env, "AIM_RATE_LIMIT", 0) ?? 6000,
    logLevel: readChoice(env, "AIM_LOG_LEVEL", LOG_LEVELS),
    metricsToken: readText(env, "AIM_METRICS_TOKEN"),
    entra: readEntraSettings(env),
    sourceHosts: readList(env, "AIM_SOURCE_HOSTS").map(parseSourceHost),
    secretKeys: readList(env, "AIM_SECRET_KEY").map(checkSecretKey),
  };
}

export function readConfluenceSettings(env: Environment = process.env): ConfluenceSettings | undefined {
  const [site, token] = [readAddress(env, "AIM_CONFLUENCE_URL"), readText(env, "AIM_CONFLUENCE_TOKEN")];
  if (token === undefined) return undefined;
  if (!/^[!-~]+$/.test(token)) throw new AimError("invalid", "AIM_CONFLUENCE_TOKEN must hold a token, and no more.");
  if (site) return { origin: new URL(site).origin, user: readText(env, "AIM_CONFLUENCE_USER"), token };
  throw new AimError("invalid", "Set AIM_CONFLUENCE_URL to the site of AIM_CONFLUENCE_TOKEN: it goes to no other.");
}

/** People also write `https://github.com/`. */
function parseSourceHost(entry: string): string {
  const [, scheme = "", host = "", port] =
    /^(https?:\/\/)?([^/:@*]+|\[[\d:a-f]+\])(?::(\d{1,5}))?\/?$/i.exec(entry) ?? [];
  const hostname = URL.parse(`https://${host}`)?.hostname;
  if (!hostname) {
    throw new AimError(
      "invalid",
      "AIM_SOURCE_HOSTS must read like github.com,git.example.com:8443, with no path or *.",
    );
  }
  if (port) return `${hostname}:${Number(port)}`;
  return scheme.toLowerCase() === "http://" ? `${hostname}:80` : hostname;
}

function checkSecretKey(key: string): string {
  if (key.length >= SHORTEST_SECRET_KEY) return key;
  throw new AimError(
    "invalid",
    `AIM_SECRET_KEY must have ${SHORTEST_SECRET_KEY} characters or more. Make one with \`openssl rand -hex 32\`.`,
  );
}

function readEntraSettings(env: Environment): EntraSettings | undefined {
  const names = ["AIM_ENTRA_TENANT_ID", "AIM_ENTRA_CLIENT_ID"];
  const [tenantId, clientId] = names.map((name) => readText(env, name)?.toLowerCase());
  if (!tenantId && !clientId) return undefined;
  if (!tenantId || !clientId) throw new AimError("invalid", `Entra needs both ${names.join(" and ")}. Set the other.`);

  const authority = readAddress(env, "AIM_ENTRA_AUTHORITY") ?? MICROSOFT_AUTHORITY;
  if (authority === MICROSOFT_AUTHORITY && !(GUID.test(tenantId) && GUID.test(clientId))) {
    throw new AimError("invalid", `${names.join(" and ")} must be GUIDs. Copy them from the app registration.`);
  }
  if (!/^(?:https:|http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$))/.test(authority)) {
    throw new AimError("invalid", "AIM_ENTRA_AUTHORITY must be an https:// address, since signing keys come from it.");
  }
  return {
    tenantId,
    clientId,
    tenantUrl: `${authority}/${tenantId}`,
    clientSecret: readText(env, "AIM_ENTRA_CLIENT_SECRET"),
  };
}

function readText(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function readList(env: Environment, name: string): string[] {
  return readText(env, name)?.match(/[^\s,]+/g) ?? [];
}

function readWholeNumber(env: Environment, name: string, least: number): number | undefined {
  const value = readText(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
  throw new AimError("invalid", `${name} must be a whole number in digits, ${least} or more; it is "${value}".`);
}

function readChoice(env: Environment, name: string, choices: string[]): string | undefined {
  const value = readText(env, name)?.toLowerCase();
  if (value === undefined || choices.includes(value)) return value;
  throw new AimError("invalid", `${name} must be one of ${choices.join(", ")}; it is "${value}".`);
}

/** People paste the address that they gave their agent or that of the API, so a final `/mcp` or `/api/v1` is dropped. */
function readAddress(env: Environment, name: string): string | undefined {
  const value = readText(env, name);
  if (value === undefined) return undefined;
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return url.origin + url.pathname.replace(/\/(?:(?:mcp|api\/v1)\/?)?$/, "");
  }
  throw new AimError("invalid", `${name} must be an address such as https://aim.example.com, with no password in it.`);
}
