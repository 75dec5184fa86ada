import type { Block } from "../../documents/model.js";
import type { Language } from "../../facts/vocabulary.js";
import { introduces } from "../lead-in.js";
import type { Section } from "../sections.js";
import { isContentWord } from "../topics.js";
import { clip, prefixLabel, stripPointers, tidy } from "../wording.js";
import { commandLines, isCommand, isShell, mentionsCommand } from "./commands.js";
import { byFirstLine, type Draft } from "./draft.js";
import { hasVerb, type Prose, type ProseReader, prescribes, refersBack, type Sentence } from "./prose.js";
import {
  findSubjectHeadings,
  measureHeadingOverlap,
  type Role,
  type SectionContext,
  toStemSet,
} from "./section-context.js";
import { findStages, readStages } from "./stages.js";
import { findStepRuns, type StepRun } from "./step-runs.js";
import { findFirstNumbered, findGoal, namesAction, readSteps, showNumbers } from "./steps.js";
import { listBlocks, transcribe, transcribeAside } from "./transcript.js";

const WITHOUT_PROCEDURES = new Set<Role | undefined>([
  "options",
  "context",
  "status",
  "benefits",
  "reasons",
  "aside",
  "reference",
  "example",
]);
const MIN_NAME = 12;
const MAX_GOAL = 160;
const MAX_COMMAND = 120;
/** Outer headings are added to a procedure's name until it has this many content words. */
const ENOUGH_CONTENT_WORDS = 4;

const CONFIDENCE = { staged: 0.9, numbered: 0.88, several: 0.8, single: 0.7, inManual: 0.55 };

/** A document's procedures, in reading order. */
export function extractProcedures(contexts: SectionContext[], read: ProseReader): Draft[] {
  const drafts: Draft[] = [];
  const settingOf = new Map(contexts.map((context) => [context.section, context]));
  const staged = new Set<SectionContext | undefined>();
  const runs = new Map(contexts.map((context) => [context.section, findStepRuns(context, read)]));
  const holdsSteps = (section: Section): boolean => !!runs.get(section)?.length || section.children.some(holdsSteps);
  for (const context of contexts) {
    if (staged.has(context.parent)) staged.add(context);
    // "Example: rotating a key" is still a procedure.
    const isWithout =
      WITHOUT_PROCEDURES.has(context.role) && !(context.role === "example" && context.topics.has("task"));
    if (staged.has(context) || isWithout || context.reversedBy) continue;
    const { section } = context;
    const stages = findStages(
      context,
      section.children.flatMap((child) => settingOf.get(child) ?? []),
      read,
    );
    // Subsections with no steps of their own, such as "Checks" or "Caveats", end the section's last procedure.
    const isTask = namesTask(context, read) || (context.genre === "runbook" && section.parent?.heading !== undefined);
    const notes = isTask && stages.length === 0 ? section.children.filter((child) => !holdsSteps(child)) : [];
    const own = runs.get(section) ?? [];
    for (const run of own) {
      const sequel = run === own.at(-1) ? [...run.sequel, ...notes.flatMap(listBlocks)] : run.sequel;
      const draft = draftProcedure({ ...run, sequel }, context, read);
      // A manual's steps through a product's screens are not one of the team's procedures.
      const told = context.genre === "manual" ? transcribe(run.blocks) : undefined;
      if (told === undefined || told.includes("```") || mentionsCommand(told)) drafts.push(draft);
    }

    const [first, last] = [stages[0], stages.at(-1)];
    if (!first || !last) continue;
    for (const stage of stages) staged.add(stage);
    const { children } = section;
    const earlier = children.slice(0, children.indexOf(first.section));
    const later = children.slice(children.indexOf(last.section) + 1).filter((child) => !holdsSteps(child));
    const steps = showNumbers(
      readStages(
        stages.map((stage) => stage.section),
        children,
      ),
    );
    drafts.push({
      type: "procedure",
      lines: [first.section.lines[0], last.section.lines[1]],
      statement:
        nameProcedure(context, read) ||
        stages
          .map(({ name }) => name)
          .slice(0, 3)
          .join(", "),
      steps: withSequel(steps, later.flatMap(listBlocks)),
      detail: transcribeAside([...section.blocks, ...earlier.flatMap(listBlocks)], "before"),
      confidence: context.genre === "manual" ? CONFIDENCE.inManual : CONFIDENCE.staged,
    });
  }
  return drafts.filter(({ steps = [] }) => steps.length > 0).sort(byFirstLine);
}

/**
 * Appends what follows the last step to that step, since a step of its own would need a number that the document lacks.
 */
function withSequel(steps: string[], sequel: Block[]): string[] {
  const text = transcribeAside(sequel, "after");
  return text && steps.length > 0 ? steps.with(-1, `${steps.at(-1)}\n\n${text}`) : steps;
}

