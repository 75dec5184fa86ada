import type { MiddlewareHandler } from "hono";
import type { Exchange, Http } from "../api/http.js";
import { AimError } from "../common/errors.js";
import { CLIENT_HEADER } from "../common/headers.js";
import { type Aim, confineToClient, createBearerContext } from "../services/context.js";
import { authenticateCookie } from "../web/session.js";
import type { RateLimiter } from "./rate-limit.js";

/** Counted by address, separately from members, so that anonymous callers behind the same proxy can't lock them out. */
export function countAnonymousRequest(limiter: RateLimiter, { env }: Exchange): void {
  limiter.count(`address ${env.incoming.socket.remoteAddress}`);
}

/**
 * Turns a request's credentials into its `context`, and counts it against its caller.
 * With `orCookie`, the console's session stands in for a missing Authorization header.
 */
export function authenticate(aim: Aim, limiter: RateLimiter, { orCookie = false } = {}): MiddlewareHandler<Http> {
  return async (exchange, next) => {
    const { headers } = exchange.env.incoming;
    const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
    const session = orCookie && headers.authorization === undefined ? authenticateCookie(aim, exchange) : undefined;
    const context = await (session ?? createBearerContext(aim, bearer)).catch((error) => {
      if (error instanceof AimError && error.code === "unauthenticated") countAnonymousRequest(limiter, exchange);
      throw error;
    });

    const onlyClient = headers[CLIENT_HEADER];
    exchange.set("context", typeof onlyClient === "string" ? confineToClient(context, onlyClient) : context);
    limiter.count(context.principal.name);
    await next();
  };
}
