import { join } from "node:path";
import type { RepositoryFiles } from "../common/repository-files.js";
import { createDiskFile, createDiskFolder } from "./disk.js";
import { listDeleted, listSubjects, listUncommitted } from "./git/history.js";
import { git } from "./git/run.js";
import { MAX_FOLDER_DEPTH } from "./limits.js";
import { cleanName } from "./paths.js";
import type { FolderEntry } from "./tree.js";

/** A larger file is data or a bundle, and says nothing of how people write here. */
export const MAX_SOURCE_FILE_BYTES = 1024 * 1024;
const UNLISTED_FOLDER = /^(?:\.git|node_modules|\.venv|venv|__pycache__|target|\.gradle|\.next|\.terraform)$/;

/** The files under a folder: in a checkout those that git tracks or would, elsewhere all but dependencies. */
export async function openFilesOnDisk(
  root: string,
  isWanted: (path: string) => boolean,
  isChosen: (path: string) => boolean = isWanted,
): Promise<RepositoryFiles> {
  const known = await listKnownToGit(root).catch(() => []);
  const paths = known.length > 0 ? known : await listFolder(createDiskFolder(Buffer.from(root)), "", []);
  return {
    paths: paths.filter(isWanted),
    isChosen,
    listUncommitted: (quoted) => listUncommitted(root, quoted),
    listSubjects: async () => (known.length > 0 ? listSubjects(root) : []),
    listDeleted: async () => (known.length > 0 ? listDeleted(root) : []),
    async *read(wanted) {
      for (const path of wanted) {
        const bytes = await readSmallFile(join(root, path)).catch(() => undefined);
        if (bytes) yield [path, bytes];
      }
    },
  };
}

async function readSmallFile(path: string): Promise<Uint8Array | undefined> {
  const file = createDiskFile(path);
  return file.size() <= MAX_SOURCE_FILE_BYTES ? file.read() : undefined;
}

async function listKnownToGit(root: string): Promise<string[]> {
  const list = async (...options: string[]) =>
    (await git(root, ["ls-files", "-z", ...options])).toString().split("\0").filter(Boolean);
  const [listed, deleted] = await Promise.all([list("--cached", "--others", "--exclude-standard"), list("--deleted")]);
  const gone = new Set(deleted);
  return [...new Set(listed)].filter((path) => !gone.has(path) && !path.endsWith("/")).map(cleanName);
}

async function listFolder(folder: FolderEntry, at: string, paths: string[]): Promise<string[]> {
  for (const [name, entry] of await folder.list().catch(() => [])) {
    if (entry.kind === "file") paths.push(at + name);
    else if (entry.kind === "folder" && !UNLISTED_FOLDER.test(name) && at.split("/").length <= MAX_FOLDER_DEPTH)
      await listFolder(entry, `${at}${name}/`, paths);
  }
  return paths;
}
