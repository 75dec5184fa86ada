import { AimError } from "../common/errors.js";
import { detectFormat } from "../common/formats.js";
import { compareText, plural } from "../common/text.js";
import { describeCause } from "./disk.js";
import { findFrozenCopies } from "./frozen-copies.js";
import {
  describeOversize,
  formatMegabytes,
  MAX_DOCUMENTS,
  MAX_FILE_BYTES,
  MAX_FOLDER_DEPTH,
  MAX_SOURCE_BYTES,
} from "./limits.js";
import type { Selection, SourceFile, SourceOptions } from "./model.js";
import {
  explainSkippedFile,
  explainSkippedFolder,
  explainUnreadFormat,
  findProgramFiles,
  isImage,
  isLitter,
} from "./names.js";
import { createFilter, type Filter, type IgnoreFile, isIgnored, readIgnoreFile } from "./patterns.js";
import { followRuleLinks } from "./rule-links.js";
import { type ClosedEntry, type Entry, type FileEntry, type FolderEntry, OTHER_CHECKOUT } from "./tree.js";

const NO_EXTENSION = "other";
const MAX_EXTENSIONS = 200;
const IGNORED = "ignored by .gitignore";
/** The names of unknown format that a rule file may link to. `.env` and `id_rsa` are not among them. */
const RULES_NAME = /^[\w.-]*(?:rules|instructions|guidelines|conventions|hints|agents?|prompt)$/i;

export interface WalkOptions {
  /** How errors name the source. */
  source: string;
  options: SourceOptions;
  /** The way from the root to the ingested folder, ending with `/`. */
  prefix?: string;
  /** Present inside a git checkout: the .gitignore files above the folder, the nearest first. */
  ignoredAbove?: IgnoreFile[];
  /** True when the user chose the files one by one, so that none is left out for its name. */
  handPicked?: boolean;
}

/** One walk through a tree. Its paths start at the ingested folder, and get `prefix` when they are recorded. */
class Walk {
  readonly selection: Selection = { documents: [], images: [], skipped: [] };
  readonly otherFiles = new Map<string, number>();
  private readonly prefix: string;
  private readonly filter: Filter;
  private readonly programGlobs = new Set<string>();
  private readonly links = new Map<string, ClosedEntry>();
  /** Files that are read only if a rule file loads them. */
  private readonly spare = new Map<string, () => SourceFile | undefined>();
  private bytes = 0;

  constructor(private readonly given: WalkOptions) {
    this.prefix = given.prefix ?? "";
    this.filter = createFilter(given.options, this.prefix);
  }

  async visitEntries(entries: Map<string, Entry>, at: string, above: IgnoreFile[]): Promise<void> {
    const ignoreFiles = [...(await this.ignoreFileIn(entries, at)), ...above];
    const copies = await findFrozenCopies(entries, this.prefix + at);
    for (const [name, entry] of [...entries].sort(([a], [b]) => compareText(a, b))) {
      if (isLitter(name)) continue;
      if (entry.kind === "closed" && entry.readTarget && !this.isLeftOut(at + name, ignoreFiles)) {
        this.links.set(this.prefix + at + name, entry);
      }
      if (copies.has(name) && !this.isWanted(name)) {
        this.skip(`${at}${name}/`, `a frozen copy for a release; ${at}${copies.get(name)}/ is current`);
      } else if (entry.kind === "folder" || (entry.kind === "closed" && entry.mayBeFolder)) {
        await this.visitFolder(entry, name, `${at}${name}/`, ignoreFiles);
      } else {
        this.visitFile(entry, name, at + name, ignoreFiles);
      }
    }
  }

  async followLinks(): Promise<void> {
    const { documents, skipped } = this.selection;
    const skips = new Map(skipped.map((file) => [file.path.replace(/\/$/, ""), file]));
    await followRuleLinks({
      links: this.links,
      documents,
      adopt: (path) => this.spare.get(path)?.(),
      explain: (path, reason) => {
        const earlier = skips.get(path);
        if (earlier && !this.links.has(path)) return;
        const file = Object.assign(earlier ?? { path, failed: false }, { reason });
        if (!earlier) skipped.push(file);
        skips.set(path, file);
      },
    });
  }

  private isLeftOut(path: string, ignoreFiles: IgnoreFile[]): boolean {
    return this.filter.excludes(path) || isIgnored(ignoreFiles, path);
  }

  private async visitFolder(folder: FolderEntry | ClosedEntry, name: string, path: string, above: IgnoreFile[]) {
    if (this.filter.excludes(path)) return this.skip(path, "left out by --exclude");
    const reason = this.isWanted(name)
      ? undefined
      : (explainSkippedFolder(name) ?? (isIgnored(above, path) && IGNORED));
    if (reason) return this.skip(path, reason);
    if (folder.kind === "closed") return this.skip(path, folder.reason, folder.failed);
    if (path.split("/").length - 1 > MAX_FOLDER_DEPTH) {
      return this.skip(path, `nested more than ${MAX_FOLDER_DEPTH} folders deep; ingest it on its own`, true);
    }

    const entries = await folder.list().catch((error) => this.skip(path, describeCause(error), true));
    if (!entries) return;
    if (this.given.ignoredAbove && entries.has(".git")) return this.skip(path, OTHER_CHECKOUT.reason);
    // A .gitignore that was overruled on this folder would otherwise go on to ignore all that it holds.
    const stillInForce = above.filter((file) => !file.verdictOn(path));
    await this.visitEntries(entries, path, stillInForce);
  }

