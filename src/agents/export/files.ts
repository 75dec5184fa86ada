import { Checkout } from "../connect/checkout.js";
import { excludeFromGit } from "../connect/exclude.js";
import type { FileEdits } from "../files/file-edits.js";
import { gitPaths } from "../git.js";
import { keepFormatting } from "./formatting.js";

/** The files of one export. A private one changes no tracked file, and hides its own from git. */
export class ExportFiles {
  readonly draft: FileEdits;
  /** Those that hold exported text. */
  readonly written = new Set<string>();
  /** Those that are out of date, but tracked. */
  readonly skipped = new Set<string>();
  readonly #checkout: Checkout;
  readonly #tracked: Set<string>;

  constructor(
    root: string,
    private readonly isPrivate: boolean,
  ) {
    this.#checkout = new Checkout(root);
    this.draft = this.#checkout.draft;
    this.#tracked = new Set(isPrivate ? gitPaths(this.draft.root, ["ls-files", "-z"]) : []);
  }

  canChange(path: string): boolean {
    return !this.isPrivate || !(this.#tracked.has(path) || this.#tracked.has(this.draft.resolve(path)));
  }

  write(path: string, change: (text: string | undefined) => string): void {
    this.#edit(path, change);
    if (this.canChange(path)) this.written.add(path);
  }

  prune(path: string, change: (text: string) => string | undefined): void {
    this.#edit(path, (text) => text && change(text));
  }

  updateGitExclusions(agentLabel: string): void {
    excludeFromGit(this.#checkout, `the export to ${agentLabel}`, this.isPrivate ? [...this.written] : []);
  }

  #edit(path: string, change: (text: string | undefined) => string | undefined): void {
    const canChange = this.canChange(path);
    this.draft.edit(path, (before) => {
      const after = keepFormatting(before, change(before));
      if (!canChange && after !== before) this.skipped.add(path);
      return canChange ? after : before;
    });
  }
}
