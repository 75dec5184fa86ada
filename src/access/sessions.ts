import { AimError } from "../common/errors.js";
import { insertAudit } from "../store/audit.js";
import { takeInvitation } from "../store/invitations.js";
import { findKey } from "../store/keys.js";
import { findSession, insertSession, type Session, takeLink } from "../store/sessions.js";
import type { Store } from "../store/store.js";
import { toKeyPrincipal } from "./authenticate.js";
import { type EntraIdentity, resolveIdentity } from "./entra/identity.js";
import type { Principal } from "./principal.js";
import { generateSecret, hashSecret } from "./secrets.js";

const HOUR_MS = 3_600_000;
const LIFETIME_MS = { session: 12 * HOUR_MS, link: HOUR_MS };

export interface Ticket {
  secret: string;
  expiresAt: Date;
}

/** Issues a temporary secret that stands for a credential. Only its hash is stored. */
export async function issueTicket(
  store: Store,
  kind: Session["kind"],
  principal: Principal,
  identity?: EntraIdentity,
): Promise<Ticket> {
  const { userId, keyId, keyExpiresAt } = principal;
  if (!userId) throw new AimError("invalid", "Only a user can sign in. Use one of their keys.");

  const secret = generateSecret();
  const expiresAt = new Date(
    Math.min(Date.now() + LIFETIME_MS[kind], keyExpiresAt ? Date.parse(keyExpiresAt) : Infinity),
  );
  const session = { hash: hashSecret(secret), kind, userId, keyId, expiresAt: expiresAt.toISOString() };
  await store.write((tx) => insertSession(tx, { ...session, claims: JSON.stringify(identity ?? {}) }));
  return { secret, expiresAt };
}

/** The key or the user is read again each time, so a session has their rights and limits, and ends with them. */
export async function resolveSession(store: Store, secret: string): Promise<Principal> {
  const session = await findSession(store.db, hashSecret(secret));
  if (!session) throw new AimError("unauthenticated", "The session has ended. Sign in again.");
  const { user: name, userId, onlyClient } = session;
  if (onlyClient !== undefined) return { name, userId, groupIds: [], admin: false, readOnly: false, onlyClient };
  if (!session.keyId) return resolveIdentity(store, JSON.parse(session.claims));
  return toKeyPrincipal(await findKey(store.db, "id", session.keyId));
}

export async function redeemLink(store: Store, secret: string): Promise<Principal> {
  const keyId = await store.write((tx) => takeLink(tx, hashSecret(secret)));
  if (!keyId) throw new AimError("unauthenticated", "The link was already used, or has expired. Sign in with a key.");
  return toKeyPrincipal(await findKey(store.db, "id", keyId));
}

/** Exchanges an invitation for a session limited to its client. Undefined when the secret is no open invitation. */
export function acceptInvitation(store: Store, link: string): Promise<Ticket | undefined> {
  return store.write(async (tx) => {
    const invitation = await takeInvitation(tx, hashSecret(link));
    if (!invitation) return undefined;

    const ticket = { secret: generateSecret(), expiresAt: new Date(Date.now() + LIFETIME_MS.session) };
    const [hash, expiresAt] = [hashSecret(ticket.secret), ticket.expiresAt.toISOString()];
    await insertSession(tx, { ...invitation, hash, kind: "session", claims: "{}", expiresAt });
    const user = (await findSession(tx, hash))?.user ?? "";
    await insertAudit(tx, user, "member.accept", invitation.clientId, { user });
    return ticket;
  });
}
