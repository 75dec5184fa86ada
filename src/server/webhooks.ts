import type { Handler } from "hono";
import type { Http } from "../api/http.js";
import { AimError } from "../common/errors.js";
import { bodyTooLarge } from "../rest/body-limit.js";
import type { Aim } from "../services/context.js";
import { receiveWebhook } from "../services/syncs/webhooks.js";
import { countAnonymousRequest } from "./authenticate.js";
import type { RateLimiter } from "./rate-limit.js";

/** The most that GitHub and GitLab send. */
const PAYLOAD_BYTES = 25 * 1024 * 1024;

async function* limitPayload(body: AsyncIterable<Uint8Array> | null): AsyncIterable<Uint8Array> {
  let received = 0;
  for await (const chunk of body ?? []) {
    received += chunk.length;
    if (received > PAYLOAD_BYTES) throw bodyTooLarge(PAYLOAD_BYTES);
    yield chunk;
  }
}

export function createWebhookHandler(aim: Aim, limiter: RateLimiter): Handler<Http> {
  return async (exchange) => {
    const { req } = exchange;
    const id = req.param("id") ?? "";
    const delivery = { header: (name: string) => req.header(name), body: limitPayload(req.raw.body) };
    await receiveWebhook(aim, id, delivery).catch((error) => {
      if (error instanceof AimError && error.code === "unauthenticated") countAnonymousRequest(limiter, exchange);
      throw error;
    });
    limiter.count(`webhook ${id}`);
    return exchange.json({ status: "accepted" }, 202);
  };
}
