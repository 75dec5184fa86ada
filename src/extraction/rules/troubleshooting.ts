import type { Block } from "../../documents/model.js";
import { findLastStartingBy, getFirstLine, type Section } from "../sections.js";
import { findTopics } from "../topics.js";
import { prefixLabel, tidy, trimPunctuation } from "../wording.js";
import { formatCode } from "./commands.js";
import { buildDetail, render } from "./detail.js";
import type { Draft } from "./draft.js";
import { type ProseReader, prescribes, type Sentence } from "./prose.js";
import { findSubjectHeadings, type SectionContext } from "./section-context.js";
import { namesAction } from "./steps.js";

const MAX_ENTRY_LINES = 60;
const LABEL_LENGTH = 30;
const PARTS = ["symptom", "cause", "remedy"] as const;

/**
 * Troubleshooting entries: a heading that names a symptom, and the remedy under it, make one pitfall. When the remedy
 * is a procedure of several steps, the pitfall stops before it.
 */
export function extractTroubleshooting(contexts: SectionContext[], found: Draft[], read: ProseReader): Draft[] {
  const procedures = found.filter(({ steps = [] }) => steps.length > 1);
  const drafts: Draft[] = [];
  for (const context of contexts) {
    const { section } = context;
    if (!section.heading || section.lines[0] <= (drafts.at(-1)?.lines[1] ?? 0) || !isEntry(context, read)) continue;
    const procedure = procedures[findLastStartingBy(procedures, section.lines[1], getFirstLine)];
    const end = procedure && procedure.lines[1] >= section.lines[0] ? procedure.lines[0] : Infinity;
    const blocks = [section, ...section.children]
      .flatMap(({ heading, blocks }) => (heading && heading !== section.heading ? [heading, ...blocks] : blocks))
      .filter(({ lines }) => lines[0] < end);
    const remedy = readRemedy(blocks, read);
    if (!remedy) continue;
    drafts.push({
      type: "pitfall",
      lines: [section.lines[0], blocks.at(-1)?.lines[1] ?? section.lines[1]],
      statement: prefixLabel(
        findSubjectHeadings(context, 2)
          .map(({ name }) => name)
          .join(" — "),
        remedy,
        read(remedy).language,
      ),
      detail: buildDetail([
        ...blocks.map((block) => render([block])).filter((text) => !remedy.includes(text)),
        ...(end < Infinity ? (procedure?.steps ?? []) : []),
      ]),
      confidence: 0.85,
    });
  }
  return drafts;
}

function isEntry(context: SectionContext, read: ProseReader): boolean {
  const { section, role, topics, parent, genre } = context;
  if (genre === "record" || section.lines[1] - section.lines[0] > MAX_ENTRY_LINES || isPart(section)) return false;
  if (!section.children.every((child) => isPart(child) && child.children.length === 0)) return false;
  const isLabelled =
    section.children.some(({ heading }) => heading && isRemedyLabel(heading)) ||
    section.blocks.filter(isRemedyLabel).length === 1;
  const isAboutTrouble = role === "troubleshooting" || role === "traps";
  if (isLabelled)
    return (
      isAboutTrouble ||
      topics.has("symptom") ||
      section.blocks.some((block) => isLabel(block, "symptom") || isLabel(block, "cause")) ||
      genre === "runbook"
    );

  const isAsked = parent?.topics.has("questions") && topics.has("questions");
  const isSymptom = topics.has("symptom") && !topics.has("rules") && !read(context.name).sentences.some(prescribes);
  if (isAsked || (isSymptom && (parent?.topics.has("questions") || genre === "runbook"))) {
    const helps = section.blocks.some(
      (block) => block.kind === "paragraph" && read(block.text).sentences.some(prescribes),
    );
    if (helps && section.children.length === 0) return true;
  }
  if (!isAboutTrouble || parent?.role !== role || topics.has(role) || section.children.length > 0) return false;
  if (topics.has("symptom")) return true;
  const isCatalogue = section.blocks.every(({ kind }) => kind === "list" || kind === "table");
  return !isCatalogue && !topics.has("howTo") && !namesAction(context, read) && context.contentWords.length > 0;
}

function isPart({ heading }: Section): boolean {
  const topics = findTopics(heading?.text ?? "");
  return (
    PARTS.some((part) => topics.has(part)) &&
    (heading?.text.split(" ").length ?? 0) <= 2 &&
    !/\d/.test(heading?.text ?? "")
  );
}

/** Whether a block opens with the name of a part, as in "Cause: …" or "Fix". */
function isLabel(block: Block, part: (typeof PARTS)[number]): boolean {
  if (block.kind === "list")
    return block.items.some(({ blocks: [first] }) => first?.kind === "paragraph" && isLabel(first, part));
  if (block.kind !== "paragraph" && block.kind !== "heading") return false;
  const colon = block.text.slice(0, LABEL_LENGTH).indexOf(":");
  return (
    (colon > 0 || block.text.length < LABEL_LENGTH) &&
    findTopics(colon > 0 ? block.text.slice(0, colon) : block.text).has(part)
  );
}

function isRemedyLabel(block: Block): boolean {
  return isLabel(block, "remedy");
}

/** The first sentences that say what to do, after the one that gives the cause if there is room. */
function readRemedy(blocks: Block[], read: ProseReader): string {
  const flat = blocks.flatMap(unnest);
  const label = flat.findIndex(isRemedyLabel);
  const told = flat
    .flatMap((block, index) => {
      if (block.kind !== "paragraph") return [];
      const next = flat[index + 1];
      return read(block.text).sentences.map((sentence, position, all) => {
        const code =
          position === all.length - 1 && next?.kind === "code" && next.text.length < 140 ? formatCode(next) : "";
        const text = tidy(sentence.text);
        if (/^`[^`]/.test(code)) return { sentence, index, text: `${text} ${code}` };
        // The code that doesn't fit is in the detail.
        const isCut = position === all.length - 1 && next?.kind === "code" && text.endsWith(":");
        return { sentence, index, text: isCut ? `${trimPunctuation(text)} […].` : text };
      });
    })
    .filter(({ sentence, text }) => (sentence.words.length > 2 || text.includes("`")) && !sentence.cues.has("pointer"));

  const helps = (sentence: Sentence) =>
    prescribes(sentence) || sentence.cues.has("remedy") || sentence.cues.has("instruction");
  const start = Math.max(
    0,
    told.findIndex(({ sentence, index }) => (label >= 0 ? index >= label : helps(sentence))),
  );
  let remedy = "";
  for (const { text } of told.slice(start > 0 && (told[start - 1]?.text.length ?? 0) < 200 ? start - 1 : start)) {
    if (remedy.length > 0 && remedy.length + text.length > (remedy.includes(told[start]?.text ?? "") ? 300 : 440))
      break;
    remedy += `${/[.!?:]$/.test(text) ? text : `${trimPunctuation(text)}.`} `;
  }
  return remedy.trim().replace(/ ?:$/, ".");
}

function unnest(block: Block): Block[] {
  if (block.kind === "list") return block.items.flatMap(({ blocks }) => blocks.flatMap(unnest));
  return block.kind === "callout" ? block.blocks.flatMap(unnest) : [block];
}
