import { type Delivery, generateWebhookSecret, isAuthentic } from "../../access/webhooks.js";
import { AimError } from "../../common/errors.js";
import { findSync, requestSync, updateSync } from "../../store/syncs.js";
import { changeClient } from "../change.js";
import type { Aim, Context } from "../context.js";
import { findServerUrl } from "../server-url.js";
import { requireSync } from "./manage.js";
import { openWebhookSecret, sealWebhookSecret } from "./secrets.js";

export const WEBHOOK_PATH = "/webhooks";

/** Takes the place of the source's earlier secret. */
export function createWebhook(context: Context, input: { client: string; source: string }) {
  return changeClient(context, input.client, "connect", async ({ tx, client, audit }) => {
    const sync = await requireSync(tx, client, input.source);
    const secret = generateWebhookSecret();
    await updateSync(tx, sync.id, { sealedWebhookSecret: sealWebhookSecret(context.aim, sync, secret) });
    await audit("webhook.create", { source: sync.name });
    return { source: sync.name, url: `${findServerUrl(context)}${WEBHOOK_PATH}/${sync.id}`, secret };
  });
}

export function removeWebhook(context: Context, input: { client: string; source: string }) {
  return changeClient(context, input.client, "connect", async ({ tx, client, audit }) => {
    const sync = await requireSync(tx, client, input.source);
    await updateSync(tx, sync.id, { sealedWebhookSecret: null });
    await audit("webhook.remove", { source: sync.name });
    return { removed: sync.name };
  });
}

/** The payload is never parsed: a delivery only marks the source as due, and the sync asks the host what changed. */
export async function receiveWebhook(aim: Aim, id: string, delivery: Delivery): Promise<void> {
  const sync = /^[0-9a-f]+$/.test(id) ? await findSync(aim.store.db, id) : undefined;
  const secret = sync && openWebhookSecret(aim, sync);
  if (!secret || !(await isAuthentic(delivery, secret))) {
    throw new AimError("unauthenticated", "No webhook has this address and secret. Make a new one for the source.");
  }
  await aim.store.write((tx) => requestSync(tx, id));
}
