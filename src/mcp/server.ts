import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type LoggingLevel,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type Transport,
} from "@modelcontextprotocol/server";
import { isRecord } from "../common/records.js";
import { VERSION } from "../common/version.js";
import type { Context } from "../services/context.js";
import { findAnswerLimit } from "./answer-limits.js";
import { callTool } from "./call-tool.js";
import { complete } from "./complete.js";
import { type FaultLog, maskFault } from "./errors.js";
import { INSTRUCTIONS } from "./instructions.js";
import { getPrompt, PROMPTS } from "./prompts.js";
import { createReporter } from "./reporter.js";
import { listResources, RESOURCES, readResource } from "./resources.js";
import { TOOLS } from "./tools.js";

/** Who one server instance answers: a single HTTP request, or a whole stdio connection. */
export interface Caller {
  context: Context;
  logFault: FaultLog;
  /** The protocol version header, which is the only way to know the revision without a session. */
  revision?: string;
  /** The only way to identify an agent without a session, before the 2026 revision. */
  userAgent?: string;
}

const IDENTITY = { name: "aim", title: "AIM", version: VERSION };
const CAPABILITIES = { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {} };
const OPTIONS = { instructions: INSTRUCTIONS, capabilities: CAPABILITIES };
const TOOL_LIST = { tools: TOOLS.map(({ listing }) => listing) };
const PROMPT_LIST = { prompts: PROMPTS.map(({ listing }) => listing) };
const TEMPLATE_LIST = { resourceTemplates: RESOURCES.map(({ template }) => template) };

const INVALID_PARAMS_FOR_MISSING_SINCE = "2026-07-28";

/** The SDK reports a missing resource as -32602 to everyone, where earlier revisions ask for -32002. */
class RevisionAwareServer extends Server {
  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      const isMissing = "error" in message && isRecord(message.error.data) && "uri" in message.error.data;
      if (isMissing && (this.getNegotiatedProtocolVersion() ?? "") < INVALID_PARAMS_FOR_MISSING_SINCE)
        message.error.code = ProtocolErrorCode.ResourceNotFound;
      return send(message, options);
    };
    return super.connect(transport);
  }
}

/** The SDK's low-level server, with schemas that were built once: it is made anew for each HTTP request. */
export function createMcpServer({ context, logFault, revision, userAgent }: Caller): Server {
  const server = new RevisionAwareServer(IDENTITY, OPTIONS);
  const masked = (error: unknown) => Promise.reject(maskFault(error, logFault));
  let level: LoggingLevel | undefined;

  function fitToCaller({ envelope }: ServerContext["mcpReq"]): Context {
    const named = (envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY];
    const { name } = named ?? server.getClientVersion() ?? { name: userAgent };
    return { ...context, answerLimit: findAnswerLimit(name) };
  }

  server.setRequestHandler("tools/list", () => TOOL_LIST);
  server.setRequestHandler("tools/call", ({ params }, { mcpReq }) =>
    callTool(
      fitToCaller(mcpReq),
      params,
      server.getNegotiatedProtocolVersion() ?? revision,
      createReporter(mcpReq, level),
    ).catch(
      // A cancelled call is no fault, and the SDK sends no answer to it.
      (error) => (mcpReq.signal.aborted ? Promise.reject(mcpReq.signal.reason) : masked(error)),
    ),
  );
  server.setRequestHandler("resources/list", ({ params }) => listResources(context, params?.cursor).catch(masked));
  server.setRequestHandler("resources/templates/list", () => TEMPLATE_LIST);
  server.setRequestHandler("resources/read", ({ params }, { mcpReq }) =>
    readResource(fitToCaller(mcpReq), params.uri).catch(masked),
  );
  server.setRequestHandler("prompts/list", () => PROMPT_LIST);
  server.setRequestHandler("prompts/get", ({ params }) => getPrompt(context, params).catch(masked));
  server.setRequestHandler("completion/complete", ({ params }) => complete(context, params).catch(masked));
  server.setRequestHandler("logging/setLevel", ({ params }) => {
    level = params.level;
    return {};
  });
  return server;
}
