import { unique } from "../common/collections.js";
import { normalizeGlob } from "../facts/glob/normalize.js";
import type { Coverage } from "./model.js";
import { getExtension, type Repository, resolvePath } from "./repository.js";

const joinInBraces = (options: string[]) => (options.length === 1 ? options.join() : `{${options.join(",")}}`);

/** A glob for the files of these extensions under a folder, naming only those that are there. None when none is. */
export function globFiles(repository: Repository, folder: string, extensions: string[]): string[] {
  const present = new Set(repository.under(folder).map(getExtension));
  const found = unique(extensions).filter((extension) => present.has(extension));
  return found.length > 0 ? [`${folder}**/*.${joinInBraces(found)}`] : [];
}

/** A pattern that starts at `folder`, as most tools write them. */
export function anchorGlob(folder: string, pattern: string): string {
  const glob = resolvePath(
    folder,
    pattern.replace(/[@+]\(([^()]*)\)/g, (_, inside) => joinInBraces(inside.split("|"))),
  );
  return normalizeGlob(`./${glob}`);
}

/** A pattern in the manner of .gitignore: one with no slash but at its end holds at any depth. */
export function floatGlob(folder: string, pattern: string): string {
  return anchorGlob(folder, pattern.slice(0, -1).includes("/") ? pattern : `**/${pattern}`);
}

export function listCovered(repository: Repository, { scope, except }: Coverage): string[] {
  const excepted = new Set(except.flatMap((glob) => repository.matching(glob)));
  const inScope = scope.length > 0 ? unique(scope.flatMap((glob) => repository.matching(glob))) : repository.paths;
  return inScope.filter((path) => !excepted.has(path));
}

/** Globs for the files of these extensions under `folder` that `filters` also let through. */
export function narrowGlobs(repository: Repository, folder: string, extensions: string[], filters: string[]): string[] {
  const whole = globFiles(repository, folder, extensions);
  const wanted = new Set(whole.flatMap((glob) => repository.matching(glob)));
  const passing = (glob: string) => repository.matching(glob).filter((path) => wanted.has(path));
  if (filters.length === 0 || new Set(filters.flatMap(passing)).size === wanted.size) return whole;

  return unique(
    filters.flatMap((filter) => {
      const passed = passing(filter);
      const inside = filter.startsWith("**/") ? folder + filter : filter;
      if (passed.length === 0) return [];
      if (!filter.endsWith("/**")) return [inside];
      return [`${inside}/*.${joinInBraces(unique(passed.map(getExtension)).sort())}`];
    }),
  );
}

/** Without the globs that match no file, and the exceptions that take none away. Undefined when nothing is left. */
export function pruneCoverage(repository: Repository, coverage: Coverage): Coverage | undefined {
  const covered = new Set(listCovered(repository, coverage));
  if (covered.size === 0) return undefined;
  const touches = (files: Set<string>) => (glob: string) => repository.matching(glob).some((path) => files.has(path));
  const scope = coverage.scope.includes("**") ? [] : dropRedundant(repository, coverage.scope.filter(touches(covered)));
  const inScope = new Set(listCovered(repository, { scope, except: [] }));
  return { scope, except: dropRedundant(repository, coverage.except.filter(touches(inScope))) };
}

/** Keeps the widest globs, and those that add a file to them. */
function dropRedundant(repository: Repository, globs: string[]): string[] {
  const seen = new Set<string>();
  const widestFirst = unique(globs).sort((a, b) => repository.matching(b).length - repository.matching(a).length);
  return widestFirst.filter((glob) => {
    const before = seen.size;
    for (const path of repository.matching(glob)) seen.add(path);
    return seen.size > before;
  });
}
