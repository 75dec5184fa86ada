import type { Command, OptionValues } from "commander";
import { addFact, editFact, reviewFacts } from "../../api/operations/facts.js";
import { omitUndefined } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { FACT_TYPES, FACT_USES, REVIEWS } from "../../facts/vocabulary.js";
import { call } from "../backend/open.js";
import { collectValues, oneOf, parseWholeNumber } from "../options.js";
import { JSON_OPTION, note, show } from "../output.js";
import { renderFact } from "../views/facts.js";

const VERDICTS = [
  { name: "approve", status: "approved", description: "mark facts as checked by a person" },
  { name: "reject", status: "rejected", description: "stop serving facts, even when they are ingested again" },
] as const;

function withFields(command: Command): Command {
  return command
    .option("--type <type>", FACT_TYPES.join(", "), oneOf(FACT_TYPES))
    .option("--scope <glob>", "files that it governs, such as 'api/**/*.go'; repeat it for each", collectValues)
    .option("--except <glob>", "files that the scope leaves out; repeat it for each", collectValues)
    .option("--use <use>", `when an agent needs it: ${FACT_USES.join(", ")}`, oneOf(FACT_USES))
    .option("--detail <text>", "its reason, or an example")
    .option("--step <text>", "a procedure's step; repeat it for each, in order", collectValues)
    .option("--tag <tag>", "a tag; repeat it for each", collectValues)
    .option(...JSON_OPTION);
}

function readFieldOptions({ type, use, scope, except, everywhere, detail, step, tag }: OptionValues) {
  return omitUndefined({ type, use, scope: everywhere ? [] : scope, except, detail, steps: step, tags: tag });
}

export function addReviewCommands(program: Command): void {
  for (const { name, status, description } of VERDICTS) {
    program
      .command(`${name} <client> <id...>`)
      .description(description)
      .option(...JSON_OPTION)
      .action(async (client, ids, options) =>
        show((await call(reviewFacts, { client, ids, status })).facts, options, (facts) =>
          facts
            .map(
              (fact) => `${fact.id} is ${status}${fact.status === "stale" ? ", but stale, so it is not served" : ""}.`,
            )
            .join("\n"),
        ),
      );
  }

  withFields(
    program
      .command("add <client> <statement...>")
      .description("record a fact in one line; a convention unless --type says"),
  )
    .option("--repo <repo>", "the one repository that it holds for")
    .action(async (client, words, options) => {
      const fact = await call(addFact, {
        client,
        statement: words.join(" "),
        repo: options.repo,
        ...readFieldOptions(options),
      });
      show(fact, options, renderFact);
      if (fact.status === "proposed") note("Proposed: it is served once an editor approves it.");
    });

  withFields(program.command("edit <client> <id>").description("correct a fact; the correction survives later ingests"))
    .option("--statement <text>", "what it says")
    .option("--everywhere", "give it no scope")
    .option("--status <status>", REVIEWS.join(", "), oneOf(REVIEWS))
    .option("--if-version <n>", "change nothing unless it is still at this version", parseWholeNumber)
    .action(async (client, id, options) => {
      const changes = {
        ...readFieldOptions(options),
        ...omitUndefined({ statement: options.statement, status: options.status }),
      };
      if (Object.keys(changes).length === 0) throw new AimError("invalid", "Nothing to change. See `aim edit --help`.");
      show(await call(editFact, { client, id, version: options.ifVersion, ...changes }), options, renderFact);
    });
}
