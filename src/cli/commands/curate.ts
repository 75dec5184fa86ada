import { type Command, Option } from "commander";
import { BATCH_SIZE } from "../../curation/batch.js";
import { HEADLESS_AGENTS } from "../../curation/headless-agents.js";
import { oneOf } from "../options.js";
import { JSON_OPTION } from "../output.js";

export function addCurateCommand(program: Command): void {
  const only = (flags: string, description: string, ...others: string[]) =>
    new Option(flags, description).conflicts(others);

  program
    .command("curate")
    .summary("have your own coding agent sort and scope a client's facts")
    .description(
      "An agent decides each document's kind and each fact's use and scope, and AIM checks its answers. Alone, the command says what is left to do.",
    )
    .argument("<client>")
    .addOption(
      only("--with <agent>", `do the whole round with ${Object.keys(HEADLESS_AGENTS).join(", ")}`).argParser(
        oneOf(Object.keys(HEADLESS_AGENTS)),
      ),
    )
    .option("--model <name>", "with --with: the model that the agent is to use (default: its own)")
    .option("--dry-run", "say how much a round would send, and send nothing")
    .addOption(only("--print", "print the next batch, for the agent that you are talking to", "with", "dryRun"))
    .addOption(only("--apply <file>", "check and store its answer; - is standard input", "with", "dryRun", "print"))
    .addOption(only("--undo", "take back all that agents chose", "with", "dryRun", "print", "apply", "source"))
    .option("--source <name>", "only this source")
    .option("--size <characters>", `of documents in a batch (default: ${BATCH_SIZE.usual})`, Number)
    .option(...JSON_OPTION)
    .action(async (client, options) => (await import("../curate.js")).runCurate(client, options));
}
