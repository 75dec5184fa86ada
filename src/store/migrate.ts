import { sql } from "kysely";
import { AimError } from "../common/errors.js";
import type { Engine } from "./engines/engine.js";
import { initial } from "./migrations/001-initial.js";
import { repositories } from "./migrations/002-repositories.js";
import type { Db } from "./tables.js";

/** Each is a list of SQL statements. A store's format version is the number of them that it has had. */
export type Migrations = string[][];

/** Add to the end; never edit a released one. */
export const MIGRATIONS: Migrations = [initial, repositories];

export async function migrate(db: Db, engine: Engine, migrations: Migrations): Promise<void> {
  if ((await readVersion(db, engine, migrations)) === migrations.length) return;

  await db.transaction().execute(async (tx) => {
    await engine.lock(tx, []);
    // Read again: another process may have migrated while this one waited.
    const version = await readVersion(tx, engine, migrations);
    if (version === 0) await sql`create table aim_schema (version integer not null)`.execute(tx);
    await applyMigrations(tx, migrations.slice(version));
    await tx.deleteFrom("aim_schema").execute();
    await tx.insertInto("aim_schema").values({ version: migrations.length }).execute();
  });
}

export async function applyMigrations(tx: Db, migrations: Migrations): Promise<void> {
  for (const statement of migrations.flat()) await sql.raw(statement).execute(tx);
}

/** The tables that hold data, each after those it refers to: the order in which the migrations made them. */
export async function listDataTables(db: Db, engine: Engine, migrations: Migrations): Promise<string[]> {
  const present = await listTables(db, engine);
  const made = migrations.flat().flatMap((statement) => /^create table (\w+)/.exec(statement)?.[1] ?? []);
  return [...new Set(made)].filter((table) => present.includes(table));
}

async function listTables(db: Db, { tablesSql }: Engine): Promise<string[]> {
  return (await sql.raw<{ name: string }>(tablesSql).execute(db)).rows.map(({ name }) => name);
}

/** Throws for a database that this release must not touch. */
export async function readVersion(db: Db, engine: Engine, { length: latest }: Migrations): Promise<number> {
  const tables = await listTables(db, engine);
  if (tables.length === 0) return 0;
  if (!tables.includes("aim_schema")) {
    throw new AimError(
      "unavailable",
      `${engine.label} holds another program's tables. Give AIM_DATABASE_URL an empty database.`,
    );
  }

  const { version } = (await db.selectFrom("aim_schema").select("version").executeTakeFirst()) ?? {};
  if (version !== undefined && version <= latest) return version;
  throw new AimError(
    "unavailable",
    version === undefined
      ? `The store ${engine.label} is damaged: it has no format version. Run \`aim restore <backup>\` on an empty one.`
      : `The store ${engine.label} was written by a newer release (format ${version}; this one reads ${latest}). Upgrade AIM to open it.`,
  );
}
