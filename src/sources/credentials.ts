import { unescape as unescapePercent } from "node:querystring";

/** What opens a private source. */
export interface Credentials {
  user?: string;
  token: string;
}

/** A user name with no password is the token itself, as in `https://<token>@github.com/…`. */
export function readUrlCredentials({ username, password }: URL): Credentials | undefined {
  if (password) return { user: unescapePercent(username) || undefined, token: unescapePercent(password) };
  return username ? { token: unescapePercent(username) } : undefined;
}

export const formatBasicAuthorization = (user: string, password: string) =>
  `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
