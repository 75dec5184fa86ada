import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { AimError, getErrorCode, getErrorMessage } from "../common/errors.js";
import type { Aim } from "../services/context.js";
import { createApp } from "./app.js";
import type { Log } from "./log.js";
import { Metrics } from "./metrics.js";
import { Scheduler } from "./sync/scheduler.js";

export interface RunningServer {
  /** Where it can be reached from this machine. */
  url: string;
  /** Takes no more connections, and lets the requests under way finish. */
  close(): Promise<void>;
}

const DRAIN_MS = 20_000;

const TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 300_000,
  connectionsCheckingInterval: 5000,
  // Longer than the usual proxy's, which would otherwise reuse a connection just as it closes.
  keepAliveTimeout: 75_000,
};

/** Room for the longest query and paths in an address, where a Chinese character takes nine bytes. */
const MAX_HEADER_BYTES = 128 * 1024;

export async function listen(
  aim: Aim,
  log: Log,
  { port, host }: { port: number; host: string },
): Promise<RunningServer> {
  const metrics = new Metrics(aim);
  const server = createServer(
    { ...TIMEOUTS, maxHeaderSize: MAX_HEADER_BYTES },
    getRequestListener(createApp(aim, log, metrics).fetch),
  );
  await once(server.listen(port, host), "listening").catch((error) => {
    throw listenFailure(error, host, port);
  });

  const scheduler = aim.settings.sourceHosts.length > 0 ? new Scheduler(aim, log, metrics) : undefined;
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return {
    url: `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${(server.address() as AddressInfo).port}`,
    async close() {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await Promise.all([once(server.close(), "close"), scheduler?.stop()]);
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

function listenFailure(error: unknown, host: string, port: number): AimError {
  const code = getErrorCode(error);
  if (code === "EADDRINUSE")
    return new AimError(
      "unavailable",
      `Port ${port} is already in use. Stop what uses it, or choose another with --port.`,
    );
  if (code === "EACCES")
    return new AimError("unavailable", `Port ${port} needs privileges. Choose one above 1023 with --port.`);
  return new AimError(
    "unavailable",
    `Cannot listen on ${host} (${code ?? getErrorMessage(error)}). Give --host an address of this machine.`,
  );
}
