import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { batches } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { normalizeRepo } from "../../common/repo.js";
import type { RepositoryFiles } from "../../common/repository-files.js";
import type { Snapshot, SourceOptions } from "../model.js";
import { toContainedPath } from "../paths.js";
import { createFilter } from "../patterns.js";
import { MAX_SOURCE_FILE_BYTES } from "../repository-files.js";
import { selectFiles } from "../select.js";
import { buildTree, LINK, type Listing, narrowListing, OTHER_CHECKOUT } from "../tree.js";
import { checkRef, type GitAddress } from "./address.js";
import { fetchCommit } from "./fetch.js";
import { buildLinkTemplate } from "./links.js";
import { listCommit, readBlobs, type TreeItem } from "./objects.js";

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

const BLOBS_AT_ONCE = 500;

function openCommittedFiles(
  folder: string,
  items: TreeItem[],
  prefix: string,
  options: SourceOptions,
): RepositoryFiles {
  const { includes, excludes } = createFilter(options, "");
  const inside = items.filter(({ path, kind }) => kind === "file" && path.startsWith(prefix));
  const byPath = new Map(inside.map((item) => [item.path.slice(prefix.length), item]));
  return {
    paths: [...byPath.keys()].filter((path) => !excludes(path)),
    isChosen: (path) => includes(path) && !excludes(path),
    listUncommitted: async () => [],
    // Only one commit was fetched.
    listSubjects: async () => [],
    listDeleted: async () => [],
    async *read(paths) {
      const small = paths.flatMap((path) => byPath.get(path) ?? []).filter(({ size }) => size <= MAX_SOURCE_FILE_BYTES);
      for (const batch of batches(small, BLOBS_AT_ONCE)) {
        const blobs = await readBlobs(
          folder,
          batch.map(({ id }) => id),
        );
        for (const { path, id } of batch) {
          const bytes = blobs.get(id);
          if (bytes) yield [path.slice(prefix.length), bytes];
        }
      }
    },
  };
}

export function nameRepository(address: string, root = ""): string {
  return [normalizeRepo(address) ?? address, toContainedPath(root)].filter(Boolean).join("/");
}

async function readCommit(folder: string, address: GitAddress, options: SourceOptions) {
  const commit = await fetchCommit(folder, address, options.ref);
  const items = await listCommit(folder, commit, { sizes: true });
  let preloaded = new Map<string, Buffer>();

  const read = async (id: string) => {
    const bytes = preloaded.get(id) ?? (await readBlobs(folder, [id])).get(id);
    if (!bytes) throw new AimError("unreadable", "the repository did not send it; ingest again");
    if (bytes.toString("latin1", 0, LFS_POINTER.length) !== LFS_POINTER) return bytes;
    throw new AimError("unreadable", "kept in Git LFS; clone the repository and ingest the folder");
  };
  const whole: Listing = items.map(({ path, kind, id, size }) => {
    if (kind === "file") return [path, { kind, size: () => size, read: () => read(id) }];
    return [
      path,
      kind === "link"
        ? { ...LINK, readTarget: async () => (size > 4096 ? "" : String(await read(id))) }
        : OTHER_CHECKOUT,
    ];
  });

  const { prefix, listing } = narrowListing(whole, options.root ?? "", address.shown);
  const selection = await selectFiles(buildTree(listing), { source: address.shown, options });
  // One git process for all the documents, instead of one each.
  const chosen = new Set(selection.documents.map(({ path }) => prefix + path));
  preloaded = await readBlobs(
    folder,
    items.filter(({ path }) => chosen.has(path)).map(({ id }) => id),
  );

  const remote = normalizeRepo(address.shown);
  const name = nameRepository(address.shown, prefix);
  const listFiles = async () => openCommittedFiles(folder, items, prefix, options);
  return {
    ...selection,
    name,
    remote,
    commit,
    listFiles,
    linkTemplate: buildLinkTemplate(address.shown, commit, prefix),
  };
}

export async function openRepository(address: GitAddress, options: SourceOptions): Promise<Snapshot> {
  if (options.ref !== undefined) checkRef(options.ref);

  const folder = await mkdtemp(join(tmpdir(), "aim-git-"));
  const remove = () => {
    forget();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  // Ctrl-C must not leave a client's repository behind.
  const forget = onExit(remove);
  try {
    const contents = await readCommit(folder, address, options);
    return { ...contents, kind: "git", location: address.shown, close: async () => remove() };
  } catch (error) {
    remove();
    throw error;
  }
}
