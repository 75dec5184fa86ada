import { setTimeout as sleep } from "node:timers/promises";
import { Hono } from "hono";
import { type Exchange, type Http, toProblemResponse } from "../api/http.js";
import { API_PREFIX } from "../api/operation.js";
import { isServerFault, problem, toProblem } from "../api/problem.js";
import { AimError } from "../common/errors.js";
import type { Settings } from "../common/settings.js";
import { answerMcp } from "../mcp/http.js";
import { limitBody } from "../rest/body-limit.js";
import { openApiDocument } from "../rest/openapi.js";
import { createRestRoutes } from "../rest/routes.js";
import type { Aim } from "../services/context.js";
import { WEBHOOK_PATH } from "../services/syncs/webhooks.js";
import { createConsoleRoutes } from "../web/routes.js";
import { authenticate, countAnonymousRequest } from "./authenticate.js";
import { batchRequests } from "./batch-requests.js";
import { guardHostAndOrigin } from "./guards.js";
import { type Log, logRequests } from "./log.js";
import type { Metrics } from "./metrics.js";
import { buildChallenge, buildResourceMetadata, METADATA_PATHS } from "./oauth.js";
import { RateLimited, RateLimiter } from "./rate-limit.js";
import { createWebhookHandler } from "./webhooks.js";

/** Shorter than the store's own timeout, and than that of most probes. */
const READY_WITHIN_MS = 2000;

/** Every HTTP surface, in the order in which a request meets them. */
export function createApp(aim: Aim, log: Log, metrics: Metrics): Hono<Http> {
  const app = new Hono<Http>();
  const limiter = new RateLimiter(aim.settings.rateLimit);
  const authenticated = authenticate(aim, limiter);

  app.get("/healthz", (exchange) => exchange.json({ status: "ok" }));
  app.get("/readyz", async (exchange) =>
    (await isReady(aim)) ? exchange.json({ status: "ready" }) : exchange.json({ status: "unavailable" }, 503),
  );

  const guard = guardHostAndOrigin(aim.settings.publicUrl);
  app.use(logRequests(log, metrics));
  // Prometheus calls each replica by its own address, which a token makes safe.
  if (!aim.settings.metricsToken) app.use("/metrics", guard);
  app.get("/metrics", (exchange) => metrics.answer(exchange));
  app.use(guard);

  const { entra } = aim.settings;
  if (entra)
    app.on("GET", METADATA_PATHS, (exchange) => exchange.json(buildResourceMetadata(aim.settings, entra, exchange)));

  app.post("/mcp", batchRequests(), authenticated, limitBody, answerMcpRequest);
  app.all("/mcp", authenticated, () =>
    toProblemResponse(problem(405, "invalid", "This endpoint is stateless: send each message by POST."), {
      allow: "POST",
    }),
  );

  app.post(`${WEBHOOK_PATH}/:id`, createWebhookHandler(aim, limiter));

  app.get(`${API_PREFIX}/openapi.json`, (exchange) => exchange.json(openApiDocument()));
  app.use(`${API_PREFIX}/*`, authenticate(aim, limiter, { orCookie: true }), (exchange, next) => {
    exchange.header("cache-control", "no-store");
    return next();
  });
  app.route(API_PREFIX, createRestRoutes());
  app.route(
    "/",
    createConsoleRoutes(aim, (exchange) => countAnonymousRequest(limiter, exchange)),
  );

  app.notFound(() =>
    toProblemResponse(
      problem(404, "not_found", `No such route. MCP is at /mcp, and ${API_PREFIX}/openapi.json lists the others.`),
    ),
  );
  app.onError((error, exchange) => answerFailure(aim.settings, error, exchange));
  return app;
}

function isReady({ store }: Aim): Promise<boolean> {
  const answered = store.ping().then(
    () => true,
    () => false,
  );
  return Promise.race([answered, sleep(READY_WITHIN_MS, false, { ref: false })]);
}

async function answerMcpRequest({ req, env, var: { context, requestId, logFault } }: Exchange): Promise<Response> {
  let isStoreDown = false;
  const response = await answerMcp(req.raw, await req.text(), {
    context,
    onHangUp: (listener) => env.outgoing.once("close", () => env.outgoing.writableFinished || listener()),
    logFault(error) {
      logFault(error);
      isStoreDown ||= error instanceof AimError && error.code === "unavailable";
      return requestId;
    },
  });
  if (!isStoreDown) return response;
  // The same status as when the store fails a moment earlier, so that a proxy and an agent retry alike.
  response.headers.set("retry-after", "2");
  return new Response(response.body, { status: 503, headers: response.headers });
}

function answerFailure(settings: Settings, error: Error, exchange: Exchange): Response {
  // A caller who hangs up midway is no fault of the server's.
  if (isServerFault(error) && !exchange.env.incoming.errored) exchange.var.logFault(error);
  const failure = toProblem(error, exchange.var.requestId);
  const challenge = buildChallenge(settings, exchange, failure);
  if (challenge) return toProblemResponse(failure, { "www-authenticate": challenge });
  if (error instanceof RateLimited)
    return toProblemResponse(failure, { "retry-after": String(error.retryAfterSeconds) });
  return toProblemResponse(failure, failure.status === 503 ? { "retry-after": "2" } : {});
}
