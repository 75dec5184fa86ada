import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { type Command, Option } from "commander";
import { findCheckoutRoot } from "../../agents/git.js";
import { AimError } from "../../common/errors.js";
import { DOCUMENT_KINDS } from "../../facts/vocabulary.js";
import { JSON_OPTION, show } from "../output.js";
import { renderExplanation } from "../views/explanation.js";

export function addExplainCommand(program: Command): void {
  program
    .command("explain <document>")
    .description("why each passage of a file on this machine is taken as a fact, or dropped; stores nothing")
    .option("--root <folder>", "the folder that would be ingested (default: the file's checkout)")
    .addOption(new Option("--kind <kind>", "read it as this kind of document").choices(DOCUMENT_KINDS))
    .option(...JSON_OPTION)
    .action(async (document, { root, kind, json }) => {
      const [{ openSource }, { explainDocument }] = await Promise.all([
        import("../../sources/open.js"),
        import("../../services/explain.js"),
      ]);
      const file = resolveExisting(document);
      const folder = root ? resolveExisting(root) : (findCheckoutRoot(dirname(file)) ?? dirname(file));
      const path = relative(folder, file).replaceAll(sep, "/");
      show(await explainDocument(await openSource(folder), path, kind), { json }, renderExplanation);
    });
}

function resolveExisting(path: string): string {
  if (!existsSync(path))
    throw new AimError("not_found", `There is no ${path}. Give the path of a file on this machine.`);
  return realpathSync(path);
}
