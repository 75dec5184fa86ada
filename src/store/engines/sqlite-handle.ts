import { setTimeout as sleep } from "node:timers/promises";
import type { QueryResult } from "kysely";
import Database from "libsql";
import { AimError, getErrorCode, getErrorMessage } from "../../common/errors.js";

const LOCK_TIMEOUT_MS = 120_000;
const KEPT_STATEMENTS = 300;

export const describeDamage = (path: string) =>
  `The store ${path} is damaged, or is no SQLite file. Move it aside, then run \`aim restore <backup>\`.`;

const FAILURES: [code: RegExp, explain: (path: string) => string][] = [
  [/^SQLITE_BUSY/, (path) => `The store ${path} is locked by another process. Let it finish, then try again.`],
  [/^SQLITE_(CORRUPT|NOTADB)/, describeDamage],
  [
    /^SQLITE_(FULL|IOERR)/,
    (path) => `The store ${path} cannot be written: its disk is full or failing. Free some space, then try again.`,
  ],
  [
    /^SQLITE_(READONLY|CANTOPEN|PERM)/,
    (path) => `The store ${path} cannot be opened for writing. Check its permissions and those of its folder.`,
  ],
];

/** One connection to the file. It waits for locks without blocking the event loop, and explains its failures. */
export class SqliteHandle {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private isReadyToWrite = false;

  constructor(private readonly path: string) {
    try {
      this.database = new Database(path);
    } catch (error) {
      throw new AimError("unavailable", `The store ${path} cannot be opened. Check its permissions.`, { cause: error });
    }
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  async beginWriting(): Promise<void> {
    // Not on opening: a file that turns out not to be a store must be left as it is.
    if (!this.isReadyToWrite)
      await this.execute("pragma journal_mode = wal; pragma foreign_keys = on; pragma secure_delete = on");
    this.isReadyToWrite = true;
    await this.execute("begin immediate");
  }

  execute(sql: string): Promise<unknown> {
    return this.retryWhileLocked(() => this.database.exec(sql));
  }

  query(sql: string, parameters: readonly unknown[]): Promise<QueryResult<unknown>> {
    return this.retryWhileLocked(() => {
      const statement = this.prepare(sql);
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    });
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  private prepare(sql: string): Database.Statement {
    const kept = this.statements.get(sql);
    if (kept) return kept;
    if (this.statements.size >= KEPT_STATEMENTS) this.statements.clear();
    const statement = this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private async retryWhileLocked<T>(work: () => T): Promise<T> {
    for (let waited = 0; ; ) {
      try {
        return work();
      } catch (error) {
        const code = getErrorCode(error) || (/locked/.test(getErrorMessage(error)) ? "SQLITE_BUSY" : "");
        if (!code.startsWith("SQLITE_BUSY") || waited > LOCK_TIMEOUT_MS) throw this.explainFailure(code, error);
        const pause = 2 + Math.random() * Math.min(waited, 50);
        await sleep(pause);
        waited += pause;
      }
    }
  }

  private explainFailure(code: string, cause: unknown): unknown {
    const explain = FAILURES.find(([pattern]) => pattern.test(code))?.[1];
    return explain ? new AimError("unavailable", explain(this.path), { cause }) : cause;
  }
}
