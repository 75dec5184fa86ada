import { AimError } from "../common/errors.js";
import { type ApiKey, findKey } from "../store/keys.js";
import type { Store } from "../store/store.js";
import type { Entra } from "./entra/entra.js";
import { resolveIdentity } from "./entra/identity.js";
import type { Principal } from "./principal.js";
import { hashSecret, KEY_PREFIX } from "./secrets.js";

/** Turns a bearer token into a principal. It reads the store every time, so a revocation applies at once. */
export async function resolveBearer(store: Store, bearer: string | undefined, entra?: Entra): Promise<Principal> {
  if (!bearer) throw new AimError("unauthenticated", "No credentials. Send the header `Authorization: Bearer <key>`.");
  if (bearer.startsWith(KEY_PREFIX)) return toKeyPrincipal(await findKey(store.db, "hash", hashSecret(bearer)));
  if (!entra) throw new AimError("unauthenticated", `The bearer is no API key: keys start with ${KEY_PREFIX}.`);
  return resolveIdentity(store, await entra.verifyAccessToken(bearer));
}

export function toKeyPrincipal(key: ApiKey | undefined): Principal {
  if (!key)
    throw new AimError("unauthenticated", "The API key is unknown or was revoked. Make one with `aim key create`.");
  if (key.expiresAt && Date.parse(key.expiresAt) <= Date.now()) {
    throw new AimError("unauthenticated", `The API key expired at ${key.expiresAt}. Make one with \`aim key create\`.`);
  }
  return {
    name: key.user,
    userId: key.userId,
    groupIds: [],
    admin: key.userIsAdmin,
    readOnly: key.readOnly,
    onlyClient: key.client,
    keyId: key.id,
    keyExpiresAt: key.expiresAt,
  };
}
