import type { Section } from "../outline.js";
import { extractSubject, tidy } from "../wording.js";
import { commandLines, isShell } from "./commands.js";
import type { ProseReader } from "./prose.js";
import type { Setting } from "./setting.js";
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
export function stagesOf(setting: Setting, children: Setting[], read: ProseReader): Setting[] {
  const { lines } = setting.section;
  const isBook = lines[1] - lines[0] > MAX_LINES && children.some(({ section }) => section.children.length > 1);
  if (children.length < 2 || isBook) return [];
  const named = children.filter(({ topics }) => topics.has("step"));
  if (named.length > 1) return named;

  const acts = (child: Setting) => namesAction(child, read);
  const works = (child: Setting) =>
    acts(child) ||
    child.section.blocks.some((block) => isShell(block) || (block.kind === "paragraph" && isAction(read(block.text))));
  const isTask = setting.topics.has("howTo") || setting.topics.has("task") || acts(setting);
  const isAboutRules = setting.role === "rules" || (setting.genre === "guide" && !isTask);
  const numbered = children.filter(({ section }) => NUMBERED.test(tidy(section.heading?.text ?? "")));
  const isWorked = (isTask || setting.genre === "runbook") && mostly(numbered, works);
  if (numbered.length > 1 && !isAboutRules && (isWorked || mostly(numbered, acts) || isOrdered(numbered, setting)))
    return numbered;

  const stages = children.filter(
    ({ role, topics }) => role !== "aside" && role !== "introduction" && !topics.has("troubleshooting"),
  );
  if (areSeparateTasks(setting, stages)) return [];
  if (children.every(isCase)) return children;
  const isShortTask = isTask && setting.genre === "runbook" && lines[1] - lines[0] <= MAX_TASK_LINES;
  const isOneTask = (setting.topics.has("howTo") || isShortTask) && setting.telling.length > 0;
  return isOneTask && stages.length > 1 && mostly(stages, acts) ? stages : [];
}

/** Each counts its own steps, or one undoes the others: read as one procedure, a deployment would end in a deletion. */
function areSeparateTasks(parent: Setting, sections: Setting[]): boolean {
  if (HOW_TO.test(parent.section.heading?.text ?? "")) return false;
  const namesOneTask = parent.topics.has("howTo") && parent.name.includes(" ");
  const countsSteps = ({ section }: Setting) =>
    section.blocks.some((block) => block.kind === "list" && block.start === 1);
  return (!namesOneTask && sections.filter(countsSteps).length > 1) || sections.some(({ name }) => UNDOING.test(name));
}

function mostly(settings: Setting[], test: (setting: Setting) => boolean): boolean {
  return settings.filter(test).length * 3 >= settings.length * 2;
}

/** Numbered headings that name tasks, under a heading that announces steps or an outcome. */
function isOrdered(numbered: Setting[], { topics }: Setting): boolean {
  return topics.has("howTo") && numbered.every(({ role }) => role !== "rules");
}

/** "On Linux", "En production": a heading for one case, with only its command. */
function isCase({ section: { blocks, children }, topics, telling }: Setting): boolean {
  const [code] = blocks;
  const isBrief = code?.kind === "code" && blocks.length === 1 && commandLines(code).length <= 2;
  return (
    isBrief &&
    children.length === 0 &&
    (topics.has("condition") || (telling.length === 1 && isShell(code) && topics.size === 0))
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
