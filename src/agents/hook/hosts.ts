// The programs that run the hook, how to tell their events apart, and how each takes an answer. Copilot, VS Code and
// Cursor also run the hook of Claude Code's settings, so the file that installed it says nothing of who calls.
import { AGENT_NAMES } from "../names.js";

export const HOST_NAMES = [...AGENT_NAMES, "vscode"] as const;
export type HostName = (typeof HOST_NAMES)[number];

export function detectHost(event: Record<string, unknown>): HostName {
  if ("cursor_version" in event || "conversation_id" in event) return "cursor";
  if (/^(?:BeforeTool|AfterTool|PreCompress)$/.test(String(event.hook_event_name))) return "gemini";
  if ("turn_id" in event) return "codex";
  if (/^(?:pre|post)ToolUse$/.test(String(event.hook_event_name))) return "cursor";
  if (!("timestamp" in event || "toolName" in event)) return "claude";
  return "tool_use_id" in event ? "vscode" : "copilot";
}

export interface Host {
  /** False when only an event that follows the tool can add to the conversation. */
  addsBeforeTool: boolean;
  /** A longer text is cut, or swapped for the path of a file. */
  maxBytes: number;
  /** `eventName` is empty in Copilot's own format. */
  add(text: string, eventName: string): object;
  deny(reason: string, eventName: string): object;
}

const claude: Host = {
  addsBeforeTool: true,
  maxBytes: 10_000,
  add: (additionalContext, hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  deny: (permissionDecisionReason, hookEventName) => ({
    hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason },
  }),
};

export const HOSTS: Record<HostName, Host> = {
  claude,
  codex: claude,
  vscode: { ...claude, maxBytes: 8000 },
  copilot: {
    ...claude,
    add: (additionalContext, name) => (name ? claude.add(additionalContext, name) : { additionalContext }),
    deny: (reason, name) =>
      name ? claude.deny(reason, name) : { permissionDecision: "deny", permissionDecisionReason: reason },
  },
  gemini: { ...claude, addsBeforeTool: false, deny: (reason) => ({ decision: "deny", reason }) },
  cursor: {
    ...claude,
    addsBeforeTool: false,
    add: (text) => ({ additional_context: text }),
    deny: (reason) => ({ permission: "deny", user_message: reason, agent_message: reason }),
  },
};
