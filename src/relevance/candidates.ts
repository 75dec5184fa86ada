import { getOrAdd } from "../common/collections.js";
import type { Features } from "../learning/linear.js";
import { complement, countShared, type FileSet, intersect } from "../outline/file-set.js";
import type { Tree } from "../outline/tree.js";
import { coverage } from "./anchors.js";
import type { Clues, Evidence } from "./evidence.js";
import {
  type Facet,
  type Place,
  proposePlaces,
  proposeRoles,
  proposeTestStands,
  proposeTypes,
  type TestStand,
} from "./facets.js";
import type { FileType } from "./vocabulary.js";

/** A set of files that a passage might be about. */
export interface Candidate {
  place: Facet<Place>;
  role: Facet<string | undefined>;
  type: Facet<FileType | undefined>;
  tests: Facet<TestStand>;
  /** What the four show together. */
  features: Features;
  /** Known only with a tree. */
  files?: FileSet;
}

/** What is known of a passage besides its mentions. Wide scopes go with a guide's rules, and narrow ones with notes. */
export interface Profile {
  statement: string;
  isNote: number;
  isGuide: number;
}

export const featureGroups = ({ place, role, type, tests, features }: Candidate): Features[] => [
  place.features,
  role.features,
  type.features,
  tests.features,
  features,
];

/** A role is tried only in the first places and types, which are the likeliest: the rest would treble the work for nothing. */
const PLACES_WITH_ROLES = 3;
const TYPES_WITH_ROLES = 3;

export function listCandidates(evidence: Evidence, profile: Profile): Candidate[] {
  const { tree } = evidence;
  const roles = proposeRoles(evidence);
  const types = proposeTypes(evidence, profile.statement);
  const stands = proposeTestStands(evidence, profile.statement);
  const candidates: Candidate[] = [];
  let withRoles = 0;

  for (const place of proposePlaces(evidence)) {
    const isFiles = place.features["place: is files"];
    const takesRoles = !isFiles && place.value.length === 1 && withRoles++ < PLACES_WITH_ROLES;
    for (const role of takesRoles ? roles : roles.slice(0, 1)) {
      const usable = isFiles
        ? types.slice(0, 1)
        : role.value
          ? types.slice(Number(tree !== undefined), TYPES_WITH_ROLES)
          : types;
      for (const type of usable.length > 0 ? usable : types) {
        for (const tests of isFiles ? stands.slice(0, 1) : stands) {
          const candidate: Candidate = { place, role, type, tests, features: {} };
          if (tree) {
            const selection = select(candidate, tree);
            if (
              selection.size === 0 ||
              (role.value && selection.size === select({ ...candidate, role: roles[0] ?? role }, tree).size)
            )
              continue;
            candidate.files = selection.files;
            candidate.features = fitFeatures(selection, evidence, profile, tree);
          } else {
            const narrowing = [
              place.value[0] && "place",
              role.value && "role",
              type.value && "type",
              tests.value === "only tests" && "tests",
            ].filter(Boolean);
            candidate.features = {
              [`narrowed by: ${narrowing.join(", ") || "nothing"}`]: true,
              "a note, narrowed": profile.isNote * narrowing.length,
            };
          }
          candidates.push(candidate);
        }
      }
    }
  }
  return candidates;
}

interface Selection {
  files: FileSet;
  size: number;
  /** How much of each level's anchors it holds. Passages of one section share most levels. */
  coverages: WeakMap<Clues, [named: number, users: number]>;
}

const selections = new WeakMap<Tree, Map<string, Selection>>();
/** Bounds the memory of the sets that are kept for the next passages, in 32-bit words. */
const MAX_KEPT_WORDS = 4_000_000;

export function select({ place, role, type, tests }: Omit<Candidate, "features">, tree: Tree): Selection {
  const known = getOrAdd(selections, tree, () => new Map<string, Selection>());
  if (known.size * (tree.all.length + 200) > MAX_KEPT_WORDS) known.clear();
  return getOrAdd(known, `${place.value}|${role.value}|${type.value?.name}|${tests.value}`, () => {
    const [first = "", ...others] = place.value;
    let files = others.length > 0 ? tree.setOf(place.value.flatMap((path) => tree.filesAt(path))) : tree.under(first);
    if (role.value) files = intersect(files, tree.withWord(role.value));
    if (type.value) files = intersect(files, tree.withExtensions(type.value.extensions));
    if (tests.value !== "with tests")
      files = intersect(files, tests.value === "only tests" ? tree.tests : complement(tree.tests));
    return { files, size: tree.sizeOf(files), coverages: new WeakMap() };
  });
}

const ANCHORED = (["text", "heading", "example", "section", "document"] as const).map((level) => ({
  level,
  names: [`holds the files that its ${level} names`, `holds the users of the names in its ${level}`].map(
    (name) => [name, `${name}, and little else`] as const,
  ),
}));

/** How well a set fits: its size, and how much more of the mentioned files it holds than one of that size would by chance. */
function fitFeatures(
  { files, size, coverages }: Selection,
  { levels }: Evidence,
  { isNote, isGuide }: Profile,
  tree: Tree,
): Features {
  const share = size / (countShared(tree.sources, tree.sources) + 1);
  const narrowness = -Math.log10(Math.max(share, 1e-3));
  const features: Features = {
    "is narrow": narrowness,
    "is very narrow": (narrowness * narrowness) / 3,
    "is narrow, for a note": narrowness * isNote,
    "is narrow, in a guide": narrowness * isGuide,
  };
  for (const { level, names } of ANCHORED) {
    const clues = levels[level];
    if (clues.named.length + clues.users.length === 0) continue;
    const held = getOrAdd(coverages, clues, (): [number, number] => [
      coverage(clues.named, files),
      coverage(clues.users, files),
    ]);
    for (const [at, [plain, lifted]] of names.entries()) {
      if ((at === 0 ? clues.named : clues.users).length === 0) continue;
      features[plain] = held[at];
      features[lifted] = (held[at] ?? 0) * narrowness;
    }
  }
  return features;
}
