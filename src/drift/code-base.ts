import { posix } from "node:path";
import { getOrAdd, groupBy } from "../common/collections.js";
import { compileGlob, isLiteral, matchesPattern, type Pattern, splitPath } from "../facts/glob/match.js";
import { detectLanguage } from "../outline/languages.js";
import type { Outline } from "../outline/model.js";
import type { Inventory, Removal } from "./model.js";

/** A name whatever its case and separators: `InvoiceExporter` is `invoice_exporter`. */
export const squashName = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");
export const stripExtensions = (name: string) => name.replace(/(?<=.)\..*/, "");
const stripExtension = (name: string) => name.replace(/(?<=.)\.\w+$/, "");

/** Each folder above these files, with its final slash. */
export function listFolders(files: string[]): Set<string> {
  const folders = new Set<string>();
  for (const file of files) {
    for (
      let end = file.lastIndexOf("/");
      end > 0 && !folders.has(file.slice(0, end + 1));
      end = file.lastIndexOf("/", end - 1)
    )
      folders.add(file.slice(0, end + 1));
  }
  return folders;
}

/** Paths that can be found by how they end, since documents seldom give them from the root. */
class PathIndex {
  private readonly byStem: Map<string, string[]>;

  constructor(paths: string[]) {
    this.byStem = groupBy(paths, (path) => stripExtensions(posix.basename(path)).toLowerCase());
  }

  findSameStem(path: string): string[] {
    return this.byStem.get(stripExtensions(posix.basename(path)).toLowerCase()) ?? [];
  }

  /** An import names its file without the extension. */
  findEnding(ending: string): string | undefined {
    const wanted = `/${ending}`.toLowerCase();
    return this.findSameStem(ending).find((path) => {
      const whole = `/${path}`.toLowerCase().replace(/\/$/, "");
      return whole.endsWith(wanted) || stripExtension(whole).endsWith(wanted);
    });
  }
}

/** One repository, indexed for checking facts against it. */
export class CodeBase {
  readonly present: PathIndex;
  /** By name, the last file that used it, if that is known. */
  readonly unused: Map<string, string | undefined>;
  /** False when the outline left files out, so that nothing can be said to be missing. */
  readonly isWhole: boolean;
  private readonly removed: PathIndex;
  private readonly removals: Map<string, Removal>;
  private readonly removalsByName: Map<string, Removal[]>;
  private readonly segments: string[][];
  private readonly bySegment = new Map<string, string[][]>();
  private readonly unlisted: { pattern: Pattern; isNegated: boolean }[];
  private readonly matched = new Map<string, boolean>();

  constructor(
    { files, left_out }: Outline,
    readonly inventory: Inventory,
  ) {
    this.isWhole = left_out === 0;
    this.present = new PathIndex([...files, ...listFolders(files)]);
    this.removals = new Map(inventory.removed.map((removal) => [removal.path, removal]));
    this.removed = new PathIndex([...this.removals.keys()]);
    this.removalsByName = groupBy(inventory.removed, ({ path }) => squashName(stripExtension(posix.basename(path))));
    this.unused = new Map(inventory.unused.map(({ name, last_used_in }) => [name, last_used_in]));
    this.segments = files.map(splitPath);
    for (const path of this.segments) for (const name of path) getOrAdd(this.bySegment, name, () => []).push(path);
    this.unlisted = inventory.unlisted.flatMap((glob) =>
      compileGlob(glob.replace(/^!/, "")).map((pattern) => ({ pattern, isNegated: glob.startsWith("!") })),
    );
  }

  findRemoval(ending: string): Removal | undefined {
    return this.removals.get(this.removed.findEnding(ending) ?? "");
  }

  /** The deleted file that was named after a class or a function. */
  findRemovalNamed(name: string): Removal | undefined {
    return this.removalsByName.get(squashName(name))?.find(({ path }) => detectLanguage(path)?.family === "code");
  }

  mayBeUnlisted(path: string): boolean {
    const segments = splitPath(path);
    // As for git, the last pattern decides, and nothing comes back from an ignored folder.
    const isIgnored = (start: string[]) =>
      this.unlisted.findLast(({ pattern }) => matchesPattern(pattern, start))?.isNegated === false;
    return segments.some((_, at) => isIgnored(segments.slice(0, at + 1)));
  }

  hasMatch(glob: string): boolean {
    return getOrAdd(this.matched, glob, () =>
      compileGlob(glob).some((pattern) => this.listCandidates(pattern).some((path) => matchesPattern(pattern, path))),
    );
  }

  /** The files that have the rarest of a pattern's plain names, so that a glob costs no walk of the whole tree. */
  private listCandidates(pattern: Pattern): string[][] {
    const lists = pattern.filter(isLiteral).map((name) => this.bySegment.get(name) ?? []);
    return lists.reduce((rarest, list) => (list.length < rarest.length ? list : rarest), this.segments);
  }
}

export const describeRemoval = ({ commit }: Removal) =>
  commit ? `in commit ${commit.slice(0, 10)}` : "since an earlier ingest";
