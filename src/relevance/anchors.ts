// The files that a text's paths and names lead to.
import { posix } from "node:path";
import { sampleEvenly } from "../common/collections.js";
import { type FileSet, hasFile } from "../outline/file-set.js";
import { detectLanguage } from "../outline/languages.js";
import type { Tree } from "../outline/tree.js";
import type { Mentions } from "./mentions.js";

/** For each mention, a sample of the files that it stands for. */
export type Anchors = number[][];

export interface Located {
  /** The files and folders that its paths name, and the files that are named after its identifiers. */
  places: string[];
  named: Anchors;
  users: Anchors;
  /** The share of its paths and compound names that the tree doesn't have. */
  missing: number;
}

const FILES_PER_ANCHOR = 12;
const MAX_ANCHORS = 30;
/** A name that more files than this share, such as `index.ts`, identifies none of them. */
const MAX_NAMESAKES = 4;
/** A name that this many files use, such as `return`, is no evidence. */
const MAX_USERS = 150;
const PLACEHOLDER = /[*<{[$]|\.\.\.|^xx/i;

/** The part of a path before its first wildcard or placeholder, without what stands for the root. */
export function getLiteralPrefix(path: string): string {
  const segments = path.replace(/^(?:[@~]?\/|\*\*\/)+/, "").split("/");
  const end = segments.findIndex((segment) => PLACEHOLDER.test(segment));
  return segments
    .slice(0, end < 0 ? undefined : end)
    .filter(Boolean)
    .join("/");
}

function resolve(mention: string, folder: string, tree: Tree): string[] {
  const path = getLiteralPrefix(mention);
  if (!/\w/.test(path)) return [];
  for (let from = folder; ; from = posix.dirname(from)) {
    const joined = posix.join(from, path);
    if (tree.listFilesAt(joined).length > 0) return [joined];
    if (from === ".") break;
  }
  const namesakes = tree.findEndingWith(path.replace(/^(?:\.\.?\/)+/, ""));
  const nearby = namesakes.filter((found) => found.startsWith(`${folder}/`));
  return [nearby, namesakes].find(({ length }) => length > 0 && length <= MAX_NAMESAKES) ?? [];
}

/** `folder` is the document's own, from which its relative paths start. */
export function locate({ paths, names }: Mentions, folder: string, tree: Tree): Located {
  const sourcePaths = sampleEvenly(
    paths.filter((path) => detectLanguage(path)?.family !== "prose"),
    2 * MAX_ANCHORS,
  );
  const resolved = sourcePaths.map((path) => resolve(path, folder, tree));
  const compounds = names.filter((name) => /[a-z][A-Z]|_[a-z]/.test(name));
  const namesakes = compounds.map((name) =>
    tree
      .findNamedAfter(name)
      .map((file) => tree.getPath(file))
      .filter((path) => detectLanguage(path)?.family === "code"),
  );
  const found = [...resolved, ...namesakes].filter(({ length }) => length > 0 && length <= MAX_NAMESAKES);
  const users = names
    .map((name) => tree.findUsers(name) ?? [])
    .filter(({ length }) => length > 0 && length <= MAX_USERS);

  const sample = (anchors: Anchors) =>
    sampleEvenly(anchors, MAX_ANCHORS).map((files) => sampleEvenly(files, FILES_PER_ANCHOR));
  const absent =
    compounds.filter((name) => tree.findUsers(name)?.length === 0).length +
    resolved.filter((places, at) => places.length === 0 && detectLanguage(sourcePaths[at] ?? "")).length;
  return {
    places: found.flat(),
    named: sample(
      found.map((places) => places.flatMap((path) => sampleEvenly(tree.listFilesAt(path), FILES_PER_ANCHOR))),
    ),
    users: sample(users),
    missing: absent / (compounds.length + sourcePaths.length + 2),
  };
}

/** The mean share of each anchor's files that a set holds. */
export function measureCoverage(anchors: Anchors, set: FileSet): number {
  let total = 0;
  for (const files of anchors) {
    let held = 0;
    for (const file of files) if (hasFile(set, file)) held++;
    total += held / files.length;
  }
  return total / (anchors.length || 1);
}

/** The deepest folder that holds at least `share` of the anchors' files. */
export function findCommonFolder(anchors: Anchors, share: number, tree: Tree): string {
  const weights = new Map<string, number>();
  for (const files of anchors) {
    for (const file of files) {
      const path = tree.getPath(file);
      for (let end = path.indexOf("/"); end > 0; end = path.indexOf("/", end + 1)) {
        const folder = path.slice(0, end);
        weights.set(folder, (weights.get(folder) ?? 0) + 1 / files.length);
      }
    }
  }
  const enough = share * anchors.length - 1e-9;
  return [...weights].reduce(
    (deepest, [folder, weight]) => (weight >= enough && folder.length > deepest.length ? folder : deepest),
    "",
  );
}
