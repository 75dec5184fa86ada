// A scope is a place, a file type, perhaps a role, and whether tests are included. These are a passage's options for
// each.

import { posix } from "node:path";
import { getOrAdd, sum, tally, unique } from "../common/collections.js";
import { splitIntoStems } from "../extraction/stems.js";
import type { Passage } from "../facts/passage.js";
import { addFlags, addWords, type Features } from "../learning/linear.js";
import { countShared, intersect } from "../outline/file-set.js";
import { detectLanguage, LANGUAGES } from "../outline/languages.js";
import { listRoleWords } from "../outline/roles.js";
import type { Tree } from "../outline/tree.js";
import { findCommonFolder, getLiteralPrefix } from "./anchors.js";
import { type Clues, type Evidence, LEVELS, type Level } from "./evidence.js";
import { type Facet, type Place, selectType, type TestFilter } from "./selection.js";
import { FILE_TYPES, type FileType, isUsualRole } from "./vocabulary.js";

const MAX_PLACES = 9;
const MAX_NAMED_FILES = 8;
const MAX_ROLES = 9;
const MAX_TYPES = 6;
const OWN_SHARE_OF_MINOR_TYPE = 0.4;
const NEAR: Level[] = ["text", "heading", "example", "outer heading", "title"];
/** A folder with this share of the source is one of the repository's main parts. */
const MAIN_PART = 0.12;

export const ANY_CODE: FileType = {
  name: "code",
  label: "code",
  group: "language",
  extensions: LANGUAGES.filter(({ family }) => family === "code").flatMap(({ extensions }) => extensions),
};

export function proposePlaces({ levels, home, isBoundToHome, tree }: Evidence): Facet<Place>[] {
  const places = new Map<string, Facet<Place>>();
  const propose = (place: Place, why: string) => {
    const isInside = !isBoundToHome || place.every((path) => `${path}/`.startsWith(`${home}/`));
    if (place.length === 0 || !isInside || (places.size >= MAX_PLACES && !places.has(place.join()))) return;
    getOrAdd(places, place.join(), (): Facet<Place> => ({ value: place, features: {} })).features[why] = true;
  };
  const proposeFolder = (folder: string, why: string) => folder && propose([folder], why);

  propose([""], home ? "place: the root, above its document's folder" : "place: the root");
  proposeFolder(home, "place: its document's folder");
  if (!tree) {
    for (const level of [...NEAR, "section", "introduction"] as const) {
      for (const path of levels[level].paths.slice(0, 2)) {
        const folder = detectLanguage(getLiteralPrefix(path))
          ? posix.dirname(getLiteralPrefix(path))
          : getLiteralPrefix(path);
        if (!/^[a-z_][\w./-]*$/.test(folder) || (!folder.includes("/") && !/\/$|\/\*|\.\w+$/.test(path))) continue;
        const whole = home && !folder.startsWith(home) ? `${home}/${folder}` : folder;
        proposeFolder(whole, `place: a folder in its ${level}`);
        proposeFolder(whole.split("/")[0] ?? "", `place: the top of a path in its ${level}`);
      }
    }
    return [...places.values()];
  }

  for (const level of ["text", "heading"] as const) {
    const named = unique(levels[level].places).slice(0, MAX_NAMED_FILES);
    propose(named, `place: the paths in its ${level}`);
    propose(
      unique(named.map((path) => (tree.folders.has(path) ? path : posix.dirname(path)))).filter((path) => path !== "."),
      `place: the folders of the paths in its ${level}`,
    );
  }
  for (const level of ["section", "document"] as const) {
    proposeFolder(findWideFolder(levels[level], 0.75, tree), `place: holds most of what its ${level} names`);
    proposeFolder(findWideFolder(levels[level], 0.5, tree), `place: holds half of what its ${level} names`);
  }
  proposeFolder(findWideFolder(levels.text, 0.7, tree), "place: holds most of what its text names");
  for (const level of ["section", "document"] as const) {
    const files = [...tally(levels[level].places.filter((path) => !tree.folders.has(path)))].sort(
      ([, a], [, b]) => b - a,
    );
    propose(
      files.slice(0, MAX_NAMED_FILES).map(([path]) => path),
      `place: the files that its ${level} names`,
    );
  }
  for (const folder of listMainParts(tree)) {
    const words = listRoleWords(posix.basename(folder));
    const naming = LEVELS.filter(
      (level) =>
        level !== "document" && words.some((word) => levels[level].words.has(word) || levels[level].implied.has(word)),
    );
    for (const level of naming) proposeFolder(folder, `place: a main folder that its ${level} speaks of`);
  }
  for (const { value, features } of places.values()) {
    features["place: is files"] = value.some((path) => !tree.folders.has(path));
    features["place: is outside its document's folder"] = home !== "" && !value.every((path) => path.startsWith(home));
  }
  return [...places.values()];
}

