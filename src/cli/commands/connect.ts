import type { Command } from "commander";
import { AGENT_NAMES } from "../../agents/names.js";
import { oneOf } from "../options.js";
import { JSON_OPTION } from "../output.js";

export function addConnectCommands(program: Command): void {
  program
    .command("connect")
    .description("set up a coding agent in this repository")
    .argument("<agent>", AGENT_NAMES.join(", "), oneOf(AGENT_NAMES))
    .option("--client <client>", "the repository's client (default: found from the git remote)")
    .option("--private", "change no tracked file, and hide the new ones from git")
    .option("--hold", "hold a write or an edit until the file's rules were shown")
    .option("--sign-in", "have the agent sign in to Entra instead of sending a key (default: when there is no key)")
    .option("--oauth-client <id>", "the public client that the agent signs in as; implies --sign-in")
    .option("--dry-run", "say which files would change, and write nothing")
    .option("--remove", "take out what connect wrote")
    .option(...JSON_OPTION)
    .action(async (name, options) => {
      const { connect, disconnect } = await import("../connect.js");
      await (options.remove ? disconnect : connect)(name, options);
    });

  // For the help alone: aim.ts starts the hook without loading this program.
  program
    .command("hook")
    .description("give an agent a file's rules; connect installs it")
    .option("--agent <agent>", `${AGENT_NAMES.join(", ")} or vscode (default: told from the event)`)
    .option("--client <client>", "default: found from the git remote")
    .option("--repo <host/owner/name>", "default: the git remote")
    .option("--url <address>", "the server, in place of AIM_URL")
    .option("--store <file>", "the store, in place of AIM_DATABASE_URL")
    .option("--timeout <seconds>", "when to give up (default: 2)")
    .option("--hold", "hold a write or an edit until the file's rules were shown");
}
