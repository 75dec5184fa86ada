import { accepts } from "hono/accepts";
import { html } from "hono/html";
import type { Exchange } from "../api/http.js";
import type { Settings } from "../common/settings.js";
import { findAsset } from "./assets.js";
import { getTexts } from "./texts/catalogues.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No string can become markup or script, whatever the page's own code does.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "referrer-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "x-frame-options": "DENY",
  "cache-control": "no-store",
  vary: "accept-language",
};

/** The path under which a proxy publishes this server, or nothing. */
export const getBasePath = ({ publicUrl }: Settings) =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, "") : "";

function chooseLanguage(exchange: Exchange): string {
  return accepts(exchange, {
    header: "Accept-Language",
    supports: ["en", "fr"],
    default: "en",
    match: (wishes, { supports, default: usual }) =>
      wishes
        .filter(({ q }) => q > 0)
        .sort((a, b) => b.q - a.q)
        .map(({ type }) => type.toLowerCase().split("-")[0] ?? "")
        .find((language) => supports.includes(language)) ?? usual,
  });
}

/** The same page for every address and every caller. It holds no data: the browser asks the REST API for that. */
export function servePage(exchange: Exchange, settings: Settings) {
  const language = chooseLanguage(exchange);
  const { page } = getTexts(language);
  const base = getBasePath(settings);
  return exchange.html(
    html`<!doctype html>
<html lang="${language}" data-base="${base}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${page.title}</title>
<link rel="icon" href="${base}/assets/${findAsset(".svg")}">
<link rel="stylesheet" href="${base}/assets/${findAsset(".css")}">
<script type="module" src="${base}/assets/${findAsset(".js")}"></script>
</head>
<body>
<noscript>${page.noScript}</noscript>
<div id="app"></div>
</body>
</html>
`,
    200,
    HEADERS,
  );
}
