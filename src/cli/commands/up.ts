import { basename, dirname, join } from "node:path";
import type { Command } from "commander";
import { showCuration } from "../../api/operations/curation.js";
import { listSources } from "../../api/operations/sources.js";
import { resolvePackagePath } from "../../common/package-path.js";
import { locateDataFolder, readSettings, type Settings } from "../../common/settings.js";
import { quoteForShell } from "../../common/shell.js";
import { plural } from "../../common/text.js";
import { createLocalContext } from "../../services/context.js";
import { welcome, withClientForSource } from "../../services/first-run.js";
import type { IngestReport } from "../../services/ingest/report.js";
import { createSignInLink } from "../../services/sessions.js";
import { signInAddress } from "../../web/protocol.js";
import type { Backend } from "../backend/backend.js";
import { createLocalBackend } from "../backend/local.js";
import { ingestSource, withSource } from "../ingest-source.js";
import { joinLines, print } from "../output.js";
import { serveUntilStopped, withAddress } from "../serving.js";
import { adviseCuration, describeWorkLeft } from "../views/curation.js";
import { renderIngestSummary } from "../views/ingest.js";
import { watchSource } from "../watch.js";

const EXAMPLE_FOLDER = resolvePackagePath("examples/nordwind");
const EXAMPLE_CLIENT = {
  client: "nordwind",
  name: "Nordwind",
  mission: "Faire évoluer le back-end Go et le front-end web.",
  description: "A made-up French client that comes with AIM.",
};

/** The example never mixes with real clients. */
function locateExampleStore({ databaseUrl }: Settings): string {
  return join(databaseUrl.includes("://") ? locateDataFolder() : dirname(databaseUrl), "example.db");
}

/** `npm start` runs in the package's folder, and says in INIT_CWD where it was typed. */
function enterCallersFolder(): void {
  const { INIT_CWD, npm_lifecycle_event } = process.env;
  if (INIT_CWD && npm_lifecycle_event === "start") process.chdir(INIT_CWD);
}

export function addUpCommand(program: Command): void {
  withAddress(program.command("up [folder]").description("ingest a folder (or the example), make a key, and serve"))
    .option("--client <client>", "the client that the folder belongs to (default: one named after it)")
    .option("--no-watch", "don't read the folder again when it changes")
    .action(async (folder: string | undefined, { client: named, watch, ...address }) => {
      enterCallersFolder();
      const read = readSettings();
      const settings = {
        ...read,
        logLevel: read.logLevel ?? "warn",
        databaseUrl: folder ? read.databaseUrl : locateExampleStore(read),
      };
      const location = folder ?? EXAMPLE_FOLDER;
      const request = folder ? {} : { source: "example", options: { root: location } };
      const source = request.source ?? (await withSource(location, {}, async ({ name }) => name));
      const guess = basename(source);

      await serveUntilStopped(settings, address, async (aim, url) => {
        const context = createLocalContext(aim);
        const wanted = folder ? { client: named } : { ...EXAMPLE_CLIENT, ...(named && { client: named }) };
        const report = await withClientForSource(context, source, guess, wanted, (client) =>
          ingestSource(createLocalBackend(aim), location, { client, ...request }),
        );
        const { key } = await welcome(context, report.client);
        const secrets = { key, link: await createSignInLink(aim, key) };
        const curation = await createLocalBackend(aim).call(showCuration, { client: report.client });
        const advice = describeWorkLeft(curation) && adviseCuration(report.client, curation);
        print(
          `${renderIngestSummary(report)}\n\n${renderDirections(settings.publicUrl ?? url, secrets, report.client, !folder && aim.store.label, advice)}`,
        );
        return folder && watch ? (signal) => keepFresh(createLocalBackend(aim), report, signal) : undefined;
      });
    });
}

async function keepFresh(backend: Backend, { client, source }: IngestReport, signal: AbortSignal): Promise<void> {
  const findSource = async () =>
    (await backend.call(listSources, { client })).sources.find(({ name }) => name === source);
  const { kind, location = "", options = {} } = (await findSource()) ?? {};
  if (kind !== "folder" && kind !== "file") return;

  const readAgain = async () => {
    // Someone may have removed the source in the console, or handed it to the server.
    if (!(await findSource())?.syncable) return;
    const { documents, facts } = await ingestSource(backend, location, { client, source });
    if (documents.read + documents.removed === 0) return;
    const outcome = `${plural(facts.added, "fact")} added, ${facts.changed} changed, ${facts.stale} stale`;
    print(`Read ${plural(documents.read, "changed document")}, and removed ${documents.removed}: ${outcome}.`);
  };
  await watchSource(location, options, readAgain, signal);
}

function renderDirections(
  url: string,
  { key, link }: { key: string; link: string },
  client: string,
  ownStore: string | false,
  advice: string,
): string {
  const question = {
    name: "conventions",
    arguments: { client, path: ownStore ? "internal/api/orders.go" : "README.md" },
  };
  const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: question });
  return joinLines(
    `AIM is serving ${client} at ${url}/mcp`,
    `Your key, shown this once: ${key}`,
    "",
    "Review the facts in the console (this link signs you in once, within the hour):",
    `  ${signInAddress(url, client, link)}`,
    "",
    "Try it:",
    `  curl -s ${url}/mcp -H "Authorization: Bearer ${key}" -H "Content-Type: application/json" -d '${call}'`,
    "",
    "Add it to Claude Code (docs/agents.md has the other agents):",
    `  claude mcp add --transport http aim ${url}/mcp --header "Authorization: Bearer ${key}"`,
    "",
    advice !== "" && `${advice}\n`,
    ownStore &&
      `The example has a store of its own. For other commands to use it: export AIM_DATABASE_URL=${quoteForShell(ownStore)}`,
    "Ctrl-C stops the server.",
  );
}
