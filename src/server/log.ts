import { randomUUID } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Http } from "../api/http.js";
import { getErrorMessage } from "../common/errors.js";
import type { Metrics } from "./metrics.js";

export type Log = Logger;

const STANDARD_ERROR = 2;
/** As nginx logs it. No status reached the caller, and a 500 would set off alarms. */
const CALLER_HUNG_UP = 499;

/** JSON lines on standard error. */
export function createLog(level: string): Log {
  const options = {
    level,
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (name: string) => ({ level: name }) },
    // A driver's error can carry the row or the settings at fault, so only its words are kept.
    serializers: { error: (error: unknown) => (error instanceof Error && error.stack) || getErrorMessage(error) },
  };
  return pino(options, destination({ dest: STANDARD_ERROR, sync: false, minLength: 4096, periodicFlush: 100 }));
}

/** Gives each request an id, and logs it by its route: a path or a query could hold a secret or a client's words. */
export function logRequests(log: Log, metrics: Metrics): MiddlewareHandler<Http> {
  return async (exchange, next) => {
    const startedAt = performance.now();
    const request_id = randomUUID();
    exchange.set("requestId", request_id);
    exchange.set("logFault", (error) => {
      metrics.countFault();
      log.error({ request_id, error }, "request failed");
    });
    const { incoming, outgoing } = exchange.env;
    outgoing.setHeader("x-request-id", request_id);
    outgoing.setHeader("x-content-type-options", "nosniff");
    await next();

    const { method } = exchange.req;
    const user = exchange.get("context")?.principal.name;
    const ms = Math.round((performance.now() - startedAt) * 10) / 10;
    const route = routePath(exchange);
    const status = incoming.errored ? CALLER_HUNG_UP : exchange.res.status;
    metrics.countRequest(method, route, status, ms);
    log.info({ request_id, method, route, status, user, ms }, "request");
  };
}
