import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { PROGRESS_TYPE } from "../../api/http.js";
import { API_PREFIX, hasBody, listPathFields, type Operation } from "../../api/operation.js";
import { uploadDocuments } from "../../api/operations/upload.js";
import { Problem, toAimError } from "../../api/problem.js";
import { AimError, getErrorCode, getErrorMessage } from "../../common/errors.js";
import { validate } from "../../common/validate.js";
import type { Backend } from "./backend.js";
import { uploadForm } from "./upload-form.js";

type Fields = Record<string, unknown>;

export function formatAuthorization(apiKey: string | undefined): string {
  if (apiKey && /^[\x21-\x7e]+$/.test(apiKey)) return `Bearer ${apiKey}`;
  throw new AimError(
    "unauthenticated",
    "AIM_URL is set, so AIM_API_KEY must hold a key, and nothing else. Ask for one, or unset AIM_URL.",
  );
}

export function createRemoteBackend(serverUrl: string, apiKey: string | undefined): Backend {
  const authorization = formatAuthorization(apiKey);
  const unreachable = (error: unknown) => {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    return new AimError(
      "unavailable",
      `No answer from ${serverUrl} (${getErrorCode(cause) ?? getErrorMessage(cause)}). Check AIM_URL, and that the server runs.`,
    );
  };

  async function send(
    path: string,
    init: { method: string; body?: string | FormData; headers?: Record<string, string> },
  ) {
    // A redirect is not followed, as it could carry a client's documents elsewhere.
    const request: RequestInit = { ...init, headers: { ...init.headers, authorization }, redirect: "manual" };
    const response = await fetch(serverUrl + API_PREFIX + path, request).catch((error) =>
      Promise.reject(unreachable(error)),
    );
    if (response.ok && /json|markdown/.test(response.headers.get("content-type") ?? "")) return response;
    const problem = Problem.safeParse(await response.json().catch(() => undefined));
    if (problem.success) throw toAimError(problem.data);
    throw new AimError(
      "unavailable",
      `${serverUrl} answered HTTP ${response.status}, and not as AIM does. Check AIM_URL, and any proxy on the way.`,
    );
  }

  return {
    async call(operation, input) {
      const { path, rest } = splitPath(operation, validate(operation.input, input));
      const { method } = operation;
      const response = hasBody(operation)
        ? await send(path, { method, body: JSON.stringify(rest), headers: { "content-type": "application/json" } })
        : await send(`${path}?${toQuery(rest)}`, { method });
      const text = await response.text().catch((error) => Promise.reject(unreachable(error)));
      return response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
    },

    async ingest(snapshot, request, onProgress) {
      const { path } = splitPath(uploadDocuments, { client: request.client });
      const { body } = await send(path, {
        method: "POST",
        body: await uploadForm(snapshot, request),
        headers: { accept: PROGRESS_TYPE },
      });
      try {
        for await (const line of createInterface(Readable.from(body ?? []))) {
          const { progress, problem, result } = JSON.parse(line);
          if (result) return result;
          if (problem) throw toAimError(problem);
          if (progress) onProgress?.(progress);
        }
        throw new Error("the connection closed");
      } catch (error) {
        throw error instanceof AimError ? error : unreachable(error);
      }
    },

    close: async () => {},
  };
}

function splitPath(operation: Operation, input: Fields): { path: string; rest: Fields } {
  const names = listPathFields(operation);
  // A URL treats these as relative segments, which would lead to another route.
  const stepping = names.find((name) => /^\.{0,2}$/.test(String(input[name])));
  if (stepping) throw new AimError("invalid", `Invalid input. ${stepping}: "${input[stepping]}" is not a name.`);
  return {
    path: operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(input[name]))),
    rest: Object.fromEntries(
      Object.entries(input).filter(([name, value]) => value !== undefined && !names.includes(name)),
    ),
  };
}

function toQuery(fields: Fields): URLSearchParams {
  return new URLSearchParams(
    Object.entries(fields).map(([name, value]): [string, string] => [
      name,
      Array.isArray(value) ? JSON.stringify(value) : String(value),
    ]),
  );
}
