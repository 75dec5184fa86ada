import { tally } from "../common/collections.js";
import type { Document } from "../documents/model.js";
import { DOCUMENT_KINDS, type DocumentKind, isSetAside, SET_ASIDE_KINDS } from "../facts/vocabulary.js";
import { addFlags, addWords, classify, type Features, listContributions, pickLikeliest } from "../learning/linear.js";
import { loadWeights } from "../learning/weights.js";
import { readDecisionRecord } from "./records.js";
import { getProseReader, type Prose, statesRule } from "./rules/prose.js";
import { listLeafBlocks } from "./sections.js";
import { splitIntoStems, splitNameIntoStems, stem } from "./stems.js";
import { findPathTopics, findTopics, isContentWord } from "./topics.js";

export interface KindEstimate {
  kind: DocumentKind;
  reason: string;
  probabilities: Record<DocumentKind, number>;
}

/** The start of a document tells its kind as well as the whole. */
const SAMPLED_PARAGRAPHS = 80;
/** A wrong kind hides a guide's rules, or loses them if it is `foreign`, so these need more than a 50% probability. */
const SET_ASIDE_FROM = 0.7;
const FOREIGN_FROM = 0.75;
/** Below this length the kind is hard to estimate, and a wrong one adds few lines to a page. */
const SHORT_TEXT = { length: 600, setAsideFrom: 0.97 };
/** These are often published within a manual. */
const CONTRIBUTOR_GUIDE = /(?:contributing|coding[-_ ]?(?:style|standard|convention|guideline)|code[-_ ]?style)[^/]*$/i;
const FOR_DEVELOPERS = DOCUMENT_KINDS.filter((kind) => !isSetAside(kind));

export function estimateKind(document: Document, weights = loadWeights()): KindEstimate {
  const features = collectKindFeatures(document);
  const probabilities = classify(weights.kind, features, DOCUMENT_KINDS);
  if (readDecisionRecord(document)) return { kind: "record", reason: "it has a decision record's form", probabilities };

  const isForContributors = document.agentRules || CONTRIBUTOR_GUIDE.test(document.path);
  const setAside = isForContributors ? 0 : SET_ASIDE_KINDS.reduce((sum, kind) => sum + probabilities[kind], 0);
  const threshold = document.text.length < SHORT_TEXT.length ? SHORT_TEXT.setAsideFrom : SET_ASIDE_FROM;
  const kinds = setAside < threshold ? FOR_DEVELOPERS : SET_ASIDE_KINDS;
  const kind = pickLikeliest(
    probabilities,
    kinds.filter((name) => name !== "foreign" || probabilities.foreign >= FOREIGN_FROM),
  );
  const signs = listContributions(weights.kind, features, DOCUMENT_KINDS.indexOf(kind)).slice(0, 3);
  return { kind, reason: signs.map(([name]) => name).join("; "), probabilities };
}

export function declareKind(kind: DocumentKind, reason: string): KindEstimate {
  const probabilities = Object.fromEntries(DOCUMENT_KINDS.map((name) => [name, Number(name === kind)]));
  return { kind, reason, probabilities: probabilities as KindEstimate["probabilities"] };
}

export function collectKindFeatures(document: Document): Features {
  const read = getProseReader(document);
  const { path, title, frontMatter, text } = document;
  const folders = path.replace(/\.\w+$/, "").split("/");
  const name = folders.pop() ?? "";
  const blocks = listLeafBlocks(document.blocks);
  const headings = blocks.flatMap((block) => (block.kind === "heading" ? block.text : []));
  const paragraphs = blocks.filter((block) => block.kind === "paragraph").slice(0, SAMPLED_PARAGRAPHS);
  const prose = paragraphs.map((paragraph) => read(paragraph.text));
  const share = (count: number, total: number) => Math.sqrt(count / (total + 2));

  const features: Features = {
    bias: true,
    "is an agent's rule file": document.agentRules !== undefined,
    "has a decision record's form": readDecisionRecord(document) !== undefined,
    "is at the root": folders.length === 0,
    "is a README beside code":
      folders.length > 0 && /^readme$/i.test(name) && !/(?:^|\/)(?:docs?|site|website)\//i.test(path),
    "has a date or a version in its path": /\d{4}[-_]\d\d|\d\.\d/.test(path),
    "is nearly empty": prose.length < 3,
    "is long": Math.log10(1 + text.length / 1000) / 2,
    "lays down rules": 2 * share(prose.filter(({ sentences }) => sentences.some(statesRule)).length, prose.length),
    "names source files": 2 * share(paragraphs.filter(({ text }) => SOURCE_FILE.test(text)).length, prose.length),
    "has checklists": /^\s*[-*] \[[ x]\]/m.test(text),
  };
  addWords(features, "file name", splitNameIntoStems(name), 1.5);
  addWords(features, "folder", folders.flatMap(splitNameIntoStems), 2.5);
  addWords(features, "title", splitIntoStems(title).filter(isContentWord));
  addWords(features, "heading", headings.flatMap(splitIntoStems).filter(isContentWord), 1.5);
  addWords(features, "text", prose.flatMap(listContentStems), 3);
  addWords(features, "front matter", Object.keys(frontMatter));
  addFlags(
    features,
    "path is about",
    findPathTopics(path).flatMap((topics) => [...topics]),
  );
  addFlags(features, "title is about", findTopics(title));
  for (const [topic, count] of tally(headings.flatMap((heading) => [...findTopics(heading)])))
    features[`headings are about: ${topic}`] = share(count, headings.length);
  const sentences = prose.flatMap((paragraph) => paragraph.sentences);
  for (const [cue, count] of tally(
    sentences.flatMap(({ cues, mood }) => [...cues, ...(mood ? [`${mood} order`] : [])]),
  ))
    features[`sentences show: ${cue}`] = share(count, sentences.length);
  return features;
}

const SOURCE_FILE = /\w\.(?:tsx?|jsx?|vue|py|rb|go|java|kts?|cs|php|rs)\b|\bsrc\//;

function listContentStems({ sentences }: Prose): string[] {
  return sentences.flatMap(({ words }) => words.filter(isContentWord).map(stem));
}
