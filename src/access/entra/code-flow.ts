// Sign-in to the console: the authorization code flow with PKCE.
import { createHmac } from "node:crypto";
import * as oidc from "openid-client";
import { AimError } from "../../common/errors.js";
import type { Entra } from "./entra.js";
import type { EntraIdentity } from "./identity.js";

const SCOPES = "openid profile";
const TIMEOUT_SECONDS = 10;
const CLOCK_TOLERANCE_SECONDS = 60;

/** One sign-in. Its secrets all come from `seed`, which only the browser keeps, so any replica can finish it. */
export interface Attempt {
  seed: string;
  redirectUri: string;
}

const deriveSecret = ({ seed }: Attempt, purpose: "state" | "nonce" | "verifier") =>
  createHmac("sha256", seed).update(purpose).digest("base64url");

async function configureClient(entra: Entra): Promise<oidc.Configuration> {
  const { clientId, clientSecret, tenantUrl } = entra.settings;
  const client = { client_secret: clientSecret, [oidc.clockTolerance]: CLOCK_TOLERANCE_SECONDS };
  const config = new oidc.Configuration((await entra.discovery()) as oidc.ServerMetadata, clientId, client);
  config.timeout = TIMEOUT_SECONDS;
  if (tenantUrl.startsWith("http://")) oidc.allowInsecureRequests(config);
  return config;
}

/** Where to send the browser. */
export async function beginSignIn(entra: Entra, attempt: Attempt): Promise<string> {
  return oidc.buildAuthorizationUrl(await configureClient(entra), {
    redirect_uri: attempt.redirectUri,
    scope: SCOPES,
    state: deriveSecret(attempt, "state"),
    nonce: deriveSecret(attempt, "nonce"),
    code_challenge: await oidc.calculatePKCECodeChallenge(deriveSecret(attempt, "verifier")),
    code_challenge_method: "S256",
  }).href;
}

/** `query` is the one with which the browser came back. */
export async function finishSignIn(
  entra: Entra,
  attempt: Attempt,
  query: Record<string, string>,
): Promise<EntraIdentity> {
  const callback = new URL(`${attempt.redirectUri}?${new URLSearchParams(query)}`);
  const checks = {
    expectedState: deriveSecret(attempt, "state"),
    expectedNonce: deriveSecret(attempt, "nonce"),
    pkceCodeVerifier: deriveSecret(attempt, "verifier"),
  };
  const { id_token = "" } = await oidc
    .authorizationCodeGrant(await configureClient(entra), callback, checks, { scope: SCOPES })
    .catch((error) => Promise.reject(explainFailure(error)));
  return entra.verifyIdToken(id_token);
}

function explainFailure(error: unknown): unknown {
  if (error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError) {
    // Only the code: a description can hold a person's name, or whatever was typed into the address.
    const code = /AADSTS\d{1,12}/.exec(error.error_description ?? "") ?? /^[a-z_]{1,40}$/.exec(error.error);
    const reason = code?.[0] ?? "no reason given";
    return new AimError("unauthenticated", `Entra refused the sign-in (${reason}). See docs/entra.md.`);
  }
  if (!(error instanceof oidc.ClientError)) return error;
  // The cause names the check that failed, such as the state or the nonce, without its value.
  const { message } = error.cause instanceof Error ? error.cause : error;
  return new AimError("unauthenticated", `The sign-in could not be verified (${message}). Sign in again.`);
}
