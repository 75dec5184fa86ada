import { groupBy, unique } from "../../common/collections.js";
import { listCovered } from "../coverage.js";
import type { Coverage } from "../model.js";
import type { Repository } from "../repository.js";

/** A command that skips a few of a region's files, such as those of docs/, is still listed for the whole region. */
const MIN_COVERED_SHARE = 0.9;

/**
 * Cuts the files into regions that the same commands check, so that each file gets all of its commands in one line.
 * A region is one glob of a command's scope, without the narrower regions inside it.
 */
export function divideIntoRegions<Run extends Coverage & { folder: string; command: string }>(
  repository: Repository,
  runs: Run[],
  choose: (runs: Run[]) => Run[],
) {
  const covered = runs.map((run) => new Set(listCovered(repository, run)));
  const regions = unique(runs.flatMap(({ scope }) => scope)).flatMap((glob) => {
    const files = new Set(repository.matching(glob));
    const isOwn = (run: Run, at: number) =>
      run.scope.includes(glob) ||
      (glob.startsWith(run.folder) &&
        [...files].filter((path) => covered[at]?.has(path)).length >= MIN_COVERED_SHARE * files.size);
    const chosen = choose(runs.filter(isOwn));
    return [{ glob, files, runs: chosen, key: JSON.stringify(chosen.map(({ folder, command }) => [folder, command])) }];
  });

  const placed = regions.map((region) => {
    const isInside = ({ files, key }: typeof region) =>
      key !== region.key && files.size < region.files.size && [...files].every((path) => region.files.has(path));
    const skippedByAll =
      region.runs[0]?.except.filter((glob) => region.runs.every(({ except }) => except.includes(glob))) ?? [];
    return { ...region, except: [...regions.filter(isInside).map(({ glob }) => glob), ...skippedByAll] };
  });
  return [...groupBy(placed, ({ key }) => key).values()].map((alike) => ({
    runs: alike[0]?.runs ?? [],
    scope: alike.map(({ glob }) => glob),
    except: unique(alike.flatMap(({ except }) => except)),
  }));
}
