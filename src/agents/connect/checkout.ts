import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { FileEdits } from "../files/file-edits.js";
import { findMainCheckout, git, gitLine } from "../git.js";
import type { Agent, Part, Place } from "../model.js";

/** A folder being connected: the edits planned for it, and what git knows of it, if anything. */
export class Checkout {
  readonly draft: FileEdits;
  #mainRoot?: string;

  constructor(root: string) {
    this.draft = new FileEdits(root);
  }

  /** True also when `path` is a link to a tracked file, or is tracked as a link. */
  isTracked(path: string): boolean {
    if (isAbsolute(path)) return false;
    const names = [path, this.draft.resolve(path)];
    return Boolean(git(this.draft.root, ["--literal-pathspecs", "ls-files", "--", ...names]));
  }

  /** A file in git's own folder, which is never committed. */
  resolveGitFile(name: string): string | undefined {
    const path = gitLine(this.draft.root, ["rev-parse", "--git-path", name]);
    return path && resolve(this.draft.root, path);
  }

  asPlace(isPrivate: boolean): Place {
    const { root } = this.draft;
    this.#mainRoot ??= findMainCheckout(root);
    const exists = (path: string) => existsSync(join(root, path));
    return { root, mainRoot: this.#mainRoot, isPrivate, exists, isTracked: (path) => this.isTracked(path) };
  }

  listParts(agent: Agent, isPrivate: boolean): Part[] {
    return agent.parts(this.asPlace(isPrivate));
  }

  /** The parts of both a shared and a private connection, without duplicates. */
  listAllParts(agent: Agent): Part[] {
    const parts = [...this.listParts(agent, false), ...this.listParts(agent, true)];
    return [...new Map(parts.map((part) => [`${part.role} ${part.path}`, part])).values()];
  }
}
