import { PassThrough } from "node:stream";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  isInitializeRequest,
  isJSONRPCRequest,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
} from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { getErrorMessage } from "../common/errors.js";
import { CLIENT_HEADER } from "../common/headers.js";

/** Carries an agent's messages from standard input to a server, and the answers back. */
export async function relayStdio(serverUrl: string, authorization: string, client: string | undefined): Promise<void> {
  const headers: Record<string, string> = {
    authorization,
    ...(client !== undefined && { [CLIENT_HEADER]: encodeURIComponent(client) }),
  };
  const server = new StreamableHTTPClientTransport(new URL(`${serverUrl}/mcp`), {
    requestInit: { headers, redirect: "error" },
  });
  // The transport closes when its input ends, which would drop the answers still on their way.
  const agent = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
  const pending = new Map<RequestId, { method: string; cancel: AbortController }>();

  async function forward(message: JSONRPCMessage): Promise<void> {
    if (!isJSONRPCRequest(message)) {
      // The server keeps no session, so the only notification that means anything to it is a hang-up.
      const isCancellation = "method" in message && message.method === "notifications/cancelled";
      if (isCancellation) pending.get(message.params?.requestId as RequestId)?.cancel.abort();
      return;
    }
    const { id, method } = message;
    // The server forgets the handshake, so the agent's name goes with every request.
    if (isInitializeRequest(message)) headers["user-agent"] = message.params.clientInfo.name.replace(/[^ -~]/g, "?");
    const cancel = new AbortController();
    pending.set(id, { method, cancel });
    cancel.signal.addEventListener("abort", () => pending.delete(id));
    await server.send(message, { requestSignal: cancel.signal }).catch(async (error) => {
      if (!pending.delete(id)) return;
      await agent.send({
        jsonrpc: "2.0",
        id,
        error: { code: ProtocolErrorCode.InternalError, message: `${serverUrl}: ${getErrorMessage(error)}` },
      });
    });
  }

  agent.onmessage = forward;
  server.onmessage = (message) => {
    if (!("method" in message) && message.id !== undefined) {
      const isHandshake = pending.get(message.id)?.method === "initialize";
      if (isHandshake && "result" in message) server.setProtocolVersion(String(message.result.protocolVersion));
      pending.delete(message.id);
    }
    agent.send(message).catch(() => server.close());
  };
  await server.start();
  await agent.start();
}
