import type { Block, ListItem, Paragraph } from "../../documents/model.js";
import { introduces } from "../lead-in.js";
import { findLastStartingBy } from "../sections.js";
import { isShell } from "./commands.js";
import { OPEN_CONDITION } from "./enumeration.js";
import { hasCue, type ProseReader } from "./prose.js";
import { isRuleBook, type SectionContext } from "./section-context.js";
import { WHOLE, weighBlock } from "./step-weight.js";
import { findGoal, isAction, namesAction } from "./steps.js";

/** How many other blocks may stand between two steps of one procedure. */
const MAX_GAP = 2;
const MAX_LEAD_UP = 6;
/** In a section on another subject, how many blocks on each side still belong to a procedure. */
const NEAR = 2;
/** Past this many lines, a new goal starts a new procedure even within one how-to. */
const LONG_RUN = 25;

/** Consecutive blocks that hold steps, from the paragraph that introduces them. */
export interface StepRun {
  blocks: Block[];
  /** What the section says before them, and after them up to its next procedure. */
  preface: Block[];
  sequel: Block[];
}

export function findStepRuns(context: SectionContext, read: ProseReader): StepRun[] {
  return collectRuns(context.section.blocks, context, isHowToSection(context, read), read);
}

function collectRuns(all: Block[], context: SectionContext, isHowTo: boolean, read: ProseReader): StepRun[] {
  const blocks = all
    .flatMap((block) =>
      block.kind === "callout" && block.blocks.some(({ kind }) => kind === "list" || kind === "code")
        ? block.blocks
        : [block],
    )
    .filter((block) => block.kind !== "paragraph" || block.text !== "");
  // In a rule book, the paragraphs further up are rules of their own.
  const isAmongRules = isRuleBook(context) && context.role !== "howTo";
  const reach = isAmongRules ? 1 : MAX_LEAD_UP;
  const nested: StepRun[] = [];
  const runs: { first: number; last: number; weight: number; hasList: boolean }[] = [];

  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    const isIntroduced =
      before?.kind === "paragraph" && block.kind !== "paragraph" && (opens(before, read) || isShell(block));
    const leadIn = isIntroduced ? read(before.text) : undefined;
    const weight = weighBlock(block, { context, isHowTo, leadIn, read });
    if (weight === 0) {
      const items = block.kind === "list" ? block.items.filter(holdsSteps) : [];
      for (const item of items) for (const run of collectRuns(item.blocks, context, false, read)) nested.push(run);
      continue;
    }

    let run = runs.at(-1);
    const first =
      block.kind === "paragraph"
        ? index
        : findRunStart(blocks, index, Math.max(run?.last ?? -1, index - reach - 1), read);
    const isNewList = block.kind === "list" && (block.start ?? 1) <= 1 && run?.hasList && leadIn !== undefined;
    const isNewGoal = leadIn !== undefined && findGoal(leadIn) !== undefined && !hasCue(leadIn, "sequence", "backward");
    if (run && run.weight >= WHOLE && (isNewList || (isNewGoal && (!isHowTo || isLong(blocks[run.first], block))))) {
      if (run.last === index - 1) run.last--;
      run = undefined;
    }
    if (!run || first - run.last - 1 > MAX_GAP) {
      run = { first: leadIn ? Math.min(first, index - 1) : first, last: index, weight: 0, hasList: false };
      runs.push(run);
    }
    run.last = index;
    run.weight += weight;
    run.hasList ||= block.kind === "list" && weight === WHOLE;
  }
  const spans = runs
    .filter(({ weight }) => weight >= WHOLE)
    .map(({ first, last }) => ({ first, end: last + (continuesInto(blocks[last], blocks[last + 1]) ? 2 : 1) }));
  const isAside = isAmongRules && !isHowTo;
  const found = spans.map(({ first, end }, index) => {
    const from = Math.max(spans[index - 1]?.end ?? 0, index > 0 || isAside ? first - NEAR : 0);
    const to = Math.min(spans[index + 1]?.first ?? blocks.length, isAside ? end + NEAR : blocks.length);
    return { blocks: blocks.slice(first, end), preface: blocks.slice(from, first), sequel: blocks.slice(end, to) };
  });
  const isFree = ({ blocks: [first] }: StepRun) => {
    const line = first?.lines[0] ?? 0;
    const before = found[findLastStartingBy(found, line, (run) => run.blocks[0]?.lines[0] ?? 0)];
    return (before?.blocks.at(-1)?.lines[1] ?? 0) < line;
  };
  return [...found, ...nested.filter(isFree)];
}

/** A step that ends on a colon goes on into the block after it, indented or not. */
function continuesInto(block: Block | undefined, next: Block | undefined): boolean {
  if (block?.kind === "list") return next?.kind === "code" && continuesInto(block.items.at(-1)?.blocks.at(-1), next);
  return block?.kind === "paragraph" && block.text.endsWith(":") && (next?.kind === "list" || next?.kind === "code");
}

function isLong(first: Block | undefined, next: Block): boolean {
  return next.lines[0] - (first?.lines[0] ?? 0) > LONG_RUN;
}

function holdsSteps({ blocks }: ListItem): boolean {
  return blocks.some((block) => block.kind === "list" && block.start !== undefined);
}

function isHowToSection(context: SectionContext, read: ProseReader): boolean {
  const { role, topics, genre } = context;
  if (role === "howTo" || role === "task" || topics.has("task") || topics.has("howTo")) return true;
  return (
    namesAction(context, read) || (genre === "runbook" && role !== "rules" && role !== "traps" && role !== "limits")
  );
}

function opens(paragraph: Paragraph, read: ProseReader): boolean {
  const prose = read(paragraph.text);
  return (
    introduces(paragraph) ||
    OPEN_CONDITION.test(paragraph.text.slice(-30)) ||
    isAction(prose) ||
    hasCue(prose, "purpose")
  );
}

/** Goes back over the paragraphs and lists that lead up to a block. */
function findRunStart(blocks: Block[], index: number, floor: number, read: ProseReader): number {
  let first = index;
  for (let at = index - 1; at > floor; at--) {
    const block = blocks[at];
    if (block?.kind === "paragraph" && opens(block, read)) first = at;
    else if (block?.kind !== "list" || blocks[index]?.kind !== "code" || block.items.length > 4) break;
  }
  return first;
}
