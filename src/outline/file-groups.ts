// The sets of files that a person may want as a scope: a folder, a language, a role, the tests.
import { getOrAdd } from "../common/collections.js";
import { forEachPaced } from "../common/pace.js";
import { compareText, fold } from "../common/text.js";
import { detectLanguage } from "./languages.js";
import { isTestFolder, singularize, splitPath, testNamePattern } from "./roles.js";

export const GROUP_KINDS = ["language", "tests", "folder", "role", "file"] as const;

export interface FileGroup {
  kind: (typeof GROUP_KINDS)[number];
  /** A language, a path, or the pattern that makes a role. */
  name: string;
  /** The folder that it is limited to, or "". */
  place: string;
  globs: string[];
}

/** What one file adds to a group: `option` is one of the choices at the `{}` of `template`. */
type Membership = Omit<FileGroup, "globs"> & { template: string; option: string };
type Tally = Omit<FileGroup, "globs"> & { size: number; options: Map<string, Set<string>> };

/** Languages and roles are offered for the root, and for folders down to this depth. */
const PLACE_DEPTH = 3;
const MIN_ROLE_SIZE = 3;
const NAME_ENDING = /(?<=.)(?:[._-][a-z]{2,}|(?<=[a-zA-Z\d])[A-Z][a-z]+)$/;

/** A glob has no escape. */
const escapeGlob = (path: string) => path.replace(/[{},*]|^!/g, "?");
const identify = ({ kind, name, place }: Omit<FileGroup, "globs">) => `${kind}\0${name}\0${place}`;

function listMemberships(path: string): Membership[] {
  const { folders, stem, extension } = splitPath(path);
  const language = detectLanguage(path)?.name;
  const ending = NAME_ENDING.exec(stem)?.[0];
  const testName = testNamePattern(stem);
  const found: Membership[] = [];

  for (let depth = 0; depth <= folders.length; depth++) {
    const place = folders.slice(0, depth).join("/");
    const under = place ? `${escapeGlob(place)}/**` : "**";
    if (place) found.push({ kind: "folder", name: place, place: "", template: under, option: "" });
    if (depth > PLACE_DEPTH || !language) continue;

    const add = (kind: FileGroup["kind"], name: string, pattern: string, option: string) =>
      found.push({ kind, name, place, template: `${under}/${pattern}`, option: escapeGlob(option) });
    add("language", language, "*.{}", extension.slice(1));
    if (ending) add("role", `*${ending}`, `*${ending}.{}`, extension.slice(1));
    const testFolder = folders.slice(depth).find(isTestFolder);
    if (testFolder) add("tests", "tests", "{}/**", testFolder);
    else if (testName) add("tests", "tests", `${testName}.{}`, extension.slice(1));
  }
  for (const name of new Set(folders))
    found.push({ kind: "role", name: `${name}/`, place: "", template: "**/{}/**", option: escapeGlob(name) });
  return found;
}

function writeGroup({ kind, name, place, options }: Tally): FileGroup {
  const globs = [...options].map(([template, choices]) =>
    template.replace("{}", () => (choices.size > 1 ? `{${[...choices].sort()}}` : [...choices].join())),
  );
  return { kind, name, place, globs };
}

const describeFile = (path: string): FileGroup => ({
  kind: "file",
  name: path,
  place: "",
  globs: [path.includes("/") ? escapeGlob(path) : `./${escapeGlob(path)}`],
});

const measureDepth = ({ place }: Tally) => (place ? place.split("/").length : 0);

export class FileGroups {
  private constructor(
    private readonly paths: string[],
    /** Largest first, and the plainest of those that are as large. */
    private readonly tallies: Map<string, Tally>,
  ) {}

  static async build(paths: string[]): Promise<FileGroups> {
    const tallies = new Map<string, Tally>();
    await forEachPaced(paths, (path) => {
      for (const { template, option, ...group } of listMemberships(path)) {
        const tally = getOrAdd(tallies, identify(group), () => ({ ...group, size: 0, options: new Map() }));
        getOrAdd(tally.options, template, () => new Set<string>()).add(option);
        tally.size++;
      }
    });

    const sizeAt = (group: Omit<FileGroup, "globs">) => tallies.get(identify(group))?.size;
    const soleFolders = new Set(
      [...tallies.values()].flatMap(({ kind, name, size }) =>
        kind === "folder" ? `${name.slice(name.lastIndexOf("/") + 1)}/ ${size}` : [],
      ),
    );
    const addsNothing = (tally: Tally) => {
      const { kind, name, place, size } = tally;
      if (kind === "role" && (size < MIN_ROLE_SIZE || soleFolders.has(`${name} ${size}`))) return true;
      if (!place) return false;
      const parent = place.slice(0, Math.max(0, place.lastIndexOf("/")));
      return [sizeAt({ ...tally, place: parent }), sizeAt({ kind: "folder", name: place, place: "" })].includes(size);
    };
    const kept = [...tallies].filter(([, tally]) => !addsNothing(tally));
    kept.sort(
      ([keyA, a], [keyB, b]) => b.size - a.size || measureDepth(a) - measureDepth(b) || compareText(keyA, keyB),
    );
    return new FileGroups(paths, new Map(kept));
  }

  /** The largest of each kind, for a start. */
  listMain(limit: number): FileGroup[] {
    const wide = [...this.tallies.values()].filter(
      ({ kind, name, place }) => !place && (kind === "role" ? name.startsWith("*") : name.split("/").length <= 2),
    );
    const ofKind = (wanted: string) => wide.filter(({ kind }) => kind === wanted).slice(0, Math.ceil(limit / 3));
    return GROUP_KINDS.flatMap(ofKind).slice(0, limit).map(writeGroup);
  }

  /** Those that hold every word. A group that a word names comes before one that only lies under that name. */
  search(query: string, limit: number): FileGroup[] {
    const words = query.split(/\s+/).filter(Boolean).map(singularize);
    const holds = (text: string) =>
      words.every((word) => text.includes(word) || text.includes(word.replace(/y$/, "ie")));
    const isNamed = ({ name }: Tally) =>
      words.some((word) => fold(name.replace(/^.*\/(?=.)/, "")).includes(word.replace(/y$/, "")));
    const found = [...this.tallies.values()].filter(({ name, place }) => holds(fold(`${place} ${name}`)));
    const groups = [...found.filter(isNamed), ...found.filter((tally) => !isNamed(tally))].slice(0, limit);
    const files = this.paths.filter((path) => holds(fold(path))).slice(0, limit - groups.length);
    return [...groups.map(writeGroup), ...files.map(describeFile)];
  }

  /** The groups that hold a file, which need not exist yet, from itself to the widest. */
  listAround(path: string): FileGroup[] {
    const holding = listMemberships(path).flatMap(({ template, option, ...group }) => {
      const tally = this.tallies.get(identify(group));
      if (tally) return tally.options.get(template)?.has(option) ? tally : [];
      const isPlain = group.kind === "folder" || (group.kind !== "role" && !group.place);
      return isPlain ? { ...group, size: 0, options: new Map([[template, new Set([option])]]) } : [];
    });
    return [
      describeFile(path),
      ...holding
        .reverse()
        .sort((a, b) => a.size - b.size)
        .map(writeGroup),
    ];
  }
}
