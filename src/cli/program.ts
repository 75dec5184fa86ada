import { Command, CommanderError } from "commander";
import { AimError, getErrorCode, getErrorMessage } from "../common/errors.js";
import { VERSION } from "../common/version.js";
import { addActivityCommands } from "./commands/activity.js";
import { addAskCommands } from "./commands/ask.js";
import { addBackupCommands } from "./commands/backup.js";
import { addClientCommands } from "./commands/client.js";
import { addConflictCommands } from "./commands/conflicts.js";
import { addConnectCommands } from "./commands/connect.js";
import { addCurateCommand } from "./commands/curate.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addDocumentCommands } from "./commands/documents.js";
import { addDriftCommand } from "./commands/drift.js";
import { addExplainCommand } from "./commands/explain.js";
import { addExportCommand } from "./commands/export.js";
import { addFactCommands } from "./commands/facts.js";
import { addImportCommand } from "./commands/import.js";
import { addIngestCommands } from "./commands/ingest.js";
import { addKeyCommands } from "./commands/key.js";
import { addPeopleCommands } from "./commands/people.js";
import { addReviewCommands } from "./commands/review.js";
import { addServeCommands } from "./commands/serve.js";
import { addUpCommand } from "./commands/up.js";
import { note } from "./output.js";

const GROUPS: Record<string, ((program: Command) => void)[]> = {
  "Start:": [addUpCommand, addServeCommands],
  "Documents:": [addIngestCommands, addDocumentCommands, addExplainCommand, addCurateCommand, addImportCommand],
  "Coding agents:": [addConnectCommands, addDoctorCommand, addExportCommand],
  "Ask, as an agent does:": [addAskCommands],
  "Review:": [addFactCommands, addReviewCommands, addConflictCommands, addDriftCommand],
  "Manage:": [addClientCommands, addPeopleCommands, addKeyCommands, addActivityCommands, addBackupCommands],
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
  process.stdout.on("error", (error) => process.exit(getErrorCode(error) === "EPIPE" ? 0 : report(error)));
  try {
    await buildProgram().parseAsync(argv);
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  const message = getErrorMessage(error).replace(/\s*\n\s*/g, " ");
  if (!(error instanceof AimError)) {
    const isDebugging = process.env.AIM_LOG_LEVEL === "debug" && error instanceof Error;
    note(isDebugging ? `${error.stack}` : `aim: ${message} (AIM_LOG_LEVEL=debug shows where this happened.)`);
    return FAILURE;
  }
  const remedy = message.startsWith("client introuvable")
    ? ". See `aim client list`, or create it with `aim client add`."
    : "";
  note(`aim: ${message}${remedy}`);
  return error.code === "invalid" ? WRONG_USAGE : FAILURE;
}
