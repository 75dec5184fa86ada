import type { Command } from "commander";
import type { z } from "zod";
import { clientAudit, served, serverAudit, usage } from "../../api/operations/activity.js";
import { writeCsv } from "../../common/csv.js";
import { plural } from "../../common/text.js";
import { call, withBackend } from "../backend/open.js";
import { parseWholeNumber } from "../options.js";
import { formatTime, JSON_OPTION, joinLines, renderTable, show } from "../output.js";

function renderUsage(report: z.infer<typeof usage.output>): string {
  const sections = [
    `${plural(report.calls, "call")} since ${report.since}`,
    renderTable(
      ["CALLS", "TOOL"],
      report.by_tool.map(({ count, tool }) => [count, tool]),
      "",
    ),
    renderTable(
      ["CALLS", "USER"],
      report.by_user.map(({ count, user }) => [count, user]),
      "",
    ),
    renderTable(
      ["TIMES", "MOST SERVED", ""],
      report.most_served.map(({ count, id, statement }) => [count, id, statement]),
      "",
    ),
    renderTable(
      [`NEVER SERVED (${report.never_served_total})`, ""],
      report.never_served.map(({ id, statement }) => [id, statement]),
      "",
    ),
    renderTable(
      ["TIMES", "FOUND NOTHING"],
      report.empty_searches.map(({ count, query }) => [count, query]),
      "",
    ),
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function addActivityCommands(program: Command): void {
  program
    .command("usage <client>")
    .description("what agents asked, what they were served, and what they didn't find")
    .option("--days <n>", "how far back (default: 30)", parseWholeNumber)
    .option("--limit <n>", "the length of each list (default: 20)", parseWholeNumber)
    .option(...JSON_OPTION)
    .action(async (client, { json, ...options }) =>
      show(await call(usage, { client, ...options }), { json }, renderUsage),
    );

  program
    .command("served <client>")
    .description("who was served which facts, and when, as CSV")
    .option("--since <day>", "the first day, in UTC, such as 2030-01-31")
    .option("--until <day>", "the last day")
    .option("--user <user>", "only what went to them")
    .option(...JSON_OPTION)
    .action(async (client, { json, ...filters }) => {
      const rows = await withBackend(async (backend) => {
        const pages = [await backend.call(served, { client, ...filters })];
        for (let after = pages[0]?.next_after; after; after = pages.at(-1)?.next_after) {
          pages.push(await backend.call(served, { client, ...filters, after }));
        }
        return pages.flatMap((page) => page.served);
      });
      if (json) show(rows, { json }, String);
      else process.stdout.write(writeCsv(served.output.shape.served.element.keyof().options, rows));
    });

  program
    .command("audit [client]")
    .description("a client's changes and access grants; with none, those to users and keys")
    .option("--limit <n>", "how many entries (default: 100)", parseWholeNumber)
    .option("--before <id>", "only older entries")
    .option(...JSON_OPTION)
    .action(async (client, { json, ...options }) => {
      const page = await (client === undefined
        ? call(serverAudit, options)
        : call(clientAudit, { client, ...options }));
      show(page, { json }, ({ entries, next_before }) =>
        joinLines(
          renderTable(
            ["WHEN (UTC)", "WHO", "WHAT", "DETAIL"],
            entries.map(({ at, actor, action, detail }) => [formatTime(at), actor, action, JSON.stringify(detail)]),
            "Nothing yet.",
          ),
          next_before && `For older entries, add --before ${next_before}`,
        ),
      );
    });
}
