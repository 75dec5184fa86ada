import { type Exchange, getServerUrl } from "../api/http.js";
import type { Problem } from "../api/problem.js";
import { ENTRA_SCOPE, type EntraSettings, type Settings } from "../common/settings.js";

const METADATA_PATH = "/.well-known/oauth-protected-resource";

/** Clients follow the challenge, or else try these in turn. */
export const METADATA_PATHS = [`${METADATA_PATH}/mcp`, METADATA_PATH];

/** In full, since Entra takes a short name for one of Microsoft Graph's. */
const formatScope = ({ publicUrl }: Settings, { clientId }: EntraSettings) =>
  `${publicUrl ? `${publicUrl}/mcp` : `api://${clientId}`}/${ENTRA_SCOPE}`;

/** RFC 9728: tells an agent where to sign its user in. */
export function buildResourceMetadata(settings: Settings, entra: EntraSettings, exchange: Exchange) {
  return {
    resource: `${getServerUrl(exchange, settings)}/mcp`,
    resource_name: "AIM",
    authorization_servers: [`${entra.tenantUrl}/v2.0`],
    scopes_supported: [formatScope(settings, entra)],
    bearer_methods_supported: ["header"],
  };
}

/** The `WWW-Authenticate` header, for a failure that better credentials would fix. */
export function buildChallenge(settings: Settings, exchange: Exchange, { code }: Problem): string | undefined {
  if (code !== "unauthenticated" && code !== "insufficient_scope") return undefined;
  // Naming metadata would send an agent looking for a sign-in that does not exist.
  if (!settings.entra) return 'Bearer realm="aim"';

  const challenge = `Bearer resource_metadata="${getServerUrl(exchange, settings)}${METADATA_PATHS[0]}", scope="${formatScope(settings, settings.entra)}"`;
  if (!exchange.req.header("authorization")) return challenge;
  return `${challenge}, error="${code === "unauthenticated" ? "invalid_token" : code}"`;
}
