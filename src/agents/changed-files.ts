import { AimError } from "../common/errors.js";
import { compareText } from "../common/text.js";
import { git, gitLine, gitPaths } from "./git.js";

export interface ChangedFiles {
  /** What the files were compared with. */
  base: string;
  /** From the top of the checkout. */
  paths: string[];
}

const TRUNKS = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "HEAD"];

function findCommit(root: string, revision: string): string | undefined {
  return gitLine(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
}

function requireCommit(root: string, revision: string): string {
  const commit = findCommit(root, revision || "HEAD");
  if (commit) return commit;
  throw new AimError("not_found", `git knows no commit ${JSON.stringify(revision)}; check the name, or fetch it first`);
}

function findForkPoint(root: string, base: string, tip: string): string {
  const commit = gitLine(root, ["merge-base", requireCommit(root, base), requireCommit(root, tip)]);
  if (commit) return commit;
  throw new AimError("invalid", `${base} shares no history with ${tip}; in a shallow clone, run git fetch --unshallow`);
}

// Without renames, a moved file counts under both names: the rules of the place that it leaves matter too.
function listDiffPaths(root: string, commits: string[]): string[] {
  const names = git(root, ["diff", "--name-only", "--no-renames", "--no-relative", "-z", ...commits, "--"]);
  if (names === undefined) throw new AimError("unavailable", "git diff failed; run it by hand to see why");
  return names.split("\0").filter(Boolean);
}

function listPathsSince(root: string, base: string | undefined): string[] {
  const [, from, dots, to] = /^(.*?)(\.\.\.?)(.*)$/.exec(base ?? "") ?? [];
  if (from !== undefined && to !== undefined) {
    const start = dots === "..." ? findForkPoint(root, from, to || "HEAD") : requireCommit(root, from);
    return listDiffPaths(root, [start, requireCommit(root, to)]);
  }
  const tracked = base ? listDiffPaths(root, [findForkPoint(root, base, "HEAD")]) : gitPaths(root, ["ls-files", "-z"]);
  return [...tracked, ...gitPaths(root, ["ls-files", "--others", "--exclude-standard", "-z"])];
}

/**
 * The files that differ from where the branch left `base` (by default the main branch), uncommitted and new ones
 * included. A range such as `v1..v2` compares its two commits and leaves the working tree aside.
 */
export function listChangedFiles(root: string, base?: string): ChangedFiles {
  const since = base || TRUNKS.find((trunk) => findCommit(root, trunk));
  return { base: since ?? "an empty repository", paths: [...new Set(listPathsSince(root, since))].sort(compareText) };
}
