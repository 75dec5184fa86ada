import type { Block, Code, ListItem, Table } from "../../documents/model.js";
import { tokenize } from "../cues/words.js";
import { isContentWord } from "../topics.js";
import { tidy, trimPunctuation } from "../wording.js";
import { commandLines, formatCode, isShell, mentionsCommand } from "./commands.js";
import { forbids, hasCue, type Prose, type ProseReader } from "./prose.js";
import type { SectionContext } from "./section-context.js";
import { joinParts, transcribe, transcribeInline } from "./transcript.js";

const END_OF_GOAL =
  /, |: | (?=il (?:faut|suffit|vous)|(?:you|we) (?:can|need|must|should|will|have)|(?:simply|run|use) )/;
const STEP_MARK = /^(?:(?:step|[ée]tape) ?\d{1,2}\b[ .):–—-]*|\d{1,2} ?[/)°–-] |\d{1,2}\. |[a-h][.)] )/i;
const MAX_GOAL = 160;
const MAX_COMMANDS = 20;

/** Whether prose tells its reader to do something now, as a step does. */
export function isAction(prose: Prose): boolean {
  if (prose.sentences[0] && forbids(prose.sentences[0])) return false;
  return (
    prose.sentences.some(({ mood, cues }) => mood === "action" && !cues.has("pointer")) ||
    hasCue(prose, "instruction") ||
    describesSequence(prose) ||
    (hasCue(prose, "need", "purpose") && mentionsCommand(prose.text)) ||
    (hasCue(prose, "sequence") && (hasCue(prose, "obligation", "need") || prose.sentences.some(({ mood }) => mood)))
  );
}

/** "First we…. Then we…": several steps in one paragraph. */
export function describesSequence({ sentences }: Prose): boolean {
  return (
    sentences.filter(({ cues, mood }) => cues.has("sequence") && (mood || cues.has("habit") || cues.has("need")))
      .length > 1
  );
}

/** A step typed as a paragraph: "Step 2: …", "2/ …", "b) …". */
export function isNumbered({ text }: Prose): boolean {
  return STEP_MARK.test(text);
}

export function isStepTable({ header, rows }: Table): boolean {
  return rows.length > 1 && /^(?:steps?|[ée]tapes?|order|ordre)$/i.test(header[0]?.text ?? "");
}

export function namesAction({ name }: SectionContext, read: ProseReader): boolean {
  return read(name).sentences[0]?.mood === "action";
}

/** The goal that a lead-in names: "To publish a version", "Pour restaurer la base". */
export function findGoal({ sentences }: Prose): string | undefined {
  const sentence = sentences.findLast(({ cues }) => cues.has("purpose"));
  if (
    !sentence ||
    sentence.cues.has("backward") ||
    sentence.cues.has("pointer") ||
    sentence.cues.has("example") ||
    sentence.cues.has("mention")
  )
    return undefined;
  const goal = trimPunctuation(tidy(sentence.text).split(END_OF_GOAL, 1)[0] ?? "")
    .replace(/^If you (?:want|need|wish|would like) to /, "To ")
    .replace(/^Si (?:vous (?:souhaitez|voulez)|tu (?:souhaites|veux)) /, "Pour ");
  return goal.length <= MAX_GOAL && goal.split(" ").length > 2 && tokenize(goal).some(isContentWord) ? goal : undefined;
}

export function isActionItem({ blocks }: ListItem, read: ProseReader): boolean {
  const [first] = blocks;
  if (blocks.some(isShell)) return true;
  return (
    first?.kind === "paragraph" &&
    (isAction(read(first.text)) || (first.text.startsWith("`") && mentionsCommand(first.text)))
  );
}

export interface Step {
  text: string;
  /** The number that the document gives it. */
  number?: number;
}

const isNumberedBlock = (block: Block, read: ProseReader) =>
  block.kind === "list" ? block.start !== undefined : block.kind === "paragraph" && isNumbered(read(block.text));

/** Where the document's own numbering starts. Earlier blocks are not steps, or "step 6" would mean another one. */
export function findFirstNumbered(blocks: Block[], read: ProseReader): number {
  return blocks.findIndex((block) => isNumberedBlock(block, read) || (block.kind === "table" && isStepTable(block)));
}

