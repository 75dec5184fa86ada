import { Kysely, sql } from "kysely";
import { AimError } from "../common/errors.js";
import type { Engine } from "./engines/engine.js";
import { MIGRATIONS, type Migrations, migrate, readVersion } from "./migrate.js";
import type { Db, Tables } from "./tables.js";

export interface Store {
  /** Its path or address, with no password. */
  label: string;
  engine: Engine;
  migrations: Migrations;
  /** For single reads. Every write goes through `write`. */
  db: Db;
  /** One transaction: all of it is kept, or none. */
  write<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** Several reads of one state. */
  snapshot<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** Throws when the database does not answer, or a newer release has migrated it. */
  ping(): Promise<void>;
  /** After a removal, clears what the disk still holds of it. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

/** Opens a SQLite file or a `postgres://` URL, and brings it to this release's format. */
export async function openStore(location: string, migrations = MIGRATIONS): Promise<Store> {
  const engine = await createEngine(location);
  const db = new Kysely<Tables>({ dialect: engine.dialect });
  await migrate(db, engine, migrations).catch(async (error) => {
    await db.destroy();
    throw error;
  });

  return {
    label: engine.label,
    engine,
    migrations,
    db,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read").execute(work),
    ping: async () => void (await readVersion(db, engine, migrations)),
    async scrub() {
      if (engine.scrubSql) await sql.raw(engine.scrubSql).execute(db);
    },
    close: () => db.destroy(),
  };
}

async function createEngine(location: string): Promise<Engine> {
  if (/^postgres(ql)?:\/\//i.test(location))
    return (await import("./engines/postgres.js")).createPostgresEngine(location);
  if (/^[a-z][a-z0-9+]+:\/\//i.test(location)) {
    throw new AimError("invalid", "AIM_DATABASE_URL must be the path of a SQLite file, or a postgres:// URL.");
  }
  return (await import("./engines/sqlite.js")).createSqliteEngine(location);
}
