import type { Command } from "commander";
import { readSettings } from "../../common/settings.js";
import { plural } from "../../common/text.js";
import { type Context, createLocalContext, openAim } from "../../services/context.js";
import { formatTime, JSON_OPTION, joinLines, show } from "../output.js";

type Counts = Record<"clients" | "users" | "documents" | "facts", number>;

const describeContents = ({ clients, users, documents, facts }: Counts) =>
  [plural(clients, "client"), plural(users, "user"), plural(documents, "document"), plural(facts, "fact")].join(", ");

export function addBackupCommands(program: Command): void {
  program
    .command("backup <file>")
    .description("write the whole store to a file, even while it serves")
    .option(...JSON_OPTION)
    .action(async (file, options) => {
      const { backUp } = await import("../../services/backup.js");
      const made = await onStore((context, signal) => backUp(context, file, signal));
      show(made, options, () => `Backed up ${made.store} to ${made.file}: ${describeContents(made)}.`);
    });

  program
    .command("restore <file>")
    .description("load a backup into the store, SQLite or PostgreSQL")
    .option("--replace", "back up what the store holds, then replace it")
    .option("--save-to <file>", "where that backup goes (default: beside the restored file)")
    .option(...JSON_OPTION)
    .action(async (file, { replace, saveTo, json }) => {
      const { restore } = await import("../../services/backup.js");
      const done = await onStore((context, signal) => restore(context, { file, replace, saveTo }, signal));
      show(done, { json }, () =>
        joinLines(
          `Restored ${done.store} as of ${formatTime(done.made_at)} UTC: ${describeContents(done)}.`,
          done.saved_to && `What it held before is in ${done.saved_to}.`,
        ),
      );
    });
}

/** A first signal lets the work remove its unfinished file; a second ends the process. */
async function onStore<T>(work: (context: Context, signal: AbortSignal) => Promise<T>): Promise<T> {
  const aim = await openAim(readSettings());
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  try {
    return await work(createLocalContext(aim), stop.signal);
  } finally {
    await aim.close();
  }
}
