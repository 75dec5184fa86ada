// Writes a set of files as a few short globs, which also cover new files of the same role.
import { getOrAdd, sampleEvenly, tally, unique } from "../common/collections.js";
import { compileScope } from "../facts/glob.js";
import { type FileSet, intersect, listFiles } from "../outline/file-set.js";
import { isTestFolder, singularize, splitName, splitPath, testNamePattern } from "../outline/roles.js";
import type { Tree } from "../outline/tree.js";
import type { Candidate } from "./candidates.js";
import { select } from "./selection.js";

export interface Globs {
  scope: string[];
  except: string[];
}

const SAMPLED_FILES = 150;
const MAX_SHAPES = 4;
/** A pattern that a smaller share of the files has is not worth a glob. */
const MIN_SHAPE_SHARE = 0.04;
const USUAL_TEST_FOLDERS = "{test,tests,__tests__,spec,e2e,cypress}";
const USUAL_TEST_NAMES = "{*.test,*.spec,*_test,*_spec,test_*,*Tests}";

/** A glob has no escape. */
export const escapePath = (path: string) => path.replace(/[{},*]|^!/g, "?");
const joinInBraces = (options: string[]) => (options.length === 1 ? (options[0] ?? "") : `{${options.join(",")}}`);
const join = (...parts: (string | undefined)[]) => parts.filter(Boolean).join("/");

const written = new WeakMap<FileSet, Globs>();

export function writeGlobs(candidate: Candidate, tree: Tree | undefined): Globs {
  const { files } = candidate;
  if (!tree || !files) return { scope: guessGlobs(candidate), except: [] };
  return getOrAdd(written, files, () => describeCandidate(candidate, files, tree));
}

function describeCandidate(candidate: Candidate, files: FileSet, tree: Tree): Globs {
  const { place, role, type, tests } = candidate;
  const isWholePlace = !role.value && !type.value && tests.value !== "only tests";
  const scope = place.value.flatMap((path) => {
    if (!tree.folders.has(path)) return path.includes("/") ? escapePath(path) : `./${escapePath(path)}`;
    if (isWholePlace) return path ? `${escapePath(path)}/**` : [];
    const inside = listFiles(intersect(files, tree.under(path))).map((file) => tree.getPath(file));
    const named = type.value?.globs?.map((glob) => join(escapePath(path), glob));
    if (named) return named.filter((glob) => inside.some(compileScope({ scope: [glob] })));
    return describe(
      inside,
      path,
      (rest) => findShape(rest, role.value, tests.value === "only tests"),
      type.value !== undefined,
    );
  });
  if (tests.value !== "without tests") return { scope, except: [] };

  const leftOut = select({ ...candidate, tests: { ...tests, value: "only tests" } }, tree).files;
  const paths = listFiles(leftOut).map((file) => tree.getPath(file));
  return { scope, except: describe(paths, "", (path) => findShape(path, undefined, true), false) };
}

interface Shape {
  folders: string[];
  name: string;
}

/** What makes this file one of a role, or a test: a folder on its way, or else a part of its name. */
function findShape(path: string, role: string | undefined, isTest: boolean): Shape {
  const { folders, stem } = splitPath(path);
  const spelling = (name: string) => splitName(name).find((word) => singularize(word) === role);
  const roleAt = role ? folders.findIndex(spelling) : -1;
  const testAt = isTest ? folders.findIndex(isTestFolder) : -1;
  const markers = folders.flatMap((folder, at) => {
    if (at !== roleAt) return at === testAt ? escapePath(folder) : [];
    return folder === spelling(folder) ? folder : writeWordPattern(folder, spelling(folder) ?? "");
  });

  const word = role && roleAt < 0 ? spelling(stem) : undefined;
  const testName = isTest && testAt < 0 ? (testNamePattern(stem) ?? "*") : "*";
  if (!word || testName.includes(word)) return { folders: markers, name: testName };
  return {
    folders: markers,
    name: testName === "*" ? writeWordPattern(stem, word) : testName.replace("*", `*${word}*`),
  };
}

function writeWordPattern(name: string, word: string): string {
  return `*${word}${name.endsWith(word) ? "" : "*"}`;
}

function describe(paths: string[], folder: string, shape: (path: string) => Shape, withExtensions: boolean): string[] {
  const sample = sampleEvenly(paths, SAMPLED_FILES);
  const extensions = new Map<string, Set<string>>();
  const shapes = sample.map((path) => {
    const { folders, name } = shape(path.slice(folder ? folder.length + 1 : 0));
    const glob = join(escapePath(folder), "**", ...folders.flatMap((part) => [part, "**"]), name);
    getOrAdd(extensions, glob.toLowerCase(), () => new Set()).add(splitPath(path).extension.slice(1));
    return glob;
  });
  const spellings = new Map(shapes.map((glob) => [glob.toLowerCase(), glob]));
  const usual = [...tally(shapes.map((glob) => glob.toLowerCase()))]
    .sort(([, a], [, b]) => b - a)
    .filter(([, count], at) => at === 0 || count >= MIN_SHAPE_SHARE * sample.length);
  // `*Entity*` covers `*Entity`.
  const needed = usual
    .map(([glob]) => glob)
    .filter((glob, _, all) => !all.includes(`${glob}*`))
    .slice(0, MAX_SHAPES);
  return needed.map((key) => {
    const glob = spellings.get(key) ?? key;
    const endings = [...(extensions.get(key) ?? []), ...(extensions.get(key.slice(0, -1)) ?? [])];
    if (withExtensions) return `${glob}.${joinInBraces(unique(endings).sort())}`;
    return glob.endsWith("/*") ? glob.slice(0, -2) : glob.endsWith("*") ? glob : `${glob}.*`;
  });
}

/** With no tree to look at, globs take the usual forms, and a path may start at any depth. */
function guessGlobs({ place, role, type, tests }: Candidate): string[] {
  const [path = ""] = place.value;
  const folder = path && (place.features["place: its document's folder"] ? escapePath(path) : `**/${escapePath(path)}`);
  const ending = type.value ? `.${joinInBraces(type.value.extensions)}` : "";
  const inFolder = (name: string) => join(folder, "**", name, "**", ending && `*${ending}`);
  const named = (name: string) => join(folder, "**", `${name}${ending || ".*"}`);

  if (type.value?.globs) return type.value.globs.map((glob) => join(folder, glob));
  if (tests.value === "only tests") return [inFolder(USUAL_TEST_FOLDERS), named(USUAL_TEST_NAMES)];
  if (role.value) return [inFolder(`${role.value.replace(/y$/, "")}*`), named(`*${role.value}*`)];
  return ending ? [named("*")] : folder ? [`${folder}/**`] : [];
}
