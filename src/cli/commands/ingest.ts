import type { Command } from "commander";
import { overview } from "../../api/operations/clients.js";
import { listSources } from "../../api/operations/sources.js";
import { requestSyncs } from "../../api/operations/syncs.js";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { EXTRACTORS } from "../../facts/vocabulary.js";
import type { IngestReport } from "../../services/ingest/report.js";
import type { Backend } from "../backend/backend.js";
import { withBackend } from "../backend/open.js";
import { ingestSource } from "../ingest-source.js";
import { collectValues, oneOf } from "../options.js";
import { JSON_OPTION, note, show } from "../output.js";
import { requireWholeReading } from "../strict.js";
import { renderIngestSummary } from "../views/ingest.js";

const DRY_RUN_OPTION = ["--dry-run", "say what would change, and store nothing"] as const;
const STRICT_OPTION = ["--strict", "exit with 1 if a document can't be read, or a source has none"] as const;

export function addIngestCommands(program: Command): void {
  program
    .command("ingest")
    .summary("read a folder, file, zip, git URL or Confluence space into facts")
    .description(
      "Reads a source into facts. Run again, it brings that source up to date, with the options that it had.",
    )
    .argument("<client>")
    .argument("<location>", "a folder, a file, a zip, a git URL or a Confluence space's address")
    .option("--source <name>", "name the source (default: its git remote and subfolder, else its real path)")
    .option("--repo <repo>", "the one repository that its facts hold for, or none")
    .option("--root <folder>", "what paths and scopes start from (default: the top of the checkout, else the folder)")
    .option("--ref <ref>", "for a git URL: a branch, tag or commit")
    .option("--include <pattern>", "read only what matches, in .gitignore syntax; repeat it for each", collectValues)
    .option("--exclude <pattern>", "leave out what matches; repeat it for each", collectValues)
    .option(
      "--extractor <name>",
      "rules, or model for a client that allows it (default: as last time, else rules)",
      oneOf(EXTRACTORS),
    )
    .option(...STRICT_OPTION)
    .option("--reset", "forget the root, ref and patterns that the source had")
    .option(...DRY_RUN_OPTION)
    .option(...JSON_OPTION)
    .action(async (client, location, flags) => {
      const { source, repo, root, ref, include, exclude, extractor, reset, dryRun, strict, json } = flags;
      const request = { client, source, repo, extractor, dry_run: dryRun, options: { root, ref, include, exclude } };
      const report = await withBackend((backend) => ingestSource(backend, location, request, reset));
      show(report, { json }, renderIngestSummary);
      if (strict) requireWholeReading([report]);
      const { sent = 0, cached = 0, failed = 0 } = report.model?.sections ?? {};
      if (failed > 0 && failed >= sent + cached) {
        throw new AimError(
          "unreadable",
          "The model read no section, so only the rules did. Mend what the warnings say, then run again.",
        );
      }
    });

  program
    .command("sync [client]")
    .description("read again every source of a client, or of all that you may edit")
    .option(...STRICT_OPTION)
    .option(...DRY_RUN_OPTION)
    .option(...JSON_OPTION)
    .action(async (client, { dryRun, strict, json }) => {
      const { reports, failures } = await withBackend((backend) => sync(backend, client, dryRun));
      show(reports, { json }, () => reports.map(renderIngestSummary).join("\n\n") || "No source was read.");
      if (failures > 0)
        throw new AimError(
          "unreadable",
          `${plural(failures, "source")} could not be read; no fact of theirs was changed.`,
        );
      if (strict) requireWholeReading(reports);
    });
}

async function listEditableClients(backend: Backend): Promise<string[]> {
  const { clients } = await backend.call(overview, {});
  return clients.filter(({ role }) => role === "editor" || role === "owner").map(({ client }) => client);
}

async function sync(backend: Backend, only: string | undefined, dry_run: boolean | undefined) {
  const reports: IngestReport[] = [];
  let failures = 0;
  for (const client of only ? [only] : await listEditableClients(backend)) {
    const { sources } = await backend.call(listSources, { client });
    if (!dry_run && sources.some(({ read_by_server }) => read_by_server)) {
      const { syncs } = await backend.call(requestSyncs, { client });
      note(
        `${client}: asked the server to read ${plural(syncs.length, "source")}. See \`aim source status ${client}\`.`,
      );
    }
    for (const { name, kind, location, options, syncable, read_by, read_by_server } of sources) {
      if (read_by_server) continue;
      if (!syncable) {
        note(
          `${client}: left ${name} alone, as ${read_by} ${kind === "upload" ? "uploaded" : "last read"} it. \`aim ingest --source\` takes it over.`,
        );
        continue;
      }
      try {
        reports.push(await ingestSource(backend, location, { client, source: name, options, dry_run }));
      } catch (error) {
        if (!(error instanceof AimError)) throw error;
        note(`${client}: ${name}: ${error.message}`);
        failures++;
      }
    }
  }
  return { reports, failures };
}
