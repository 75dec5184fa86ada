// How each real agent is pointed at a scripted model, and what it calls its tools.
import { join } from "node:path";
import type { Move } from "./wire-formats.js";

interface Whereabouts {
  modelUrl: string;
  home: string;
  /** The checkout, which the agent is to trust. */
  root: string;
}

interface CommandLine {
  /** Its variables, and the files of its home. They turn off telemetry and updates. */
  settings(where: Whereabouts): { env: Record<string, string>; files: Record<string, string> };
  /** One prompt, with no terminal and no question asked. */
  args(prompt: string): string[];
  /** Paths are absolute. */
  moves: {
    read(file: string): Move;
    create(file: string, text: string): Move;
    edit(file: string, before: string, after: string): Move;
    shell(command: string): Move;
    /** Calls one of AIM's tools. */
    ask(tool: string, input: object): Move;
  };
}

const DUMMY_KEY = "dummy-key-for-a-scripted-model";

const claude: CommandLine = {
  settings: ({ modelUrl, root }) => ({
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: DUMMY_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
      // As with Anthropic's own address, where tools are deferred unless they ask not to be.
      ENABLE_TOOL_SEARCH: "true",
      // On a busy machine, it would otherwise take its first turn before the server has started.
      MCP_CONNECTION_NONBLOCKING: "false",
      MCP_CONNECT_TIMEOUT_MS: "60000",
      CLAUDE_CODE_MCP_STARTUP_WAIT_MS: "60000",
    },
    files: {
      ".claude.json": JSON.stringify({ projects: { [root]: { hasTrustDialogAccepted: true } } }),
      ".claude/settings.json": JSON.stringify({ enableAllProjectMcpServers: true }),
    },
  }),
  args: (prompt) => ["-p", prompt, "--permission-mode", "acceptEdits", "--allowedTools", "Bash,mcp__aim"],
  moves: {
    read: (file_path) => ({ tool: "Read", input: { file_path } }),
    create: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ tool: "Edit", input: { file_path, old_string, new_string } }),
    shell: (command) => ({ tool: "Bash", input: { command } }),
    ask: (tool, input) => ({ tool: `mcp__aim__${tool}`, input }),
  },
};

const copilot: CommandLine = {
  settings: ({ modelUrl }) => ({
    env: {
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_BASE_URL: modelUrl,
      COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
      COPILOT_MODEL: "claude-sonnet-4.5",
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_ALLOW_ALL: "true",
    },
    files: {},
  }),
  args: (prompt) => ["-p", prompt],
  moves: {
    read: (path) => ({ tool: "view", input: { path } }),
    create: (path, file_text) => ({ tool: "create", input: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ tool: "edit", input: { path, old_str, new_str } }),
    shell: (command) => ({ tool: "bash", input: { command, description: "Run it" } }),
    ask: (tool, input) => ({ tool: `aim-${tool}`, input }),
  },
};

const gemini: CommandLine = {
  settings: ({ modelUrl, root }) => ({
    env: { GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: DUMMY_KEY, GEMINI_CLI_NO_RELAUNCH: "true" },
    files: {
      ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_FOLDER" }),
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        model: { name: "gemini-2.5-pro" },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      }),
    },
  }),
  args: (prompt) => ["-p", prompt, "--approval-mode", "yolo"],
  moves: {
    read: (file_path) => ({ tool: "read_file", input: { file_path } }),
    create: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      tool: "replace",
      input: { file_path, old_string, new_string, instruction: "Edit it" },
    }),
    shell: (command) => ({ tool: "run_shell_command", input: { command } }),
    ask: (tool, input) => ({ tool: `mcp_aim_${tool}`, input }),
  },
};

const patch = (...lines: string[]): Move => ({
  tool: "apply_patch",
  input: ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n"),
});

const codex: CommandLine = {
  settings: ({ modelUrl, home, root }) => ({
    env: { CODEX_HOME: join(home, ".codex"), SCRIPTED_KEY: DUMMY_KEY },
    files: {
      ".codex/config.toml": `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
chatgpt_base_url = "${modelUrl}"
# On a busy machine, it would otherwise take its first turn before the server has started.
mcp_optional_startup_grace_ms = 60000
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features.plugins = false
features.apps = false

[model_providers.scripted]
name = "Scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_KEY"

[projects.${JSON.stringify(root)}]
trust_level = "trusted"
`,
    },
  }),
  // Its own sandbox needs kernel features that a container may lack, and hooks are otherwise trusted in its terminal.
  args: (prompt) => ["exec", "--sandbox", "danger-full-access", "--dangerously-bypass-hook-trust", prompt],
  moves: {
    read: (file) => codex.moves.shell(`sed -n 1,200p ${file}`),
    create: (file, text) => patch(`*** Add File: ${file}`, `+${text}`),
    edit: (file, before, after) => patch(`*** Update File: ${file}`, "@@", `-${before}`, `+${after}`),
    shell: (cmd) => ({ tool: "exec_command", input: { cmd, login: false } }),
    ask: (tool, input) => ({ tool, namespace: "mcp__aim", input }),
  },
};

export const COMMAND_LINES = { claude, copilot, gemini, codex };
export type RealAgent = keyof typeof COMMAND_LINES;
