import { resolveBearer } from "../access/authenticate.js";
import type { Attempt } from "../access/entra/code-flow.js";
import { resolveIdentity } from "../access/entra/identity.js";
import { hashSecret, KEY_PREFIX } from "../access/secrets.js";
import { acceptInvitation, issueTicket, redeemLink, resolveSession, type Ticket } from "../access/sessions.js";
import { AimError } from "../common/errors.js";
import { deleteSession } from "../store/sessions.js";
import type { Aim, Context } from "./context.js";

export type { Ticket };

export async function signInWithKey({ store }: Aim, key: string): Promise<Ticket> {
  if (!key.startsWith(KEY_PREFIX))
    throw new AimError("unauthenticated", `That is no API key: keys start with ${KEY_PREFIX}.`);
  return issueTicket(store, "session", await resolveBearer(store, key));
}

/** The secret of a link that signs the key's holder in, once. */
export async function createSignInLink({ store }: Aim, key: string): Promise<string> {
  return (await issueTicket(store, "link", await resolveBearer(store, key))).secret;
}

export async function signInWithLink({ store }: Aim, secret: string): Promise<Ticket> {
  return (await acceptInvitation(store, secret)) ?? issueTicket(store, "session", await redeemLink(store, secret));
}

// Loaded when needed, since most commands sign no one in.
const loadCodeFlow = () => import("../access/entra/code-flow.js");

function requireEntra({ entra }: Aim) {
  if (entra) return entra;
  throw new AimError("not_found", "This server has no Entra tenant. Sign in with a key.");
}

/** The address at which the person signs in. */
export async function beginEntraSignIn(aim: Aim, attempt: Attempt): Promise<string> {
  return (await loadCodeFlow()).beginSignIn(requireEntra(aim), attempt);
}

export async function finishEntraSignIn(aim: Aim, attempt: Attempt, returned: Record<string, string>): Promise<Ticket> {
  const identity = await (await loadCodeFlow()).finishSignIn(requireEntra(aim), attempt, returned);
  return issueTicket(aim.store, "session", await resolveIdentity(aim.store, identity), identity);
}

export async function createSessionContext(aim: Aim, secret: string): Promise<Context> {
  const principal = await resolveSession(aim.store, secret);
  if (principal.keyId) aim.usage.keyUsed(principal.keyId);
  return { aim, principal, metered: false };
}

export function signOut({ store }: Aim, secret: string): Promise<void> {
  return store.write((tx) => deleteSession(tx, hashSecret(secret)));
}
