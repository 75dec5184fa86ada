import { APICallError, generateText, type LanguageModel, Output } from "ai";
import type { z } from "zod";
import { getErrorCode, getErrorMessage } from "../../common/errors.js";
import { stripInvisible } from "../../common/text.js";
import type { ModelSettings } from "./settings.js";

// The one file that loads the client library. Import it only when there is something to send.

/** Anthropic requires a bound. The others have their own, and disagree on the name of the field. */
const ANTHROPIC_MAX_TOKENS = 8_192;

export interface Request {
  system: string;
  prompt: string;
  /** Of the JSON that is wanted. */
  schema: z.ZodObject;
}

export interface Reply {
  kind: "reply";
  text: string;
  ending: "complete" | "truncated" | "declined";
  inputTokens: number;
  outputTokens: number;
}

export interface Failure {
  kind: "failure";
  /** The HTTP status; absent when no response came. */
  status?: number;
  timedOut: boolean;
  /** One line, without the key. */
  message: string;
  retryAfterMs?: number;
}

/** A redirect would carry the documents, and the key, to an address that nobody chose. */
const fetchHere: typeof fetch = (input, init) => fetch(input, { ...init, redirect: "manual" });

async function createLanguageModel({ provider, name, url, apiKey }: ModelSettings): Promise<LanguageModel> {
  const options = { baseURL: url, apiKey, fetch: fetchHere };
  if (provider === "anthropic") return (await import("@ai-sdk/anthropic")).createAnthropic(options)(name);
  if (provider === "azure") return (await import("@ai-sdk/azure")).createAzure(options).chat(name);
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ ...options, name: "openai", supportsStructuredOutputs: true })(name);
}

function parseRetryAfter(headers: Record<string, string> = {}): number | undefined {
  const { "retry-after-ms": milliseconds, "retry-after": secondsOrDate } = headers;
  const waits = [Number(milliseconds), Number(secondsOrDate) * 1000, Date.parse(secondsOrDate ?? "") - Date.now()];
  return waits.find(Number.isFinite);
}

function classifyFailure(error: unknown, timedOut: boolean, { apiKey }: ModelSettings): Failure {
  const call = APICallError.isInstance(error) ? error : undefined;
  const said = getErrorCode(call?.cause) ?? getErrorMessage(error);
  const message = stripInvisible(apiKey ? said.replaceAll(apiKey, "***") : said)
    .replace(/\s+/g, " ")
    .slice(0, 300)
    .replace(/\.$/, "");
  return {
    kind: "failure",
    status: call?.statusCode,
    timedOut,
    message,
    retryAfterMs: parseRetryAfter(call?.responseHeaders),
  };
}

/** Gives a function that makes one request, once. */
export async function connect(
  settings: ModelSettings,
): Promise<(request: Request, stop: AbortSignal) => Promise<Reply | Failure>> {
  // The library would print its warnings among a command's results.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const model = await createLanguageModel(settings);

  return async ({ system, prompt, schema }, stop) => {
    // The schema is sent, but the reply is read as text: one bad entry must not cost the others.
    const output = { ...Output.text(), responseFormat: Output.object({ name: "answer", schema }).responseFormat };
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, settings.timeoutSeconds * 1000);
    stop.addEventListener("abort", abort);
    try {
      const { text, finishReason, usage } = await generateText({
        model,
        system,
        prompt,
        output,
        maxOutputTokens: settings.provider === "anthropic" ? ANTHROPIC_MAX_TOKENS : undefined,
        // Its retries cut a Retry-After of a minute short, and hold back no other request.
        maxRetries: 0,
        abortSignal: request.signal,
      });
      const ending =
        finishReason === "length" ? "truncated" : finishReason === "content-filter" ? "declined" : "complete";
      return {
        kind: "reply",
        text,
        ending,
        inputTokens: usage.inputTokens ?? 0,
        outputTokens: usage.outputTokens ?? 0,
      };
    } catch (error) {
      return classifyFailure(error, request.signal.aborted, settings);
    } finally {
      clearTimeout(timer);
      stop.removeEventListener("abort", abort);
    }
  };
}
