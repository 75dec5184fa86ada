import { Argument, type Command } from "commander";
import {
  listDocuments,
  listSources,
  removeDocument,
  removeSource,
  setKind,
  showDocument,
} from "../../api/operations/sources.js";
import { plural } from "../../common/text.js";
import { DOCUMENT_KINDS } from "../../facts/vocabulary.js";
import { call } from "../backend/open.js";
import { confirm } from "../confirm.js";
import { formatTime, JSON_OPTION, renderTable, show } from "../output.js";
import { addSyncCommands } from "./syncs.js";

export function addDocumentCommands(program: Command): void {
  addSourceCommands(program.command("source").description("add, list or remove a client's sources"));

  program
    .command("documents <client>")
    .description("a client's stored documents")
    .option("--source <name>", "only this source's")
    .option(...JSON_OPTION)
    .action(async (client, { source, json }) =>
      show((await call(listDocuments, { client, source })).documents, { json }, (documents) =>
        renderTable(
          ["PATH", "KIND", "FORMAT", "FACTS", "SOURCE"],
          documents.map((document) => [
            document.path,
            document.kind,
            document.format,
            document.retired ? "stale" : document.facts,
            document.source,
          ]),
          `No document yet. Run \`aim ingest ${client} <folder>\`.`,
        ),
      ),
    );

  program
    .command("document <client> <path>")
    .description("a document's stored text, which quotes and line numbers refer to")
    .option("--source <name>", "needed when several sources hold that path")
    .option(...JSON_OPTION)
    .action(async (client, path, { source, json }) =>
      show(await call(showDocument, { client, path, source }), { json }, ({ text }) => text.replace(/\n$/, "")),
    );

  program
    .command("erase <client> <path>")
    .description("erase a document for good: its text, its quotes, and the facts that only it stated")
    .option("--source <name>", "needed when several sources hold that path")
    .option("-y, --yes", "don't ask, on a terminal")
    .option(...JSON_OPTION)
    .action(async (client, path, { source, yes, json }) => {
      if (!yes) await confirm(`Erase ${path} and its facts, for good?`);
      const outcome = await call(removeDocument, { client, path, source, purge: true });
      show(outcome, { json }, ({ removed, purged }) => `Erased ${removed} and ${plural(purged, "fact")}.`);
    });

  program
    .command("kind <client> <path>")
    .addArgument(new Argument("<kind>", "`auto` lets AIM decide again").choices([...DOCUMENT_KINDS, "auto"]))
    .description("set the kind of a document or a folder; task, manual, history and foreign stay off the pages")
    .option("--source <name>", "needed when several sources hold that path")
    .option(...JSON_OPTION)
    .action(async (client, path, kind, { source, json }) =>
      show(
        await call(setKind, { client, path, kind: kind === "auto" ? null : kind, source }),
        { json },
        ({ documents, facts }) => {
          const outcome = kind === "auto" ? "sorted by AIM again" : `now of the kind ${kind}`;
          return `${plural(documents, "document")} ${outcome}. Facts: ${facts.added} added, ${facts.changed} changed, ${facts.stale} stale.`;
        },
      ),
    );
}

function addSourceCommands(group: Command): void {
  addSyncCommands(group);

  group
    .command("list <client>")
    .description("sources, and when each was last read")
    .option(...JSON_OPTION)
    .action(async (client, options) =>
      show((await call(listSources, { client })).sources, options, (sources) =>
        renderTable(
          ["SOURCE", "KIND", "DOCUMENTS", "READ (UTC)", "BY", "COMMIT", "ONLY FOR"],
          sources.map(({ name, kind, documents, read_at, read_by, commit, repo }) => [
            name,
            kind,
            documents,
            formatTime(read_at),
            read_by,
            commit?.slice(0, 12),
            repo,
          ]),
          `No source yet. Run \`aim ingest ${client} <folder>\`.`,
        ),
      ),
    );

  group
    .command("remove <client> <source>")
    .description("remove a source's documents; the facts that only it states become stale")
    .option("--purge", "erase those facts too, with their quotes and history")
    .option("-y, --yes", "don't ask, on a terminal")
    .option(...JSON_OPTION)
    .action(async (client, source, { purge, yes, json }) => {
      if (purge && !yes) await confirm(`Erase the facts of ${source}, for good?`);
      show(await call(removeSource, { client, source, purge }), { json }, ({ removed, documents, stale, purged }) => {
        const facts = purge ? `${plural(purged, "fact")} erased` : `${plural(stale, "fact")} now stale`;
        return `Removed ${removed}: ${plural(documents, "document")}, ${facts}.`;
      });
    });
}
