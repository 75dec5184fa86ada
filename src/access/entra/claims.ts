import type { JWTPayload } from "jose";
import { z } from "zod";
import { AimError } from "../../common/errors.js";
import { ENTRA_SCOPE } from "../../common/settings.js";
import { stripInvisible } from "../../common/text.js";
import { ENTRA_USER_PREFIX, type EntraIdentity } from "./identity.js";

/** The longer name is for a registration whose scope already uses the shorter one. */
const APP_ROLES = [ENTRA_SCOPE, `${ENTRA_SCOPE}_as_application`];
const NAME_LENGTH = 200;

const Id = z
  .string()
  .toLowerCase()
  .regex(/^[\w-]{1,64}$/);
const Name = z.string().optional().catch(undefined);

const Claims = z.object({
  tid: Id,
  oid: Id,
  groups: z.array(z.string().toLowerCase()).catch([]),
  hasgroups: z.unknown().optional(),
  _claim_names: z.object({ groups: z.unknown().optional() }).catch({}),
  preferred_username: Name,
  upn: Name,
  unique_name: Name,
  idtyp: Name,
  azp: Name,
  appid: Name,
});

export const refusedTokenError = (reason: string) =>
  new AimError("unauthenticated", `The Entra token is refused: ${reason}`);

/** Without this, every service principal of the tenant would get in, and so would an ID token. */
export function requirePermission({ scp, idtyp, roles }: JWTPayload): void {
  if (typeof scp === "string") {
    if (scp.split(" ").includes(ENTRA_SCOPE)) return;
    throw new AimError("insufficient_scope", `The token lacks the scope ${ENTRA_SCOPE}. Sign in again, asking for it.`);
  }
  if (idtyp !== "app") {
    throw refusedTokenError(
      "it has no scope, like an ID token. Send an access token; an application's needs the idtyp claim.",
    );
  }
  if (Array.isArray(roles) && APP_ROLES.some((role) => roles.includes(role))) return;
  throw new AimError("insufficient_scope", `The application lacks the role ${APP_ROLES[1]}. Grant it in Entra.`);
}

/** Identifies a person by tenant and object id only, since a user name can be reassigned. */
export function readIdentity(payload: JWTPayload): EntraIdentity {
  const claims = Claims.safeParse(payload).data;
  if (!claims) throw refusedTokenError("it has no object id. Sign in again, asking also for the scope profile.");

  const application = claims.idtyp === "app" ? (claims.azp ?? claims.appid) : undefined;
  const name = application ? `app:${application}` : (claims.preferred_username ?? claims.upn ?? claims.unique_name);
  const hasTooManyGroups = Boolean(claims._claim_names.groups || claims.hasgroups);
  return {
    user: `${ENTRA_USER_PREFIX}${claims.tid}:${claims.oid}`,
    displayName:
      stripInvisible(name ?? "")
        .slice(0, NAME_LENGTH)
        .toWellFormed() || undefined,
    groups: hasTooManyGroups ? [] : claims.groups,
    hasTooManyGroups,
  };
}
