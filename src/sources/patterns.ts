import ignore, { type Ignore } from "ignore";
import { expandBraces } from "../common/braces.js";
import { AimError } from "../common/errors.js";
import { formatMegabytes, MAX_IGNORE_FILE_BYTES } from "./limits.js";
import type { SourceOptions } from "./model.js";
import { decodeText } from "./paths.js";
import type { FileEntry } from "./tree.js";

const MAX_PATTERN_LENGTH = 500;
const MAX_PATTERNS = 1_000;
/** Each `**` multiplies the matcher's work by the depth of the path. */
const MAX_DOUBLE_STARS = 3;

const isBounded = (pattern: string): boolean =>
  pattern.length <= MAX_PATTERN_LENGTH && pattern.split("**").length - 1 <= MAX_DOUBLE_STARS;

/** The rules of one .gitignore file. */
export interface IgnoreFile {
  /** Whether a path from the ingested folder (a folder's ends with `/`) is ignored; undefined when no rule matches. */
  verdictOn(path: string): boolean | undefined;
}

/** `pathFromFile` turns a path from the ingested folder into one from the .gitignore's own. */
export async function readIgnoreFile(file: FileEntry, pathFromFile: (path: string) => string): Promise<IgnoreFile> {
  if (file.size() > MAX_IGNORE_FILE_BYTES) {
    throw new AimError(
      "too_large",
      `over the limit of ${formatMegabytes(MAX_IGNORE_FILE_BYTES)} for a .gitignore; shorten it`,
    );
  }
  const lines = decodeText(await file.read()).split(/\r\n?|\n/);
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(lines.filter(isBounded));
  return {
    verdictOn(path) {
      const { ignored, unignored } = rules.test(pathFromFile(path));
      return ignored || unignored ? ignored : undefined;
    },
  };
}

/** As in git, the nearest file with a matching rule decides. `files` go from the nearest to the farthest. */
export function isIgnored(files: IgnoreFile[], path: string): boolean {
  for (const file of files) {
    const verdict = file.verdictOn(path);
    if (verdict !== undefined) return verdict;
  }
  return false;
}

/** People write `*.{md,txt}`, which .gitignore syntax lacks. */
function spellOut(option: string, given: string[]): string[] {
  const patterns: string[] = [];
  for (const typed of given) {
    const pattern = typed.trim().replaceAll("\\", "/").replace(/^\.\//, "/").normalize("NFC");
    const spellings = isBounded(pattern) ? expandBraces(pattern, MAX_PATTERNS) : undefined;
    if (!spellings?.every(isBounded) || patterns.push(...spellings.filter(Boolean)) > MAX_PATTERNS) {
      const limits = `${MAX_PATTERNS} patterns, each of ${MAX_PATTERN_LENGTH} characters and ${MAX_DOUBLE_STARS} "**"`;
      throw new AimError("invalid", `${option} takes at most ${limits}; simplify ${pattern.slice(0, 60)}.`);
    }
  }
  return patterns;
}

/** `--include` and `--exclude`, asked about paths from the ingested folder. */
export interface Filter {
  includes(path: string): boolean;
  excludes(path: string): boolean;
  /** True when `--include` spells this name out, which brings back what is left out by default. */
  names(name: string): boolean;
}

/** A pattern may be written from the ingested folder or, with `prefix` before it, from the root. */
export function createFilter(options: SourceOptions, prefix: string): Filter {
  const include = spellOut("--include", options.include ?? []);
  const exclude = spellOut("--exclude", options.exclude ?? []);
  const named = new Set(include.flatMap((pattern) => pattern.toLowerCase().split("/")));

  const compileMatcher = (patterns: string[], whenEmpty: boolean) => {
    if (patterns.length === 0) return () => whenEmpty;
    const matchAny = (list: string[]): Ignore => ignore({ allowRelativePaths: true }).add(list);
    const fromFolder = matchAny(patterns);
    // A bare name matches at any depth, so from the root it would match the ingested folder's own parents.
    const fromRoot = matchAny(patterns.filter((pattern) => /^(?!\*\*\/).*\/./.test(pattern)));
    return (path: string) => fromFolder.ignores(path) || (prefix !== "" && fromRoot.ignores(prefix + path));
  };
  return {
    includes: compileMatcher(include, true),
    excludes: compileMatcher(exclude, false),
    names: (name) => named.has(name.toLowerCase()),
  };
}
