import { randomUUID } from "node:crypto";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { getErrorMessage } from "../common/errors.js";
import type { Context } from "../services/context.js";
import { createMcpServer } from "./server.js";

/** Standard output belongs to the protocol, so faults go to standard error. */
export function serveOnStdio(context: Context): void {
  const logFault = (error: unknown) => {
    const id = randomUUID();
    console.error(`aim: request ${id}: ${getErrorMessage(error)}`);
    return id;
  };
  serveStdio(() => createMcpServer({ context, logFault }));
}
