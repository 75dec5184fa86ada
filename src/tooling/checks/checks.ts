import { groupBy, unique } from "../../common/collections.js";
import { listCovered, narrowGlobs, pruneCoverage } from "../coverage.js";
import type { Coverage, Evidence, Finding, Phrase } from "../model.js";
import { phrase } from "../phrases.js";
import type { Repository } from "../repository.js";
import { readAzureSteps } from "./azure.js";
import { chooseRuns } from "./choose.js";
import { readContainerCommand } from "./containers.js";
import { type Check, CommandFollower } from "./follow.js";
import { readGitHubSteps } from "./github.js";
import { readGitLabSteps } from "./gitlab.js";
import { readBitbucketSteps, readCircleSteps, readHookSteps, readWoodpeckerSteps } from "./other-steps.js";
import { divideIntoRegions } from "./regions.js";
import { type Command, splitScript } from "./shell.js";
import type { Step } from "./step.js";
import type { TaskIndex } from "./tasks.js";
import { CHECK_KINDS } from "./tools.js";
import { findVersionBumps } from "./version-bumps.js";
import { describeCommands, shortenCommand } from "./wording.js";

const MAX_STEPS = 2000;

/** A command to run, as one would type it. */
interface Run extends Coverage {
  command: string;
  folder: string;
  rank: number;
  evidence: Evidence;
}

/** What to run before finishing, one finding for each set of files that the same commands check. */
export async function findChecks(index: TaskIndex): Promise<Finding[]> {
  const { repository } = index;
  const follower = new CommandFollower(index);
  const steps: Step[] = [];
  for (const read of [
    readGitHubSteps,
    readGitLabSteps,
    readAzureSteps,
    readCircleSteps,
    readWoodpeckerSteps,
    readBitbucketSteps,
  ])
    steps.push(...(await read(repository)));

  const inCi = await listRuns(repository, follower, steps);
  const checked = new Set(
    inCi.flatMap((run) => (run.rank < CHECK_KINDS.indexOf("test") ? listCovered(repository, run) : [])),
  );
  const inHooks = await listRuns(repository, follower, await readHookSteps(repository));
  const onlyInHooks = inHooks.filter((run) => !listCovered(repository, run).some((path) => checked.has(path)));
  return [
    ...(await findVersionBumps(repository, steps)),
    ...describeRuns(
      repository,
      inCi,
      "CI",
      phrase("Before finishing, run what CI checks", "Avant de terminer, lancer ce que la CI vérifie"),
    ),
    ...describeRuns(
      repository,
      onlyInHooks,
      "Git hooks",
      phrase("Before committing, run", "Avant de commiter, lancer"),
    ),
  ];
}

async function listRuns(repository: Repository, follower: CommandFollower, steps: Step[]): Promise<Run[]> {
  const runs: Run[] = [];
  const distinct = new Map(
    steps.toReversed().map((step) => [JSON.stringify([step.script, step.folder, step.filters]), step]),
  );
  for (const { script, folder: start, filters, node } of [...distinct.values()].reverse().slice(0, MAX_STEPS)) {
    for (const written of splitScript(script, start).flatMap(leaveImage)) {
      const [{ words, folder }, command] = [written, shortenCommand(written)];
      if (command === undefined || /[$`]/.test(folder)) continue;
      const checks = await follower.follow(written);
      const evidence = node.citeLineWith(words.slice(0, 2).join(" "));
      for (const group of groupBy(checks, (check) => check.extensions.slice(0, 1).join()).values()) {
        const coverage = findCoverage(repository, group, filters);
        const rank = Math.min(...group.map(({ kind }) => CHECK_KINDS.indexOf(kind)));
        if (coverage) runs.push({ ...coverage, command, folder, rank, evidence });
      }
    }
  }
  return runs;
}

/** An image that CI built is on no other machine, so the command inside it is told. Compose works anywhere. */
function leaveImage(command: Command): Command[] {
  const inner = command.words[1] === "run" ? readContainerCommand(command.words) : undefined;
  return inner ? splitScript(inner.join(" "), command.folder) : [command];
}

function findCoverage(repository: Repository, checks: Check[], filters: Coverage[]): Coverage | undefined {
  // A job's filter is narrower than its workflow's.
  const paths = filters.findLast(({ scope }) => scope.length > 0)?.scope ?? [];
  const extensions = checks.flatMap((check) => check.extensions);
  const folders = unique(checks.map(({ folder }) => folder));
  const scope = folders.flatMap((folder) => narrowGlobs(repository, folder, extensions, paths));
  return scope.length > 0
    ? pruneCoverage(repository, { scope, except: filters.flatMap(({ except }) => except) })
    : undefined;
}

function describeRuns(repository: Repository, runs: Run[], tool: string, opening: Phrase): Finding[] {
  return divideIntoRegions(repository, runs, chooseRuns).map(({ runs: chosen, scope, except }) => ({
    topic: "checks",
    tool,
    values: chosen.map(({ folder, command }) => folder + command),
    statement: describeCommands(opening, chosen),
    evidence: chosen.map(({ evidence }) => evidence),
    scope,
    except,
  }));
}
