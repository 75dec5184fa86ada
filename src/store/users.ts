import { compareText } from "../common/text.js";
import { type Db, generateId, now, type Role, type Tables } from "./tables.js";

export interface User {
  id: string;
  name: string;
  /** What their identity provider calls them. It finds a person, and never grants anything. */
  displayName?: string;
  admin: boolean;
}

export interface Member extends User {
  role: Role;
}

function toUser({ id, name, display_name, admin }: Tables["users"]): User {
  return { id, name, displayName: display_name ?? undefined, admin: admin === 1 };
}

const byName = (a: User, b: User) => compareText(a.name, b.name);

export async function findUser(db: Db, name: string): Promise<User | undefined> {
  const row = await db.selectFrom("users").selectAll().where("name", "=", name).executeTakeFirst();
  return row && toUser(row);
}

export async function findUsers(db: Db, names: string[]): Promise<User[]> {
  return (await db.selectFrom("users").selectAll().where("name", "in", names).execute()).map(toUser);
}

export async function listUsers(db: Db): Promise<User[]> {
  return (await db.selectFrom("users").selectAll().execute()).map(toUser).sort(byName);
}

/** Creates the user if new, and sets what is given. */
export async function saveUser(
  tx: Db,
  name: string,
  set: { admin?: boolean; displayName?: string } = {},
): Promise<User> {
  const columns = { display_name: set.displayName, admin: set.admin === undefined ? undefined : Number(set.admin) };
  const row = await tx
    .insertInto("users")
    .values({ id: generateId(), name, created_at: now(), ...columns, admin: columns.admin ?? 0 })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ name, ...columns }))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toUser(row);
}

/** Locks their rows, so that two administrators can't each step down counting on the other. */
export async function lockAdmins(tx: Db): Promise<string[]> {
  const rows = await tx.updateTable("users").set({ admin: 1 }).where("admin", "=", 1).returning("id").execute();
  return rows.map(({ id }) => id);
}

export async function deleteUser(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("users").where("id", "=", id).execute();
}

export async function listMembers(db: Db, clientId: string): Promise<Member[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("users", "users.id", "members.user_id")
    .selectAll("users")
    .select("role")
    .where("client_id", "=", clientId)
    .execute();
  return rows.map((row) => ({ ...toUser(row), role: row.role })).sort(byName);
}

export async function saveMember(tx: Db, clientId: string, userId: string, role: Role): Promise<void> {
  await tx
    .insertInto("members")
    .values({ client_id: clientId, user_id: userId, role })
    .onConflict((conflict) => conflict.columns(["client_id", "user_id"]).doUpdateSet({ role }))
    .execute();
}

export async function deleteMember(tx: Db, clientId: string, userId: string): Promise<void> {
  await tx.deleteFrom("members").where("client_id", "=", clientId).where("user_id", "=", userId).execute();
}
