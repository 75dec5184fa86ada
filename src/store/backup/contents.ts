import { sql } from "kysely";
import { applyMigrations, listDataTables } from "../migrate.js";
import type { Store } from "../store.js";
import { BATCH, type Db, generateId } from "../tables.js";
import type { Page } from "./file.js";

/** A row of these can weigh megabytes. */
const HEAVY_TABLES = ["documents", "images", "outlines", "inventories"];
const HEAVY_ROWS_PER_PAGE = 4;

const listTables = (tx: Db, { engine, migrations }: Store) => listDataTables(tx, engine, migrations);

export async function* readAllPages(tx: Db, store: Store): AsyncGenerator<Page> {
  for (const table of await listTables(tx, store)) {
    const rowsPerPage = HEAVY_TABLES.includes(table) ? HEAVY_ROWS_PER_PAGE : BATCH;
    for await (const rows of store.engine.readPages(tx, table, rowsPerPage)) yield { table, rows };
  }
}

export async function countContents(db: Db) {
  const count = async (table: "clients" | "users" | "documents" | "facts" | "audit") =>
    Number((await db.selectFrom(table).select(db.fn.countAll().as("rows")).executeTakeFirstOrThrow()).rows);
  const counts = {
    clients: await count("clients"),
    users: await count("users"),
    documents: await count("documents"),
    facts: await count("facts"),
  };
  return { counts, isEmpty: counts.clients + counts.users + (await count("audit")) === 0 };
}

/** Readers carry on, and see the earlier state until the transaction ends. */
export async function holdOffWriters(tx: Db, store: Store): Promise<void> {
  await store.engine.lock(tx, await listTables(tx, store));
}

/** Rows of an older format go into tables of that format, which the later migrations then bring up to date. */
export async function replaceContents(tx: Db, store: Store, format: number, pages: AsyncIterable<Page>) {
  const isOlder = format < store.migrations.length;
  for (const table of (await listTables(tx, store)).toReversed()) {
    await sql`${sql.raw(isOlder ? "drop table" : "delete from")} ${sql.table(table)}`.execute(tx);
  }
  if (isOlder) await applyMigrations(tx, store.migrations.slice(0, format));

  const tables = await listTables(tx, store);
  const anyTable = tx.withTables<Record<string, Page["rows"][number]>>();
  for await (const { table, rows } of pages) {
    if (!tables.includes(table)) throw new Error(`This format has no table ${table}.`);
    await anyTable.insertInto(table).values(rows).execute();
  }
  await applyMigrations(tx, store.migrations.slice(format));

  // A running server may have cached a later state that grew from these very revisions.
  for (const { id } of await tx.selectFrom("clients").select("id").execute()) {
    await tx
      .updateTable("clients")
      .set({ revision: generateId(), text_revision: generateId() })
      .where("id", "=", id)
      .execute();
  }
}
