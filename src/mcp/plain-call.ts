// Nearly every request is one tool call that wants one JSON reply. The SDK's server answers it as it does any other,
// through a transport that has no streams or sessions to set up. All else goes to the SDK's own transport.
import {
  isJsonContentType,
  type JSONRPCRequest,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
  type Transport,
} from "@modelcontextprotocol/server";

/** `message` is a well-formed message of an earlier revision. False for a header that the SDK's transport refuses. */
export function isPlainCall(message: JSONRPCRequest, contentType: string | null, revision?: string): boolean {
  return (
    message.method === "tools/call" &&
    message.id !== undefined &&
    isJsonContentType(contentType) &&
    (revision === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(revision))
  );
}

export function answerPlainCall(server: Server, call: JSONRPCRequest): Promise<Response> {
  return new Promise((resolve, reject) => {
    const transport: Transport = {
      async start() {},
      async send(message) {
        if ("method" in message) return;
        resolve(new Response(JSON.stringify(message), { headers: { "content-type": "application/json" } }));
      },
      async close() {
        transport.onclose?.();
        resolve(new Response(null, { status: 204 }));
      },
    };
    server.connect(transport).then(() => transport.onmessage?.(call), reject);
  });
}
