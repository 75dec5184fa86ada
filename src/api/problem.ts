import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { AimError, type ErrorCode } from "../common/errors.js";

const STATUS_OF = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  insufficient_scope: 403,
  not_found: 404,
  conflict: 409,
  outdated: 412,
  too_large: 413,
  unreadable: 422,
  rate_limited: 429,
  issuer_unavailable: 503,
  unavailable: 503,
} as const satisfies Record<ErrorCode, number>;

/** RFC 9457. */
export const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string().describe("The cause, then the way out."),
  code: z.string().describe("Stable, for programs."),
  request_id: z.string().optional().describe("To find the cause in the server's log."),
});
export type Problem = z.infer<typeof Problem>;

export function problem(status: number, code: string, detail: string): Problem {
  return { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, detail, code };
}

/** True when the caller is not at fault, and only the log may say more: the cause could name a host, a path or a secret. */
export const isServerFault = (error: unknown) => !(error instanceof AimError) || error.code === "unavailable";

export function toProblem(error: unknown, requestId: string): Problem {
  if (!(error instanceof AimError)) {
    return {
      ...problem(500, "internal", `Internal error. The server's log has the cause, under ${requestId}.`),
      request_id: requestId,
    };
  }
  if (isServerFault(error)) {
    return {
      ...problem(503, error.code, "The server cannot reach its store. Try again shortly."),
      request_id: requestId,
    };
  }
  return problem(STATUS_OF[error.code], error.code, error.message);
}

export function toAimError({ code, detail }: Problem): AimError {
  return new AimError(Object.hasOwn(STATUS_OF, code) ? (code as ErrorCode) : "unavailable", detail);
}
