import { unescape as decode } from "node:querystring";

export type ResourceKind = "pack" | "facts" | "documents";

export interface ResourceAddress {
  client: string;
  kind: string;
  /** A fact's id or a document's path; empty for the pack. */
  name: string;
  query: Record<string, string>;
}

export function formatResourceUri(
  client: string,
  kind: ResourceKind,
  name = "",
  query: Record<string, string> = {},
): string {
  const path = name && `/${name.split("/").map(encodeURIComponent).join("/")}`;
  const search = new URLSearchParams(query).toString();
  return `aim://${client}/${kind}${path}${search && `?${search}`}`;
}

/** A path's slashes may come encoded or not: clients expand templates both ways. */
export function parseResourceUri(uri: string): ResourceAddress | undefined {
  const url = URL.parse(uri);
  if (url?.protocol !== "aim:") return undefined;
  const [, kind = "", ...name] = url.pathname.split("/");
  const query = Object.fromEntries(url.searchParams);
  return { client: url.host, kind, name: decode(name.join("/")), query };
}
