import { AimError } from "../../common/errors.js";
import { splitPath } from "../../facts/glob/match.js";
import { shorten } from "../budget.js";
import type { GlobTable } from "./glob-table.js";

const MAX_PATH_LENGTH = 4096;
const MAX_PATH_DEPTH = 128;
/** No checkout lies deeper than this on a disk. */
const MAX_ROOT_DEPTH = 24;
/** As compilers, editors and forges add it to a file's name. */
const LINE_NUMBER = /(?<=\.\w{1,10})(?::\d{1,7}(?:[:-]\d{1,7})?|#L\d{1,7}(?:-L?\d{1,7})?)$/;
const HOME = /^(?:[a-z]:\/|mnt\/[a-z]\/|[a-z]\/)?(?:(?:home|users)(?:\/[^/]+)?|root|usr|var|opt|~)$/;

interface RootClues {
  root: string | undefined;
  repos: string[];
  globs: GlobTable<unknown>;
}

interface ResolvedPath {
  /** From the repository's root, with `/`. */
  path: string;
  hint?: string;
}

interface Parsed {
  absolute: boolean;
  names: string[];
  /** The names as they are compared. */
  folded: string[];
}

function decodeFileUrl(url: string): string {
  const path = url.replace(/^file:\/*/i, "/");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function parse(typed: string, field: string): Parsed {
  if (typed.length > MAX_PATH_LENGTH)
    throw new AimError("invalid", `${field} is longer than ${MAX_PATH_LENGTH} characters; pass one path`);
  const bare = typed
    .trim()
    .replace(/^(["'`])(.*)\1$/, "$2")
    .replace(LINE_NUMBER, "");
  const text = (/^file:\//i.test(bare) ? decodeFileUrl(bare) : bare).replaceAll("\\", "/").replace(/^\/\/[?.]\//, "/");

  const names: string[] = [];
  for (const name of text.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  if (names.length - 1 > MAX_PATH_DEPTH)
    throw new AimError("invalid", `${field} is more than ${MAX_PATH_DEPTH} folders deep; pass one path`);
  return { absolute: /^(?:\/|~\/|[a-z]:(?:\/|$))/i.test(text), names, folded: splitPath(names.join("/")) };
}

/** How well the scopes that start at the root fit what would be left of the path: 0 when none knows its first name. */
function measureFit(rest: string[], globs: GlobTable<unknown>): number {
  if (!globs.leadsWith(rest[0] ?? "")) return 0;
  return globs.matching(rest).reduce((best, { pattern, precision }) => {
    return pattern[0] === rest[0] ? Math.max(best, 1 + precision) : best;
  }, 1);
}

/** How many leading names are the root's. A folder named after the repository weighs more than any scope. */
function inferDepth({ folded }: Parsed, rootNames: Set<string>, globs: GlobTable<unknown>): number | undefined {
  let best: number | undefined;
  let bestScore = 0;
  for (let depth = 0; depth < Math.min(folded.length, MAX_ROOT_DEPTH); depth++) {
    if (HOME.test(folded.slice(0, depth).join("/"))) continue;
    const named = rootNames.has(folded[depth - 1] ?? "");
    // Build machines check out into `name/name`, and `/app/…` is more often a root than a folder at the top of a disk.
    const doubt = (named && folded[depth] === folded[depth - 1]) || depth === 0 ? 0.25 : 0;
    const score = (named ? 1000 : 0) + measureFit(folded.slice(depth), globs) - doubt;
    if (score > bestScore) [best, bestScore] = [depth, score];
  }
  return best;
}

function spell(names: string[]): string {
  return `${/^(?:[a-z]:|~)$/i.test(names[0] ?? "") ? "" : "/"}${names.join("/")}`;
}

/** Brings a path, however it is written, to the form that scopes are matched against. It need not exist. */
export function resolvePath(typed: string, { root, repos, globs }: RootClues): ResolvedPath {
  const path = parse(typed, "path");
  const from = (depth: number) => path.names.slice(depth).join("/");
  if (!path.absolute) {
    if (path.names[0] !== "..") return { path: from(0) };
    return { path: from(0), hint: "This path leaves the repository; write it from the repository's root." };
  }

  const given = root?.trim() ? parse(root, "root").folded : undefined;
  if (given?.every((name, at) => name === path.folded[at])) return { path: from(given.length) };

  // A root that doesn't hold the path may still name its folder: a link, or a drive seen from WSL.
  const rootNames = new Set([
    ...repos.map((repo) => repo.slice(repo.lastIndexOf("/") + 1)),
    ...(given?.slice(-1) ?? []),
  ]);
  const depth = inferDepth(path, rootNames, globs);
  const outside = given ? "The path is not under `root`. " : "";
  if (depth === undefined) {
    const hint = `${outside}The repository's root can't be told from this path, so facts tied to a folder may be missing; pass \`root\`, or a path from the root.`;
    return { path: spell(path.names), hint };
  }
  const assumed = shorten(spell(path.names.slice(0, depth)), 200);
  return {
    path: from(depth),
    hint: `${outside}Assumed that the repository's root is ${assumed}; pass \`root\` if not.`,
  };
}
