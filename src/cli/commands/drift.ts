import { type Command, Option } from "commander";
import type { z } from "zod";
import { dismissDrift, listDrift } from "../../api/operations/drift.js";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { call } from "../backend/open.js";
import { JSON_OPTION, joinLines, note, show } from "../output.js";
import { renderDrift } from "../views/facts.js";

async function listAllDrift(client: string, page = 1): Promise<z.output<typeof listDrift.output>> {
  const answer = await call(listDrift, { client, page, limit: 500 });
  const later = answer.next_page ? (await listAllDrift(client, answer.next_page)).drift : [];
  return { ...answer, drift: [...answer.drift, ...later] };
}

export function addDriftCommand(program: Command): void {
  program
    .command("drift <client>")
    .description("facts whose path, command, name, version or scope the repository no longer bears out")
    .addOption(new Option("--check", "fail if there are any, for CI").conflicts(["dismiss", "reopen"]))
    .addOption(
      new Option("--dismiss <id>", "this fact still holds: stop raising its present doubts").conflicts("reopen"),
    )
    .option("--reopen <id>", "undo --dismiss")
    .option(...JSON_OPTION)
    .action(async (client, { check, dismiss, reopen, json }) => {
      const id = dismiss ?? reopen;
      if (id !== undefined) {
        const fact = await call(dismissDrift, { client, id, dismissed: dismiss !== undefined });
        return show(fact, { json }, () => `${dismiss ? "Dismissed" : "Reopened"} the doubts on ${fact.id}.`);
      }

      const { drift, checked } = await listAllDrift(client);
      const unchecked = `No source of ${client} holds code, so nothing was checked. Ingest the repository itself.`;
      // A check that has nothing to check against must not pass.
      if (check && checked.length === 0) throw new AimError("not_found", unchecked);
      const listed = drift.map(
        ({
          id,
          reason,
          fact: {
            statement,
            doubts,
            provenance: [place],
          },
        }) => {
          return {
            id,
            reason,
            statement,
            source: place?.source,
            document: place?.document,
            lines: place?.lines,
            doubts,
          };
        },
      );
      show(listed, { json }, () =>
        drift.length === 0
          ? checked.length > 0
            ? `No drift from ${checked.join(", ")}, as last ingested.`
            : unchecked
          : joinLines(
              ...drift.map(({ fact }) => renderDrift(fact)),
              `\n${plural(drift.length, "fact")} in doubt. Mend the document and ingest again, or run: aim drift ${client} --dismiss <id>`,
            ),
      );
      if (json && checked.length === 0) note(unchecked);
      if (check && drift.length > 0) process.exitCode = 1;
    });
}
