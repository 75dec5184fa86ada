import type { KindEstimate } from "../extraction/kind.js";
import type { Features } from "../learning/linear.js";
import type { FileSet } from "../outline/file-set.js";
import type { Estimate } from "./estimate.js";
import { proposePlaces, proposeRoles, proposeTestStands, proposeTypes } from "./facets.js";
import { centreBreadth, collectAnchorFeatures, collectSizeFeatures } from "./fit-features.js";
import { type Facets, select } from "./selection.js";

/** A set of files that a passage might be about. */
export interface Candidate extends Facets {
  /** In groups, most of which other candidates share. */
  features: Features[];
  /** Known only with a tree. */
  files?: FileSet;
}

/** A role is tried only in the first places and types, which are the likeliest: the rest would treble the work for nothing. */
const PLACES_WITH_ROLES = 3;
const TYPES_WITH_ROLES = 3;
/** A role that matches nearly all the files of its place, such as the product's own name, is ignored. */
const MAX_ROLE_SHARE = 0.8;

export function listCandidates(estimate: Estimate, kind: KindEstimate): Candidate[] {
  const { tree } = estimate.evidence;
  return [...combineFacets(estimate)].flatMap((facets) => {
    const { place, role, type, tests } = facets;
    const features = [place.features, role.features, type.features, tests.features];
    if (!tree) return { ...facets, features: [...features, collectNarrowingFeatures(facets, estimate)] };

    const selection = select(facets, tree);
    const withoutRole = role.value && select({ ...facets, role: { value: undefined, features: {} } }, tree);
    if (selection.size === 0 || (withoutRole && selection.size > MAX_ROLE_SHARE * withoutRole.size)) return [];
    features.push(collectSizeFeatures(selection, estimate, kind), ...collectAnchorFeatures(selection, estimate));
    return { ...facets, features, files: selection.files };
  });
}

function* combineFacets({ passage, evidence, breadth }: Estimate): Generator<Facets> {
  const roles = proposeRoles(evidence);
  const types = proposeTypes(evidence, passage);
  const stands = proposeTestStands(evidence, passage.statement);
  const typesWithRoles = types
    .slice(evidence.tree && types.length > 1 ? 1 : 0, TYPES_WITH_ROLES)
    .filter(({ value }) => !value?.globs);
  for (const { value, features } of roles)
    features["has a role, for a general passage"] = value !== undefined && centreBreadth(breadth);
  let withRoles = 0;

  for (const place of proposePlaces(evidence)) {
    const isFiles = place.features["place: is files"];
    const takesRoles = !isFiles && place.value.length === 1 && withRoles++ < PLACES_WITH_ROLES;
    for (const role of takesRoles ? roles : roles.slice(0, 1)) {
      for (const type of isFiles ? types.slice(0, 1) : role.value ? typesWithRoles : types) {
        for (const tests of isFiles || type.value?.globs ? stands.slice(0, 1) : stands)
          yield { place, role, type, tests };
      }
    }
  }
}

function collectNarrowingFeatures(
  { place, role, type, tests }: Facets,
  { odds, governing, breadth }: Estimate,
): Features {
  const narrowing = [
    place.value[0] && "place",
    role.value && "role",
    type.value && "type",
    tests.value === "only tests" && "tests",
  ].filter(Boolean);
  return {
    [`narrowed by: ${narrowing.join(", ") || "nothing"}`]: true,
    "is narrowed, for a note": (narrowing.length * odds.note) / governing,
    "is narrowed, for a general passage": narrowing.length * centreBreadth(breadth),
  };
}
