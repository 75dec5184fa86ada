import { Command, CommanderError } from "commander";
import { AimError, messageOf, systemCodeOf } from "../common/errors.js";
import { VERSION } from "../common/version.js";
import { activityCommands } from "./commands/activity.js";
import { askCommands } from "./commands/ask.js";
import { backupCommands } from "./commands/backup.js";
import { clientCommands } from "./commands/client.js";
import { conflictCommands } from "./commands/conflicts.js";
import { connectCommand } from "./commands/connect.js";
import { curateCommand } from "./commands/curate.js";
import { doctorCommand } from "./commands/doctor.js";
import { documentCommands } from "./commands/documents.js";
import { driftCommand } from "./commands/drift.js";
import { explainCommand } from "./commands/explain.js";
import { exportCommand } from "./commands/export.js";
import { factCommands } from "./commands/facts.js";
import { importCommand } from "./commands/import.js";
import { ingestCommands } from "./commands/ingest.js";
import { keyCommands } from "./commands/key.js";
import { peopleCommands } from "./commands/people.js";
import { reviewCommands } from "./commands/review.js";
import { serveCommands } from "./commands/serve.js";
import { upCommand } from "./commands/up.js";
import { note } from "./output.js";

const GROUPS: Record<string, ((program: Command) => void)[]> = {
  "Start:": [upCommand, serveCommands],
  "Documents:": [ingestCommands, documentCommands, explainCommand, curateCommand, importCommand],
  "Coding agents:": [connectCommand, doctorCommand, exportCommand],
  "Ask, as an agent does:": [askCommands],
  "Review:": [factCommands, reviewCommands, conflictCommands, driftCommand],
  "Manage:": [clientCommands, peopleCommands, keyCommands, activityCommands, backupCommands],
};

const FOOTER = `
Commands act on the store that AIM_DATABASE_URL names (by default, a file in your data folder),
or on the server at AIM_URL, with the key in AIM_API_KEY.

First steps:
  aim up path/to/docs
  aim conventions <client> src/main.go`;

const FAILURE = 1;
const WRONG_USAGE = 2;

export function buildProgram(): Command {
  const program = new Command("aim")
    .description("Turns a client's documents into sourced facts, and serves them to coding agents.")
    .version(VERSION)
    .addHelpText("after", FOOTER)
    .configureOutput({
      outputError: (text) =>
        note(
          `aim: ${text
            .replace(/^error: /, "")
            .trim()
            .replace("\n", " ")
            .replace(/(?<![.?)])$/, ".")} See --help.`,
        ),
    })
    .exitOverride();
  for (const [heading, registrations] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const register of registrations) register(program);
  }
  return program;
}

export async function runProgram(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe once it has what it wants.
  process.stdout.on("error", (error) => process.exit(systemCodeOf(error) === "EPIPE" ? 0 : report(error)));
  try {
    await buildProgram().parseAsync(argv);
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  const message = messageOf(error).replace(/\s*\n\s*/g, " ");
  if (!(error instanceof AimError)) {
    const isDebugging = process.env.AIM_LOG_LEVEL === "debug" && error instanceof Error;
    note(isDebugging ? `${error.stack}` : `aim: ${message} (AIM_LOG_LEVEL=debug shows where this happened.)`);
    return FAILURE;
  }
  const wayOut = message.startsWith("client introuvable")
    ? ". See `aim client list`, or create it with `aim client add`."
    : "";
  note(`aim: ${message}${wayOut}`);
  return error.code === "invalid" ? WRONG_USAGE : FAILURE;
}
