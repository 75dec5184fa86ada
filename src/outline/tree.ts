import { posix } from "node:path";
import { getOrAdd, groupBy } from "../common/collections.js";
import { compareText } from "../common/text.js";
import { countShared, createFileSet, type FileSet } from "./file-set.js";
import { detectLanguage, getExtension } from "./languages.js";
import type { Outline } from "./model.js";
import { isTest, listRoleWords, splitPath } from "./roles.js";
import { isVendoredOrBuilt } from "./vendored.js";

/** Where a word stands in the tree's paths. */
export interface WordUse {
  files: number[];
  /** How many of them are in a folder of that very name, and how many have a name that ends with it. */
  asFolder: number;
  asSuffix: number;
}

const RARELY_CHANGED = new Set(["JSON", "XML", "TOML", "Markdown"]);
/** What a file that is not source counts for in a set's size, so that a folder of icons doesn't outweigh the code. */
const OTHER_FILE_WEIGHT = 0.02;

/** The hand-written files of one or more outlines, indexed for choosing scopes. A file is its place in `paths`. */
export class Tree {
  readonly paths: string[];
  readonly all: FileSet;
  readonly sources: FileSet;
  readonly tests: FileSet;
  /** The generated and vendored files, which no scope is meant for. */
  readonly unwritten: string[];
  readonly words = new Map<string, WordUse>();
  /** Each folder's files, at any depth. The root is "". */
  readonly folders = new Map<string, number[]>();
  readonly #numbers: Map<string, number>;
  readonly #users = new Map<string, number[]>();
  readonly #byName: Map<string, string[]>;
  readonly #byStem: Map<string, number[]>;
  readonly #byExtension: Map<string, number[]>;
  readonly #sets = new Map<string, FileSet>();

  constructor(outlines: Outline[]) {
    const generated = new Set(outlines.flatMap(({ files, generated }) => generated.map((at) => files[at])));
    const listed = [...new Set(outlines.flatMap(({ files }) => files))].sort(compareText);
    const isWritten = groupBy(listed, (path) => !generated.has(path) && !isVendoredOrBuilt(path));
    this.paths = isWritten.get(true) ?? [];
    this.unwritten = isWritten.get(false) ?? [];
    this.#numbers = new Map(this.paths.map((path, file) => [path, file]));

    const files = [...this.paths.keys()];
    const where = (holds: (path: string) => boolean) => this.toSet(files.filter((file) => holds(this.getPath(file))));
    this.all = this.toSet(files);
    this.sources = where((path) => !RARELY_CHANGED.has(detectLanguage(path)?.name ?? "JSON"));
    this.tests = where(isTest);
    this.#indexFoldersAndWords();
    this.#byName = groupBy([...this.folders.keys(), ...this.paths], (path) => posix.basename(path).toLowerCase());
    this.#byStem = groupBy(files, (file) => squash(posix.basename(this.getPath(file)).replace(/(?<=.)\.\w+$/, "")));
    this.#byExtension = groupBy(files, (file) => getExtension(this.getPath(file)));
    for (const { files: paths, names } of outlines) {
      for (const [name, users] of names) {
        const written = users.flatMap((at) => this.#numbers.get(paths[at] ?? "") ?? []);
        this.#users.set(name, written.concat(this.#users.get(name) ?? []));
      }
    }
  }

  #indexFoldersAndWords(): void {
    const wordsOfFolder = new Map<string, string[]>();
    const use = (word: string) => getOrAdd(this.words, word, () => ({ files: [], asFolder: 0, asSuffix: 0 }));
    const note = (word: string, file: number) => use(word).files.at(-1) === file || use(word).files.push(file);
    this.folders.set("", [...this.paths.keys()]);
    for (const [file, path] of this.paths.entries()) {
      const { folders, stem } = splitPath(path);
      let folder = "";
      for (const name of folders) {
        folder = folder ? `${folder}/${name}` : name;
        getOrAdd(this.folders, folder, () => []).push(file);
        const words = getOrAdd(wordsOfFolder, name, () => listRoleWords(name));
        for (const word of words) note(word, file);
        if (words.length === 1 && words[0]) use(words[0]).asFolder++;
      }
      const words = listRoleWords(stem);
      for (const word of words) note(word, file);
      if (words.length > 1) use(words.at(-1) ?? "").asSuffix++;
    }
  }

  getPath(file: number): string {
    return this.paths[file] ?? "";
  }

  toSet(files: Iterable<number>): FileSet {
    return createFileSet(this.paths.length, files);
  }

  /** How much hand-written source a set holds. */
  count(set: FileSet): number {
    const sources = countShared(set, this.sources);
    return sources + OTHER_FILE_WEIGHT * (countShared(set, this.all) - sources);
  }

  /** A folder's files, or the one file of that path. */
  listFilesAt(path: string): number[] {
    const file = this.#numbers.get(path);
    return file === undefined ? (this.folders.get(path) ?? []) : [file];
  }

  under(folder: string): FileSet {
    return this.#cached(`under ${folder}`, () => this.listFilesAt(folder));
  }

  withWord(word: string): FileSet {
    return this.#cached(`word ${word}`, () => this.words.get(word)?.files ?? []);
  }

  withExtensions(extensions: string[]): FileSet {
    return this.#cached(`ending ${extensions}`, () => extensions.flatMap((name) => this.#byExtension.get(name) ?? []));
  }

  /** The files that pass a test, which is made and run once for each `name`. */
  where(name: string, createTest: () => (path: string) => boolean): FileSet {
    return this.#cached(`named ${name}`, () => {
      const passes = createTest();
      return [...this.paths.keys()].filter((file) => passes(this.getPath(file)));
    });
  }

  /** The files and folders whose path ends with this one. */
  findEndingWith(path: string): string[] {
    const ending = `/${path.toLowerCase()}`;
    return (this.#byName.get(posix.basename(ending)) ?? []).filter((found) =>
      `/${found.toLowerCase()}`.endsWith(ending),
    );
  }

  /** Undefined for a name that the outline was not asked about. */
  findUsers(name: string): number[] | undefined {
    return this.#users.get(name);
  }

  /** `InvoiceExporter` gives `invoice_exporter.rb` and `invoice-exporter.ts`. */
  findNamedAfter(name: string): number[] {
    return this.#byStem.get(squash(name)) ?? [];
  }

  #cached(key: string, list: () => number[]): FileSet {
    return getOrAdd(this.#sets, key, () => this.toSet(list()));
  }
}

const squash = (name: string) => name.toLowerCase().replace(/[-_.]/g, "");
