import { unescape as unescapePercent } from "node:querystring";
import { type Credentials, readUrlCredentials } from "../credentials.js";

export interface SpaceAddress {
  /** The site's root, with its context path, such as `https://acme.atlassian.net/wiki`. */
  base: string;
  key: string;
  /** The space's own page, without credentials: to show, to store and to open again. */
  shown: string;
  /** The source's name. */
  name: string;
  credentials?: Credentials;
}

const SPACE_PATH = /^(?<context>.*?)\/(?:spaces|display)\/(?<key>\w+|~[^/]+)(?<rest>\/.*)?$/;
const SPACE_ACTION = /^(?<context>.*?)\/(?:spaces\/viewspace|collector\/pages|pages\/viewpage)\.action$/;

/** Reads the address of a space, or of one of its pages, as a browser shows it. Undefined for any other address. */
export function parseSpaceAddress(location: string): SpaceAddress | undefined {
  const url = URL.parse(location);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const space = findSpace(url);
  if (!space) return undefined;

  const { context, key } = space;
  const base = url.origin + context;
  return {
    base,
    key,
    shown: `${base}/spaces/${encodeURIComponent(key)}/overview`,
    name: `${url.hostname}${context}/${key}`,
    credentials: readUrlCredentials(url),
  };
}

function findSpace({ hostname, pathname, searchParams }: URL): { context: string; key: string } | undefined {
  const action = SPACE_ACTION.exec(pathname)?.groups;
  const keyInQuery = searchParams.get("key") ?? searchParams.get("spaceKey") ?? "";
  if (action && /^(\w+|~[^/]+)$/.test(keyInQuery)) return { context: action.context ?? "", key: keyInQuery };

  const { context = "", key, rest = "" } = SPACE_PATH.exec(pathname.replace("/%7E", "/~"))?.groups ?? {};
  if (!key || /\.git\/?$|\/_git\//.test(pathname)) return undefined;
  // A forge may have a group named `spaces` or `display`, so something more must point to Confluence.
  const isConfluence =
    /^(~|[A-Z\d]+$)/.test(key) ||
    /^\/(overview|pages)\b/.test(rest) ||
    /confluence|wiki|atlassian/i.test(hostname + context);
  return isConfluence ? { context, key: unescapePercent(key) } : undefined;
}
