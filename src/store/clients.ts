import { sql } from "kysely";
import { groupBy } from "../common/collections.js";
import { compareText } from "../common/text.js";
import type { Language } from "../facts/vocabulary.js";
import { compileOnce } from "./compiled.js";
import { type Db, generateId, now, type Role, type Tables } from "./tables.js";

export interface ClientSettings {
  name: string;
  mission: string;
  description: string;
  repos: string[];
  approvedOnly: boolean;
  allowModel: boolean;
}

export interface Client extends ClientSettings {
  id: string;
  slug: string;
  language: Language;
  /** Random, and new with every write: a counter would repeat after a restore, or when a name is reused. */
  revision: string;
  /** New whenever facts come, go or change their text; a review leaves it alone. */
  textRevision: string;
  /** How many writes it has had, which tells the facts that a cached copy lacks. */
  changes: number;
}

/** A client, with every role that a caller holds in it, in person or through groups. */
export interface Membership {
  client: Client;
  roles: Role[];
}

function toClient(row: Tables["clients"]): Client {
  return {
    id: row.id,
    slug: row.slug,
    name: row.name,
    mission: row.mission,
    description: row.description,
    repos: JSON.parse(row.repos),
    language: row.language,
    approvedOnly: row.approved_only === 1,
    allowModel: row.allow_model === 1,
    revision: row.revision,
    textRevision: row.text_revision,
    changes: row.changes,
  };
}

function toColumns({ name, mission, description, repos, approvedOnly, allowModel }: ClientSettings) {
  return {
    name,
    mission,
    description,
    repos: JSON.stringify(repos),
    approved_only: Number(approvedOnly),
    allow_model: Number(allowModel),
  };
}

/** Undefined when the name is taken. */
export async function insertClient(tx: Db, slug: string, settings: ClientSettings): Promise<Client | undefined> {
  const fresh = {
    id: generateId(),
    revision: generateId(),
    text_revision: generateId(),
    changes: 0,
    created_at: now(),
  };
  const row = await tx
    .insertInto("clients")
    .values({ ...fresh, ...toColumns(settings), slug, language: "en" })
    .onConflict((conflict) => conflict.column("slug").doNothing())
    .returningAll()
    .executeTakeFirst();
  return row && toClient(row);
}

export async function findClient(db: Db, id: string): Promise<Client | undefined> {
  const row = await db.selectFrom("clients").selectAll().where("id", "=", id).executeTakeFirst();
  return row && toClient(row);
}

const selectWithRoles = (db: Db, userIds: string[]) =>
  db
    .selectFrom("clients")
    .leftJoin("members", (join) =>
      join
        .onRef("members.client_id", "=", "clients.id")
        .on("members.user_id", "in", userIds.length > 0 ? userIds : [""]),
    )
    .selectAll("clients")
    .select("members.role");

const findWithRole = compileOnce((db, slug: string, userId: string) =>
  selectWithRoles(db, [userId]).where("clients.slug", "=", slug).limit(sql.lit(1)),
);

export async function findMembership(db: Db, slug: string, userIds: string[]): Promise<Membership | undefined> {
  const rows = await (userIds.length > 1
    ? selectWithRoles(db, userIds).where("clients.slug", "=", slug).execute()
    : findWithRole(db, slug, userIds[0] ?? ""));
  return toMemberships(rows)[0];
}

/** Every client, by name, whether or not these users belong to it. */
export async function listMemberships(db: Db, userIds: string[]): Promise<Membership[]> {
  const memberships = toMemberships(await selectWithRoles(db, userIds).execute());
  return memberships.sort((a, b) => compareText(a.client.slug, b.client.slug));
}

function toMemberships(rows: (Tables["clients"] & { role: Role | null })[]): Membership[] {
  return [...groupBy(rows, ({ id }) => id).values()].flatMap((group) =>
    group[0] ? [{ client: toClient(group[0]), roles: group.flatMap(({ role }) => role ?? []) }] : [],
  );
}

/** Gives the client a new revision. That locks its row, so writers of one client take turns on both engines. */
export async function beginChange(tx: Db, id: string): Promise<Client | undefined> {
  const row = await tx
    .updateTable("clients")
    .set((column) => ({ revision: generateId(), changes: column("changes", "+", 1) }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  return row && toClient(row);
}

export async function markTextChanged(tx: Db, id: string, language?: Language): Promise<void> {
  await tx.updateTable("clients").set({ text_revision: generateId(), language }).where("id", "=", id).execute();
}

export async function updateClient(tx: Db, id: string, settings: ClientSettings): Promise<void> {
  await tx.updateTable("clients").set(toColumns(settings)).where("id", "=", id).execute();
}

export async function deleteClient(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("clients").where("id", "=", id).execute();
}
