import { seal, unseal } from "../../access/sealing.js";
import { AimError } from "../../common/errors.js";
import type { Credentials } from "../../sources/credentials.js";
import { listSyncs, replaceSecret, type Sync } from "../../store/syncs.js";
import type { Aim } from "../context.js";

type Owner = Pick<Sync, "id" | "clientId" | "url">;
type Column = "credentials" | "webhook_secret";

/** Binds a sealed secret to one client's source, at one address. */
const describePurpose = (column: Column, { id, clientId, url }: Owner) => JSON.stringify([column, clientId, id, url]);

export function sealCredentials({ settings }: Aim, sync: Owner, { user, token }: Credentials): string {
  if (!/^[!-~]+$/.test(token)) throw new AimError("invalid", "A token has no space or accent. Copy it again.");
  return seal(settings.secretKeys, describePurpose("credentials", sync), JSON.stringify({ user, token }));
}

export function openCredentials({ settings }: Aim, sync: Sync): Credentials | undefined {
  if (sync.sealedCredentials === undefined) return undefined;
  const text = unseal(settings.secretKeys, describePurpose("credentials", sync), sync.sealedCredentials);
  if (text !== undefined) return JSON.parse(text);
  throw new AimError(
    "unauthenticated",
    "Its token was encrypted under another AIM_SECRET_KEY. Put that key back, or give the token again.",
  );
}

export const sealWebhookSecret = ({ settings }: Aim, sync: Owner, secret: string) =>
  seal(settings.secretKeys, describePurpose("webhook_secret", sync), secret);

export const openWebhookSecret = ({ settings }: Aim, sync: Sync) =>
  sync.sealedWebhookSecret &&
  unseal(settings.secretKeys, describePurpose("webhook_secret", sync), sync.sealedWebhookSecret);

/** Moves what the earlier keys encrypted to the first, after which they can be dropped. */
export async function rotateSecrets({ settings, store }: Aim): Promise<void> {
  const earlierKeys = settings.secretKeys.slice(1);
  for (const sync of earlierKeys.length > 0 ? await listSyncs(store.db) : []) {
    const sealedByColumn = [
      ["credentials", sync.sealedCredentials],
      ["webhook_secret", sync.sealedWebhookSecret],
    ] as const;
    for (const [column, sealed] of sealedByColumn) {
      const purpose = describePurpose(column, sync);
      const secret = sealed && unseal(earlierKeys, purpose, sealed);
      if (!sealed || !secret) continue;
      await store.write((tx) => replaceSecret(tx, sync.id, column, sealed, seal(settings.secretKeys, purpose, secret)));
    }
  }
}
