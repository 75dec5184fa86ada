import { Hono } from "hono";
import { z } from "zod";
import type { Exchange, Http } from "../api/http.js";
import { getServerUrl } from "../api/http.js";
import { validate } from "../common/validate.js";
import { ClientName } from "../facts/questions.js";
import type { Aim } from "../services/context.js";
import { buildAgentSetups } from "./agent-setups.js";
import { serveAsset } from "./assets.js";
import { createEntraRoutes } from "./entra.js";
import { servePage } from "./page.js";
import { createSessionRoutes } from "./session.js";

/** The console: its page, its files and its sign-in. `countAnonymousRequest` applies the rate limit before sign-in. */
export function createConsoleRoutes(aim: Aim, countAnonymousRequest: (exchange: Exchange) => void): Hono<Http> {
  const routes = new Hono<Http>();
  routes.on("GET", ["/", "/keys", "/c/*"], (exchange) => servePage(exchange, aim.settings));
  routes.get("/assets/:name", serveAsset);

  routes.use("/console/*", (exchange, next) => {
    // Only sign-in attempts are counted, so that anonymous callers behind the same proxy can't end a member's session.
    if (exchange.req.method === "POST" || exchange.req.path.includes("/entra")) countAnonymousRequest(exchange);
    exchange.header("cache-control", "no-store");
    return next();
  });
  routes.route("/console/session", createSessionRoutes(aim));
  if (aim.entra) routes.route("/console/entra", createEntraRoutes(aim));
  routes.get("/console/agents", async (exchange) => {
    // Only repeated, never looked up: the answer is the same whether or not the client exists.
    const { client } = validate(z.object({ client: ClientName }), exchange.req.query());
    return exchange.json(await buildAgentSetups(getServerUrl(exchange, aim.settings), client));
  });
  return routes;
}
