import type { HttpBindings } from "@hono/node-server";
import type { Context as HonoContext } from "hono";
import type { Settings } from "../common/settings.js";
import type { Context } from "../services/context.js";
import type { Problem } from "./problem.js";

/** What the server's middleware gives every route. */
export interface Http {
  Bindings: HttpBindings;
  Variables: {
    requestId: string;
    /** Set once the caller is authenticated. */
    context: Context;
    /** Sends a cause to the log, for a route that has begun to answer and can no longer throw. */
    logFault(error: unknown): void;
  };
}

export type Exchange = HonoContext<Http>;

/** Asked for with `Accept`, it has an upload answer with lines of `progress`, then one `result` or `problem`. */
export const PROGRESS_TYPE = "application/x-ndjson";

export const BODY_BYTES = 2 * 1024 * 1024;
export const UPLOAD_BYTES = 200 * 1024 * 1024;

export function toProblemResponse(problem: Problem, headers: Record<string, string> = {}): Response {
  return new Response(JSON.stringify(problem), {
    status: problem.status,
    headers: { "content-type": "application/problem+json", ...headers },
  });
}

/** Without a public address only loopback hosts get this far, so the request's own is safe to repeat. */
export const getServerUrl = ({ req }: Exchange, { publicUrl }: Settings) => publicUrl ?? new URL(req.url).origin;
