// A stateless server as the documentation of SDK 1 builds it. It checks no key and looks nothing up.
import { readFileSync } from "node:fs";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

const results = JSON.parse(readFileSync(process.argv[2], "utf8"));
const app = createMcpExpressApp();

app.post("/mcp", async (request, response) => {
  const server = new McpServer({ name: "baseline", version: "1.0.0" });
  server.registerTool(
    "conventions",
    { inputSchema: { client: z.string(), path: z.string() } },
    ({ path }) => results[path],
  );
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  response.on("close", () => Promise.all([transport.close(), server.close()]));
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
});

const listener = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${listener.address().port}`));
