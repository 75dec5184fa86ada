import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from "kysely";
import { PostgresPool, type Session } from "./postgres-pool.js";

/** A read never waits for a lock, so silence this long means that the database hangs. */
const READ_TIMEOUT_MS = 8000;
/** A write may wait for a whole ingest of the same client. */
const LOCK_TIMEOUT_MS = 120_000;
/** A replica that freezes or drops off the network must not keep a client locked forever. */
const ABANDONED_AFTER_MS = 300_000;

const BEGIN_READING = "begin isolation level repeatable read read only";
const BEGIN_WRITING = `begin isolation level read committed; set local lock_timeout = ${LOCK_TIMEOUT_MS}; set local idle_in_transaction_session_timeout = ${ABANDONED_AFTER_MS}`;

/** Kysely asks for a connection before it says whether a transaction follows, so each takes its session late. */
class Connection implements DatabaseConnection {
  session?: Session;
  timeout = READ_TIMEOUT_MS;

  constructor(private readonly readers: PostgresPool) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.session ??= await this.readers.take();
    const { rows, rowCount } = await this.session.query(sql, parameters, this.timeout);
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error("The store reads in pages, not in streams.");
  }
}

/** Writers have a pool of their own: those that queue behind one client's ingest would otherwise stall every read. */
export class PostgresDriver implements Driver {
  private readonly readers: PostgresPool;
  private readonly writers: PostgresPool;

  constructor(url: string, label: string) {
    this.readers = new PostgresPool(url, label, READ_TIMEOUT_MS);
    this.writers = new PostgresPool(url, label, LOCK_TIMEOUT_MS);
  }

  async init() {}

  async acquireConnection() {
    return new Connection(this.readers);
  }

  async beginTransaction(connection: Connection, { accessMode }: TransactionSettings) {
    const writes = accessMode !== "read only";
    connection.session = await (writes ? this.writers : this.readers).take();
    await connection.session.query(writes ? BEGIN_WRITING : BEGIN_READING, [], READ_TIMEOUT_MS);
    if (writes) connection.timeout = LOCK_TIMEOUT_MS + READ_TIMEOUT_MS;
  }

  async commitTransaction({ session, timeout }: Connection) {
    await session?.query("commit", [], timeout);
  }

  async rollbackTransaction({ session }: Connection) {
    // A session that can't roll back is dropped, which does the same; the caller must hear of the first failure.
    await session?.query("rollback", [], READ_TIMEOUT_MS).catch(() => {});
  }

  async releaseConnection({ session }: Connection) {
    session?.release();
  }

  async destroy() {
    await Promise.all([this.readers.end(), this.writers.end()]);
  }
}
