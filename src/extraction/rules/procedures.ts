import type { Block } from "../../documents/model.js";
import type { Language } from "../../facts/vocabulary.js";
import { introduces } from "../lead-in.js";
import type { Section } from "../outline.js";
import { isContentWord } from "../topics.js";
import { clip, prefixLabel, stripPointers, tidy } from "../wording.js";
import { commandLines, isCommand, isShell, mentionsCommand } from "./commands.js";
import { byFirstLine, type Draft } from "./draft.js";
import { hasVerb, leansBack, type Prose, type ProseReader, prescribes, type Sentence } from "./prose.js";
import { type Run, runsOf } from "./runs.js";
import { type Role, type Setting, shareSaid, stemsOf, subjectsOf } from "./setting.js";
import { readStages, stagesOf } from "./stages.js";
import { findFirstNumbered, goalOf, namesAction, showNumbers, stepsOf } from "./steps.js";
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
/** A name takes in the headings above it until it has this many telling words. */
const TELLING_NAME = 4;

const CONFIDENCE = { staged: 0.9, numbered: 0.88, several: 0.8, single: 0.7, inManual: 0.55 };

/** A document's procedures, in reading order. */
export function proceduresOf(settings: Setting[], read: ProseReader): Draft[] {
  const drafts: Draft[] = [];
  const settingOf = new Map(settings.map((setting) => [setting.section, setting]));
  const staged = new Set<Setting | undefined>();
  const runs = new Map(settings.map((setting) => [setting.section, runsOf(setting, read)]));
  const holdsSteps = (section: Section): boolean => !!runs.get(section)?.length || section.children.some(holdsSteps);
  for (const setting of settings) {
    if (staged.has(setting.parent)) staged.add(setting);
    // "Example: rotating a key" tells a task all the same.
    const isWithout =
      WITHOUT_PROCEDURES.has(setting.role) && !(setting.role === "example" && setting.topics.has("task"));
    if (staged.has(setting) || isWithout || setting.reversedBy) continue;
    const { section } = setting;
    const stages = stagesOf(
      setting,
      section.children.flatMap((child) => settingOf.get(child) ?? []),
      read,
    );
    // Subsections with no steps of their own, such as "Checks" or "Caveats", end the section's last procedure.
    const isTask = namesTask(setting, read) || (setting.genre === "runbook" && section.parent?.heading !== undefined);
    const notes = isTask && stages.length === 0 ? section.children.filter((child) => !holdsSteps(child)) : [];
    const own = runs.get(section) ?? [];
    for (const run of own) {
      const sequel = run === own.at(-1) ? [...run.sequel, ...notes.flatMap(listBlocks)] : run.sequel;
      const draft = draftOfRun({ ...run, sequel }, setting, read);
      // A manual's steps through a product's screens are no procedure of the team.
      const told = setting.genre === "manual" ? transcribe(run.blocks) : undefined;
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
        nameOf(setting, read) ||
        stages
          .map(({ name }) => name)
          .slice(0, 3)
          .join(", "),
      steps: withSequel(steps, later.flatMap(listBlocks)),
      detail: transcribeAside([...section.blocks, ...earlier.flatMap(listBlocks)], "before"),
      confidence: setting.genre === "manual" ? CONFIDENCE.inManual : CONFIDENCE.staged,
    });
  }
  return drafts.filter(({ steps = [] }) => steps.length > 0).sort(byFirstLine);
}

/** What follows the last step is no step of its own, which would have a number that the document doesn't give. */
function withSequel(steps: string[], sequel: Block[]): string[] {
  const text = transcribeAside(sequel, "after");
  return text && steps.length > 0 ? steps.with(-1, `${steps.at(-1)}\n\n${text}`) : steps;
}

function draftOfRun({ blocks: run, preface, sequel }: Run, setting: Setting, read: ProseReader): Draft {
  const [first, second] = run;
  const intro = first?.kind === "paragraph" ? first : undefined;
  const isPreamble = intro && second?.kind === "list" && introduces(intro) && !mentionsCommand(intro.text);
  const start = Math.max(findFirstNumbered(run, read), isPreamble ? 1 : 0);
  const numbered = stepsOf(run.slice(start), read);
  const steps = numbered.map(({ text }) => text);
  const opening = intro && read(intro.text);
  const { language } = opening ?? read(setting.name);

  const goal = opening && (goalOf(opening) ?? (second && (isPreamble || steps.length === 1) ? captionOf(opening) : ""));
  let statement = prefixLabel(nameOf(setting, read, goal), goal ?? "", language);
  if (steps.length === 1 && opening && !second)
    statement = prefixLabel(nameOf(setting, read), gistOf(opening), language);
  else if (steps.length === 1) statement = withOnlyCommand(statement, run, language);
  if (statement.length < MIN_NAME || !(goal || statement.includes("`") || namesEnd(setting, read)))
    statement = prefixLabel(
      statement,
      (isPreamble && preambleOf(read(intro.text))) || firstStepOf(steps, statement, read),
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
    confidence: CONFIDENCE[setting.genre === "manual" ? "inManual" : kind],
  };
}

