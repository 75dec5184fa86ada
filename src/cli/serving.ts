import { once } from "node:events";
import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_PORT, type Settings } from "../common/settings.js";
import { type Aim, openAim } from "../services/context.js";
import { parseWholeNumber } from "./options.js";
import { note } from "./output.js";

export interface Address {
  port: number;
  host: string;
}

/** Work that goes on beside the server, until the signal aborts. */
type Background = (signal: AbortSignal) => Promise<void>;

function parsePort(value: string): number {
  if (parseWholeNumber(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("A port is at most 65535.");
}

export function withAddress(command: Command): Command {
  return command
    .option("--port <port>", "0 takes any free one", parsePort, DEFAULT_PORT)
    .option("--host <address>", "0.0.0.0 to be reached from other machines", "127.0.0.1");
}

async function tuneGarbageCollector(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  // Most of a server's heap is catalogs that stay, and V8 would let garbage grow to a multiple of them.
  setFlagsFromString("--heap-growing-percent=30");
  // V8 can take a request's objects for long-lived ones, which then only a full collection frees.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** Serves until a signal comes, then lets the requests under way finish. `onReady` runs once the port is held. */
export async function serveUntilStopped(
  settings: Settings,
  address: Address,
  onReady: (aim: Aim, url: string) => Promise<Background | undefined>,
) {
  const [{ listen }, { createLog }] = await Promise.all([import("../server/listen.js"), import("../server/log.js")]);
  await tuneGarbageCollector();
  const log = createLog(settings.logLevel ?? "info");
  const aim = await openAim(settings, (error) => log.warn({ error }, "background work failed"));
  try {
    const server = await listen(aim, log, address);
    try {
      if (!settings.publicUrl && !/^(localhost|127\..*|::1)$/.test(address.host)) {
        note("aim: AIM_PUBLIC_URL is not set, so only requests addressed to localhost will be answered.");
      }
      const stopping = new AbortController();
      const background = (await onReady(aim, server.url))?.(stopping.signal);
      log.info({ url: server.url }, "listening");
      await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
      log.info("stopping");
      stopping.abort();
      await background;
    } finally {
      await server.close();
    }
  } finally {
    await aim.close();
  }
}
