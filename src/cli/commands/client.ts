import type { Command, OptionValues } from "commander";
import { addClient, overview, removeClient, setClient } from "../../api/operations/clients.js";
import { omitUndefined } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { call } from "../backend/open.js";
import { confirm } from "../confirm.js";
import { collectValues } from "../options.js";
import { JSON_OPTION, renderTable, show } from "../output.js";

function withSettings(command: Command): Command {
  return command
    .option("--name <name>", "its name in full")
    .option("--mission <text>", "what you do for it")
    .option("--description <text>", "what an agent should know of it")
    .option("--repo <url>", "one of its repositories; repeat it for each", collectValues)
    .option("--approved-only", "serve a fact only once it is approved")
    .option("--allow-model", "let its documents be sent to a model")
    .option(...JSON_OPTION);
}

function readClientOptions({ name, mission, description, repo, approvedOnly, allowModel }: OptionValues) {
  return omitUndefined({
    name,
    mission,
    description,
    repos: repo === false ? [] : repo,
    approved_only: approvedOnly,
    allow_model: allowModel,
  });
}

export function addClientCommands(program: Command): void {
  const group = program.command("client").description("add, list, change or remove clients");

  withSettings(group.command("add <client>").description("create a client, named with a-z, digits and hyphens")).action(
    async (name, options) =>
      show(
        await call(addClient, { client: name, ...readClientOptions(options) }),
        options,
        ({ client }) => `Added ${client}. Next: aim ingest ${client} <folder>`,
      ),
  );

  group
    .command("list")
    .description("clients, with their facts by status")
    .option(...JSON_OPTION)
    .action(async (options) =>
      show((await call(overview, {})).clients, options, (clients) =>
        renderTable(
          ["CLIENT", "NAME", "ROLE", "TO REVIEW", "APPROVED", "STALE", "FLAGGED", "SOURCES"],
          clients.map(({ client, name, role, facts, conflicts, sources }) => [
            ...[client, name, role],
            ...[facts && facts.candidate + facts.proposed, facts?.approved, facts?.stale, conflicts, sources?.length],
          ]),
          "No client yet. Add one with `aim client add <client>`.",
        ),
      ),
    );

  withSettings(group.command("set <client>").description("change what is given; --repo replaces the list"))
    .option("--no-repo", "empty the list of repositories")
    .option("--no-approved-only", "serve candidates too")
    .option("--no-allow-model", "send nothing to a model")
    .action(async (name, options) => {
      const settings = readClientOptions(options);
      if (Object.keys(settings).length === 0)
        throw new AimError("invalid", "Nothing to change. See `aim client set --help`.");
      show(await call(setClient, { client: name, ...settings }), options, ({ client }) => `Changed ${client}.`);
    });

  group
    .command("remove <client>")
    .description("remove a client, with its documents, facts, reviews and members")
    .option("-y, --yes", "don't ask, on a terminal")
    .option(...JSON_OPTION)
    .action(async (client, options) => {
      if (!options.yes) await confirm(`Remove ${client} and all its data, for good?`);
      show(await call(removeClient, { client }), options, ({ removed }) => `Removed ${removed} and all its data.`);
    });
}
