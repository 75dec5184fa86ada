import { type Db, now } from "./tables.js";

export interface Session {
  hash: string;
  /** A `link` is spent to open a `session`. */
  kind: "session" | "link";
  userId: string;
  /** The key that it stands for, and ends with. */
  keyId?: string;
  /** For an invitation's session: the one client that it reaches. */
  clientId?: string;
  /** What an identity provider said of the user, as JSON. */
  claims: string;
  expiresAt: string;
}

const KEPT_PER_USER = 50;

/** Also clears away those that expired, and the user's oldest, so that the table stays small with no job to run. */
export async function insertSession(tx: Db, session: Session): Promise<void> {
  const { hash, kind, userId, keyId, clientId, claims, expiresAt } = session;
  const newest = tx
    .selectFrom("sessions")
    .select("hash")
    .where("user_id", "=", userId)
    .orderBy("expires_at", "desc")
    .limit(KEPT_PER_USER - 1);
  await tx
    .deleteFrom("sessions")
    .where(({ or, and, eb }) =>
      or([eb("expires_at", "<=", now()), and([eb("user_id", "=", userId), eb("hash", "not in", newest)])]),
    )
    .execute();
  await tx
    .insertInto("sessions")
    .values({ hash, kind, user_id: userId, key_id: keyId, client_id: clientId, claims, expires_at: expiresAt })
    .execute();
}

export async function findSession(db: Db, hash: string) {
  const row = await db
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "sessions.user_id")
    .leftJoin("clients", "clients.id", "sessions.client_id")
    .select(["key_id", "claims", "user_id", "users.name", "clients.slug"])
    .where("hash", "=", hash)
    .where("kind", "=", "session")
    .where("expires_at", ">", now())
    .executeTakeFirst();
  if (!row) return undefined;
  const { key_id, claims, user_id, name, slug } = row;
  return { keyId: key_id ?? undefined, claims, userId: user_id, user: name, onlyClient: slug ?? undefined };
}

/** Gives the link's key. One statement, so that of two callers only one gets it. */
export async function takeLink(tx: Db, hash: string): Promise<string | undefined> {
  const row = await tx
    .deleteFrom("sessions")
    .where("hash", "=", hash)
    .where("kind", "=", "link")
    .where("expires_at", ">", now())
    .returning("key_id")
    .executeTakeFirst();
  return row?.key_id ?? undefined;
}

export async function deleteSession(tx: Db, hash: string): Promise<void> {
  await tx.deleteFrom("sessions").where("hash", "=", hash).execute();
}
