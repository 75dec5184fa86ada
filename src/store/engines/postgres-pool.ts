import pg from "pg";
import { AimError, type ErrorCode, getErrorCode, getErrorMessage } from "../../common/errors.js";

const CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 5000;

/** By SQLSTATE: lost connections, a standby, missing rights, exhausted resources, shutdowns and damage. */
const OUTAGE = /^(?:08|25006|25P03|3F|42501|53|55P03|57|58|XX)/;
const REFUSALS: [state: RegExp, code: ErrorCode, message: string][] = [
  [/^(?:40|23503)/, "conflict", "Another change came at the same moment, and this one was not kept. Try again."],
  [/^22021/, "invalid", "A text holds a NUL character, which the database cannot store. Remove it."],
  [/^22003/, "invalid", "A number is too large for the database. Give a smaller one."],
  [/^22P05/, "invalid", "The database's encoding lacks a character of this text. Give AIM a UTF8 database."],
  [/^54000/, "too_large", "A name or a path is too long for the database. Keep it under 2,000 bytes."],
];

export interface Session {
  query(sql: string, parameters: readonly unknown[], timeout: number): Promise<pg.QueryResult>;
  release(): void;
}

/** Connections that explain their failures, and are dropped once they break or fall silent. */
export class PostgresPool {
  private readonly pool: pg.Pool;

  /** `queueTimeout` is how long a caller may wait for a connection that others hold. */
  constructor(
    url: string,
    private readonly label: string,
    queueTimeout: number,
  ) {
    this.pool = new pg.Pool({
      max: CONNECTIONS,
      connectionTimeoutMillis: queueTimeout,
      // The pool has one timeout for both queueing and connecting, and connecting needs a shorter one.
      Client: class extends pg.Client {
        constructor() {
          const options = { fallback_application_name: "aim", keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
          super({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, ...options });
        }
      },
      // A server that hangs never acknowledges the end of a connection.
      allowExitOnIdle: true,
    });
    // A dropped connection also emits an event, which would end the process; the next query reports it.
    this.pool.on("error", () => {});
    this.pool.on("connect", (client) => client.on("error", () => {}));
  }

  async take(): Promise<Session> {
    const client = await this.pool.connect().catch((error) => Promise.reject(this.unavailable(error)));
    let outage: AimError | undefined;
    return {
      query: async (text, parameters, timeout) => {
        if (outage) throw outage;
        const query = { text, values: [...parameters], query_timeout: timeout };
        return client.query(query).catch((error) => {
          if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? "")) throw explain(error);
          outage = this.unavailable(error);
          throw outage;
        });
      },
      release: () => client.release(outage),
    };
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private unavailable(cause: unknown): AimError {
    const reason = getErrorMessage(cause) || getErrorCode(cause);
    const message = `The database ${this.label} is unavailable (${reason}). Check that it runs, and AIM_DATABASE_URL.`;
    return new AimError("unavailable", message, { cause });
  }
}

function explain(cause: pg.DatabaseError): Error {
  const [, code, message] = REFUSALS.find(([state]) => state.test(cause.code ?? "")) ?? [];
  return code && message ? new AimError(code, message, { cause }) : cause;
}
