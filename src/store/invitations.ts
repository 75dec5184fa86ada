import { type Db, now } from "./tables.js";

export interface Invitation {
  clientId: string;
  userId: string;
  expiresAt: string;
}

/** A member has one at most, so a new link ends the earlier one. */
export async function saveInvitation(tx: Db, hash: string, sentBy: string | undefined, invitation: Invitation) {
  const columns = { hash, sent_by: sentBy ?? null, expires_at: invitation.expiresAt };
  await tx
    .insertInto("invitations")
    .values({ client_id: invitation.clientId, user_id: invitation.userId, ...columns })
    .onConflict((conflict) => conflict.columns(["client_id", "user_id"]).doUpdateSet(columns))
    .execute();
}

/** One statement, so that of two callers only one gets it. */
export function takeInvitation(tx: Db, hash: string): Promise<Omit<Invitation, "expiresAt"> | undefined> {
  return tx
    .deleteFrom("invitations")
    .where("hash", "=", hash)
    .where("expires_at", ">", now())
    .returning(["client_id as clientId", "user_id as userId"])
    .executeTakeFirst();
}

/** When each invitation that can still be used expires, by user id. */
export async function listOpenInvitations(db: Db, clientId: string): Promise<Map<string, string>> {
  const open = db.selectFrom("invitations").where("client_id", "=", clientId).where("expires_at", ">", now());
  const rows = await open.select(["user_id", "expires_at"]).execute();
  return new Map(rows.map(({ user_id, expires_at }) => [user_id, expires_at]));
}

export async function deleteInvitationsFrom(tx: Db, clientId: string, senderId: string): Promise<void> {
  await tx.deleteFrom("invitations").where("client_id", "=", clientId).where("sent_by", "=", senderId).execute();
}
