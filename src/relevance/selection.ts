import { getOrAdd } from "../common/collections.js";
import { compileScope } from "../facts/glob.js";
import type { Features } from "../learning/linear.js";
import { complement, countShared, type FileSet, intersect } from "../outline/file-set.js";
import type { Tree } from "../outline/tree.js";
import type { FileType } from "./vocabulary.js";

export interface Facet<Value> {
  value: Value;
  features: Features;
}

/** Folders or files, from the root. `[""]` is the whole repository. */
export type Place = string[];

export type TestFilter = "with tests" | "without tests" | "only tests";

export interface Facets {
  place: Facet<Place>;
  role: Facet<string | undefined>;
  type: Facet<FileType | undefined>;
  tests: Facet<TestFilter>;
}

/** The files of a tree that four facets pick. */
export interface Selection {
  files: FileSet;
  size: number;
  /** 0 for all the source, 1 for a tenth of it, and 3 at most. */
  narrowness: number;
}

const selections = new WeakMap<Tree, Map<string, Selection>>();
/** Bounds the memory of the sets that are kept for the next passages, in 32-bit words. */
const MAX_KEPT_WORDS = 4_000_000;

export function selectScope({ scope, except }: { scope: string[]; except?: string[] }, tree: Tree): FileSet {
  return tree.where(JSON.stringify([scope, except]), () => compileScope({ scope, except }));
}

export function selectType({ extensions, globs }: FileType, tree: Tree): FileSet {
  return globs ? selectScope({ scope: globs }, tree) : tree.withExtensions(extensions);
}

export function select({ place, role, type, tests }: Facets, tree: Tree): Selection {
  const known = getOrAdd(selections, tree, () => new Map<string, Selection>());
  if (known.size * (tree.all.length + 200) > MAX_KEPT_WORDS) known.clear();
  return getOrAdd(known, `${place.value}|${role.value}|${type.value?.name}|${tests.value}`, () => {
    const [first = "", ...others] = place.value;
    let files =
      others.length > 0 ? tree.toSet(place.value.flatMap((path) => tree.listFilesAt(path))) : tree.under(first);
    if (role.value) files = intersect(files, tree.withWord(role.value));
    if (type.value) files = intersect(files, selectType(type.value, tree));
    if (tests.value !== "with tests")
      files = intersect(files, tests.value === "only tests" ? tree.tests : complement(tree.tests));
    const size = tree.count(files);
    return {
      files,
      size,
      narrowness: -Math.log10(Math.max(size / (countShared(tree.sources, tree.sources) + 1), 1e-3)),
    };
  });
}
