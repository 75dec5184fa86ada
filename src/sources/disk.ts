import { closeSync, constants, type Dirent, fstatSync, lstatSync, openSync, readFileSync, statSync } from "node:fs";
import { readdir, readlink } from "node:fs/promises";
import { sep } from "node:path";
import { AimError, getErrorCode, getErrorMessage } from "../common/errors.js";
import { describeOversize, MAX_FILE_BYTES } from "./limits.js";
import { cleanName, decodeText } from "./paths.js";
import { type Entry, type FileEntry, type FolderEntry, LINK } from "./tree.js";

const NOT_A_FILE = "a pipe, socket or device, not a file; save its content to a file";
const SEPARATOR = Buffer.from(sep);

const CAUSES = new Map([
  ["EACCES", "permission denied; give your user the right to read it"],
  ["EPERM", "permission denied; give your user the right to read it"],
  ["ENOENT", "it was removed while being read; ingest again"],
  ["EBUSY", "another program holds it; close it there and ingest again"],
  ["ELOOP", "a link that leads to no file; remove or mend it"],
]);

export function describeCause(error: unknown): string {
  return CAUSES.get(getErrorCode(error) ?? "") ?? getErrorMessage(error);
}

/** Synchronous, which for files of this size is several times quicker than four trips through the thread pool. */
function readRegularFile(path: Buffer | string): Uint8Array {
  // The file may have become a link or a pipe since it was listed.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new AimError("unreadable", NOT_A_FILE);
    if (stats.size > MAX_FILE_BYTES) throw new AimError("too_large", describeOversize(stats.size));
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function createDiskFile(path: Buffer | string): FileEntry {
  return {
    kind: "file",
    size: () => lstatSync(path).size,
    async read() {
      try {
        return readRegularFile(path);
      } catch (error) {
        throw error instanceof AimError ? error : new AimError("unreadable", describeCause(error), { cause: error });
      }
    },
  };
}

function leadsToFolder(link: Buffer): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}

function toEntry(dirent: Dirent<Buffer>, path: Buffer): Entry {
  if (dirent.isFile()) return createDiskFile(path);
  if (dirent.isDirectory()) return createDiskFolder(path);
  if (dirent.isSymbolicLink()) return { ...LINK, mayBeFolder: leadsToFolder(path), readTarget: () => readlink(path) };
  return { kind: "closed", reason: NOT_A_FILE, mayBeFolder: false };
}

/** Paths are bytes, because a name written by an old Windows tool is not UTF-8 and could not be opened as a string. */
export function createDiskFolder(path: Buffer): FolderEntry {
  return {
    kind: "folder",
    async list() {
      const entries = new Map<string, Entry>();
      for (const dirent of await readdir(path, { withFileTypes: true, encoding: "buffer" })) {
        const name = decodeText(dirent.name);
        const entry = toEntry(dirent, Buffer.concat([path, SEPARATOR, dirent.name]));
        entries.set(cleanName(name), entry);
      }
      return entries;
    },
  };
}
