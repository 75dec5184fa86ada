import type { Command } from "commander";
import type { z } from "zod";
import { factHistory, listFacts } from "../../api/operations/facts.js";
import type { WholeFact } from "../../facts/schema.js";
import { FACT_STATUSES, FACT_TYPES } from "../../facts/vocabulary.js";
import type { Backend } from "../backend/backend.js";
import { call, withBackend } from "../backend/open.js";
import { someOf } from "../options.js";
import { formatTime, indent, JSON_OPTION, renderTable, show } from "../output.js";

async function fetchAllFacts(backend: Backend, filters: z.input<typeof listFacts.input>): Promise<WholeFact[]> {
  const all: WholeFact[] = [];
  for (let page: number | undefined = 1; page !== undefined; ) {
    const answer: z.infer<typeof listFacts.output> = await backend.call(listFacts, { ...filters, page, limit: 1000 });
    all.push(...answer.facts);
    page = answer.next_page;
  }
  return all;
}

function renderHistory({ events }: z.infer<typeof factHistory.output>): string {
  const lines = events.flatMap(({ at, actor, action, changes }) => [
    `${formatTime(at)}  ${action} by ${actor}`,
    ...Object.entries(changes).map(([field, { from, to }]) =>
      indent(`${field}: ${from === undefined ? "" : `${JSON.stringify(from)} → `}${JSON.stringify(to)}`, "    "),
    ),
  ]);
  return lines.join("\n");
}

export function addFactCommands(program: Command): void {
  program
    .command("facts <client>")
    .description("a client's facts, in every status")
    .option("--status <status>", `only this status: ${FACT_STATUSES.join(", ")}`, someOf(FACT_STATUSES))
    .option("--type <type>", `only this type: ${FACT_TYPES.join(", ")}`, someOf(FACT_TYPES))
    .option("--tag <tag>", "only facts with this tag")
    .option("--source <name>", "only this source's")
    .option("--document <path>", "only this document's")
    .option("--json", "print an array of whole facts")
    .action(async (client, { json, ...filters }) =>
      show(await withBackend((backend) => fetchAllFacts(backend, { client, ...filters })), { json }, (facts) =>
        renderTable(
          ["ID", "STATUS", "STATEMENT"],
          facts.map(({ id, status, statement }) => [id, status, statement]),
          Object.keys(filters).length > 0 ? "No fact matches." : `No fact yet. Run \`aim ingest ${client} <folder>\`.`,
        ),
      ),
    );

  program
    .command("history <client> <id>")
    .description("who changed what in a fact")
    .option(...JSON_OPTION)
    .action(async (client, id, options) => show(await call(factHistory, { client, id }), options, renderHistory));
}
