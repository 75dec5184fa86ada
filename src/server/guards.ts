import type { MiddlewareHandler } from "hono";
import { type Http, toProblemResponse } from "../api/http.js";
import { problem } from "../api/problem.js";

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;

const parseHostname = (host: string) => /^(\[[^\]]*\]|[^:]*)(?::\d{1,5})?$/.exec(host.toLowerCase())?.[1] ?? "";

/** A web page can aim a browser at this server, by DNS rebinding or from its own origin. Both are refused. */
export function guardHostAndOrigin(publicUrl: string | undefined): MiddlewareHandler<Http> {
  const published = publicUrl === undefined ? undefined : new URL(publicUrl);

  return async ({ env }, next) => {
    const { host = "", origin } = env.incoming.headers;
    const hostname = parseHostname(host);
    if (!LOOPBACK.test(hostname) && hostname !== published?.hostname) {
      return toProblemResponse(
        problem(421, "misdirected", "This server does not answer to that Host. Set AIM_PUBLIC_URL to its address."),
      );
    }
    if (origin !== undefined && origin !== published?.origin && !isSameLoopback(origin, host)) {
      return toProblemResponse(problem(403, "forbidden", "Requests from another Origin are refused."));
    }
    await next();
  };
}

/** `localhost` and `127.0.0.1` are one server, but another port is another program. */
function isSameLoopback(origin: string, host: string): boolean {
  const from = URL.parse(origin);
  return (
    from !== null &&
    LOOPBACK.test(from.hostname) &&
    LOOPBACK.test(parseHostname(host)) &&
    from.port === (/:(\d+)$/.exec(host)?.[1] ?? "")
  );
}