const wideFolders = new WeakMap<Clues, Map<number, string>>();

function findWideFolder(clues: Clues, share: number, tree: Tree): string {
  return getOrAdd(
    getOrAdd(wideFolders, clues, () => new Map()),
    share,
    () => findCommonFolder([...clues.named, ...clues.users], share, tree),
  );
}

const knownParts = new WeakMap<Tree, string[]>();

function listMainParts(tree: Tree): string[] {
  const isMain = (folder: string) =>
    folder !== "" &&
    folder.split("/").length <= 2 &&
    tree.count(tree.toSet(tree.listFilesAt(folder))) >= MAIN_PART * tree.count(tree.all);
  return getOrAdd(knownParts, tree, () => [...tree.folders.keys()].filter(isMain));
}

/** The first is no role at all. */
export function proposeRoles({ levels, tree }: Evidence): Facet<string | undefined>[] {
  const exists = (word: string) =>
    (tree ? (tree.words.get(word)?.files.length ?? 0) > 0 : isUsualRole(word)) && word !== "test";
  const spoken = (level: Level) => [...levels[level].words.keys()];
  const { text, heading, title } = levels;
  const usual = NEAR.flatMap((level) => [...spoken(level), ...levels[level].codeWords]).filter(isUsualRole);
  const inOrder = [
    ...usual.slice(0, 4),
    ...spoken("heading"),
    ...spoken("title"),
    ...text.opening,
    ...spoken("outer heading"),
    ...heading.implied,
    ...text.codeWords,
    ...title.implied,
    ...text.implied,
    ...spoken("text"),
    ...usual,
  ];
  const roles = unique(inOrder).filter(exists).slice(0, MAX_ROLES);

  const none: Features = {};
  addFlags(
    none,
    "no role, despite one in its",
    NEAR.filter((level) => spoken(level).some((word) => isUsualRole(word) && exists(word))),
  );
  return [
    { value: undefined, features: none },
    ...roles.map((word) => ({ value: word, features: collectRoleFeatures(word, levels, tree) })),
  ];
}

function collectRoleFeatures(word: string, levels: Evidence["levels"], tree: Tree | undefined): Features {
  const sort = isUsualRole(word) ? "usual role" : "role";
  const use = tree?.words.get(word);
  const frequency = ({ words, wordCount }: Clues) => Math.sqrt((words.get(word) ?? 0) / (wordCount + 10));
  const features: Features = {
    [sort]: true,
    [`role: ${word}`]: 0.7,
    [`${sort}: opens its text`]: levels.text.opening.includes(word),
    [`${sort}: is frequent in its section`]: 3 * frequency(levels.section),
    [`${sort}: is frequent in its document`]: 5 * frequency(levels.document),
    "role: is a folder's name": use && Math.min(1, use.asFolder / use.files.length),
    "role: is a suffix": use && use.asSuffix / use.files.length,
  };
  for (const level of [...NEAR, "introduction"] as const) {
    const { words, codeWords, implied, wordCount } = levels[level];
    if (words.has(word)) {
      features[`${sort}: is in its ${level}`] = true;
      features[`role: is much of its ${level}`] = 1 / Math.sqrt(wordCount);
    }
    if (codeWords.has(word)) features[`${sort}: is in the code of its ${level}`] = true;
    if (implied.has(word)) features[`role: is implied by its ${level}`] = true;
  }
  return features;
}

