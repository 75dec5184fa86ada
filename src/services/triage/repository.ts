import { LRUCache } from "lru-cache";
import { unique } from "../../common/collections.js";
import { compareText } from "../../common/text.js";
import { FileGroups } from "../../outline/file-groups.js";
import { listFiles } from "../../outline/file-set.js";
import { Tree } from "../../outline/tree.js";
import { listOutlineHeads, listOutlines } from "../../store/outlines.js";
import type { Db } from "../../store/tables.js";

export interface SourceFile {
  path: string;
  repo: string | undefined;
}

/** The hand-written files of all a client's repositories. */
export class Repository {
  private groups?: Promise<FileGroups>;

  constructor(
    /** In order. */
    readonly paths: string[],
    /** Those that agents write: code, templates and settings, and no images, data or prose. */
    readonly sources: SourceFile[],
  ) {}

  fileGroups(): Promise<FileGroups> {
    this.groups ??= FileGroups.build(this.paths);
    return this.groups;
  }
}

const MAX_KEPT_FILES = 300_000;
const KEPT_MS = 15 * 60_000;

/** By the outlines' digests, since a review changes a client's revision and leaves its files as they are. */
const known = new LRUCache<string, Repository>({
  maxSize: MAX_KEPT_FILES,
  sizeCalculation: ({ paths }) => paths.length + 100,
  ttl: KEPT_MS,
});

export async function loadRepository(db: Db, clientId: string): Promise<Repository> {
  const heads = await listOutlineHeads(db, clientId);
  const key = JSON.stringify(heads);
  const kept = known.get(key);
  if (kept) return kept;

  const trees = [...(await listOutlines(db, clientId))].map(([sourceId, outline]) => ({
    tree: new Tree([outline]),
    repo: heads.find(({ id }) => id === sourceId)?.repo ?? undefined,
  }));
  const repository = new Repository(
    unique(trees.flatMap(({ tree }) => tree.paths)).sort(compareText),
    trees.flatMap(({ tree, repo }) => listFiles(tree.sources).map((file) => ({ path: tree.getPath(file), repo }))),
  );
  known.set(key, repository);
  return repository;
}
