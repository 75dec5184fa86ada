// A repository's tree in a few thousand characters: enough to write globs without opening it.
import { posix } from "node:path";
import { getOrAdd, sum, tally } from "../common/collections.js";
import { compareText } from "../common/text.js";
import { hasFile } from "../outline/file-set.js";
import { findNames } from "../outline/names.js";
import { splitName, splitPath } from "../outline/roles.js";
import type { Tree } from "../outline/tree.js";

const PATTERNS_PER_FOLDER = 5;
const NAMED_FILES = 3;
/** A name ending must be this common to be taken for a role, as in `*Controller.kt`. */
const FILES_PER_ROLE = 4;
const CHILDREN_SHOWN = 40;

interface Folder {
  path: string;
  files: string[];
  children: Folder[];
  /** How much source it holds, at any depth. */
  weight: number;
}

export function renderTree(tree: Tree, budget: number): string {
  const root = buildFolders(tree);
  const opened = new Set([root]);
  const closed = new Set(root.children);
  let length = sum([root, ...root.children.slice(0, CHILDREN_SHOWN)], (folder) => describe(tree, folder).length);

  // The heaviest folders are opened first. One with very many children, such as one per feature, must weigh more.
  const merit = ({ weight, children }: Folder) => (children.length > 0 ? weight / Math.sqrt(children.length) : 0);
  while (closed.size > 0) {
    const best = [...closed].reduce((a, b) => (merit(b) > merit(a) ? b : a));
    if (merit(best) < 1) break;
    closed.delete(best);
    const shown = best.children.slice(0, CHILDREN_SHOWN);
    const cost = sum(shown, (child) => describe(tree, child, best).length + 6);
    if (length + cost > budget) continue;
    length += cost;
    opened.add(best);
    for (const child of shown) closed.add(child);
  }

  const lines = (folder: Folder, depth: number, parent?: Folder): string[] => {
    const own = " ".repeat(depth) + describe(tree, folder, parent, opened.has(folder));
    if (!opened.has(folder)) return [own];
    const shown = folder.children.slice(0, CHILDREN_SHOWN).sort((a, b) => compareText(a.path, b.path));
    const hidden = folder.children.length - shown.length;
    const rest = hidden > 0 ? [`${" ".repeat(depth + 1)}and ${hidden} smaller folders`] : [];
    return [own, ...shown.flatMap((child) => lines(child, depth + 1, folder)), ...rest];
  };
  return `# The tree\n\nEach folder is followed by its files, or their commonest patterns with a count.\n\n${lines(root, 0).join("\n")}`;
}

function buildFolders(tree: Tree): Folder {
  const folders = new Map<string, Folder>();
  const find = (path: string): Folder =>
    getOrAdd(folders, path, () => {
      const folder: Folder = { path, files: [], children: [], weight: 0 };
      if (path !== "") find(getParent(path)).children.push(folder);
      return folder;
    });
  for (const [file, path] of tree.paths.entries()) {
    const folder = find(getParent(path));
    folder.files.push(path);
    folder.weight += hasFile(tree.sources, file) ? 1 : 0.02;
  }

  // A chain such as `java/com/acme/` takes one line.
  const shorten = (folder: Folder): Folder => {
    const children = folder.children.map(shorten).sort((a, b) => b.weight - a.weight);
    const [only] = children;
    if (only && children.length === 1 && folder.files.length === 0 && folder.path !== "") return only;
    return { ...folder, children, weight: folder.weight + sum(children, ({ weight }) => weight) };
  };
  return shorten(find(""));
}

const getParent = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

function describe(tree: Tree, folder: Folder, parent?: Folder, isOpen = false): string {
  const name = `${folder.path.slice(parent?.path ? parent.path.length + 1 : 0) || "."}/`;
  if (isOpen || folder.children.length === 0) return `${name} ${describeFiles(folder.files)}`.trimEnd();
  return `${name}**/ ${describeFiles(tree.listFilesAt(folder.path).map((file) => tree.getPath(file)))}`;
}

function describeFiles(paths: string[]): string {
  if (paths.length <= NAMED_FILES) return paths.map((path) => posix.basename(path)).join(" ");
  const roles = tally(paths.map(findRolePattern));
  const patterns = tally(
    paths.map((path) => {
      const role = findRolePattern(path);
      return (roles.get(role) ?? 0) >= FILES_PER_ROLE ? role : `*${splitPath(path).extension}`;
    }),
  );
  return [...patterns]
    .sort((a, b) => b[1] - a[1])
    .slice(0, PATTERNS_PER_FOLDER)
    .map(([pattern, count]) => `${pattern} ${count}`)
    .join(", ");
}

/** `*.service.ts`, `*_test.go`, `*Controller.kt`, `test_*.py`, or a name that recurs, such as `models.py`. */
function findRolePattern(path: string): string {
  const { stem, extension } = splitPath(path);
  if (stem.startsWith("test_")) return `test_*${extension}`;
  const ending = /[._-][A-Za-z\d]+$/.exec(stem)?.[0] ?? splitName(stem).at(-1) ?? stem;
  return `${ending === stem ? "" : "*"}${ending}${extension}`;
}

/** Where the code uses the names that `text` mentions, rarest first. */
export function renderNames(tree: Tree, text: string, budget: number): string {
  const lines: string[] = [];
  let length = 0;
  const used = [...new Set(findNames(text))]
    .filter((name) => splitName(name).length > 1)
    .map((name) => ({ name, paths: (tree.findUsers(name) ?? []).map((file) => tree.getPath(file)) }))
    .filter(({ paths }) => paths.length > 0)
    .sort((a, b) => a.paths.length - b.paths.length);
  for (const { name, paths } of used) {
    const folder = paths.map(getParent).reduce(findCommonFolder);
    const line = `${name}: ${paths.length <= 2 ? paths.join(" ") : `${folder || "."}/**/ ${describeFiles(paths)}`}`;
    length += line.length;
    if (length > budget) break;
    lines.push(line);
  }
  return lines.length > 0 ? `# Where the code uses some names\n\n${lines.join("\n")}` : "";
}

function findCommonFolder(a: string, b: string): string {
  let common = a;
  while (common !== "" && !`${b}/`.startsWith(`${common}/`)) common = getParent(common);
  return common;
}
