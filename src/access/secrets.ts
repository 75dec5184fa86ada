import { hash, randomBytes } from "node:crypto";

export const KEY_PREFIX = "aimk_";

/** A fast hash is enough: the secrets are random and long, so there is nothing to guess. */
export const hashSecret = (secret: string) => hash("sha256", secret);

export const generateSecret = () => randomBytes(32).toString("base64url");

/** The key starts with its public id, so that its holder can tell which one to revoke. */
export function generateApiKey(): { id: string; key: string } {
  const id = randomBytes(6).toString("hex");
  return { id, key: `${KEY_PREFIX}${id}${randomBytes(24).toString("hex")}` };
}

/** Reads a key's id, or takes it from a whole key. */
export function parseKeyId(idOrKey: string): string {
  return idOrKey.trim().toLowerCase().replace(KEY_PREFIX, "").slice(0, 12);
}
