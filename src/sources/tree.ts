import { AimError } from "../common/errors.js";
import { toContainedPath, toPrefix } from "./paths.js";

// A folder on disk, a commit and a zip all take this shape, so that one walk chooses the documents of each.

export interface FileEntry {
  kind: "file";
  /** Asked only of the files that are kept, since on disk it costs a system call. */
  size(): number;
  read(): Promise<Uint8Array>;
  /** As its sender found it: links don't survive an upload. */
  loadedAs?: string[];
}

export interface FolderEntry {
  kind: "folder";
  list(): Promise<Map<string, Entry>>;
}

/** A link, a pipe, a submodule: there, but never opened. */
export interface ClosedEntry {
  kind: "closed";
  reason: string;
  /** True when it may stand for a whole folder, so that skipping it is reported whatever its name. */
  mayBeFolder: boolean;
  failed?: boolean;
  /** For a link, the path that it holds. */
  readTarget?(): Promise<string>;
}

export type Entry = FileEntry | FolderEntry | ClosedEntry;

/** A flat list of files, by their path. */
export type Listing = [path: string, entry: FileEntry | ClosedEntry][];

export const LINK: ClosedEntry = {
  kind: "closed",
  reason: "a link, which is not followed; what it points to is read only under its own name",
  mayBeFolder: false,
};

export const OTHER_CHECKOUT: ClosedEntry = {
  kind: "closed",
  reason: "another git repository; ingest it on its own",
  mayBeFolder: true,
};

export function buildTree(listing: Listing): FolderEntry {
  return {
    kind: "folder",
    async list() {
      const entries = new Map<string, Entry>();
      const folders = new Map<string, Listing>();
      for (const [path, entry] of listing) {
        const slash = path.indexOf("/");
        if (slash < 0) {
          entries.set(path, entry);
          continue;
        }
        const name = path.slice(0, slash);
        if (!folders.has(name)) folders.set(name, []);
        folders.get(name)?.push([path.slice(slash + 1), entry]);
      }
      for (const [name, inside] of folders) entries.set(name, buildTree(inside));
      return entries;
    },
  };
}

/** What `--root` keeps of a zip or a repository, where it names a folder inside. */
export function narrowListing(listing: Listing, root: string, source: string): { prefix: string; listing: Listing } {
  const folder = toContainedPath(root);
  const prefix = toPrefix(folder ?? "");
  const inside: Listing = listing
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, entry]) => [path.slice(prefix.length), entry]);
  if (folder === undefined || (folder !== "" && inside.length === 0)) {
    throw new AimError("invalid", `${source} has no folder ${root}; give --root a folder inside it, such as docs.`);
  }
  return { prefix, listing: inside };
}
