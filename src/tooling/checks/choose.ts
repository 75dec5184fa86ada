import { stripLauncher } from "./calls.js";
import { CHECK_KINDS } from "./tools.js";

const MAX_COMMANDS_PER_KIND = 3;
/** With no arguments, these don't run all the tests. */
const NEEDS_ARGUMENTS = /\b(?:go|gotestsum|gradlew?|mvnw?|make|nx|trial)\b/;

interface Choice {
  command: string;
  folder: string;
  /** The place of its kind in `CHECK_KINDS`. */
  rank: number;
  /** CI runs more commands of this kind than are listed. */
  hasMore?: boolean;
}

/** The plainest commands of each kind. */
export function chooseRuns<Run extends Choice>(runs: Run[]): Run[] {
  const chosen: Run[] = [];
  for (const run of runs.toSorted((a, b) => a.rank - b.rank || a.command.length - b.command.length)) {
    const neighbours = chosen.filter(({ folder }) => folder === run.folder);
    if (neighbours.some(({ command }) => addsOnlyOptions(run.command, command))) continue;
    if (neighbours.some(({ command }) => runsSameScript(run.command, command))) continue;
    const shard = neighbours.find((other) => joinShards(run, other));
    if (shard) chosen[chosen.indexOf(shard)] = { ...shard, command: joinShards(run, shard) };
    else if (chosen.filter(({ rank }) => rank === run.rank).length < MAX_COMMANDS_PER_KIND) chosen.push(run);
    else chosen.push({ ...(chosen.pop() ?? run), hasMore: true });
  }
  return chosen;
}

/** Whether a command has the words of another, and differs only by more of them or by its options' values. */
function addsOnlyOptions(command: string, other: string): boolean {
  const split = (text: string) => text.replace(/( --[\w-]+)=\S+/g, "$1").split(" ");
  const words = new Set(split(command));
  return split(other).every((word) => words.has(word));
}

/** `python runtests.py -v` covers `coverage run runtests.py shop`. */
function runsSameScript(command: string, other: string): boolean {
  const [mine = "", theirs = ""] = [command, other].map((text) => stripLauncher(text).replace(/ -\S+/g, ""));
  return /^\S+\.py$/.test(theirs) && mine.split(" ")[0] === theirs;
}

/** CI shares the tests out among its machines. What two such commands start with runs them all. */
function joinShards(a: Choice, b: Choice): string {
  if (![a, b].every(({ rank }) => CHECK_KINDS[rank] === "test")) return "";
  const [words, others] = [a.command.split(" "), b.command.split(" ")];
  const shared = words
    .slice(
      0,
      words.findIndex((word, at) => word !== others[at]),
    )
    .join(" ")
    .replace(/(?: -[\w-]*)+$/, "");
  const namesTests = /(?:^|[ /])(?:test(?::\S+)?|pytest|jest|vitest|rspec|phpunit|behat)(?: |$)/.test(shared);
  return namesTests && !NEEDS_ARGUMENTS.test(shared) ? shared : "";
}
