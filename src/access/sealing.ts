// Secrets that AIM must use again, and so can't hash: a source's token, and a webhook's secret.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { AimError } from "../common/errors.js";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const deriveKey = (key: string) => Buffer.from(hkdfSync("sha256", key, "", "aim sealed secret", 32));

/** Encrypts under the first key. It opens only for the same `purpose`, so a copy into another row is of no use. */
export function seal([key]: string[], purpose: string, secret: string): string {
  if (key === undefined) {
    throw new AimError(
      "conflict",
      "This server has no key to encrypt secrets. Ask its operator to set AIM_SECRET_KEY.",
    );
  }
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, deriveKey(key), nonce).setAAD(Buffer.from(purpose));
  const encrypted = Buffer.concat([cipher.update(secret), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString("base64url");
}

/** Undefined when none of the keys opens it. */
export function unseal(keys: string[], purpose: string, sealed: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64url");
  for (const key of keys) {
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv(CIPHER, deriveKey(key), nonce, { authTagLength: TAG_BYTES })
        .setAAD(Buffer.from(purpose))
        .setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
    } catch {
      // Sealed under another key: try the next.
    }
  }
  return undefined;
}
