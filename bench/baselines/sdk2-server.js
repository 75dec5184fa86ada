// The current SDK's low-level server at its quickest: a parsed body and JSON replies. It checks no key and ranks nothing.
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import {
  createMcpHandler,
  isLegacyRequest,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";

const results = JSON.parse(readFileSync(process.argv[2], "utf8"));

function createServer() {
  const server = new Server({ name: "baseline", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/call", ({ params }) => results[params.arguments.path]);
  return server;
}

const currentRevision = createMcpHandler(createServer, { legacy: "reject" });

async function answer(request) {
  const parsedBody = await request.json();
  if (!(await isLegacyRequest(request, parsedBody))) return currentRevision.fetch(request, { parsedBody });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer().connect(transport);
  return transport.handleRequest(request, { parsedBody });
}

serve({ fetch: answer, port: 0, hostname: "127.0.0.1" }, ({ port }) => console.log(`http://127.0.0.1:${port}`));
