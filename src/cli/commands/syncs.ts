import { text } from "node:stream/consumers";
import type { Command, OptionValues } from "commander";
import type { z } from "zod";
import { addSource, changeSource, createWebhook, listSyncs, removeWebhook } from "../../api/operations/syncs.js";
import { EXTRACTORS } from "../../facts/vocabulary.js";
import { call } from "../backend/open.js";
import { collectValues, oneOf, parseWholeNumber } from "../options.js";
import { formatTime, JSON_OPTION, joinLines, renderTable, show } from "../output.js";

type Sync = z.infer<typeof addSource.output>;

function withChoices(command: Command): Command {
  return command
    .option("--ref <ref>", "for git: a branch, tag or commit")
    .option("--include <pattern>", "read only what matches, in .gitignore syntax; repeat it for each", collectValues)
    .option("--exclude <pattern>", "leave out what matches; repeat it for each", collectValues)
    .option("--repo <repo>", "the one repository that its facts hold for, or none")
    .option("--extractor <name>", "rules, or model for a client that allows it", oneOf(EXTRACTORS))
    .option("--every <minutes>", "how often to look for changes; 0 for never (at first: 15)", parseWholeNumber)
    .option("--token-stdin", "read its token from standard input")
    .option("--user <name>", "the token's account; for Confluence Cloud, its email address")
    .option(...JSON_OPTION);
}

async function readChoices({ json, every, tokenStdin, restoreErased, ...choices }: OptionValues) {
  return { ...choices, every_minutes: every, token: tokenStdin ? await text(process.stdin) : undefined };
}

function describeState({ state, progress, error }: Sync): string {
  if (progress) return `reading ${progress.done}/${progress.total}`;
  return state === "failed" ? `failed: ${error?.message}` : state;
}

/** The `source` commands for what a server reads by itself. */
export function addSyncCommands(group: Command): void {
  withChoices(group.command("add <client> <url>"))
    .description("have the server keep a git repository or a Confluence space fresh")
    .option("--source <name>", "name the source (default: its host and path)")
    .option("--root <folder>", "for git: the folder that paths and scopes start from")
    .action(async (client, url, options) =>
      show(
        await call(addSource, { client, url, ...(await readChoices(options)) }),
        options,
        ({ source }) => `The server will now read ${source}. Follow it with \`aim source status ${client}\`.`,
      ),
    );

  withChoices(group.command("set <client> <source>"))
    .description("change how the server reads a source")
    .option("--restore-erased", "read again the documents that were erased")
    .action(async (client, source, options) => {
      const input = { client, source, ...(await readChoices(options)), restore_erased: options.restoreErased };
      show(await call(changeSource, input), options, () => `Changed ${source}, which the server will read again.`);
    });

  group
    .command("status <client>")
    .description("the sources that the server reads: their state, last change and error")
    .option(...JSON_OPTION)
    .action(async (client, options) =>
      show((await call(listSyncs, { client })).syncs, options, (syncs) =>
        renderTable(
          ["SOURCE", "CHECKED (UTC)", "NEXT", "LAST CHANGE", "STATE"],
          syncs.map((sync) => {
            const { added, changed, stale } = sync.last_change?.facts ?? {};
            const change = sync.last_change && `${added} added, ${changed} changed, ${stale} stale`;
            const times = [sync.checked_at, sync.next_at].map((time) => time && formatTime(time));
            return [sync.source, ...times, change, describeState(sync)];
          }),
          `The server reads no source by itself. Add one with \`aim source add ${client} <url>\`.`,
        ),
      ),
    );

  group
    .command("webhook <client> <source>")
    .description("make the address and secret with which a forge announces pushes")
    .option("--remove", "stop taking its webhook instead")
    .option(...JSON_OPTION)
    .action(async (client, source, options) => {
      if (options.remove) {
        return show(await call(removeWebhook, { client, source }), options, () => `${source} has no webhook now.`);
      }
      show(await call(createWebhook, { client, source }), options, ({ url, secret }) =>
        joinLines(`Address: ${url}`, `Secret, shown this once: ${secret}`),
      );
    });
}
