import { createHmac, randomBytes } from "node:crypto";
import { isSameSecret } from "../common/same-secret.js";

const SECRET_PREFIX = "whsec_";
const CLOCK_TOLERANCE_SECONDS = 300;

export interface Delivery {
  header(name: string): string | undefined;
  body: AsyncIterable<Uint8Array>;
}

/** In the Standard Webhooks format, which forges that accept any text also take. */
export const generateWebhookSecret = () => SECRET_PREFIX + randomBytes(32).toString("base64");

/** True when a forge that holds the secret sent this. Each forge proves it in its own way. */
export async function isAuthentic({ header, body }: Delivery, secret: string): Promise<boolean> {
  // GitHub, Gitea and Forgejo.
  const signature = header("x-hub-signature-256");
  if (signature) return isSameSecret(signature, `sha256=${(await sign(secret, "", body)).toString("hex")}`);

  // GitLab's secret token.
  const token = header("x-gitlab-token");
  if (token) return isSameSecret(token, secret);

  // GitLab's signing token, which follows Standard Webhooks.
  const signatures = header("webhook-signature");
  if (signatures) {
    const sentAt = header("webhook-timestamp");
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
    const expected = `v1,${(await sign(key, `${header("webhook-id")}.${sentAt}.`, body)).toString("base64")}`;
    const isRecent = Math.abs(Date.now() / 1000 - Number(sentAt)) <= CLOCK_TOLERANCE_SECONDS;
    return isRecent && signatures.split(" ").some((each) => isSameSecret(each, expected));
  }

  // Azure DevOps signs nothing, and sends the password of basic authentication.
  const pair = Buffer.from(/^Basic +(\S+)$/i.exec(header("authorization") ?? "")?.[1] ?? "", "base64").toString();
  return isSameSecret(pair.slice(pair.indexOf(":") + 1), secret);
}

async function sign(key: string | Buffer, prefix: string, body: Delivery["body"]): Promise<Buffer> {
  const hmac = createHmac("sha256", key).update(prefix);
  for await (const chunk of body) hmac.update(chunk);
  return hmac.digest();
}
