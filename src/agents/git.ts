import { spawnSync } from "node:child_process";
import { AimError, getErrorCode } from "../common/errors.js";
import { normalizeRepo } from "../common/repo.js";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Git's output, or `undefined` when it fails, as it does outside a repository. */
export function git(folder: string, args: string[], input?: string): string | undefined {
  const { status, stdout, error } = spawnSync("git", ["-C", folder, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });
  // A git that fails before reading its input closes the pipe.
  if (error && !["ENOENT", "EPIPE"].includes(getErrorCode(error) ?? ""))
    throw new AimError("unavailable", `git could not be run (${error.message}); check that it works in ${folder}`);
  return status === 0 ? stdout : undefined;
}

/** For the commands that take `-z`. */
export function gitPaths(folder: string, args: string[], input?: string): string[] {
  return (git(folder, args, input) ?? "").split("\0").filter(Boolean);
}

export function gitLine(folder: string, args: string[]): string | undefined {
  return git(folder, args)?.replace(/\r?\n$/, "") || undefined;
}

export function findCheckoutRoot(folder: string): string | undefined {
  return gitLine(folder, ["rev-parse", "--show-toplevel"]);
}

/** The checkout that holds the repository: `folder` itself, unless that is a linked worktree. */
export function findMainCheckout(folder: string): string {
  const gitFolder = gitLine(folder, ["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  return gitFolder?.endsWith("/.git") ? gitFolder.slice(0, -"/.git".length) : folder;
}

/** The checkout's remotes as `host/owner/name`, `origin` first. A fork has its parent among the others. */
export function listRemotes(folder: string): string[] {
  const remotes = (git(folder, ["remote", "-v"]) ?? "").split("\n").map((line) => line.split(/\s+/));
  const ordered = [...remotes.filter(([name]) => name === "origin"), ...remotes];
  return [...new Set(ordered.flatMap(([, address = ""]) => normalizeRepo(address) ?? []))];
}
