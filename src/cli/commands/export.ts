import type { Command } from "commander";
import { AGENT_NAMES } from "../../agents/names.js";
import { oneOf } from "../options.js";
import { JSON_OPTION } from "../output.js";

export function addExportCommand(program: Command): void {
  program
    .command("export <client>")
    .description("write a client's facts as an agent's own rule files")
    .requiredOption("--format <agent>", AGENT_NAMES.join(", "), oneOf(AGENT_NAMES))
    .option("--out <folder>", "the repository's root (default: that of the current one)")
    .option("--repo <repo>", "leave out the facts of other repositories (default: the folder's git remote)")
    .option("--private", "change no tracked file, and hide the new ones from git")
    .option("--check", "write nothing, and fail if the files are out of date")
    .option(...JSON_OPTION)
    .action(async (client, options) => (await import("../export.js")).exportRules(client, options));
}