function draftProcedure({ blocks: run, preface, sequel }: StepRun, context: SectionContext, read: ProseReader): Draft {
  const [first, second] = run;
  const intro = first?.kind === "paragraph" ? first : undefined;
  const isPreamble = intro && second?.kind === "list" && introduces(intro) && !mentionsCommand(intro.text);
  const start = Math.max(findFirstNumbered(run, read), isPreamble ? 1 : 0);
  const numbered = readSteps(run.slice(start), read);
  const steps = numbered.map(({ text }) => text);
  const opening = intro && read(intro.text);
  const { language } = opening ?? read(context.name);

  const goal =
    opening && (findGoal(opening) ?? (second && (isPreamble || steps.length === 1) ? readCaption(opening) : ""));
  let statement = prefixLabel(nameProcedure(context, read, goal), goal ?? "", language);
  if (steps.length === 1 && opening && !second)
    statement = prefixLabel(nameProcedure(context, read), findCommandSentence(opening), language);
  else if (steps.length === 1) statement = withOnlyCommand(statement, run, language);
  if (statement.length < MIN_NAME || !(goal || statement.includes("`") || namesGoal(context, read)))
    statement = prefixLabel(
      statement,
      (isPreamble && readPreamble(read(intro.text))) || describeFirstStep(steps, statement, read),
      language,
    );

  const isNumbered = run.some((block) => block.kind === "list" && block.start !== undefined);
  const kind = isNumbered ? "numbered" : steps.length > 1 ? "several" : "single";
  return {
    type: "procedure",
    lines: [first?.lines[0] ?? 1, run.at(-1)?.lines[1] ?? 1],
    statement,
    steps: withSequel(showNumbers(numbered), sequel),
    detail: transcribeAside([...preface, ...run.slice(0, start)], "before"),
    confidence: CONFIDENCE[context.genre === "manual" ? "inManual" : kind],
  };
}

/** The sentence that introduces the steps, when it says what they are for. */
function readCaption({ sentences, language }: Prose): string {
  const last = sentences.at(-1);
  if (!last || last.text.length > MAX_GOAL || !last.words.some(isContentWord)) return "";
  const isPointing = (["instruction", "forward", "backward", "sequence", "mention"] as const).some((cue) =>
    last.cues.has(cue),
  );
  const describes = !prescribes(last) && (hasVerb(last, language) || last.words.length > 8);
  return isPointing || describes ? "" : stripPointers(tidy(last.text));
}

/** The sentence that holds the command, in a procedure of one paragraph. */
function findCommandSentence({ sentences }: Prose): string {
  const gist = sentences.find(({ text }) => mentionsCommand(text)) ?? sentences[0];
  return gist?.cues.has("sequence") && refersBack(gist) ? "" : clip(tidy(gist?.text ?? ""), 2 * MAX_GOAL);
}

/** Most answers give a procedure by its statement alone, so a lone command belongs there. */
function withOnlyCommand(statement: string, run: Block[], language: Language): string {
  const [command, another] = run.filter(isShell).flatMap(commandLines);
  if (!command || another || command.length > MAX_COMMAND || command.includes("`")) return statement;
  return prefixLabel(statement, `\`${command.replace(/^\$ /, "").trim()}\``, language);
}

function namesTask(context: SectionContext, read: ProseReader): boolean {
  return context.topics.has("task") || context.topics.has("howTo") || namesAction(context, read);
}

/** Whether the headings name an action, and not only its object. */
function namesGoal(context: SectionContext | undefined, read: ProseReader): boolean {
  if (!context) return false;
  const gives = read(context.name).sentences[0]?.mood !== undefined || /^[A-Z][a-z]{2,}ing \S+ \S/.test(context.name);
  return gives || namesTask(context, read) || namesGoal(context.parent, read);
}

function readPreamble({ sentences }: Prose): string {
  const last = sentences.at(-1);
  return last && !refersBack(last) && !last.cues.has("forward") && last.words.some(isContentWord)
    ? clip(stripPointers(tidy(last.text)), MAX_GOAL)
    : "";
}

/** The first order or command among the steps. An explanation is used only if the procedure has no other name. */
function describeFirstStep(steps: string[], name: string, read: ProseReader): string {
  const [told = "", code = ""] = (steps[0] ?? "").slice(0, 6 * MAX_GOAL).split(/```\w*/);
  const { sentences } = read((told.trim() || code).replace(/\s+/g, " ").trim());
  const isOrder = (sentence: Sentence) =>
    sentence.text.length <= MAX_GOAL &&
    !refersBack(sentence) &&
    (sentence.mood !== undefined || mentionsCommand(sentence.text) || isCommand(sentence.text));
  const command = told.match(/`[^`]+`/g)?.find((span) => span.length <= MAX_COMMAND && mentionsCommand(span));
  const naming =
    sentences.slice(0, 3).find(isOrder)?.text ?? command ?? (name.length < MIN_NAME ? sentences[0]?.text : undefined);
  const text = clip(stripPointers(naming ?? ""), 2 * MAX_GOAL);
  return text && steps.length > 1 && !text.endsWith("…") ? `${text}…` : text;
}

/** The headings that name a procedure, less those that its goal repeats. */
function nameProcedure(context: SectionContext, read: ProseReader, goal = ""): string {
  const subjects = findSubjectHeadings(context, goal ? ENOUGH_CONTENT_WORDS - 1 : ENOUGH_CONTENT_WORDS);
  const isTask = (subject: SectionContext) => namesTask(subject, read);
  if (!goal && context.contentWords.length === 0 && context.topics.has("task")) subjects.push(context);

  // "Linux — Database" names no goal, so the outer heading that names a task is added.
  let above = goal || subjects.some(isTask) ? undefined : subjects[0]?.parent;
  while (above && !(isTask(above) && above.contentWords.length > 0)) above = above.parent;
  if (above) subjects.unshift(above);

  const said = toStemSet(goal);
  const names = subjects.filter((subject) => measureHeadingOverlap(subject, said) < 0.6).map(({ name }) => name);
  return subjects.length > 0 || goal ? names.join(" — ") : context.name;
}
