import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import { AimError, getErrorCode, getErrorMessage } from "../../common/errors.js";
import { type Credentials, formatBasicAuthorization } from "../credentials.js";
import { formatMegabytes, MAX_FILE_BYTES } from "../limits.js";

const ATTEMPTS = 5;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
const REQUEST_MS = 60_000;
const RETRIED_STATUSES = [429, 500, 502, 503, 504];

/** One Confluence site. Requests are built from its base alone, so no answer can lead the credentials elsewhere. */
export class Site {
  private readonly headers: Record<string, string>;
  /** Once a site is out of reach, each of its remaining pages fails at once. */
  private outage?: AimError;

  constructor(
    readonly base: string,
    private readonly credentials?: Credentials,
  ) {
    const { user, token } = credentials ?? {};
    const authorization = token && (user ? formatBasicAuthorization(user, token) : `Bearer ${token}`);
    this.headers = { accept: "application/json", ...(authorization && { authorization }) };
  }

  /** Undefined for a 404, which is also what Confluence answers for what the account may not see. */
  async get<Schema extends z.ZodType>(
    path: string,
    query: Record<string, string>,
    schema: Schema,
  ): Promise<z.output<Schema> | undefined> {
    const response = await this.send(`${this.base}${path}?${new URLSearchParams(query)}`);
    if (!response.ok) {
      await response.body?.cancel();
      if (response.status === 404) return undefined;
      throw this.explain(response.status);
    }
    const answer = schema.safeParse(await this.readJson(response));
    if (answer.success) return answer.data;
    throw new AimError("unreadable", `${this.base} does not answer as Confluence does; check the space's address.`);
  }

  private async send(url: string): Promise<Response> {
    for (let attempt = 1; !this.outage; attempt++) {
      const request = { headers: this.headers, redirect: "manual", signal: AbortSignal.timeout(REQUEST_MS) } as const;
      const response = await fetch(url, request).catch((error) => this.unreachable(error));
      if (response instanceof Response && !RETRIED_STATUSES.includes(response.status)) return response;

      const wait = (response instanceof Response ? readAskedWait(response.headers) : undefined) ?? backOff(attempt);
      if (response instanceof Response) await response.body?.cancel();
      if (attempt < ATTEMPTS && wait <= LONGEST_WAIT_MS) await sleep(wait);
      else this.outage = response instanceof Response ? this.explain(response.status) : response;
    }
    throw this.outage;
  }

  private async readJson({ body }: Response): Promise<unknown> {
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    try {
      for await (const chunk of body ?? []) {
        bytes += chunk.length;
        if (bytes > MAX_FILE_BYTES) break;
        chunks.push(chunk);
      }
    } catch (error) {
      throw this.unreachable(error);
    }
    if (bytes > MAX_FILE_BYTES)
      throw new AimError("too_large", `${this.base} sent over ${formatMegabytes(MAX_FILE_BYTES)}.`);
    try {
      return JSON.parse(Buffer.concat(chunks).toString());
    } catch {
      return undefined;
    }
  }

  private unreachable(error: unknown): AimError {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const reason = getErrorCode(cause) ?? getErrorMessage(cause);
    return new AimError("unreadable", `No answer from ${this.base} (${reason}); check the address and the network.`);
  }

  private explain(status: number): AimError {
    if (status === 401 || status === 403) {
      const cause = this.credentials ? "refused the token" : "needs a token";
      const remedy = "give Cloud an account's email and API token, and Data Center a personal access token alone";
      return new AimError("unauthenticated", `${this.base} ${cause} (HTTP ${status}); ${remedy}.`);
    }
    if (status === 429) return new AimError("rate_limited", `${this.base} keeps asking to slow down; try again later.`);
    if (status < 400) {
      return new AimError("unreadable", `${this.base} redirects, which is not followed; check the address and token.`);
    }
    return new AimError("unreadable", `${this.base} answered HTTP ${status}; try again later.`);
  }
}

/** `Retry-After` is in seconds or a date, and `X-RateLimit-Reset` an ISO time. */
function readAskedWait(headers: Headers): number | undefined {
  const asked = headers.get("retry-after") ?? headers.get("x-ratelimit-reset") ?? "";
  const wait = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

const backOff = (attempt: number) => FIRST_WAIT_MS * 2 ** (attempt - 1) * (0.7 + 0.6 * Math.random());
