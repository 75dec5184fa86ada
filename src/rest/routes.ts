import { Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import type { Exchange, Http } from "../api/http.js";
import { hasBody, type Operation } from "../api/operation.js";
import { OPERATIONS } from "../api/operations.js";
import { problem } from "../api/problem.js";
import { createInputReader } from "../api/read-input.js";
import { AimError } from "../common/errors.js";
import { limitBody } from "./body-limit.js";
import { createUploadHandler } from "./upload/handler.js";

/** One route for each operation. The caller is already authenticated; each service checks what they may do. */
export function createRestRoutes(): Hono<Http> {
  const routes = new Hono<Http>();
  const methodsAt = new Map<string, string[]>();
  for (const operation of OPERATIONS) {
    const path = operation.path.replace(/\{(\w+)\}/g, ":$1");
    methodsAt.set(path, [...(methodsAt.get(path) ?? []), operation.method]);
    if (hasBody(operation)) routes.on(operation.method, path, refuseQuery);
    if (operation.upload) routes.on(operation.method, path, createUploadHandler(operation));
    else routes.on(operation.method, path, limitBody, createHandler(operation));
  }
  for (const [path, methods] of methodsAt) routes.all(path, refuseMethod(methods.toSorted().join(", ")));
  return routes;
}

/** Ignoring a `?dry_run=true` or a `?source=` would let the request change more than its sender meant. */
const refuseQuery: MiddlewareHandler<Http> = ({ req }, next) => {
  const [name] = new URL(req.url).searchParams.keys();
  if (name === undefined) return next();
  throw new AimError("invalid", `Invalid input. ${name}: send it in the body, not in the address.`);
};

const refuseMethod = (allow: string) => (exchange: Exchange) =>
  exchange.json(problem(405, "invalid", `This route takes ${allow}.`), 405, {
    allow,
    "content-type": "application/problem+json",
  });

function createHandler(operation: Operation) {
  const read = createInputReader(operation);
  const isVersioned = "version" in operation.input.shape;

  return async (exchange: Exchange) => {
    const { req } = exchange;
    const input = hasBody(operation)
      ? read.fromJson({
          ...(await readJsonBody(exchange)),
          ...(isVersioned && parseIfMatch(req.header("if-match"))),
          ...req.param(),
        })
      : read.fromText(new URL(req.url).searchParams, req.param());
    const output = await operation.run({ ...exchange.var.context, requestUrl: req.url }, input);

    if (typeof output === "string")
      return exchange.body(output, 200, { "content-type": "text/markdown; charset=utf-8" });
    const { version } = output as { version?: unknown };
    return exchange.json(
      output,
      operation.creates ? 201 : 200,
      typeof version === "number" ? { etag: `"${version}"` } : {},
    );
  };
}

async function readJsonBody({ req }: Exchange): Promise<object> {
  const text = await req.text();
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text || "{}"));
  } catch {
    throw new AimError("invalid", "The body is not a JSON object.");
  }
}

function parseIfMatch(ifMatch: string | undefined): { version?: number } {
  if (ifMatch === undefined || ifMatch === "*") return {};
  // Proxies that compress weaken an ETag, and it still names the same version. Any other tag matches none.
  return { version: Number(/^(?:W\/)?"?(\d{1,9})"?$/.exec(ifMatch)?.[1] ?? -1) };
}
