import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { AimError } from "../../common/errors.js";
import type { connect, Failure, Request } from "./client.js";
import type { ModelSettings } from "./settings.js";

const MAX_ATTEMPTS = 4;
/** A request that timed out or came back malformed was paid for, and is likely to do so again. */
const MAX_PAID_ATTEMPTS = 2;
const FIRST_BACKOFF_MS = 500;
const MAX_WAIT_MS = 120_000;

const WAYS_OUT = new Map([
  [401, "check AIM_MODEL_API_KEY"],
  [402, "check the account's billing"],
  [403, "check that AIM_MODEL_API_KEY may use this model"],
  [404, "check AIM_MODEL and AIM_MODEL_URL"],
  [405, "check AIM_MODEL_URL"],
]);
const OUT_OF_CREDIT = /exceeded your current quota|credit balance|spend limit/i;
const TOO_LONG = /context (length|size|window)|prompt is too long/i;

type Outcome<Answer> = { answer: Answer } | { failure: string; isTooLong?: boolean };

/** Advice for a failure that every later request would also meet, or `undefined` for any other. */
function adviseOnFatalFailure({ status = 0, message, retryAfterMs = 0 }: Failure): string | undefined {
  if (status >= 300 && status < 400) return "set AIM_MODEL_URL to the address that it redirects to";
  // Some providers word a rate limit the same way, but then say how long to wait.
  const isRateLimit = status === 429 && retryAfterMs > 0;
  if (OUT_OF_CREDIT.test(message) && !isRateLimit) return WAYS_OUT.get(402);
  if (retryAfterMs > MAX_WAIT_MS)
    return `it asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes, so run again then`;
  return WAYS_OUT.get(status);
}

/** Sends prompts to one model. It retries transient failures, and stops at a fatal one. */
export class Asker {
  readonly spent = { requests: 0, inputTokens: 0, outputTokens: 0 };
  private readonly stopped = new AbortController();
  private connection?: ReturnType<typeof connect>;
  private resumeAt = 0;
  private hasResponded = false;

  constructor(private readonly settings: ModelSettings) {
    setMaxListeners(settings.concurrency, this.stopped.signal);
  }

  /** Abandons the requests in flight and refuses those that wait. */
  stop(reason: unknown): void {
    this.stopped.abort(reason);
  }

  /** Throws once the run is stopped; a failure of this request alone is an outcome. `read` refuses a malformed reply. */
  async ask<Answer>(request: Request, read: (text: string) => Answer | undefined): Promise<Outcome<Answer>> {
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.send(request);
      if (outcome.kind === "reply") {
        if (outcome.ending === "truncated") return { failure: "the reply was cut short", isTooLong: true };
        if (outcome.ending === "declined") return { failure: "the model declined to answer" };
        const answer = read(outcome.text);
        if (answer) return { answer };
        if (attempt >= MAX_PAID_ATTEMPTS) return { failure: "the reply was not the JSON that was asked for" };
        continue;
      }

      const failure = this.describe(outcome);
      const remedy = adviseOnFatalFailure(outcome);
      if (remedy) this.giveUp(failure, remedy);
      const { status, timedOut, retryAfterMs } = outcome;
      const mayPass = status === undefined || status >= 500 || [408, 409, 429].includes(status);
      if (!mayPass || attempt >= (timedOut ? MAX_PAID_ATTEMPTS : MAX_ATTEMPTS)) {
        if (!this.hasResponded && !timedOut)
          this.giveUp(failure, "check AIM_MODEL_URL, and that the server is running");
        return { failure, isTooLong: status === 413 || TOO_LONG.test(outcome.message) };
      }

      const wait = retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (status === 429 ? 10 : 1);
      // A rate limit is the account's, so every request waits it out.
      if (status === 429 || retryAfterMs !== undefined) this.resumeAt = Math.max(this.resumeAt, Date.now() + wait);
      else await this.pause(wait);
    }
  }

  private async send(request: Request) {
    this.connection ??= import("./client.js").then((client) => client.connect(this.settings));
    const post = await this.connection;
    while (Date.now() < this.resumeAt) await this.pause(this.resumeAt - Date.now());
    this.stopped.signal.throwIfAborted();

    this.spent.requests++;
    const outcome = await post(request, this.stopped.signal);
    if (outcome.kind === "reply") {
      this.spent.inputTokens += outcome.inputTokens;
      this.spent.outputTokens += outcome.outputTokens;
    } else this.stopped.signal.throwIfAborted();
    this.hasResponded ||= outcome.kind === "reply" || outcome.status !== undefined;
    return outcome;
  }

  private async pause(milliseconds: number): Promise<void> {
    const { signal } = this.stopped;
    await sleep(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
  }

  private describe({ status, timedOut, message }: Failure): string {
    const { host } = new URL(this.settings.url);
    if (timedOut) return `${host} took over ${this.settings.timeoutSeconds} s (AIM_MODEL_TIMEOUT)`;
    return status === undefined
      ? `${host} could not be reached (${message})`
      : `${host} answered ${status} (${message})`;
  }

  private giveUp(cause: string, remedy: string): never {
    this.stop(new AimError("unreadable", `${cause}; ${remedy}.`));
    throw this.stopped.signal.reason;
  }
}
