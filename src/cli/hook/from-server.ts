import type { IncomingMessage } from "node:http";
import { API_PREFIX } from "../../api/operation.js";
import { getErrorMessage } from "../../common/errors.js";
import { type Found, findOwner, type Wanted } from "./source.js";

/** The server could not be reached, as opposed to refusing. */
export class Unreachable extends Error {}

/** Not `fetch`, which takes longer to load than the hook may run. No redirect is followed. */
export async function requestRules(
  serverUrl: string,
  apiKey: string,
  wanted: Wanted,
  signal: AbortSignal,
): Promise<Found> {
  const { request } = await (serverUrl.startsWith("https:") ? import("node:https") : import("node:http"));
  const headers = { authorization: `Bearer ${apiKey}`, "content-type": "application/json" };

  async function send(path: string, body?: object) {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(serverUrl + API_PREFIX + path, { method: body ? "POST" : "GET", headers, signal }, resolve)
        .on("error", reject)
        .end(JSON.stringify(body)),
    );
    let text = "";
    if (response.statusCode === 200) for await (const chunk of response.setEncoding("utf8")) text += chunk;
    return { status: response.statusCode ?? 0, text };
  }

  async function ask(path: string, body?: object) {
    const { status, text } = await send(path, body).catch((error) => {
      throw new Unreachable(getErrorMessage(signal.aborted ? signal.reason : error));
    });
    if (status === 200) return JSON.parse(text);
    const Failure = status >= 500 || status === 429 ? Unreachable : Error;
    throw new Failure(`${serverUrl} answered HTTP ${status}`);
  }

  const { client: named, ...question } = wanted;
  const client = named ?? findOwner((await ask("/clients")).clients, wanted.remotes);
  return ask(`/clients/${encodeURIComponent(client)}/rules`, question);
}
