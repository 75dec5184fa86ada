import { addFlags, addWords, type Features } from "../../learning/linear.js";
import { CODE } from "../cues/words.js";
import { reverses } from "../lead-in.js";
import { splitIntoStems, stem } from "../stems.js";
import { findTopics, isContentWord } from "../topics.js";
import { findAntecedent } from "./antecedent.js";
import { announcesAsides, describesBehaviour } from "./lead-ins.js";
import { forbids, hasCue, namesProduct, prescribes, refersBack, type Sentence, statesRule } from "./prose.js";
import { isContrast } from "./sample.js";
import { isRuleBook, type SectionContext } from "./section-context.js";
import { isNumbered } from "./steps.js";
import { listOwnSentences, scoreSentence } from "./strength.js";
import type { Unit } from "./unit.js";

const WARNINGS = new Set(["warning", "caution", "danger", "important", "attention", "error", "avertissement"]);
const CODE_NAME = /^`?[\w.$:]+(?:\(.*\)|_[a-z]+|\.\w+\.\w+)`?$/;

export function isWarning({ callout, prose }: Unit): boolean {
  return WARNINGS.has(callout ?? "") || /^(?:[⚠🚨❗]|:warning:)/u.test(prose.text);
}

/** The features of a paragraph, item or row, for the models of fact and of type. */
export function collectUnitFeatures(unit: Unit): Features {
  const features: Features = {
    ...collectWordingFeatures(unit),
    ...collectFormFeatures(unit),
    ...collectSectionFeatures(unit.context),
  };
  const leadIn = unit.leadIns.at(-1)?.sentences.at(-1);
  if (!leadIn) return features;

  addFlags(features, "lead-in shows", leadIn.cues);
  if (leadIn.words.length <= 8) addFlags(features, "lead-in is about", findTopics(leadIn.text));
  features["has a lead-in"] = true;
  features["lead-in forbids what follows"] = unit.leadIns.some(({ text }) => reverses(text));
  features["lead-in gives an order"] = prescribes(leadIn);
  features["lead-in tells what a program does"] = describesBehaviour(leadIn);
  features["lead-in announces options or reasons"] = announcesAsides(leadIn);
  return features;
}

function collectWordingFeatures(unit: Unit): Features {
  const sentences = listOwnSentences(unit);
  const [first] = sentences;
  const parts = unit.parts?.flatMap((part) => part.sentences) ?? [];
  const words = sentences.flatMap((sentence) => sentence.words);
  const strongest = sentences.reduce((best, sentence) => Math.max(best, scoreSentence(sentence)), -3);
  const features: Features = {
    "reads as a rule": strongest / 2,
    "lays down a rule": sentences.some(statesRule),
    "gives an order": sentences.some(prescribes),
    "forbids something": sentences.some(forbids),
    "its items give orders": parts.some(prescribes),
    "names code": words.includes(CODE),
    "names a product": namesProduct(unit.prose.text),
    "says where something goes": sentences.some(placesSomething),
    "is a question": sentences.every(({ text }) => text.endsWith("?")),
    "is very short": words.length < 6,
    "is long": Math.log10(1 + words.length) - 1,
    "leans on what came before": refersBack(first),
    "has lost its subject": unit.leadIns.length === 0 && refersBack(first) && !findAntecedent(unit, sentences),
    "ends on a colon": unit.prose.text.endsWith(":"),
    "ends as a sentence does": /[.!]$/.test(unit.prose.text),
    "starts in lower case": /^[a-zà-ÿ(….]/.test(unit.prose.text),
    "is marked right or wrong": /^[❌✅✔✗✘🚫⛔]/u.test(unit.prose.text),
    "is a numbered step": isNumbered(unit.prose),
  };
  addFlags(
    features,
    "shows",
    sentences.flatMap(({ cues, mood }) => [...cues, ...(mood ? [`${mood} order`] : [])]),
  );
  addFlags(features, "first sentence shows", first?.cues ?? []);
  addWords(features, "word", words.filter((word) => word.length > 1).map(stem), 1.5);
  return features;
}

function collectFormFeatures(unit: Unit): Features {
  const { shape, following, context, leadIns } = unit;
  return {
    [`shape: ${shape}`]: true,
    "is a warning": isWarning(unit),
    "is in a call-out": unit.callout !== undefined,
    "its column announces rules": unit.announced,
    "is listed among rules": shape !== "paragraph" && isRuleBook(context),
    "its neighbours give orders": unit.peers,
    "is in a numbered list": unit.isOrdered,
    "is in a list of names": unit.isCatalogue,
    "describes a named function": CODE_NAME.test(context.name) || leadIns.some(({ text }) => CODE_NAME.test(text)),
    "ends with its list": unit.parts !== undefined,
    "ends with its code": unit.code !== undefined,
    "introduces a list": unit.opensList,
    "comes before a sample": following[0]?.kind === "code",
    "comes before a good and a bad example": following.slice(0, 2).some(isContrast),
    "stands under a rule as a heading": unit.underRule,
    "is a caption": unit.isCaption,
    "opens its section": unit.lines[0] === context.section.blocks[0]?.lines[0],
    "presents the document": shape === "paragraph" && !context.parent?.parent && context.section.children.length > 0,
  };
}

export function collectSectionFeatures(context: SectionContext): Features {
  const { role, genre, topics, reversedBy, name } = context;
  const features: Features = {
    [`section: ${role ?? "plain"}`]: true,
    [`document: ${genre}`]: true,
    [`record's section: ${role ?? "plain"}`]: genre === "record",
    "heading forbids what follows": reversedBy !== undefined,
  };
  addFlags(features, "heading is about", topics);
  addFlags(features, "outer heading is about", context.parent?.topics ?? []);
  addWords(features, "heading", splitIntoStems(name).filter(isContentWord), 0.7);
  return features;
}

/** "Handlers live in `api/`", "The service is built on Flask": a plain verb, with the folder or the product named. */
function placesSomething({ text, cues }: Sentence): boolean {
  return (
    (cues.has("arrangement") && /`[^` ]*[/.][^` ]*`|\w\/(?:\s|$)/.test(text)) ||
    (cues.has("adoption") && namesProduct(text))
  );
}

/** "Follow the rules below." */
const MAX_POINTER_WORDS = 5;

/** A label, a date, a link, a caption or an aside, which is never a fact. */
export function isLabelOrLink(unit: Unit): boolean {
  const { prose, parts, code, shape, leadIns, context } = unit;
  if (listOwnSentences(unit).length === 0 || prose.length === 0) return true;
  if (shape === "item" && context.role === "choices") return false;
  if (unit.isLink || /^(?:good|neutral|bon|bien), (?:because|parce|car)/i.test(prose.text)) return true;
  if (parts || code) return false;
  if (/^\([^()]*\)\.?$/.test(prose.text) && !prose.sentences.some(statesRule)) return true;
  if (unit.isCaption && !prose.sentences.some(forbids) && !hasCue(prose, "obligation")) return true;
  if (shape === "paragraph" && prose.length <= MAX_POINTER_WORDS && hasCue(prose, "forward")) return true;
  if (shape === "paragraph") return prose.length < (prose.sentences.some(prescribes) ? 2 : 4);
  return prose.length < 2 && !context.reversedBy && !leadIns.some(({ text }) => reverses(text));
}