/** The sentence that introduces the steps, when it says what they are for. */
function captionOf({ sentences, language }: Prose): string {
  const last = sentences.at(-1);
  if (!last || last.text.length > MAX_GOAL || !last.words.some(isContentWord)) return "";
  const isPointing = (["instruction", "forward", "backward", "sequence", "mention"] as const).some((cue) =>
    last.cues.has(cue),
  );
  const describes = !prescribes(last) && (hasVerb(last, language) || last.words.length > 8);
  return isPointing || describes ? "" : stripPointers(tidy(last.text));
}

/** The sentence that holds the command, in a procedure told in one paragraph. */
function gistOf({ sentences }: Prose): string {
  const gist = sentences.find(({ text }) => mentionsCommand(text)) ?? sentences[0];
  return gist?.cues.has("sequence") && leansBack(gist) ? "" : clip(tidy(gist?.text ?? ""), 2 * MAX_GOAL);
}

/** Most answers give a procedure by its statement alone, so a lone command belongs there. */
function withOnlyCommand(statement: string, run: Block[], language: Language): string {
  const [command, another] = run.filter(isShell).flatMap(commandLines);
  if (!command || another || command.length > MAX_COMMAND || command.includes("`")) return statement;
  return prefixLabel(statement, `\`${command.replace(/^\$ /, "").trim()}\``, language);
}

function namesTask(setting: Setting, read: ProseReader): boolean {
  return setting.topics.has("task") || setting.topics.has("howTo") || namesAction(setting, read);
}

/** Whether the headings say what is to be done, and not only to what. */
function namesEnd(setting: Setting | undefined, read: ProseReader): boolean {
  if (!setting) return false;
  const gives = read(setting.name).sentences[0]?.mood !== undefined || /^[A-Z][a-z]{2,}ing \S+ \S/.test(setting.name);
  return gives || namesTask(setting, read) || namesEnd(setting.parent, read);
}

function preambleOf({ sentences }: Prose): string {
  const last = sentences.at(-1);
  return last && !leansBack(last) && !last.cues.has("forward") && last.words.some(isContentWord)
    ? clip(stripPointers(tidy(last.text)), MAX_GOAL)
    : "";
}

/** The first order or command among the steps. What they only explain names nothing, unless there is no other name. */
function firstStepOf(steps: string[], name: string, read: ProseReader): string {
  const [told = "", code = ""] = (steps[0] ?? "").slice(0, 6 * MAX_GOAL).split(/```\w*/);
  const { sentences } = read((told.trim() || code).replace(/\s+/g, " ").trim());
  const isOrder = (sentence: Sentence) =>
    sentence.text.length <= MAX_GOAL &&
    !leansBack(sentence) &&
    (sentence.mood !== undefined || mentionsCommand(sentence.text) || isCommand(sentence.text));
  const command = told.match(/`[^`]+`/g)?.find((span) => span.length <= MAX_COMMAND && mentionsCommand(span));
  const naming =
    sentences.slice(0, 3).find(isOrder)?.text ?? command ?? (name.length < MIN_NAME ? sentences[0]?.text : undefined);
  const text = clip(stripPointers(naming ?? ""), 2 * MAX_GOAL);
  return text && steps.length > 1 && !text.endsWith("…") ? `${text}…` : text;
}

/** The headings that name a procedure, less those that its goal repeats. */
function nameOf(setting: Setting, read: ProseReader, goal = ""): string {
  const subjects = subjectsOf(setting, goal ? TELLING_NAME - 1 : TELLING_NAME);
  const isTask = (subject: Setting) => namesTask(subject, read);
  if (!goal && setting.telling.length === 0 && setting.topics.has("task")) subjects.push(setting);

  // "Linux — Database" names no end: the heading above that names a task does.
  let above = goal || subjects.some(isTask) ? undefined : subjects[0]?.parent;
  while (above && !(isTask(above) && above.telling.length > 0)) above = above.parent;
  if (above) subjects.unshift(above);

  const said = stemsOf(goal);
  const names = subjects.filter((subject) => shareSaid(subject, said) < 0.6).map(({ name }) => name);
  return subjects.length > 0 || goal ? names.join(" — ") : setting.name;
}
