import { decodeJwt, errors, type JWTPayload, jwtVerify } from "jose";
import type { EntraSettings } from "../../common/settings.js";
import { readIdentity, refusedTokenError, requirePermission } from "./claims.js";
import type { EntraIdentity } from "./identity.js";
import { type Discovery, Issuer } from "./issuer.js";

const CLOCK_TOLERANCE_SECONDS = 60;

const FAILED_CLAIMS: Record<string, string> = {
  aud: "it was issued for another application. Ask for this server's scope.",
  iss: "it comes from another issuer. Sign in to this server's tenant.",
  exp: "it has expired. Sign in again.",
  nbf: "it is not valid yet. Check the server's clock.",
};

/** Verifies one tenant's tokens for one app registration. */
export class Entra {
  private readonly v1: Issuer;
  private readonly v2: Issuer;
  /** A v1 token may name the registration by any of its Application ID URIs. */
  private readonly v1Audiences: string[];

  constructor(
    readonly settings: EntraSettings,
    publicUrl: string | undefined,
    onError: (error: unknown) => void,
  ) {
    const { tenantUrl, clientId } = settings;
    this.v1 = new Issuer(tenantUrl, onError);
    this.v2 = new Issuer(`${tenantUrl}/v2.0`, onError);
    const names = [clientId, `api://${clientId}`, ...(publicUrl ? [`${publicUrl}/mcp`] : [])];
    this.v1Audiences = names.flatMap((name) => [name, `${name}/`]);
  }

  /** The v2 document, which names the endpoints of a sign-in. */
  discovery(): Promise<Discovery> {
    return this.v2.discovery();
  }

  async verifyAccessToken(token: string): Promise<EntraIdentity> {
    const claims = await this.verify(token);
    requirePermission(claims);
    return readIdentity(claims);
  }

  /** Checks the signature and the tenant at the end of a sign-in, whose nonce is already checked. Never for a bearer. */
  async verifyIdToken(token: string): Promise<EntraIdentity> {
    return readIdentity(await this.verify(token));
  }

  private async verify(token: string): Promise<JWTPayload> {
    try {
      // Read before the signature is checked, so that another tenant's token costs no fetch; checked with the rest below.
      const { tid, ver } = decodeJwt(token);
      if (tid !== this.settings.tenantId)
        throw refusedTokenError("it comes from another tenant. Sign in to this server's.");
      const issuer = ver === "1.0" ? this.v1 : this.v2;
      const { payload } = await jwtVerify(token, (header) => issuer.keyFor(header), {
        algorithms: ["RS256"],
        issuer: (await issuer.discovery()).issuer,
        audience: ver === "1.0" ? this.v1Audiences : this.settings.clientId,
        requiredClaims: ["exp"],
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      return payload;
    } catch (error) {
      throw error instanceof errors.JOSEError ? refusedTokenError(explainRefusal(error)) : error;
    }
  }
}

function explainRefusal(error: errors.JOSEError): string {
  if (error instanceof errors.JWTInvalid) return "it is neither a well-formed token nor an API key. Send one whole.";
  const claim = "claim" in error ? FAILED_CLAIMS[String(error.claim)] : undefined;
  return claim ?? "it does not bear the tenant's signature. Sign in again.";
}
