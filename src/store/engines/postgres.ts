import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from "kysely";
import { AimError } from "../../common/errors.js";
import type { Engine, Row } from "./engine.js";
import { PostgresDriver } from "./postgres-driver.js";

const MIGRATION_LOCK = 0x41494d;

export function createPostgresEngine(url: string): Engine {
  const label = describeUrl(url);
  return {
    label,
    tablesSql: "select tablename as name from pg_tables where schemaname = current_schema()",
    dialect: {
      createDriver: () => new PostgresDriver(url, label),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },

    async lock(tx, tables) {
      // By schema, since several stores may share a database.
      await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)}, hashtext(current_schema()))`.execute(tx);
      if (tables.length > 0)
        await sql`lock ${sql.join(tables.map((table) => sql.table(table)))} in exclusive mode`.execute(tx);
    },

    async *readPages(tx, table, rowsPerPage) {
      await sql`declare pages no scroll cursor for select * from ${sql.table(table)}`.execute(tx);
      for (;;) {
        const { rows } = await sql<Row>`fetch ${sql.lit(rowsPerPage)} from pages`.execute(tx);
        if (rows.length === 0) break;
        yield rows;
      }
      await sql`close pages`.execute(tx);
    },
  };
}

function describeUrl(url: string): string {
  // An address for a Unix socket has a user and no host, which URL refuses.
  const parsed = URL.parse(url) ?? URL.parse(url.replace("@/", "@localhost/"));
  // A password with a raw / ? or # ends the host early, and the rest of it would be shown.
  if (parsed && (parsed.username || !url.includes("@") || /[?&]user=/.test(parsed.search))) {
    return `postgres://${parsed.host}${parsed.pathname}`;
  }
  throw new AimError(
    "invalid",
    "AIM_DATABASE_URL must read postgres://user:password@host:port/database. Percent-encode / ? and # in the password.",
  );
}
