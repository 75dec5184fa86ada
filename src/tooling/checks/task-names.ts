import { posix } from "node:path";
import { unique } from "../../common/collections.js";
import type { Repository } from "../repository.js";
import { RUNNERS } from "./tasks.js";

/** By runner, what in one of its files brings tasks that the file doesn't name. */
const OPEN_ENDED = {
  npm: undefined,
  composer: undefined,
  make: /^(?:\.DEFAULT:|-?include +\S*\$|\$\((?:eval|foreach) )/m,
  just: /^mod\b/m,
  task: /^includes:|^ +aliases:/m,
};

type ListedRunner = keyof typeof OPEN_ENDED;

/** The names of all the repository's tasks, for each runner whose files could all be read in full. */
export async function listTaskNames(repository: Repository): Promise<Partial<Record<ListedRunner, string[]>>> {
  const byRunner: Partial<Record<ListedRunner, string[]>> = {};
  for (const runner of Object.keys(OPEN_ENDED) as ListedRunner[]) {
    const { files, read } = RUNNERS[runner];
    const paths = repository.paths.filter(
      (path) => files.includes(posix.basename(path)) || (runner === "make" && path.endsWith(".mk")),
    );
    const names: string[] = [];
    let isKnown = paths.length > 0;
    for (const path of paths) {
      for (const name of (await read(repository, path)).keys()) if (/^.{1,200}$/.test(name)) names.push(name);
      const text = (await repository.text(path))?.text ?? "";
      if (repository.faults.has(path) || OPEN_ENDED[runner]?.test(text)) isKnown = false;
    }
    if (isKnown) byRunner[runner] = unique(names);
  }
  return byRunner;
}
