import type { Section } from "../sections.js";
import { extractSubject, tidy } from "../wording.js";
import { commandLines, isShell } from "./commands.js";
import type { ProseReader } from "./prose.js";
import type { SectionContext } from "./section-context.js";
import { isAction, namesAction, readStepNumber, type Step } from "./steps.js";
import { listBlocks, transcribe } from "./transcript.js";

const STEP_NUMBER = /^(?:step|[ée]tape|phase|stage) \w{1,5}[ .):–—-]*/i;
/** Past this, stages that have stages of their own are chapters, each with its procedures. */
const MAX_LINES = 150;
const MAX_TASK_LINES = 70;
const NUMBERED = /^\d{1,2} ?[.)/:–—-] /;
const HOW_TO = /^\W*(?:how|comment)\b/i;
const UNDOING = /^(?:delet|destroy|tear(?:ing)? down|uninstall|roll(?:ing)? ?back|supprimer|détruire|désinstaller)/i;

/** The subsections that make one procedure: "Step 1", "2. Deploy", actions under "How to…", or a command per case. */
export function findStages(context: SectionContext, children: SectionContext[], read: ProseReader): SectionContext[] {
  const { lines } = context.section;
  const isBook = lines[1] - lines[0] > MAX_LINES && children.some(({ section }) => section.children.length > 1);
  if (children.length < 2 || isBook) return [];
  const named = children.filter(({ topics }) => topics.has("step"));
  if (named.length > 1) return named;

  const acts = (child: SectionContext) => namesAction(child, read);
  const works = (child: SectionContext) =>
    acts(child) ||
    child.section.blocks.some((block) => isShell(block) || (block.kind === "paragraph" && isAction(read(block.text))));
  const isTask = context.topics.has("howTo") || context.topics.has("task") || acts(context);
  const isAboutRules = context.role === "rules" || (context.genre === "guide" && !isTask);
  const numbered = children.filter(({ section }) => NUMBERED.test(tidy(section.heading?.text ?? "")));
  const isWorked = (isTask || context.genre === "runbook") && holdsForMost(numbered, works);
  if (
    numbered.length > 1 &&
    !isAboutRules &&
    (isWorked || holdsForMost(numbered, acts) || isOrdered(numbered, context))
  )
    return numbered;

  const stages = children.filter(
    ({ role, topics }) => role !== "aside" && role !== "introduction" && !topics.has("troubleshooting"),
  );
  if (areSeparateTasks(context, stages)) return [];
  if (children.every(isCase)) return children;
  const isShortTask = isTask && context.genre === "runbook" && lines[1] - lines[0] <= MAX_TASK_LINES;
  const isOneTask = (context.topics.has("howTo") || isShortTask) && context.contentWords.length > 0;
  return isOneTask && stages.length > 1 && holdsForMost(stages, acts) ? stages : [];
}

/** Each counts its own steps, or one undoes the others: read as one procedure, a deployment would end in a deletion. */
function areSeparateTasks(parent: SectionContext, sections: SectionContext[]): boolean {
  if (HOW_TO.test(parent.section.heading?.text ?? "")) return false;
  const namesOneTask = parent.topics.has("howTo") && parent.name.includes(" ");
  const countsSteps = ({ section }: SectionContext) =>
    section.blocks.some((block) => block.kind === "list" && block.start === 1);
  return (!namesOneTask && sections.filter(countsSteps).length > 1) || sections.some(({ name }) => UNDOING.test(name));
}

function holdsForMost(contexts: SectionContext[], test: (context: SectionContext) => boolean): boolean {
  return contexts.filter(test).length * 3 >= contexts.length * 2;
}

/** Numbered headings that name tasks, under a heading that announces steps or an outcome. */
function isOrdered(numbered: SectionContext[], { topics }: SectionContext): boolean {
  return topics.has("howTo") && numbered.every(({ role }) => role !== "rules");
}

/** "On Linux", "En production": a heading for one case, with only its command. */
function isCase({ section: { blocks, children }, topics, contentWords }: SectionContext): boolean {
  const [code] = blocks;
  const isBrief = code?.kind === "code" && blocks.length === 1 && commandLines(code).length <= 2;
  return (
    isBrief &&
    children.length === 0 &&
    (topics.has("condition") || (contentWords.length === 1 && isShell(code) && topics.size === 0))
  );
}

/** A step for each stage. A section between two stages, such as "Warning", goes with the one before it. */
export function readStages(stages: Section[], siblings: Section[]): Step[] {
  return stages.map((stage, index) => {
    const heading = tidy(stage.heading?.text ?? "");
    const next = stages[index + 1];
    const between = next ? siblings.slice(siblings.indexOf(stage) + 1, siblings.indexOf(next)) : [];
    const body = transcribe([stage, ...between].flatMap(listBlocks).slice(1));
    const text = [extractSubject(heading.replace(STEP_NUMBER, "")), body].filter(Boolean).join("\n");
    return { text, number: readStepNumber(heading) };
  });
}