/** The first is any type. */
export function proposeTypes(
  { levels, home, tree }: Evidence,
  { statement, headings }: Passage,
): Facet<FileType | undefined>[] {
  const present = tree && measureFileTypes(home, tree);
  const mentioned = [...NEAR, "section" as const].flatMap((level) => [...levels[level].types.keys()]);
  const usual = [...levels.document.types]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 1)
    .map(([type]) => type);
  const languages = [...(present?.keys() ?? [])].filter(({ group }) => group === "language");
  const several = languages.filter((type) => (present?.get(type) ?? 0) > 0.05).length > 1;
  const types = unique([
    ...languages.slice(0, 1),
    ...(several ? [ANY_CODE] : []),
    ...mentioned,
    ...usual,
    ...languages.slice(1, 2),
  ])
    .filter((type) => !present || present.has(type) || type === ANY_CODE)
    .slice(0, MAX_TYPES);

  const [stems, headingStems] = [splitIntoStems(statement), headings.flatMap(splitIntoStems)];
  return [undefined, ...types].map((type) => {
    const group = type === ANY_CODE ? "all code" : (type?.group ?? "any file");
    const features: Features = { "type: is the main language": type !== undefined && type === languages[0] };
    // A minor type is any but a programming language: SQL, CSS, YAML. Each has few examples, so they share weights.
    const isMinor = type !== undefined && type.group !== "language";
    const add = (evidence: string, value: number) => {
      features[`type: ${group}${evidence}`] = isMinor ? OWN_SHARE_OF_MINOR_TYPE * value : value;
      if (isMinor) features[`type: minor${evidence}`] = value;
    };
    add("", 1);
    add(", share of its folder", (type && present?.get(type)) ?? 0);
    for (const level of LEVELS) {
      const { types: named } = levels[level];
      const share = type && (named.get(type) ?? 0) / (sum(named.values(), Number) || 1);
      if (share) add(`, named in its ${level}`, Math.sqrt(share));
      else if ([...named.keys()].some(({ group }) => group === "language")) add(`, despite another in its ${level}`, 1);
    }
    if (group !== "language") {
      addWords(features, `type: ${group}, with the word`, stems, 1.5);
      addWords(features, `type: ${group}, under the heading`, headingStems, 1.5);
    }
    const [named, all] = [(type && levels.document.types.get(type)) ?? 0, levels.document.wordCount + 30];
    add(", is frequent in its document", 5 * Math.sqrt(named / all));
    return { value: type, features };
  });
}

const knownTypes = new WeakMap<Tree, Map<string, Map<FileType, number>>>();

/** The types of file in a folder, with their share of its source, the largest first. */
function measureFileTypes(folder: string, tree: Tree): Map<FileType, number> {
  return getOrAdd(
    getOrAdd(knownTypes, tree, () => new Map()),
    folder,
    () => {
      const files = tree.under(folder);
      const total = countShared(files, tree.sources) + 1;
      const shares = FILE_TYPES.map(
        (type) => [type, tree.count(intersect(files, selectType(type, tree))) / total] as const,
      );
      return new Map(shares.filter(([, share]) => share > 0).sort(([, a], [, b]) => b - a));
    },
  );
}

export function proposeTestStands({ levels }: Evidence, statement: string): Facet<TestFilter>[] {
  const stems = splitIntoStems(statement);
  const isMentioned = [...NEAR, "section" as const].some((level) => levels[level].testWords > 0);
  const stands: TestFilter[] = ["with tests", "without tests", ...(isMentioned ? (["only tests"] as const) : [])];
  return stands.map((stand) => {
    const features: Features = { [stand]: true };
    for (const level of LEVELS) {
      const { testWords, wordCount } = levels[level];
      if (testWords === 0) continue;
      features[`${stand}: tests are named in its ${level}`] = level !== "document";
      features[`${stand}: its ${level} is about tests`] = Math.min(1, 2 * Math.sqrt(testWords / (wordCount + 3)));
    }
    addWords(features, `${stand}, with the word`, stems, 1.5);
    return { value: stand, features };
  });
}
