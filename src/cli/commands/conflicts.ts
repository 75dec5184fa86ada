import type { Command } from "commander";
import { listConflicts, settleConflict } from "../../api/operations/conflicts.js";
import { call } from "../backend/open.js";
import { parseWholeNumber } from "../options.js";
import { JSON_OPTION, joinLines, show } from "../output.js";
import { renderFact } from "../views/facts.js";

export function addConflictCommands(program: Command): void {
  program
    .command("conflicts <client>")
    .description("pairs of facts that seem to disagree, or to repeat each other")
    .option("--page <n>", "a later page", parseWholeNumber)
    .option(...JSON_OPTION)
    .action(async (client, { page, json }) =>
      show(await call(listConflicts, { client, page, limit: 500 }), { json }, ({ conflicts, next_page }) =>
        joinLines(
          ...conflicts.map(({ kind, reason, facts }) => `${kind}: ${reason}\n${facts.map(renderFact).join("\n")}\n`),
          conflicts.length === 0
            ? "Nothing is flagged."
            : `Settle a pair with: aim settle ${client} <id to keep> <other id> [--both]`,
          !!next_page && `For more, add --page ${next_page}`,
        ),
      ),
    );

  program
    .command("settle <client> <kept> <other>")
    .description("approve one fact of a flagged pair, and reject the other")
    .option("--both", "keep both as they are, and dismiss the flag")
    .option(...JSON_OPTION)
    .action(async (client, first, second, { both, json }) =>
      show(
        await call(settleConflict, { client, ids: [first, second], keep: both ? "both" : first }),
        { json },
        ({ kept, rejected }) =>
          joinLines(...kept.map((id) => `Kept ${id}.`), ...rejected.map((id) => `Rejected ${id}.`)),
      ),
    );
}