  private visitFile(file: FileEntry | ClosedEntry, name: string, path: string, ignoreFiles: IgnoreFile[]): undefined {
    if (isImage(name)) {
      this.countOther(name);
      if (file.kind === "file" && !this.isLeftOut(path, ignoreFiles)) this.keepImage(file, path);
      return;
    }
    const isDocument = detectFormat(name) !== undefined || (file.kind === "file" && file.loadedAs !== undefined);
    if (!isDocument && file.kind === "file" && RULES_NAME.test(name) && !this.isLeftOut(path, ignoreFiles)) {
      this.spare.set(this.prefix + path, () => this.keepDocument(file, path));
    }
    const unread = isDocument ? undefined : explainUnreadFormat(name);
    if (!(isDocument || unread || this.given.handPicked)) return this.countOther(name);
    if (!this.filter.includes(path)) return;

    if (this.filter.excludes(path)) this.skip(path, "left out by --exclude");
    else if (!this.isWanted(name) && this.skipsByDefault(name, path, ignoreFiles)) return;
    else if (file.kind === "closed") this.skip(path, file.reason, file.failed);
    else if (isDocument) this.keepDocument(file, path);
    else this.skip(path, unread ?? "not in a format that AIM reads");
  }

  private skipsByDefault(name: string, path: string, ignoreFiles: IgnoreFile[]): boolean {
    const reason = isIgnored(ignoreFiles, path) ? IGNORED : explainSkippedFile(name);
    if (reason) {
      this.skip(path, reason);
      return true;
    }
    const program = findProgramFiles(path);
    if (!program || program.folder.split("/").some((part) => this.filter.names(part))) return false;
    if (!this.programGlobs.has(program.glob)) this.skip(program.glob, program.reason);
    this.programGlobs.add(program.glob);
    this.countOther(name);
    return true;
  }

  private countOther(name: string): undefined {
    const extension = /(?<=.)\.[a-z\d]{1,12}$/.exec(name.toLowerCase())?.[0] ?? NO_EXTENSION;
    const key = this.otherFiles.has(extension) || this.otherFiles.size < MAX_EXTENSIONS ? extension : NO_EXTENSION;
    this.otherFiles.set(key, (this.otherFiles.get(key) ?? 0) + 1);
  }

  private isWanted(name: string): boolean {
    return this.given.handPicked === true || this.filter.names(name);
  }

  private keepImage(file: FileEntry, path: string): void {
    const size = this.readSize(file, path);
    if (size === undefined || size > MAX_FILE_BYTES) return;
    this.selection.images.push({ path: this.prefix + path, size, read: file.read });
  }

  private keepDocument(file: FileEntry, path: string): SourceFile | undefined {
    const size = this.readSize(file, path);
    if (size === undefined) return undefined;
    if (size > MAX_FILE_BYTES) return this.skip(path, describeOversize(size), true);
    this.bytes += size;
    const document = { path: this.prefix + path, size, read: file.read, loadedAs: file.loadedAs };
    const count = this.selection.documents.push(document);
    if (count <= MAX_DOCUMENTS && this.bytes <= MAX_SOURCE_BYTES) return document;

    const limit =
      count > MAX_DOCUMENTS ? plural(MAX_DOCUMENTS, "document") : `${formatMegabytes(MAX_SOURCE_BYTES)} of documents`;
    const remedy = "ingest it in parts, or narrow it with --include or --exclude";
    throw new AimError("too_large", `${this.given.source} passes the limit of ${limit} at ${path}; ${remedy}.`);
  }

  private readSize(file: FileEntry, path: string): number | undefined {
    try {
      return file.size();
    } catch (error) {
      return this.skip(path, describeCause(error), true);
    }
  }

  private async ignoreFileIn(entries: Map<string, Entry>, at: string): Promise<IgnoreFile[]> {
    const file = entries.get(".gitignore");
    if (file?.kind !== "file" || this.given.handPicked) return [];
    try {
      return [await readIgnoreFile(file, (path) => path.slice(at.length))];
    } catch (error) {
      this.skip(`${at}.gitignore`, describeCause(error), true);
      return [];
    }
  }

  private skip(path: string, reason: string, failed = false): undefined {
    this.selection.skipped.push({ path: this.prefix + path, reason, failed });
  }
}

/** Chooses the documents and images of a tree, in the order of their names, and says what it left out. */
export async function selectFiles(tree: FolderEntry, given: WalkOptions): Promise<Selection> {
  const walk = new Walk(given);
  const entries = await tree.list().catch((error) => {
    throw new AimError("unreadable", `Can't read ${given.source}: ${describeCause(error)}.`, { cause: error });
  });
  await walk.visitEntries(entries, "", given.ignoredAbove ?? []);
  await walk.followLinks();
  return { ...walk.selection, otherFiles: Object.fromEntries(walk.otherFiles) };
}
