import type { Dialect } from "kysely";
import type { Db } from "../tables.js";

export type Row = Record<string, string | number | null>;

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  dialect: Dialect;
  /** For messages: never holds a password. */
  label: string;
  /** A query that gives the `name` of each table. */
  tablesSql: string;
  /** Overwrites the copies of deleted rows that remain on disk, where a program can. */
  scrubSql?: string;
  /** Makes other processes' migrations, and their writes to these tables, wait until this transaction ends. */
  lock(tx: Db, tables: string[]): Promise<void>;
  /** Every row of a table, a few at a time. */
  readPages(tx: Db, table: string, rowsPerPage: number): AsyncGenerator<Row[]>;
}