export function readStepNumber(text: string): number | undefined {
  const digits = /^(?:(?:step|[ée]tape|phase|stage) ?)?(\d{1,3})(?!\.?\d)/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Steps are numbered by position, so the document's numbers are written out only where they differ. */
export function showNumbers(steps: Step[]): string[] {
  // A list that is cut by code blocks may be written "1." throughout.
  const isPlain = steps.every(({ number }, index) => number === index + 1) || steps.every(({ number }) => number === 1);
  const isSpelt = !isPlain && steps.every(({ number }) => number !== undefined);
  return steps.map(({ text, number }) => (isSpelt ? `${number}. ${text}` : text));
}

/** Blocks as steps: those that the document numbers; or else each item, and each paragraph with the code below it. */
export function readSteps(blocks: Block[], read: ProseReader): Step[] {
  const steps: Step[] = [];
  const isOnlyList = blocks.filter(({ kind }) => kind !== "paragraph").length === (endsOnItsCode(blocks) ? 2 : 1);
  const hasNumbers = findFirstNumbered(blocks, read) === 0;
  const isToldInParagraphs = hasNumbers && blocks[0]?.kind === "paragraph";
  const add = (text: string, number?: number) => steps.push({ text, number });
  const append = (block: Block) => {
    const last = steps.pop();
    add(joinParts(last?.text ?? "", transcribe([block])), last?.number);
  };

  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    if (block.kind === "table" && isStepTable(block)) {
      for (const { cells } of block.rows) {
        const texts = cells.map(transcribeInline).filter((text, column) => (column > 0 ? text : /\D/.test(text)));
        add(texts.join(" — "), readStepNumber(cells[0]?.text ?? ""));
      }
    } else if (hasNumbers && (!isNumberedBlock(block, read) || (isToldInParagraphs && block.kind === "list"))) {
      append(block);
    } else if (
      block.kind === "list" &&
      (isOnlyList || block.start !== undefined || block.items.some((item) => isActionItem(item, read)))
    ) {
      for (const [rank, item] of block.items.entries())
        add(transcribe(item.blocks), block.start === undefined ? undefined : block.start + rank);
    } else if (block.kind === "code" && isShell(block) && (!before || isShell(before))) {
      for (const command of splitCommands(block)) add(command);
    } else if (block.kind === "paragraph" && isNumbered(read(block.text))) {
      add(transcribeInline(block).replace(STEP_MARK, ""), readStepNumber(block.text));
    } else if (block.kind === "paragraph" && (blocks[index + 1]?.kind === "code" || isAction(read(block.text)))) {
      for (const text of splitActions(read(block.text))) add(transcribeInline({ ...block, text }));
    } else {
      append(block);
    }
  }
  return steps.filter(({ text }) => text);
}

function endsOnItsCode(blocks: Block[]): boolean {
  return blocks.at(-1)?.kind === "code" && blocks.at(-2)?.kind === "list";
}

/** Splits a paragraph that holds several actions before each of them. */
function splitActions({ sentences }: Prose): string[] {
  const actions: string[] = [];
  let hasActed = false;
  for (const { text, mood, cues } of sentences) {
    const acts = mood === "action" || cues.has("sequence");
    actions.push(acts && hasActed ? text : `${actions.pop() ?? ""} ${text}`.trimStart());
    hasActed ||= acts;
  }
  return actions;
}

/** A block of plain commands is a step for each, under the comment above it; a script or a session stays whole. */
function splitCommands(code: Code): string[] {
  const lines = commandLines(code);
  const isScript =
    /\\$|<<|^[ \t]+\S|^#!|[{(|&]$|^(?:if|for|while) |`/m.test(code.text.trim()) || lines.length > MAX_COMMANDS;
  const isSession = lines.some((line) => line.startsWith("$ ")) && !lines.every((line) => line.startsWith("$ "));
  const spansLines = lines.some((line) => /["']/.test(line.replace(/"(?:\\.|[^"\\])*"|'[^']*'| #.*/g, "")));
  if (isScript || isSession || spansLines || lines.length === 0) return [formatCode(code)];

  const steps: string[] = [];
  let comments: string[] = [];
  for (const text of code.text.split("\n").filter((line) => line.trim())) {
    if (text.startsWith("#")) comments.push(text.replace(/^#+ ?/, ""));
    else {
      steps.push([trimPunctuation(comments.join(" ")), formatCode({ ...code, text })].filter(Boolean).join(": "));
      comments = [];
    }
  }
  return comments.length > 0 ? [...steps, comments.join(" ")] : steps;
}
