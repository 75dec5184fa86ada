import type { Command } from "commander";
import * as answers from "../../api/operations/answers.js";
import { showFact } from "../../api/operations/facts.js";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import type { ConventionsAnswer } from "../../facts/answers.js";
import { FACT_TYPES } from "../../facts/vocabulary.js";
import { call } from "../backend/open.js";
import { collectValues, parseWholeNumber, someOf } from "../options.js";
import { JSON_OPTION, joinLines, renderTable, show } from "../output.js";
import { renderFact, renderPassage, renderProcedure, renderWholeFact } from "../views/facts.js";

const PAGE_OPTION = ["--page <n>", "a later page of the answer", parseWholeNumber] as const;

function renderFooter({ omitted, next_page, hint }: { omitted?: number; next_page?: number; hint?: string }) {
  return [!!omitted && `${plural(omitted, "more fact")}: add --page ${next_page}`, hint] as const;
}

function renderConventions(answer: ConventionsAnswer): string {
  const { path, specific, always_applicable: general } = answer;
  return joinLines(
    specific.length > 0 && `For ${path}\n${specific.map(renderFact).join("\n")}\n`,
    general.length > 0 && `For every file\n${general.map(renderFact).join("\n")}\n`,
    ...renderFooter(answer),
  ).trimEnd();
}

export function addAskCommands(program: Command): void {
  program
    .command("conventions <client> [path...]")
    .description("the facts that govern some files, or the files of a git diff")
    .option("--changed [base]", "instead of a path: the files that differ from base (default: the main branch)")
    .option("--task <words>", "what you are about to do, to get the notes that bear on it")
    .option("--repo <repo>", "the repository that holds the file")
    .option("--root <folder>", "the repository's root, when the path is absolute")
    .option("--explain", "say why each fact has its scope, and why it matched")
    .option(...PAGE_OPTION)
    .option(...JSON_OPTION)
    .action(async (client, [path, ...others], { json, changed, ...options }) => {
      if ((path === undefined) === (changed === undefined))
        throw new AimError("invalid", "Give either a path or --changed.");
      if (changed !== undefined) {
        const { showChangedRules } = await import("../changed.js");
        return showChangedRules(client, changed === true ? undefined : changed, { json, ...options });
      }
      const paths = others.length > 0 ? others : undefined;
      show(await call(answers.conventions, { client, path, paths, ...options }), { json }, renderConventions);
    });

  program
    .command("search <client> <query...>")
    .description("search facts, in French or English")
    .option("--limit <n>", "the most results to give (default: 10)", parseWholeNumber)
    .option("--type <type>", `only this type: ${FACT_TYPES.join(", ")}`, someOf(FACT_TYPES))
    .option("--tag <tag>", "only facts with this tag", collectValues)
    .option("--path <path>", "only facts that govern this file")
    .option(...JSON_OPTION)
    .action(async (client, words, { json, limit, type, tag, path }) => {
      const answer = await call(answers.search, {
        client,
        query: words.join(" "),
        limit,
        types: type,
        tags: tag,
        path,
      });
      show(answer, { json }, ({ results, passages = [] }) =>
        joinLines(...results.map(renderFact), ...passages.map(renderPassage), ...renderFooter(answer)),
      );
    });

  program
    .command("runbook <client> [topic...]")
    .description("procedures and their steps; with no topic, all of them")
    .option(...PAGE_OPTION)
    .option(...JSON_OPTION)
    .action(async (client, words, { json, page }) => {
      const answer = await call(answers.runbook, { client, topic: words.join(" "), page });
      show(answer, { json }, ({ procedures }) =>
        joinLines(...procedures.map(renderProcedure), ...renderFooter(answer)),
      );
    });

  program
    .command("fact <client> <id>")
    .description("one fact, with its quotes and the reason for its scope")
    .option(...JSON_OPTION)
    .action(async (client, id, options) => show(await call(showFact, { client, id }), options, renderWholeFact));

  program
    .command("context-pack <client>")
    .description("a client's facts as one Markdown briefing")
    .option(...PAGE_OPTION)
    .option("--json", "print it as a JSON string")
    .action(async (client, { json, page }) =>
      show(await call(answers.contextPack, { client, page }), { json }, (pack) => pack.trimEnd()),
    );

  program
    .command("clients")
    .description("the clients that you may ask about")
    .option(...JSON_OPTION)
    .action(async (options) =>
      show(await call(answers.clients, {}), options, ({ clients }) =>
        renderTable(
          ["CLIENT", "NAME", "LANGUAGE", "MISSION", "REPOSITORIES"],
          clients.map(({ client, name, language, mission, repos }) => [
            client,
            name,
            language,
            mission,
            repos.join(", "),
          ]),
          "No client yet. Add one with `aim client add`, or ask an owner to add you to theirs.",
        ),
      ),
    );
}
