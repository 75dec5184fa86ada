import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { accepts } from "hono/accepts";
import type { Exchange } from "../api/http.js";

/** Where the build puts the browser code. The same address from src/web and from dist/web. */
const FOLDER = new URL("../../dist/web/assets/", import.meta.url);

const MEDIA_TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

function readAsset(name: string) {
  const plain = new Uint8Array(readFileSync(new URL(name, FOLDER)));
  return { plain, gzip: new Uint8Array(gzipSync(plain)) };
}

let loaded: Map<string, ReturnType<typeof readAsset>> | undefined;

/** Read once and looked up by name, so that no request names a path. */
function loadAssets() {
  loaded ??= new Map(readdirSync(FOLDER).map((name) => [name, readAsset(name)]));
  return loaded;
}

/** Names hold a hash of the content, and the build makes one file of each kind. */
export const findAsset = (extension: string) => [...loadAssets().keys()].find((name) => name.endsWith(extension));

export function serveAsset(exchange: Exchange): Response | Promise<Response> {
  const name = exchange.req.param("name") ?? "";
  const asset = loadAssets().get(name);
  if (!asset) return exchange.notFound();

  const isGzip = accepts(exchange, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" }) === "gzip";
  return exchange.body(isGzip ? asset.gzip : asset.plain, 200, {
    "content-type": MEDIA_TYPES[extname(name)] ?? "text/plain; charset=utf-8",
    "cache-control": "public, max-age=31536000, immutable",
    vary: "accept-encoding",
    ...(isGzip && { "content-encoding": "gzip" }),
  });
}
