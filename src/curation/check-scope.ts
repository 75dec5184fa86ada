import { getOrAdd } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { compileGlob, isLiteral, matchesPattern, splitPath } from "../facts/glob/match.js";
import { checkScope } from "../facts/glob.js";
import type { Choice } from "../facts/record.js";
import type { Tree } from "../outline/tree.js";

export type Scoping = Pick<Choice, "scope" | "except" | "breadth">;

const SUGGESTIONS = 3;

/**
 * Checks an agent's globs against the repository's files. Without any, as for a wiki alone, every valid glob passes.
 */
export class ScopeChecker {
  readonly #tree: Tree | undefined;
  /** Generated files count, since a rule may forbid editing them. */
  readonly #files: string[][];
  /** The files that have each name in their path, to spare most globs a scan of the whole tree. */
  readonly #bySegment = new Map<string, number[]>();
  readonly #matches = new Map<string, number[]>();

  constructor(tree: Tree | undefined) {
    this.#tree = tree;
    this.#files = tree ? [...tree.paths, ...tree.unwritten].map(splitPath) : [];
    for (const [file, segments] of this.#files.entries()) {
      for (const segment of segments) getOrAdd(this.#bySegment, segment, () => []).push(file);
    }
  }

  /** The first of these globs that matches no file. */
  findDeadGlob(globs: string[] = []): string | undefined {
    return this.#tree && globs.find((glob) => this.#match(glob).length === 0);
  }

  /** The scope to store, or a message that says why it is invalid and how to fix it. */
  check(typed: string[], typedExcept: string[] = []): Scoping | string {
    const negated = typed.filter((glob) => glob.startsWith("!"));
    const unwanted = [...typedExcept, ...negated].map((glob) => glob.replace(/^!/, ""));
    try {
      const scope = checkScope(typed.filter((glob) => !negated.includes(glob)));
      const except = checkScope(unwanted);
      if (unwanted.length > 0 && except.length === 0) return "`except` leaves out every file; narrow it";
      return this.#checkAgainstTree(scope, except);
    } catch (error) {
      if (error instanceof AimError) return error.message;
      throw error;
    }
  }

  #checkAgainstTree(scope: string[], except: string[]): Scoping | string {
    const scoping = { scope, except: except.length > 0 ? except : undefined };
    if (!this.#tree) return scoping;
    const dead = this.findDeadGlob(scope);
    if (dead) return `the glob ${JSON.stringify(dead)} matches no file; ${this.#suggest(dead)}`;

    const covered = new Set(scope.length > 0 ? scope.flatMap((glob) => this.#match(glob)) : this.#files.keys());
    for (const file of except.flatMap((glob) => this.#match(glob))) covered.delete(file);
    if (covered.size === 0) return "`except` leaves out every file of the scope; narrow it";
    return { ...scoping, breadth: Number((covered.size / this.#files.length).toPrecision(2)) };
  }

  #match(glob: string): number[] {
    return getOrAdd(this.#matches, glob, () =>
      compileGlob(glob).flatMap((pattern) => {
        const holders = pattern.filter(isLiteral).map((segment) => this.#bySegment.get(segment) ?? []);
        const fewest = holders.sort((a, b) => a.length - b.length)[0] ?? [...this.#files.keys()];
        return fewest.filter((file) => matchesPattern(pattern, this.#files[file] ?? []));
      }),
    );
  }

  #suggest(glob: string): string {
    const names = glob.split("/").filter((segment) => !/[*?{}]/.test(segment));
    const found = names.map((_, from) => this.#tree?.findEndingWith(names.slice(from).join("/")) ?? []);
    const nearest = found.find((paths) => paths.length > 0)?.slice(0, SUGGESTIONS);
    return `${nearest ? `the tree has ${nearest.join(", ")}. Correct` : "correct"} it or leave it out, or use "other" if those files are gone`;
  }
}
