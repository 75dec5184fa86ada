import type { Code, List, ListItem, Paragraph } from "../../documents/model.js";
import { introduces, reverses } from "../lead-in.js";
import { findTopics } from "../topics.js";
import { commandLines } from "./commands.js";
import { isTree } from "./folder-trees.js";
import { announcesAsides, describesBehaviour } from "./lead-ins.js";
import { forbids, hasCue, hasVerb, type Prose, type ProseReader, prescribes, type Sentence } from "./prose.js";
import { needsSample } from "./sample.js";
import type { Unit } from "./unit.js";

/** A last word that leaves a sentence for its list to finish. */
const UNFINISHED =
  / (?:if|when|to|be|from|with|by|in|on|the|an?|any|you|we|it|and|or|par|avec|dans|sur|les?|la|des|une?|vous|nous|tu|for|of|that|must|should|are|is|[a-z]+ing|si|que|de|à|pour|être|doit|doivent|sont)$/i;
/** "…whenever you", "…sauf si :": the list gives the conditions, and the sentence says nothing without them. */
export const OPEN_CONDITION =
  / (?:if|when|whenever|unless|(?:each|every|any) time|si|quand|lorsque|(?:dès|fois) que)(?: (?:you|we|it|they|vous|nous|tu|on|l['’]on))? ?:?$/i;
const MAX_LIST_LINES = 60;
const MAX_FOLDED = 420;
const MAX_INLINE_CODE = 110;
const MAX_QUOTED_CODE = 400;

/** Joins to a paragraph the list or the line of code that finishes it. Returns whether it took the next block. */
export function complete(unit: Unit, paragraph: Paragraph, read: ProseReader): boolean {
  const [next] = unit.following;
  const runsIntoList =
    next?.kind === "list" &&
    !/[.!?]$/.test(paragraph.text) &&
    unit.prose.length > 3 &&
    (UNFINISHED.test(paragraph.text.slice(-20)) || OPEN_CONDITION.test(paragraph.text.slice(-30)));
  const isOpen = runsIntoList || /(?::|…|\.\.\.)$/.test(paragraph.text.slice(-3));
  if (next?.kind === "code" && isOpen && isOneLine(next)) {
    unit.code = { ...next, text: commandLines(next).join("") };
    unit.lines = [unit.lines[0], next.lines[1]];
    unit.following = unit.following.slice(1);
    return true;
  }
  if (next?.kind === "list" && (isOpen || introduces(paragraph))) {
    unit.opensList = isOpen || (unit.shape === "paragraph" && !unit.prose.sentences.some(prescribes));
    if (next.lines[1] - next.lines[0] > MAX_LIST_LINES || reverses(paragraph.text)) return false;
    if (unit.prose.sentences.slice(-1).some((last) => announcesAsides(last) || describesBehaviour(last))) return false;
    if (isEnumeration(next, unit.prose, isOpen, read)) Object.assign(unit, withParts(unit, next, read));
    else if (isOpen) unit.list = next;
    return unit.parts !== undefined;
  }
  // A sample is part of the passage, and stays among what follows so that it is the detail.
  if (next?.kind === "code" && needsSample(unit.prose) && isSample(next)) unit.lines = [unit.lines[0], next.lines[1]];
  unit.opensList = isOpen && next?.kind === "table";
  return false;
}

/** A lead-in and its list as one unit. */
export function withParts(unit: Unit, list: List, read: ProseReader): Unit {
  return {
    ...unit,
    lines: [unit.lines[0], list.lines[1]],
    parts: list.items.map((item) => read(flatten(item))),
    opensList: false,
    following: unit.following.slice(1),
  };
}

function isSample(code: Code): boolean {
  return code.text.length <= MAX_QUOTED_CODE && !isTree(code);
}

function isOneLine(code: Code): boolean {
  const [line, another] = commandLines(code);
  return line !== undefined && another === undefined && line.length <= MAX_INLINE_CODE && !line.includes("`");
}

/** Whether a list is the end of its lead-in's sentence, rather than statements that each stand alone. */
function isEnumeration(list: List, leadIn: Prose, isOpen: boolean, read: ProseReader): boolean {
  const last = leadIn.sentences.at(-1);
  if (!last) return false;
  const heads = list.items.map((item) => read(readItemHead(item)));
  const standing = heads.filter((head) => head.sentences.some(prescribes) || hasCue(head, "trap", "limit")).length;
  const size = list.items.reduce((sum, item) => sum + flatten(item).length, 0);
  const isSentence = prescribes(last) || last.words.length > 5 || UNFINISHED.test(leadIn.text.slice(-20));
  const words = heads.reduce((sum, { length }) => sum + length, 0) / heads.length;
  const continues = isOpen && isSentence && !forbids(last) && heads.every(({ text }) => /^[a-zà-ÿ]/.test(text));
  if (OPEN_CONDITION.test(leadIn.text.slice(-30)) && size <= 2 * MAX_FOLDED) return true;
  if (continues && size <= MAX_FOLDED) return true;
  // Under a label, items without a verb are the label's values.
  const areValues = words <= 3 || (heads.length > 1 && !heads.some(isClause) && !announcesFacts(last));
  if (!isOpen || !isSentence) return standing === 0 && areValues && size <= MAX_FOLDED;
  if (standing * 2 >= heads.length) return false;
  return size <= MAX_FOLDED || words <= 5 || (prescribes(last) && !last.cues.has("forward") && size <= 2 * MAX_FOLDED);
}

function isClause({ sentences, language }: Prose): boolean {
  return sentences.length > 1 || sentences.some((sentence) => hasVerb(sentence, language));
}

function announcesFacts({ text }: Sentence): boolean {
  const topics = findTopics(text);
  return topics.has("rules") || topics.has("traps") || topics.has("limits") || topics.has("choices");
}

export function readItemHead({ blocks: [first] }: ListItem): string {
  return first?.kind === "paragraph" ? first.text : "";
}

/** An item on one line, with what is nested in it in brackets. */
function flatten({ blocks }: ListItem): string {
  const texts = blocks.map((block) => {
    if (block.kind === "list") return `(${block.items.map(flatten).join("; ")})`;
    return block.kind === "paragraph" ? block.text.replace(/ ?[:;,.]$/, "") : "";
  });
  return texts.filter(Boolean).join(" ");
}
