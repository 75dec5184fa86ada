import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Exchange } from "../api/http.js";
import type { Settings } from "../common/settings.js";

/** A cookie that scripts cannot read. Over https, its prefix keeps a sibling domain from planting one. */
export function definePrivateCookie(name: string, sameSite: "Strict" | "Lax", { publicUrl }: Settings) {
  const secure = publicUrl?.startsWith("https:") ?? false;
  const fullName = secure ? `__Host-${name}` : name;
  const options = { path: "/", httpOnly: true, sameSite, secure };

  return {
    read: (exchange: Exchange) => getCookie(exchange, fullName),
    write(exchange: Exchange, value: string, expiresAt: Date) {
      const maxAge = Math.ceil((expiresAt.getTime() - Date.now()) / 1000);
      setCookie(exchange, fullName, value, { ...options, maxAge });
    },
    clear: (exchange: Exchange) => deleteCookie(exchange, fullName, options),
  };
}

export const defineSessionCookie = (settings: Settings) => definePrivateCookie("aim_session", "Strict", settings);
