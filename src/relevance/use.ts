import { sum } from "../common/collections.js";
import type { Document } from "../documents/model.js";
import type { KindEstimate } from "../extraction/kind.js";
import { forbids, getProseReader, statesRule } from "../extraction/rules/prose.js";
import { splitIntoStems, splitNameIntoStems, stem } from "../extraction/stems.js";
import { findTopics, isContentWord } from "../extraction/topics.js";
import type { Passage } from "../facts/passage.js";
import { DOCUMENT_KINDS, FACT_USES } from "../facts/vocabulary.js";
import { addFlags, addWords, type Features, logit } from "../learning/linear.js";
import type { Tree } from "../outline/tree.js";
import type { Clues, Evidence } from "./evidence.js";
import { isUsualRole } from "./vocabulary.js";

/** `none` is a passage that was wrongly extracted as a fact. */
export const USE_CLASSES = [...FACT_USES, "none"] as const;
export type UseOdds = Record<(typeof USE_CLASSES)[number], number>;

const SHELL =
  /`(?:\w*\n)?(?:\$ )?(?:npm|npx|yarn|pnpm|make|git|gh|docker|cargo|go|\.\/\w+|bundle|bin\/\w+|poetry|pip|mvn|dotnet|kubectl|curl|sudo|cd) /;

const PROCESS =
  /\b(?:commits?|branch(?:es?)?|pull requests?|merge requests?|PRs?|MRs?|rebase|squash|reviews?|reviewers?|revues?|relecture)\b/i;

/** Words of a page about reviews or teamwork. Its advice on "comments" or "style" is for people, not for code. */
const TEAMWORK =
  "review reviewer reviewing revue relecture relecteur author auteur maintainer mainteneur contributor contributeur pr pull merge feedback team equipe people conversation discussion meeting".split(
    " ",
  );

function measureTeamwork({ words, wordCount }: Clues): number {
  return 3 * Math.sqrt(sum(TEAMWORK, (word) => words.get(word) ?? 0) / (wordCount + 10));
}

/** The features for the model of a passage's use. */
export function collectUseFeatures(
  passage: Passage,
  document: Document,
  kind: KindEstimate,
  evidence: Evidence,
): Features {
  const { statement, quote, headings, type, confidence } = passage;
  const { levels, home, tree } = evidence;
  const { sentences } = getProseReader(document)(statement);
  const anchored = ({ named, users }: Clues) => Math.log10(1 + named.length + users.length);
  const features: Features = {
    bias: true,
    [`type: ${type}`]: true,
    "is likely a fact": logit(confidence) / 2,
    "lays down a rule": sentences.some(statesRule),
    "forbids something": sentences.some(forbids),
    "is a list item": /^(?:[-*+]|\d+[.)]) /.test(quote),
    "is a table row": quote.startsWith("|"),
    "is long": Math.log10(1 + quote.length / 100),
    "runs a command": SHELL.test(quote),
    "speaks of commits, branches or reviews": PROCESS.test(statement),
    "is a fragment": !/[.!?:`)]$/.test(statement) || statement.length < 30,
    "names an identifier": levels.text.names.length > 0,
    "names a path": levels.text.paths.length > 0,
    "has a sample of code": [...levels.example.types.keys()].some(({ group }) => group === "language"),
    "is in an agent's rule file": document.agentRules !== undefined,
    "its document sits beside code": home !== "",
    "its document is at the root": !document.path.includes("/"),
    "its document is deep in folders": document.path.split("/").length / 4,
    "its statement is long": Math.log10(1 + statement.length / 80),
  };
  for (const name of DOCUMENT_KINDS) features[`document reads as: ${name}`] = 2 * kind.probabilities[name];
  for (const level of ["text", "title", "section", "document"] as const)
    features[`its ${level} is about teamwork`] = measureTeamwork(levels[level]);
  for (const level of tree ? (["text", "section", "document"] as const) : []) {
    features[`its ${level} names code that exists`] = anchored(levels[level]);
    features[`its ${level} names code that doesn't exist`] = 2 * levels[level].missing;
  }
  features["has no tree to look at"] = !tree;
  if (tree) addTreeWords(features, levels, tree);

  const [nearest = "", ...outer] = headings.toReversed();
  addFlags(
    features,
    "shows",
    sentences.flatMap(({ cues, mood }) => [...cues, ...(mood ? [`${mood} order`] : [])]),
  );
  addFlags(features, "heading is about", findTopics(nearest));
  addFlags(
    features,
    "outer heading is about",
    outer.flatMap((heading) => [...findTopics(heading)]),
  );
  addWords(
    features,
    "word",
    sentences.flatMap(({ words }) => words.filter((word) => word.length > 1).map(stem)),
    2.5,
  );
  addWords(features, "heading", splitIntoStems(nearest).filter(isContentWord), 1.2);
  addWords(
    features,
    "outer heading",
    [...outer.flatMap(splitIntoStems), ...splitNameIntoStems(document.path)].filter(isContentWord),
    1.2,
  );
  addWords(features, "section", [...levels.section.words.keys()].slice(0, 150).map(stem), 2);
  return features;
}

/** A rule for all the code seldom uses the words of the tree's paths. */
function addTreeWords(features: Features, levels: Evidence["levels"], tree: Tree): void {
  for (const level of ["text", "heading", "title", "section"] as const) {
    const { words } = levels[level];
    const inTree = [...words.keys()].filter((word) => tree.words.has(word));
    const roles = inTree.filter(isUsualRole).length;
    features[`its ${level} speaks of roles`] = (2 * roles) / (words.size + 1);
    features[`its ${level} uses the tree's own words`] = (2 * (inTree.length - roles)) / (words.size + 1);
  }
}
