import { compileGlob, isLiteral, matchesPattern, type Pattern } from "../../facts/glob/match.js";
import { measureSize } from "../budget.js";

interface Row<T> {
  glob: string;
  pattern: Pattern;
  precision: number;
  /** Of the glob, in JSON. */
  size: number;
  /** Shared by all the spellings of the glob. */
  values: T[];
}

type GlobMatch<T> = Readonly<Row<T>>;

/** The key of the patterns that hold no plain name and no extension. No segment is empty. */
const ANY = "";

/** `{src,apps}/**` lists the places where any code may be: it says less than an extension alone. */
const CONTAINERS = new Set(["src", "apps", "packages", "libs"]);
const CATCH_ALL = 0.5;

function toExtensionKey(name: string): string | undefined {
  const dot = name.lastIndexOf(".");
  return dot >= 0 && isLiteral(name.slice(dot)) ? `*${name.slice(dot)}` : undefined;
}

/** From the most specific: a named file, a deep folder, a shallow folder, a kind of file, an extension. */
function measurePrecision(pattern: Pattern, glob: string): number {
  if (glob.startsWith("{") && CONTAINERS.has(pattern[0] ?? "") && pattern[1] === "**") return CATCH_ALL;
  const name = pattern.at(-1) ?? "";
  let precision = pattern[0] === "**" ? 0 : 0.5;
  for (const folder of pattern.slice(0, -1)) precision += isLiteral(folder) ? 2 : /[^*]/.test(folder) ? 1.5 : 0;
  if (isLiteral(name)) return precision + 6;
  if (/^\*\.[^.*]+$/.test(name)) return precision + 1;
  return precision + (/[^*]/.test(name) ? 2 : 0);
}

/** Finds the globs that match a path without trying them all: each is filed under one thing that such a path must hold. */
export class GlobTable<T> {
  readonly #values = new Map<string, T[]>();
  readonly #rows = new Map<string, Row<T>[]>();
  readonly #leadingNames = new Set<string>();

  add(glob: string, value: T): void {
    const known = this.#values.get(glob);
    if (known) {
      known.push(value);
      return;
    }
    const values = [value];
    this.#values.set(glob, values);
    const size = measureSize(glob);
    for (const pattern of compileGlob(glob))
      this.#file({ glob, pattern, precision: measurePrecision(pattern, glob), size, values });
  }

  /** Takes the least crowded key, so that a thousand `services/<name>/src/**` don't all sit under `src`. */
  #file(row: Row<T>): void {
    const [first = "**"] = row.pattern;
    const name = row.pattern.at(-1) ?? "";
    if (isLiteral(first)) this.#leadingNames.add(first);

    const keys = row.pattern.filter(isLiteral).reverse();
    const extension = isLiteral(name) ? undefined : toExtensionKey(name);
    if (extension) keys.push(extension);
    const crowd = (key: string) => this.#rows.get(key)?.length ?? 0;
    const key = keys.reduce((best, next) => (crowd(next) < crowd(best) ? next : best), keys[0] ?? ANY);

    const rows = this.#rows.get(key);
    if (rows) rows.push(row);
    else this.#rows.set(key, [row]);
  }

  matching(path: string[]): GlobMatch<T>[] {
    const matches: GlobMatch<T>[] = [];
    for (const key of new Set([ANY, toExtensionKey(path.at(-1) ?? "") ?? ANY, ...path])) {
      for (const row of this.#rows.get(key) ?? []) if (matchesPattern(row.pattern, path)) matches.push(row);
    }
    return matches;
  }

  /** Whether some glob says that the repository's root holds this name. */
  leadsWith(name: string): boolean {
    return this.#leadingNames.has(name);
  }
}
