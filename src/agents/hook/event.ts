// Checked by hand: this runs at every file read, and loading a schema library would take longer than all the rest.
import { isRecord } from "../../common/records.js";
import type { Touch } from "../model.js";
import { detectHost, type HostName } from "./hosts.js";
import { findTouches } from "./touches.js";

/** A subagent has a context of its own, so it is a conversation of its own. */
export interface Conversation {
  session: string;
  subagent: string;
}

export interface FileEvent {
  kind: "file";
  conversation: Conversation;
  host: HostName;
  /** As the host calls it. */
  name: string;
  isBeforeTool: boolean;
  cwd: string;
  /** The folder that the agent was started in, where the event tells. */
  project?: string;
  touches: Touch[];
}

export type HookEvent =
  | FileEvent
  | { kind: "forget"; conversation: Conversation }
  /** The agent called `conventions` itself, and was given these facts. */
  | { kind: "asked"; conversation: Conversation; factIds: string[] };

const BEFORE_TOOL = /^(?:PreToolUse|BeforeTool)$/i;
const AFTER_TOOL = /^(?:PostToolUse|AfterTool)$/i;
const CONVENTIONS_TOOL = /(?:aim[-_]+|^MCP:)conventions$/;
/** In JSON that may have been quoted more than once. Ids under `conflicts` come without their fact. */
const SHOWN_FACT_ID = /"id\\*":\s*\\*"([a-z0-9-]+:[a-z]+:[0-9a-f]+)/g;

const findFirstText = (...values: unknown[]) =>
  values.find((value): value is string => typeof value === "string" && value !== "") ?? "";

function losesContext(name: string, { source, trigger }: Record<string, unknown>): boolean {
  if (name === "SessionStart") return source === "compact" || source === "clear";
  // Gemini CLI sends the automatic one at every turn, before it decides whether to compress.
  if (name === "PreCompress") return trigger === "manual";
  return name ? /^(?:Pre|Post)Compact$/i.test(name) : trigger !== undefined;
}

/** Parses a hook's input. `undefined` for an event that AIM doesn't handle. */
export function parseEvent(json: string, namedHost?: HostName): HookEvent | undefined {
  // PowerShell may put a byte order mark first.
  const event: unknown = JSON.parse(json.trim());
  if (!isRecord(event)) return undefined;
  const session = findFirstText(event.conversation_id, event.session_id, event.sessionId);
  if (!session) return undefined;
  const conversation = { session, subagent: findFirstText(event.agent_id) };

  const name = findFirstText(event.hook_event_name, event.hookEventName);
  if (losesContext(name, event)) return { kind: "forget", conversation };
  if (name && !BEFORE_TOOL.test(name) && !AFTER_TOOL.test(name)) return undefined;

  const tool = findFirstText(event.tool_name, event.toolName);
  const result = event.tool_response ?? event.tool_result ?? event.tool_output ?? event.toolResult;
  if (CONVENTIONS_TOOL.test(tool)) {
    const factIds = [...JSON.stringify(result ?? "").matchAll(SHOWN_FACT_ID)].map(([, id = ""]) => id);
    return { kind: "asked", conversation, factIds };
  }

  const project = findFirstText([event.workspace_roots].flat()[0]);
  const cwd = findFirstText(event.cwd, project, process.cwd());
  const touches = findTouches(tool, event.tool_input ?? event.toolArgs, cwd);
  if (touches.length === 0) return undefined;
  const isBeforeTool = name ? BEFORE_TOOL.test(name) : result === undefined;
  const host = namedHost ?? detectHost(event);
  return { kind: "file", conversation, host, name, isBeforeTool, cwd, project: project || undefined, touches };
}
