import {
  createMcpHandler,
  isLegacyRequest,
  type JSONRPCRequest,
  ProtocolErrorCode,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { answerPlainCall, isPlainCall } from "./plain-call.js";
import { type Caller, createMcpServer } from "./server.js";
import { TOOLS } from "./tools.js";

interface HttpCaller extends Caller {
  /** Cheaper than the request's signal, which takes as long to make as an answer does. */
  onHangUp(listener: () => void): void;
}

const BOTH_TYPES = "application/json, text/event-stream";

// The SDK's factory is given only the request and its `authInfo`, so the caller rides in the latter.
const currentRevision = createMcpHandler(({ authInfo }) => createMcpServer(authInfo?.extra?.caller as Caller), {
  legacy: "reject",
});

/** Answers one POST, statelessly. Its Host, Origin, credentials and size are already checked. */
export async function answerMcp(request: Request, text: string, caller: HttpCaller): Promise<Response> {
  let parsedBody: unknown;
  try {
    parsedBody = JSON.parse(text);
  } catch {
    const error = { code: ProtocolErrorCode.ParseError, message: "Parse error: the body is not JSON." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
  }

  if (await isLegacyRequest(request, parsedBody)) return answerEarlierRevision(request, parsedBody, caller);
  return currentRevision.fetch(request, {
    parsedBody,
    authInfo: { token: "", clientId: "", scopes: [], extra: { caller } },
  });
}

/** The SDK's own fallback always streams; plain JSON is quicker, and is what curl shows best. */
async function answerEarlierRevision(request: Request, parsedBody: unknown, caller: HttpCaller): Promise<Response> {
  const message = parsedBody as JSONRPCRequest;
  const streams = getsProgress(message) && (request.headers.get("accept") ?? "").includes("text/event-stream");
  const revision = request.headers.get("mcp-protocol-version") ?? undefined;
  const server = createMcpServer({ ...caller, revision, userAgent: request.headers.get("user-agent") ?? undefined });
  // Without a session, hanging up is the only way to cancel.
  caller.onHangUp(() => server.close());
  if (!streams && isPlainCall(message, request.headers.get("content-type"), revision))
    return answerPlainCall(server, message);

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !streams });
  await server.connect(transport);
  return transport.handleRequest(acceptBothTypes(request), { parsedBody: dropCancellations(parsedBody) });
}

/** The transport waits for an answer to each request of a batch, and the SDK gives none to one that was cancelled. */
function dropCancellations(body: unknown): unknown {
  const others = Array.isArray(body) ? body.filter((message) => message?.method !== "notifications/cancelled") : [];
  return others.length > 0 ? others : body;
}

/** Some agents ask for progress at every call. */
function getsProgress({ params }: JSONRPCRequest): boolean {
  if (params?._meta?.progressToken === undefined) return false;
  return TOOLS.some(({ listing, reportsProgress }) => reportsProgress && listing.name === params.name);
}

/** The transport refuses a request that doesn't name both types, as a bare curl doesn't. */
function acceptBothTypes(request: Request): Request {
  if (request.headers.get("accept") === BOTH_TYPES) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", BOTH_TYPES);
  return new Request(request.url, { method: request.method, headers });
}
