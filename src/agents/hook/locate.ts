import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep, win32 } from "node:path";
import { resolveWriteTarget } from "../files/write-target.js";

export interface Location {
  /** The top of the checkout that holds the file. */
  root: string;
  /** From `root`, with `/`. */
  path: string;
  /** True for a submodule, a worktree or any other checkout inside the agent's own. */
  isNested: boolean;
}

function findCheckout(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : findCheckout(dirname(folder));
}

function toRelativePath(root: string, file: string, paths = { relative, isAbsolute, sep }): string | undefined {
  const path = paths.relative(root, file);
  const segments = path.split(paths.sep);
  return path && !paths.isAbsolute(path) && segments[0] !== ".." ? segments.join("/") : undefined;
}

/** Places a file in the project that the agent was `started` in. One that is elsewhere is not this client's. */
export function locate(cwd: string, file: string, started = cwd): Location | undefined {
  // A Windows editor whose hooks run in WSL or a container: its folders can't be looked at from here.
  if (sep === "/" && /^[a-z]:[\\/]/i.test(cwd)) {
    const path = toRelativePath(cwd, win32.resolve(cwd, file), win32);
    return path ? { root: cwd, path, isNested: false } : undefined;
  }

  const start = resolveWriteTarget(resolve(started));
  const project = findCheckout(start) ?? start;
  const real = resolveWriteTarget(resolve(cwd, file));
  if (!toRelativePath(project, real)) return undefined;
  const root = findCheckout(dirname(real)) ?? project;
  const path = toRelativePath(root, real);
  return path ? { root, path, isNested: root !== project } : undefined;
}
