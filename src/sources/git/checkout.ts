import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { detectFormat } from "../../common/formats.js";
import { createDiskFile } from "../disk.js";
import type { Selection } from "../model.js";
import { toPrefix, toRelativePath } from "../paths.js";
import { type IgnoreFile, readIgnoreFile } from "../patterns.js";
import { listCommit } from "./objects.js";
import { gitLine } from "./run.js";

// A checkout may come from anyone, and `git status` would run the filters that its settings name.
// So git is asked only for names and ids here, and files are compared by AIM.

export function findCheckoutRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : findCheckoutRoot(dirname(folder));
}

/** The address of `origin`, else of the first remote. It may hold credentials. */
export async function findRemoteAddress(top: string): Promise<string | undefined> {
  const lines = await gitLine(top, ["remote", "--verbose"]).catch(() => "");
  const remotes = [...lines.matchAll(/^(\S+)\t(\S+) \(fetch\)/gm)];
  return (remotes.find(([, name]) => name === "origin") ?? remotes[0])?.[2];
}

/** The .gitignore files between `folder` and the top, the nearest first, but for those that ignore the folder itself. */
export async function ignoreFilesAbove(folder: string, top: string): Promise<IgnoreFile[]> {
  const files: IgnoreFile[] = [];
  for (let above = folder; above !== top; ) {
    above = dirname(above);
    const way = toPrefix(toRelativePath(above, folder) ?? "");
    const file = await readIgnoreFile(createDiskFile(join(above, ".gitignore")), (path) => way + path).catch(() => {});
    if (file && !file.verdictOn("")) files.push(file);
  }
  return files;
}

function isBlob(bytes: Uint8Array, id: string): boolean {
  const hash = createHash(id.length === 64 ? "sha256" : "sha1");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === id;
}

/** Git on Windows checks files out with CRLF, which moves no line. */
export function matchesBlob(bytes: Uint8Array, id: string): boolean {
  if (isBlob(bytes, id)) return true;
  return isBlob(Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1"), id);
}

/**
 * The checkout's commit, if no document under `path` was added, edited or removed since.
 * `pathFromTop` turns a document's path into the one that git knows it by.
 */
export async function findExactCommit(
  top: string,
  path: string,
  { documents }: Selection,
  pathFromTop: (path: string) => string,
): Promise<string | undefined> {
  try {
    const commit = await gitLine(top, ["rev-parse", "--verify", "HEAD"]);
    const read = new Set(documents.map((document) => pathFromTop(document.path)));
    const items = (await listCommit(top, commit, { path })).filter(
      (item) => item.kind === "file" && (detectFormat(item.path) || read.has(item.path)),
    );
    const unseen = new Map(items.map((item) => [item.path, item.id]));
    for (const document of documents) {
      const id = unseen.get(pathFromTop(document.path));
      if (id === undefined || !matchesBlob(await document.read(), id)) return undefined;
      unseen.delete(pathFromTop(document.path));
    }
    return [...unseen.keys()].every((skipped) => existsSync(join(top, skipped))) ? commit : undefined;
  } catch {
    // No git, no commit yet, or a document that can't be read: the folder is still a source, with no commit to cite.
    return undefined;
  }
}
