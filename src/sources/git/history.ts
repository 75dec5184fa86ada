import { join } from "node:path";
import { createDiskFile } from "../disk.js";
import { matchesBlob } from "./checkout.js";
import { git } from "./run.js";

const SUBJECTS = 50;
/** Bots may have written most of the latest commits. */
const COMMITS_READ = 300;
const DELETING_COMMITS = 2000;
const BOT = /\bbot\b|dependabot|renovate|weblate|github.actions|semantic.release/i;

/** The subjects of the latest commits that people wrote, newest first. */
export async function listSubjects(folder: string): Promise<string[]> {
  // A checkout's own settings may ask for signatures, which would run the program that they name.
  const options = ["--no-show-signature", "--no-merges", "--encoding=UTF-8", `--max-count=${COMMITS_READ}`];
  const log = await git(folder, ["log", ...options, "--format=%an%x00%s"]).catch(() => "");
  const commits = log.toString().split("\n");
  return commits
    .map((line) => line.split("\0"))
    .flatMap(([author = "", subject]) => (subject && !BOT.test(author) ? subject : []))
    .slice(0, SUBJECTS);
}

/** The files that the latest commits deleted or moved, given from `folder`, the latest first. */
export async function listDeleted(folder: string): Promise<{ path: string; commit: string }[]> {
  // Finding renames would read the files, which a partial clone lacks.
  const options = ["--no-show-signature", "--first-parent", "-m", "--no-renames", "--diff-filter=D", "--relative"];
  const log = await git(folder, [
    "log",
    ...options,
    `--max-count=${DELETING_COMMITS}`,
    "--name-only",
    "-z",
    "--format=/%H",
  ]).catch(() => "");
  let commit = "";
  return log
    .toString()
    .split(/\0\n?/)
    .flatMap((entry) => {
      if (entry.startsWith("/")) commit = entry.slice(1);
      return /^[^/].{0,4000}$/.test(entry) ? [{ path: entry, commit }] : [];
    });
}

/** Those of these files, given from `folder`, that are not as the last commit has them. */
export async function listUncommitted(folder: string, paths: string[]): Promise<string[]> {
  const input = paths.map((path) => `HEAD:./${path}\n`).join("");
  const ids = (await git(folder, ["cat-file", "--batch-check=%(objectname)"], { input }).catch(() => "")).toString();
  const uncommitted = new Set(paths);
  for (const [at, id] of ids.split("\n", paths.length).entries()) {
    const path = paths[at] ?? "";
    const bytes = await createDiskFile(join(folder, path))
      .read()
      .catch(() => undefined);
    if (bytes && matchesBlob(bytes, id)) uncommitted.delete(path);
  }
  return [...uncommitted];
}
