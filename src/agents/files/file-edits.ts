import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { AimError, getErrorCode, getErrorMessage } from "../../common/errors.js";
import { compareText } from "../../common/text.js";
import { resolveWriteTarget } from "./write-target.js";

/** `undefined` stands for a file that does not exist. */
export interface Change {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

interface DraftedFile extends Change {
  byteOrderMark: string;
}

export function classifyChange({ before, after }: Change): "create" | "update" | "delete" {
  if (before === undefined) return "create";
  return after === undefined ? "delete" : "update";
}

function readTextFile(file: string): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new AimError("invalid", "is not a file; move it away, then run again");
  const bytes = fs.readFileSync(file);
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString("utf8");
  throw new AimError("invalid", "is not saved as UTF-8, which agents expect; save it so, then run again");
}

/** Puts the file's name before what went wrong with it. */
function withPathInErrors<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof AimError) throw new AimError(error.code, `${path} ${error.message}`);
    if (!getErrorCode(error)) throw error;
    throw new AimError("unavailable", `${path} can't be used (${getErrorMessage(error)}); mend that, then run again`);
  }
}

/** Whole or not at all, and with the permissions that it had. */
function replaceFile(file: string, text: string): void {
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  const temporary = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    fs.writeFileSync(temporary, text, { flag: "wx", mode });
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Edits to a folder's files, held in memory until all of them are known to be possible. */
export class FileEdits {
  readonly root: string;
  /** By real path, since two names may be one file. */
  readonly #files = new Map<string, DraftedFile>();

  constructor(root: string) {
    this.root = withPathInErrors(root, () => resolveWriteTarget(resolve(root)));
  }

  /**
   * The name of the file that `path` leads to. A relative path comes from the repository, whose links anyone may have
   * set, so it must stay inside. An absolute one is AIM's own choice.
   */
  resolve(path: string): string {
    return withPathInErrors(path, () => {
      const landing = resolveWriteTarget(resolve(this.root, path));
      if (isAbsolute(path)) return landing;
      const inside = relative(this.root, landing);
      const segments = inside.split(sep);
      if (isAbsolute(inside) || segments.some((segment) => segment === ".." || segment.toLowerCase() === ".git"))
        throw new AimError(
          "invalid",
          "leads out of the repository's files through a link; replace the link with a copy",
        );
      return segments.join("/");
    });
  }

  #open(path: string): DraftedFile {
    const real = this.resolve(path);
    const known = this.#files.get(real);
    if (known) return known;
    const raw = withPathInErrors(path, () => readTextFile(resolve(this.root, real)));
    const byteOrderMark = raw?.startsWith("\ufeff") ? "\ufeff" : "";
    const before = raw?.slice(byteOrderMark.length);
    const file = { path: real, before, after: before, byteOrderMark };
    this.#files.set(real, file);
    return file;
  }

  /** Looks at a file as it is drafted so far. */
  read<T>(path: string, look: (text: string) => T): T | undefined {
    const { after } = this.#open(path);
    return after === undefined ? undefined : withPathInErrors(path, () => look(after));
  }

  edit(path: string, change: (text: string | undefined) => string | undefined): void {
    const file = this.#open(path);
    const after = withPathInErrors(path, () => change(file.after));
    // Deleting the target of a person's link would leave the link dangling.
    const isLink = () => fs.lstatSync(resolve(this.root, path), { throwIfNoEntry: false })?.isSymbolicLink();
    file.after = after === undefined && file.before !== undefined && isLink() ? "" : after;
  }

  get changes(): Change[] {
    return [...this.#files.values()]
      .filter(({ before, after }) => before !== after)
      .map(({ path, before, after }) => ({ path, before, after }))
      .sort((a, b) => compareText(a.path, b.path));
  }

  save(): void {
    for (const { path, before, after, byteOrderMark } of this.#files.values()) {
      if (before === after) continue;
      const file = resolve(this.root, path);
      withPathInErrors(path, () =>
        after === undefined ? this.#delete(file) : replaceFile(file, byteOrderMark + after),
      );
    }
  }

  #delete(file: string): void {
    fs.rmSync(file);
    const isSpare = (folder: string) => folder.startsWith(this.root + sep) && fs.readdirSync(folder).length === 0;
    for (let folder = dirname(file); isSpare(folder); folder = dirname(folder)) fs.rmdirSync(folder);
  }
}
