import { setImmediate as nextTurn } from "node:timers/promises";
import { LOG_LEVEL_META_KEY, type LoggingLevel, type ServerContext } from "@modelcontextprotocol/server";

/** How a slow tool keeps its caller informed, and learns that they have left. */
export interface Reporter {
  /** Sends progress and a log message, each only if the caller asked for it. Throws once the call is cancelled. */
  step(done: number, total: number, message: string): Promise<void>;
}

/**
 * `level` is the one set on this connection. Over HTTP, revisions before 2026 have no connection to remember it on,
 * so there the messages go along with progress.
 */
export function createReporter(request: ServerContext["mcpReq"], level: LoggingLevel | undefined): Reporter {
  const progressToken = request._meta?.progressToken;
  const wantsInfo = level ? level === "debug" || level === "info" : progressToken !== undefined;
  // From 2026 on, each request names its own level, which the SDK applies.
  const logs = wantsInfo || LOG_LEVEL_META_KEY in (request.envelope ?? {});

  return {
    async step(progress, total, message) {
      // A cancellation can only be heard between turns of the event loop.
      await nextTurn();
      request.signal.throwIfAborted();
      if (progressToken !== undefined)
        await request.notify({ method: "notifications/progress", params: { progressToken, progress, total, message } });
      if (logs) await request.log("info", message, "aim");
    },
  };
}
