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

export const dataFolder = () => envPaths("aim", { suffix: "" }).data;

export function readSettings(env: Environment = process.env): Settings {
  return {
    databaseUrl: text(env, "AIM_DATABASE_URL") ?? join(dataFolder(), "aim.db"),
    serverUrl: address(env, "AIM_URL"),
    apiKey: text(env, "AIM_API_KEY"),
    publicUrl: address(env, "AIM_PUBLIC_URL"),
    answerLimit: wholeNumber(env, "AIM_ANSWER_LIMIT", LOWEST_ANSWER_LIMIT),
    rateLimit: wholeNumber(env, "AIM_RATE_LIMIT", 0) ?? 6000,
    logLevel: choice(env, "AIM_LOG_LEVEL", LOG_LEVELS),
    metricsToken: text(env, "AIM_METRICS_TOKEN"),
    entra: entra(env),
    sourceHosts: list(env, "AIM_SOURCE_HOSTS").map(sourceHost),
    secretKeys: list(env, "AIM_SECRET_KEY").map(secretKey),
  };
}

export function readConfluenceSettings(env: Environment = process.env): ConfluenceSettings | undefined {
  const [site, token] = [address(env, "AIM_CONFLUENCE_URL"), text(env, "AIM_CONFLUENCE_TOKEN")];
  if (token === undefined) return undefined;
  if (!/^[!-~]+$/.test(token)) throw new AimError("invalid", "AIM_CONFLUENCE_TOKEN must hold a token, and no more.");
  if (site) return { origin: new URL(site).origin, user: text(env, "AIM_CONFLUENCE_USER"), token };
  throw new AimError("invalid", "Set AIM_CONFLUENCE_URL to the site of AIM_CONFLUENCE_TOKEN: it goes to no other.");
}

/** People also write `https://github.com/`. */
function sourceHost(entry: string): string {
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

function secretKey(key: string): string {
  if (key.length >= SHORTEST_SECRET_KEY) return key;
  throw new AimError(
    "invalid",
    `AIM_SECRET_KEY must have ${SHORTEST_SECRET_KEY} characters or more. Make one with \`openssl rand -hex 32\`.`,
  );
}

function entra(env: Environment): EntraSettings | undefined {
  const names = ["AIM_ENTRA_TENANT_ID", "AIM_ENTRA_CLIENT_ID"];
  const [tenantId, clientId] = names.map((name) => text(env, name)?.toLowerCase());
  if (!tenantId && !clientId) return undefined;
  if (!tenantId || !clientId) throw new AimError("invalid", `Entra needs both ${names.join(" and ")}. Set the other.`);

  const authority = address(env, "AIM_ENTRA_AUTHORITY") ?? MICROSOFT_AUTHORITY;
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
    clientSecret: text(env, "AIM_ENTRA_CLIENT_SECRET"),
  };
}

function text(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function list(env: Environment, name: string): string[] {
  return text(env, name)?.match(/[^\s,]+/g) ?? [];
}

function wholeNumber(env: Environment, name: string, least: number): number | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
  throw new AimError("invalid", `${name} must be a whole number in digits, ${least} or more; it is "${value}".`);
}

function choice(env: Environment, name: string, choices: string[]): string | undefined {
  const value = text(env, name)?.toLowerCase();
  if (value === undefined || choices.includes(value)) return value;
  throw new AimError("invalid", `${name} must be one of ${choices.join(", ")}; it is "${value}".`);
}

/** People paste the address that they gave their agent or that of the API, so a final `/mcp` or `/api/v1` is dropped. */
function address(env: Environment, name: string): string | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return url.origin + url.pathname.replace(/\/(?:(?:mcp|api\/v1)\/?)?$/, "");
  }
  throw new AimError("invalid", `${name} must be an address such as https://aim.example.com, with no password in it.`);
}
