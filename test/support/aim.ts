import { PassThrough } from "node:stream";
import { pino } from "pino";
import { OPERATIONS } from "../../src/api/operations.js";
import { createLocalBackend } from "../../src/cli/backend/local.js";
import { ingestSource } from "../../src/cli/ingest-source.js";
import { readSettings } from "../../src/common/settings.js";
import { listen } from "../../src/server/listen.js";
import { createLocalContext, openAim } from "../../src/services/context.js";
import { freshDatabaseUrl } from "./database.js";
import { scratchFolder } from "./scratch.js";

/** AIM in this process, on an empty store, closed when the test `t` ends. `t` may be the `test` module itself. */
export async function startAim(t, env = {}) {
  const databaseUrl = env.AIM_DATABASE_URL ?? (await freshDatabaseUrl());
  const aim = await openAim(readSettings({ ...env, AIM_DATABASE_URL: databaseUrl }));
  const backend = createLocalBackend(aim);
  const servers = [];
  t.after(async () => {
    for (const server of servers) await server.close();
    await aim.close();
  });

  /** Runs an operation by its id, as the store's administrator. */
  const call = (id, input = {}) =>
    backend.call(
      OPERATIONS.find((operation) => operation.id === id),
      input,
    );
  const ingest = (client, location, request = {}) => ingestSource(backend, location, { client, ...request });

  return {
    aim,
    databaseUrl,
    context: createLocalContext(aim),
    call,
    ingest,
    facts: async (client, filters = {}) => (await call("listFacts", { client, limit: 1000, ...filters })).facts,

    /** Creates a client from these files, and gives the folder that holds them. */
    async addClient(client, files = undefined) {
      await call("addClient", { client });
      const folder = scratchFolder(files);
      if (files) await ingest(client, folder);
      return folder;
    },

    /** A key for this user, who gets these roles: `{ acme: "editor" }`. */
    async keyFor(user, roles = {}, limits = {}) {
      await call("addUser", { user });
      for (const [client, role] of Object.entries(roles)) await call("setMember", { client, user, role });
      return (await call("createKey", { user, ...limits })).key;
    },

    /** Serves on a free port. `logged()` gives the log so far. */
    async serve() {
      const lines = [];
      const log = pino(new PassThrough().on("data", (line) => lines.push(line)));
      const server = await listen(aim, log, { port: 0, host: "127.0.0.1" });
      servers.push(server);
      return { url: server.url, logged: () => lines.join("") };
    },
  };
}
