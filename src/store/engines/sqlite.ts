import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { AimError, getErrorCode } from "../../common/errors.js";
import type { Engine, Row } from "./engine.js";
import { SqliteDriver } from "./sqlite-driver.js";
import { describeDamage } from "./sqlite-handle.js";

export function createSqliteEngine(location: string): Engine {
  const path = resolve(location);
  createPrivateFile(path);
  return {
    label: path,
    tablesSql: "select name from sqlite_master where type = 'table'",
    // The log holds earlier states of the pages. While another process reads it, this does nothing.
    scrubSql: "pragma wal_checkpoint(truncate)",
    dialect: {
      createDriver: () => new SqliteDriver(path),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },

    // A transaction that writes already holds the whole file.
    async lock() {},

    async *readPages(tx, table, rowsPerPage) {
      for (let after: Row[string] | undefined = 0; after !== undefined; ) {
        const page = sql<Row>`select rowid, * from ${sql.table(table)} where rowid > ${after} order by rowid`;
        const rows: Row[] = (await sql<Row>`${page} limit ${rowsPerPage}`.execute(tx)).rows;
        if (rows.length > 0) yield rows.map(({ rowid, ...row }) => row);
        after = rows[rowsPerPage - 1]?.rowid;
      }
    },
  };
}

/** A store holds clients' documents, so other accounts of the machine may not read it. */
function createPrivateFile(path: string): void {
  const remedy = "Set AIM_DATABASE_URL to a file that you may write.";
  try {
    // Closing any descriptor of an open store would drop this process's locks on it, so an existing file is left alone.
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      closeSync(openSync(path, "a", 0o600));
    }
  } catch (error) {
    throw new AimError("unavailable", `The store ${path} cannot be created (${getErrorCode(error)}). ${remedy}`);
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new AimError("unavailable", `The store ${path} is not a file. ${remedy}`);
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (stats.size === 1) throw new AimError("unavailable", describeDamage(path));
}
