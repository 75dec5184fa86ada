import { posix } from "node:path";
import { groupBy } from "../common/collections.js";
import { getErrorMessage } from "../common/errors.js";
import type { RepositoryFiles } from "../common/repository-files.js";
import { compareText, stripInvisible } from "../common/text.js";
import { decodeText } from "../documents/decode.js";
import { compileGlob, matchesPattern, splitPath } from "../facts/glob/match.js";
import { type ConfigNode, TextFile } from "./formats/node.js";
import { parseConfig } from "./formats/parse.js";

/** Folders of other people's code, or of sample projects whose settings govern nothing. */
const NOT_OWN =
  /(?:^|\/)(?:node_modules|vendor|third[_-]?party|\.yarn|_*fixtures?_*|test[_-]?(?:data|resources)|[\w-]*templates?|examples?|samples?|\{\{[^/]*)\//i;

export const getFolder = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const getExtension = (path: string) => posix.extname(path).slice(1).toLowerCase();

/** `relative` as seen from `folder`, from the root. Folders end with `/`, and the root is "". */
export const resolvePath = (folder: string, relative: string) => posix.join("/", folder, relative).slice(1);
export const resolveFolder = (folder: string, relative: string) => resolvePath(folder, `${relative}/`);

/** A repository as readers see it. Each file is read once, and one that is malformed is noted and seems absent. */
export class Repository {
  /** By path, why a file could not be read. */
  readonly faults = new Map<string, string>();
  readonly paths: string[];
  private readonly segments: Map<string, string[]>;
  private readonly ownByName: Map<string, string[]>;
  private readonly texts = new Map<string, Promise<TextFile | undefined>>();
  private readonly configs = new Map<string, ConfigNode | undefined>();
  private readonly matches = new Map<string, string[]>();

  constructor(readonly files: RepositoryFiles) {
    this.paths = files.paths.toSorted(compareText);
    this.segments = new Map(this.paths.map((path) => [path, splitPath(path)]));
    this.ownByName = groupBy(this.paths.filter(isOwnFile), (path) => posix.basename(path));
  }

  has(path: string): boolean {
    return this.segments.has(path);
  }

  /** The project's own files whose name fits, in any folder, the shallowest first. */
  named(name: RegExp): string[] {
    return [...this.ownByName]
      .flatMap(([candidate, paths]) => (name.test(candidate) ? paths : []))
      .sort((a, b) => a.split("/").length - b.split("/").length || compareText(a, b));
  }

  /** The files under a folder. The list is sorted, so they follow one another. */
  under(folder: string): string[] {
    const firstFrom = (bound: string) => {
      let [low, high] = [0, this.paths.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((this.paths[middle] ?? "") < bound) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return this.paths.slice(firstFrom(folder), firstFrom(`${folder}\uffff`));
  }

  matching(glob: string): string[] {
    let found = this.matches.get(glob);
    if (!found) {
      const patterns = compileGlob(glob);
      const folder = getFolder(glob.replace(/^\.\//, "").replace(/[*?{].*/, ""));
      found = this.under(folder).filter((path) =>
        patterns.some((pattern) => matchesPattern(pattern, this.segments.get(path) ?? [])),
      );
      this.matches.set(glob, found);
    }
    return found;
  }

  /** The file of one of these names in `folder`, else in the nearest folder above it. */
  nearest(folder: string, names: string[]): string | undefined {
    const path = names.map((name) => folder + name).find((candidate) => this.has(candidate));
    return path ?? (folder === "" ? undefined : this.nearest(getFolder(folder.slice(0, -1)), names));
  }

  async text(path: string | undefined): Promise<TextFile | undefined> {
    if (path === undefined || !this.has(path)) return undefined;
    if (!this.texts.has(path))
      this.texts.set(
        path,
        this.load(path).catch((error) => this.noteFault(path, error)),
      );
    return this.texts.get(path);
  }

  async config(path: string | undefined): Promise<ConfigNode | undefined> {
    const file = await this.text(path);
    if (!file) return undefined;
    if (!this.configs.has(file.path)) {
      try {
        this.configs.set(file.path, parseConfig(file));
      } catch (error) {
        this.configs.set(file.path, this.noteFault(file.path, error));
      }
    }
    return this.configs.get(file.path);
  }

  read(paths: string[]): ReturnType<RepositoryFiles["read"]> {
    return this.files.read(paths);
  }

  private async load(path: string): Promise<TextFile> {
    for await (const [, bytes] of this.files.read([path])) return decodeFile(path, bytes);
    throw new Error("it is a link, can't be opened, or is over 1 MB");
  }

  private noteFault(path: string, error: unknown): undefined {
    this.faults.set(
      path,
      error instanceof RangeError ? "it is nested too deeply" : getErrorMessage(error).slice(0, 200),
    );
  }
}

export const decodeFile = (path: string, bytes: Uint8Array) => new TextFile(path, stripInvisible(decodeText(bytes)));

export const isOwnFile = (path: string) => !NOT_OWN.test(path);
