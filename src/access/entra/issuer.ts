import { createLocalJWKSet, errors, type JWSHeaderParameters } from "jose";
import { z } from "zod";
import { AimError, getErrorMessage } from "../../common/errors.js";

const MINUTE = 60_000;
const REFRESH_AFTER_MS = 60 * MINUTE;
const TRUSTED_FOR_MS = 24 * 60 * MINUTE;
const LOOK_FOR_NEW_KEY_EVERY_MS = 5 * MINUTE;
const RETRY_AFTER_MS = 2000;
const TIMEOUT_MS = 5000;

const Discovery = z.looseObject({
  issuer: z.string(),
  jwks_uri: z.url(),
  authorization_endpoint: z.url().optional(),
  token_endpoint: z.url().optional(),
});
export type Discovery = z.infer<typeof Discovery>;

const KeySet = z.object({ keys: z.array(z.looseObject({ kty: z.string() })).min(1) });

interface Published {
  discovery: Discovery;
  findKey: ReturnType<typeof createLocalJWKSet>;
  readAt: number;
}

const issuerDown = () =>
  new AimError("issuer_unavailable", "The server cannot reach Microsoft Entra. Try again shortly, or use an API key.");

/** What one issuer publishes. Unlike jose's remote key set, it keeps the last good keys while the issuer is down. */
export class Issuer {
  private published?: Published;
  private reading?: Promise<void>;
  private failedAt?: number;
  private lookedForKeyAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly url: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  async discovery(): Promise<Discovery> {
    return (await this.current()).discovery;
  }

  async keyFor(header: JWSHeaderParameters) {
    try {
      return await (await this.current()).findKey(header);
    } catch (error) {
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
    }
    // Keys rotate without notice, but anyone can send an unknown key id, so refetching is rate-limited.
    if (this.failedAt !== undefined || Date.now() - this.lookedForKeyAt >= LOOK_FOR_NEW_KEY_EVERY_MS) {
      this.lookedForKeyAt = Date.now();
      this.refresh();
    }
    await this.reading;
    if (this.failedAt !== undefined) throw issuerDown();
    return (await this.current()).findKey(header);
  }

  private async current(): Promise<Published> {
    if (this.age() >= REFRESH_AFTER_MS) this.refresh();
    if (this.age() >= TRUSTED_FOR_MS) await this.reading;
    if (!this.published || this.age() >= TRUSTED_FOR_MS) throw issuerDown();
    return this.published;
  }

  private age(): number {
    return Date.now() - (this.published?.readAt ?? Number.NEGATIVE_INFINITY);
  }

  private refresh(): void {
    if (this.failedAt !== undefined && Date.now() - this.failedAt < RETRY_AFTER_MS) return;
    this.reading ??= this.read().finally(() => {
      this.reading = undefined;
    });
  }

  private async read(): Promise<void> {
    try {
      const discovery = Discovery.parse(await fetchJson(`${this.url}/.well-known/openid-configuration`));
      const findKey = createLocalJWKSet(KeySet.parse(await fetchJson(discovery.jwks_uri)));
      this.published = { discovery, findKey, readAt: Date.now() };
      this.failedAt = undefined;
    } catch (error) {
      this.failedAt = Date.now();
      const cause = getErrorMessage((error instanceof Error && error.cause) || error);
      this.onError(new Error(`The signing keys of ${this.url} could not be read: ${cause}`));
    }
  }
}

async function fetchJson(url: string): Promise<unknown> {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}
