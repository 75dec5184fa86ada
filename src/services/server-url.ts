import { DEFAULT_PORT } from "../common/settings.js";
import type { Context } from "./context.js";

/** Where links lead. Without a public address only loopback hosts are answered, so the request's own is safe to repeat. */
export function findServerUrl({ aim, requestUrl }: Context): string {
  return aim.settings.publicUrl ?? (requestUrl ? new URL(requestUrl).origin : `http://127.0.0.1:${DEFAULT_PORT}`);
}
