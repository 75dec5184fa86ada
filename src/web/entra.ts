import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import type { Exchange, Http } from "../api/http.js";
import { getServerUrl } from "../api/http.js";
import { AimError } from "../common/errors.js";
import type { Aim } from "../services/context.js";
import { beginEntraSignIn, finishEntraSignIn } from "../services/sessions.js";
import { definePrivateCookie } from "./cookies.js";
import { getBasePath } from "./page.js";
import { REFUSED_FIELD } from "./protocol.js";
import { startSession } from "./session.js";

const ATTEMPT_MS = 10 * 60_000;

/** Only a page of the console, so that a crafted address can't send someone elsewhere once signed in. */
const checkReturnPath = (back = "") => (/^\/(?:c\/[!-"$-~]{1,1000}|keys)$/.test(back) ? back : "/");

export function createEntraRoutes(aim: Aim): Hono<Http> {
  // Lax, since the browser comes back from another site.
  const cookie = definePrivateCookie("aim_sign_in", "Lax", aim.settings);
  const getRedirectUri = (exchange: Exchange) => `${getServerUrl(exchange, aim.settings)}/console/entra/callback`;
  const goTo = (exchange: Exchange, page: string) => exchange.redirect(getBasePath(aim.settings) + page, 303);

  /** The person gets the sign-in form back, and the log gets the cause. */
  const refuse = (exchange: Exchange, page: string) => (error: unknown) => {
    exchange.var.logFault(error);
    return goTo(exchange, `${page}#${REFUSED_FIELD}`);
  };

  async function begin(exchange: Exchange, page: string) {
    const seed = randomBytes(32).toString("base64url");
    const address = await beginEntraSignIn(aim, { seed, redirectUri: getRedirectUri(exchange) });
    cookie.write(exchange, `${seed} ${page}`, new Date(Date.now() + ATTEMPT_MS));
    return exchange.redirect(address, 303);
  }

  async function finish(exchange: Exchange, seed: string | undefined, page: string) {
    if (!seed) throw new AimError("unauthenticated", "No sign-in was under way in this browser, or it took too long.");
    const attempt = { seed, redirectUri: getRedirectUri(exchange) };
    await startSession(aim, exchange, await finishEntraSignIn(aim, attempt, exchange.req.query()));
    return goTo(exchange, page);
  }

  return new Hono<Http>()
    .get("/", (exchange) => {
      const page = checkReturnPath(exchange.req.query("back"));
      return begin(exchange, page).catch(refuse(exchange, page));
    })
    .get("/callback", (exchange) => {
      const [seed, back] = cookie.read(exchange)?.split(" ") ?? [];
      cookie.clear(exchange);
      return finish(exchange, seed, checkReturnPath(back)).catch(refuse(exchange, checkReturnPath(back)));
    });
}
