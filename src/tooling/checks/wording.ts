import { groupBy } from "../../common/collections.js";
import type { Phrase } from "../model.js";
import { code, joinPhrases, phrase } from "../phrases.js";
import type { Command } from "./shell.js";

const MAX_COMMAND_LENGTH = 160;
/** Options that shape CI's reports, and change nothing of what is checked. */
const REPORT_OPTION =
  /^--(?:cov|coverage|junit|report|output|log|error-format|format|colou?r|no-(?:progress|daemon|interaction|ansi)|ansi|continue$|stacktrace|scan|shard|only-group)/;
const REPORT_OPTION_WITH_VALUE =
  /^--(?:format|reporter|output[\w-]*|junit[\w-]*|log[\w-]*|shard|only-group|cov-report)$/;
/** A variable such as RAILS_ENV decides which database a command works on. */
const ENVIRONMENT = /^\w*_(?:ENV|MODULE)=[\w.]+$/;

const isComputed = (word = "") => /[$`]/.test(word);

/** A command without what only CI can fill in or has a use for. Undefined when it is still too long to show. */
export function shortenCommand({ words, variables }: Command): string | undefined {
  const kept = words.filter((word, at) => {
    const isComputedOption = word.startsWith("-") && !word.includes("=") && isComputed(words[at + 1]);
    const isReport = REPORT_OPTION.test(word) || REPORT_OPTION_WITH_VALUE.test(words[at - 1] ?? "");
    return !isComputed(word) && !isComputedOption && !isReport;
  });
  if (kept.at(-1) === "--") kept.pop();
  // Rake's arguments in brackets, and Gradle's exclusions of a project, share the tests out among CI's machines.
  const shown = [...variables.filter((variable) => ENVIRONMENT.test(variable)), ...kept]
    .join(" ")
    .replace(/(?<=:spec)\[\S*\]| -x :[\w-]+:\S+/g, "");
  return isComputed(words[0]) || shown.length > MAX_COMMAND_LENGTH ? undefined : shown;
}

export function describeCommands(
  opening: Phrase,
  runs: { command: string; folder: string; hasMore?: boolean }[],
): Phrase {
  const parts = [...groupBy(runs, ({ folder }) => folder)].map(([folder, inFolder]) => {
    const commands = inFolder.map(({ command, hasMore }) => code(command) + (hasMore ? ", …" : "")).join(", ");
    return folder ? phrase(`in ${code(folder)}, ${commands}`, `dans ${code(folder)}, ${commands}`) : phrase(commands);
  });
  const fromRootFirst = parts.toSorted((a, b) => Number(b.en === b.fr) - Number(a.en === a.fr));
  return phrase(
    `${opening.en}: ${joinPhrases(fromRootFirst, "; ").en}.`.replace(/…\.$/, "…"),
    `${opening.fr} : ${joinPhrases(fromRootFirst, " ; ").fr}.`.replace(/…\.$/, "…"),
  );
}
