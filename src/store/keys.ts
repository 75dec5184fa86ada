import { sql } from "kysely";
import { compileOnce } from "./compiled.js";
import { type Db, now } from "./tables.js";

export interface ApiKey {
  id: string;
  name: string;
  userId: string;
  user: string;
  userIsAdmin: boolean;
  /** The one client that it is limited to. */
  client?: string;
  readOnly: boolean;
  createdAt: string;
  expiresAt?: string;
  lastUsedAt?: string;
}

const selectKeysWithOwners = (db: Db) =>
  db
    .selectFrom("api_keys")
    .innerJoin("users", "users.id", "api_keys.user_id")
    .leftJoin("clients", "clients.id", "api_keys.client_id")
    .select([
      "api_keys.id",
      "api_keys.name",
      "user_id",
      "read_only",
      "api_keys.created_at",
      "expires_at",
      "last_used_at",
    ])
    .select(["users.name as user", "users.admin", "clients.slug"]);

type KeyRow = Awaited<ReturnType<ReturnType<typeof selectKeysWithOwners>["executeTakeFirstOrThrow"]>>;

function toKey(row: KeyRow): ApiKey {
  return {
    id: row.id,
    name: row.name,
    userId: row.user_id,
    user: row.user,
    userIsAdmin: row.admin === 1,
    client: row.slug ?? undefined,
    readOnly: row.read_only === 1,
    createdAt: row.created_at,
    expiresAt: row.expires_at ?? undefined,
    lastUsedAt: row.last_used_at ?? undefined,
  };
}

const compileKeyLookup = (column: "id" | "hash") =>
  compileOnce((db, value: string) =>
    selectKeysWithOwners(db).where(`api_keys.${column}`, "=", value).limit(sql.lit(1)),
  );
const KEY_BY = { id: compileKeyLookup("id"), hash: compileKeyLookup("hash") };

export async function findKey(db: Db, by: "id" | "hash", value: string): Promise<ApiKey | undefined> {
  const [row] = await KEY_BY[by](db, value);
  return row && toKey(row);
}

/** Oldest first; everyone's when no user is named. */
export async function listKeys(db: Db, userId?: string): Promise<ApiKey[]> {
  const all = selectKeysWithOwners(db).orderBy("api_keys.created_at");
  return (await (userId ? all.where("user_id", "=", userId) : all).execute()).map(toKey);
}

/** The ids of a client's members who hold a key that opens it now. */
export async function listKeyHolders(db: Db, clientId: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom("api_keys")
    .innerJoin("members", "members.user_id", "api_keys.user_id")
    .select("members.user_id")
    .where("members.client_id", "=", clientId)
    .where(({ or, eb }) => or([eb("api_keys.client_id", "is", null), eb("api_keys.client_id", "=", clientId)]))
    .where(({ or, eb }) => or([eb("expires_at", "is", null), eb("expires_at", ">", now())]))
    .execute();
  return new Set(rows.map(({ user_id }) => user_id));
}

type NewKey = Pick<ApiKey, "id" | "name" | "userId" | "readOnly" | "expiresAt"> & { hash: string; clientId?: string };

export async function insertKey(
  tx: Db,
  { id, hash, name, userId, clientId, readOnly, expiresAt }: NewKey,
): Promise<void> {
  const limits = { client_id: clientId, read_only: Number(readOnly), expires_at: expiresAt };
  await tx
    .insertInto("api_keys")
    .values({ id, hash, name, user_id: userId, created_at: now(), ...limits })
    .execute();
}

export async function deleteKey(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("api_keys").where("id", "=", id).execute();
}

export async function markKeyUsed(tx: Db, id: string, at: string): Promise<void> {
  await tx.updateTable("api_keys").set({ last_used_at: at }).where("id", "=", id).execute();
}
