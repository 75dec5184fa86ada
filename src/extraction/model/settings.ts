import { AimError } from "../../common/errors.js";

type Provider = "anthropic" | "azure" | "openai";

export interface ModelSettings {
  provider: Provider;
  /** For Azure, the deployment. */
  name: string;
  /** Up to the API's version, as in `https://api.anthropic.com/v1`. */
  url: string;
  apiKey?: string;
  concurrency: number;
  /** In characters of documents. */
  batchSize: number;
  timeoutSeconds: number;
}

type Environment = Record<string, string | undefined>;

const PROVIDERS: Record<Provider, { defaultOrigin?: string; path: string }> = {
  anthropic: { defaultOrigin: "https://api.anthropic.com", path: "/v1" },
  azure: { path: "/openai/v1" },
  openai: { defaultOrigin: "https://api.openai.com", path: "/v1" },
};
const MODEL_FORMS = "anthropic:<name>, azure:<deployment> or openai:<name>";
/** Node gives up on a response's headers after five minutes, whatever is asked. */
const MAX_TIMEOUT_SECONDS = 300;

/** With the instructions, the tree and a reply, the small one fits a local model's context of 8,000 tokens. */
const [SMALL_BATCH, LARGE_BATCH] = [6_000, 30_000];

const isProvider = (name: string): name is Provider => Object.hasOwn(PROVIDERS, name);

function readWholeNumber(environment: Environment, name: string, usual: number, most: number): number {
  const value = Number(environment[name]?.trim() || usual);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new AimError(
    "invalid",
    `${name} is not a whole number from 1 to ${most}; correct it, or unset it for ${usual}.`,
  );
}

/** People paste the server's address, its base URL or the whole endpoint. */
function resolveBaseUrl(provider: Provider, address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    throw new AimError(
      "invalid",
      "AIM_MODEL_URL is not an http(s) address without credentials; give one such as http://localhost:11434/v1, and the key in AIM_MODEL_API_KEY.",
    );
  }
  const path = url.pathname.replace(/\/$/, "").replace(/\/(chat\/completions|messages)$/, "");
  const base = provider === "azure" ? path.replace(/\/openai(\/deployments\/[^/]+)?$/, PROVIDERS.azure.path) : path;
  return url.origin + (base || PROVIDERS[provider].path);
}

/** Reads the AIM_MODEL settings alone: a provider's own variables, set for another program, never send documents anywhere. */
export function readModelSettings(environment: Environment): ModelSettings {
  const model = environment.AIM_MODEL?.trim() ?? "";
  if (model === "")
    throw new AimError(
      "invalid",
      `No model is set; set AIM_MODEL to ${MODEL_FORMS} where the store is (with AIM_URL, on the server).`,
    );
  const [, prefix = "", name = ""] = /^(\w+):([\w.:/@+-]{1,200})$/.exec(model) ?? [];
  const provider = prefix.toLowerCase();
  if (!isProvider(provider)) throw new AimError("invalid", `AIM_MODEL is not understood; write it as ${MODEL_FORMS}.`);

  const apiKey = environment.AIM_MODEL_API_KEY?.trim() || undefined;
  const given = environment.AIM_MODEL_URL?.trim() || undefined;
  const address = given ?? PROVIDERS[provider].defaultOrigin;
  if (!address)
    throw new AimError(
      "invalid",
      "AIM_MODEL_URL is not set; set it to your Azure endpoint, https://<resource>.openai.azure.com.",
    );
  if (!apiKey && !(provider === "openai" && given)) {
    const orLocal = provider === "openai" ? ", or AIM_MODEL_URL to a server of your own" : "";
    throw new AimError("invalid", `AIM_MODEL_API_KEY is not set; set it to your ${provider} key${orLocal}.`);
  }
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new AimError("invalid", "AIM_MODEL_API_KEY holds a space or an unusual character; paste the key again.");

  return {
    provider,
    name,
    url: resolveBaseUrl(provider, address),
    apiKey,
    concurrency: readWholeNumber(environment, "AIM_MODEL_CONCURRENCY", 4, 32),
    batchSize: readWholeNumber(
      environment,
      "AIM_MODEL_BATCH",
      provider === "openai" && given ? SMALL_BATCH : LARGE_BATCH,
      400_000,
    ),
    timeoutSeconds: readWholeNumber(environment, "AIM_MODEL_TIMEOUT", 180, MAX_TIMEOUT_SECONDS),
  };
}
