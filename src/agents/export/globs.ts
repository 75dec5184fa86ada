import { compareText } from "../../common/text.js";
import { isLiteral, listSpellings } from "../../facts/glob/match.js";

/** A scope without braces, since some agents split a list of globs at every comma. Sorted, each once. */
export function expandScope(scope: string[]): string[] {
  const spellings = scope.flatMap((glob) => listSpellings(glob) ?? [glob]);
  return [...new Set(spellings.map((glob) => glob.replace(/^\.\//, "")))].sort(compareText);
}

/**
 * A glob as other tools read it. To them a bracket opens a set of characters, and some signs end the glob or the
 * front matter; `?` stands in for those, and still matches them.
 */
export function toPortableGlob(glob: string): string {
  return glob.replace(/[,{}"'\\\p{Cc}]|^[!#]|(?<= )#|:(?= )/gu, "?").replaceAll("[", "[[]");
}

/** The deepest folder that holds all that a glob matches, as segments. */
export function findGlobFolder(glob: string): string[] {
  const folders = glob.split("/").slice(0, -1);
  const end = folders.findIndex(
    (name) => !isLiteral(name) || /^(?:\.{0,2}|\.git|node_modules)$|[\\:<>|"\p{Cc}]/iu.test(name),
  );
  return end < 0 ? folders : folders.slice(0, end);
}

export const listFoldersDownTo = (segments: string[]) => segments.map((_, at) => segments.slice(0, at + 1).join("/"));
