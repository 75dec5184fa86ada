import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Labels } from "./labels.js";

export const DEFAULT_CLONES = join(tmpdir(), "aim-clones");

const git = (folder: string, ...args: string[]) =>
  execFileSync("git", ["-C", folder, ...args], { encoding: "utf8", stdio: "pipe" }).trim();

/** Gives a checkout of the labelled commit, from `<clones>/<owner>+<name>`, which is fetched if it is not there. */
export function checkOut({ name, repo, commit }: Labels, clones: string): string {
  const folder = join(tmpdir(), "aim-repos", name);
  if (existsSync(folder) && git(folder, "rev-parse", "HEAD") === commit) return folder;

  const url = `https://github.com/${repo}.git`;
  const base = resolve(clones, repo.replace("/", "+"));
  const clone = [join(base, "repo"), base].find((path) => existsSync(path)) ?? fetchCommit(base, url, commit);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  git(folder, "clone", "--quiet", "--shared", "--no-checkout", clone, ".");
  git(folder, "remote", "set-url", "origin", url);
  try {
    git(folder, "checkout", "--quiet", "--force", commit);
  } catch (error) {
    // A clone may lack its largest files, which git reports after writing the others.
    if (git(folder, "rev-parse", "HEAD") !== commit) throw error;
  }
  return folder;
}

function fetchCommit(folder: string, url: string, commit: string): string {
  console.error(`Fetching ${url}`);
  const unfinished = `${folder}.part`;
  mkdirSync(unfinished, { recursive: true });
  git(unfinished, "init", "--quiet", "--bare");
  git(unfinished, "fetch", "--quiet", "--depth=1", url, `${commit}:refs/heads/labelled`);
  renameSync(unfinished, folder);
  return folder;
}
