// How well a set of files fits a passage, apart from how the set was put together.
import { getOrAdd } from "../common/collections.js";
import type { KindEstimate } from "../extraction/kind.js";
import type { Features } from "../learning/linear.js";
import { measureCoverage } from "./anchors.js";
import type { Estimate } from "./estimate.js";
import type { Clues } from "./evidence.js";
import type { Selection } from "./selection.js";

/** The mean breadth of the labelled passages, on which the feature is centred. */
const USUAL_BREADTH = 0.4;

export const centreBreadth = (breadth: number) => 3 * (breadth - USUAL_BREADTH);

/** Wide sets go with a guide's general rules, and narrow ones with notes. */
export function collectSizeFeatures(
  { narrowness }: Selection,
  { odds, governing, breadth, sectionBreadth, documentBreadth }: Estimate,
  kind: KindEstimate,
): Features {
  const isWide = narrowness < 0.45;
  return {
    "is narrow": narrowness,
    "is very narrow": (narrowness * narrowness) / 3,
    "is narrow, for a note": (narrowness * odds.note) / governing,
    "is narrow, in a guide": narrowness * kind.probabilities.guide,
    "is narrow, for a general passage": narrowness * centreBreadth(breadth),
    "is narrow, in a general section": narrowness * centreBreadth(sectionBreadth),
    "is narrow, in a general document": narrowness * centreBreadth(documentBreadth),
    "is wide": isWide,
    "is very wide": narrowness < 0.2,
    "is wide, for a general passage": isWide && centreBreadth(breadth),
    "is wide, in a general section": isWide && centreBreadth(sectionBreadth),
    "is wide, in a general document": isWide && centreBreadth(documentBreadth),
  };
}

const ANCHORED_LEVELS = ["text", "heading", "example", "section", "document"] as const;

/** Passages of one section share most levels, and so these. */
const known = new WeakMap<Clues, WeakMap<Selection, Features>>();

/** How much of the files that each level mentions a set holds, and how much more than one of its size would by chance. */
export function collectAnchorFeatures(selection: Selection, { evidence: { levels } }: Estimate): Features[] {
  return ANCHORED_LEVELS.filter((level) => levels[level].named.length + levels[level].users.length > 0).map((level) => {
    const clues = levels[level];
    return getOrAdd(
      getOrAdd(known, clues, () => new WeakMap()),
      selection,
      () => {
        const features: Features = {};
        for (const [name, anchors] of [
          [`holds the files that its ${level} names`, clues.named],
          [`holds the users of the names in its ${level}`, clues.users],
        ] as const) {
          const held = measureCoverage(anchors, selection.files);
          if (held === 0) continue;
          features[name] = held;
          features[`${name}, and little else`] = held * selection.narrowness;
          // One mention may be a mere example, whereas ten that agree are strong evidence.
          features[`${name}, which are many, and little else`] =
            (held * selection.narrowness * anchors.length) / (anchors.length + 4);
        }
        return features;
      },
    );
  });
}
