import { createHmac, timingSafeEqual } from "node:crypto";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { Exchange, Http } from "../api/http.js";
import { AimError } from "../common/errors.js";
import type { Aim, Context } from "../services/context.js";
import { createSessionContext, signInWithKey, signInWithLink, signOut, type Ticket } from "../services/sessions.js";
import { defineSessionCookie } from "./cookies.js";
import { CSRF_HEADER, type SessionState } from "./protocol.js";

const Credential = z.union([z.object({ key: z.string().trim() }), z.object({ link: z.string() })]);

const badCredential = () => new AimError("invalid", 'Send {"key": "aimk_…"} or {"link": "…"}, as application/json.');

const limitCredential = bodyLimit({
  maxSize: 4096,
  onError() {
    throw badCredential();
  },
});

/** Derived from the session, so that any replica can check it and nothing more is stored. */
const deriveCsrfToken = (secret: string) => createHmac("sha256", secret).update("csrf").digest("base64url");

function requireCsrfToken({ req }: Exchange, secret: string): void {
  const [given, expected] = [Buffer.from(req.header(CSRF_HEADER) ?? ""), Buffer.from(deriveCsrfToken(secret))];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new AimError("forbidden", "The request lacks this session's CSRF token. Reload the page.");
}

/** The caller that a request's cookie stands for, if it has one. A change must also prove that the console sent it. */
export function authenticateCookie(aim: Aim, exchange: Exchange): Promise<Context> | undefined {
  const secret = defineSessionCookie(aim.settings).read(exchange);
  if (!secret) return undefined;
  return createSessionContext(aim, secret).then((context) => {
    if (exchange.req.method !== "GET") requireCsrfToken(exchange, secret);
    return context;
  });
}

/** Takes the place of any session that this browser had. */
export async function startSession(aim: Aim, exchange: Exchange, { secret, expiresAt }: Ticket): Promise<void> {
  const cookie = defineSessionCookie(aim.settings);
  const earlier = cookie.read(exchange);
  if (earlier) await signOut(aim, earlier);
  cookie.write(exchange, secret, expiresAt);
}

function ignoreEndedSession(error: unknown): undefined {
  if (error instanceof AimError && error.code === "unauthenticated") return undefined;
  throw error;
}

/** A form on another site can't send JSON's media type, so it can't sign a visitor in as someone else. */
async function readCredential({ req }: Exchange) {
  const isJson = /^application\/json\b/i.test(req.header("content-type") ?? "");
  const credential = Credential.safeParse(isJson && (await req.json().catch(() => undefined)));
  if (!credential.success) throw badCredential();
  return credential.data;
}

export function createSessionRoutes(aim: Aim): Hono<Http> {
  const cookie = defineSessionCookie(aim.settings);
  const describeSession = (secret?: string): SessionState => ({
    csrf: secret && deriveCsrfToken(secret),
    entra: Boolean(aim.entra),
  });

  return new Hono<Http>()
    .get("/", async (exchange) => {
      const context = await authenticateCookie(aim, exchange)?.catch(ignoreEndedSession);
      return exchange.json(describeSession(context && cookie.read(exchange)));
    })
    .post("/", limitCredential, async (exchange) => {
      const credential = await readCredential(exchange);
      const ticket =
        "key" in credential ? await signInWithKey(aim, credential.key) : await signInWithLink(aim, credential.link);
      await startSession(aim, exchange, ticket);
      return exchange.json(describeSession(ticket.secret));
    })
    .delete("/", async (exchange) => {
      const secret = cookie.read(exchange);
      if (secret) {
        requireCsrfToken(exchange, secret);
        await signOut(aim, secret);
      }
      cookie.clear(exchange);
      return exchange.json(describeSession());
    });
}
