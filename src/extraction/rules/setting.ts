import type { Document } from "../../documents/model.js";
import { tokenize } from "../cues/words.js";
import { reverses } from "../lead-in.js";
import type { Section } from "../outline.js";
import { findTopics, isContentWord, type Topics } from "../topics.js";
import { extractSubject } from "../wording.js";

/** How a document is laid out, which follows from its kind. `agent` is a coding agent's rule file. */
export type Genre = "agent" | "guide" | "record" | "runbook" | "design" | "plain" | "manual";

// In both lists, the first that a heading names wins.
const RECORD_ROLES = [
  "status",
  "outcome",
  "options",
  "context",
  "reasons",
  "benefits",
  "consequences",
  "summary",
] as const;
const ROLES = [
  "aside",
  "traps",
  "troubleshooting",
  "example",
  "howTo",
  "limits",
  "rules",
  "choices",
  "reference",
  "introduction",
  "task",
] as const;

/** What a section is for. */
export type Role = (typeof RECORD_ROLES)[number] | (typeof ROLES)[number];

/** Where a passage stands. */
export interface Setting {
  section: Section;
  parent: Setting | undefined;
  genre: Genre;
  role: Role | undefined;
  /** Its heading without number or ornament; the title, above the first heading. */
  name: string;
  /** True where a document has no title, and its name is one word of its file's: "sql". */
  isFileName: boolean;
  topics: Topics;
  /** The words of its name that tell a subject. */
  telling: string[];
  /** The heading that makes its text what not to do. */
  reversedBy: string | undefined;
}

export function settingsOf(document: Document, sections: Section[], genre: Genre): Setting[] {
  const settings = new Map<Section | undefined, Setting>();
  const [top, second] = sections[0]?.children ?? [];
  for (const section of sections) {
    const parent = settings.get(section.parent);
    const heading = section.heading?.text ?? document.title;
    const topics = findTopics(heading);
    const isTitle =
      !parent || (section === top && (section.heading?.level === 1 || !second) && heading === document.title);
    const isReversing = parent !== undefined && reverses(heading);
    const name = extractSubject(heading);
    settings.set(section, {
      section,
      parent,
      genre,
      role: isTitle ? roleOfTitle(topics, genre, !top?.children.length && !second) : roleOf(topics, parent.role, genre),
      name,
      isFileName: !parent && !name.includes(" ") && !document.frontMatter.title && top?.heading?.text !== heading,
      topics,
      telling: isReversing ? [] : tokenize(name.replaceAll("`", "")).filter(isContentWord),
      reversedBy: isReversing ? name || heading : parent?.reversedBy,
    });
  }
  return [...settings.values()];
}

/** A title has set the genre already, and says no more unless it is the only heading or names a kind of fact. */
function roleOfTitle(topics: Topics, genre: Genre, isAlone: boolean): Role | undefined {
  if (genre === "record") return undefined;
  if (topics.has("record") || topics.has("choices")) return "choices";
  const roles: Role[] = topics.has("howTo") ? ["troubleshooting"] : ["troubleshooting", "traps", "limits"];
  if (isAlone) roles.push("howTo", "rules", "task");
  return roles.find((role) => topics.has(role));
}

export function roleOf(topics: Topics, inherited: Role | undefined, genre: Genre): Role | undefined {
  if (genre === "record") {
    const part = RECORD_ROLES.find((role) => topics.has(role));
    if (topics.has("weighed")) return "options";
    if (inherited === "options" || inherited === "context") return part === "outcome" ? part : inherited;
    if (topics.has("aside")) return "aside";
    if (part && !(inherited === "outcome" && part === "summary")) return part;
    if (inherited === "outcome" && !topics.has("example")) return inherited;
  } else if (inherited === "options" || topics.has("weighed")) {
    return "options";
  }

  const isTrouble = topics.has("symptom") && (genre === "runbook" || genre === "plain");
  const own = ROLES.find((role) => topics.has(role)) ?? (isTrouble ? "troubleshooting" : undefined);
  if ((inherited === "troubleshooting" || inherited === "traps") && own !== "aside") return inherited;
  if (inherited === "limits" && own === "rules") return inherited;
  if (own === "task" && (inherited === "rules" || inherited === "howTo")) return inherited;
  // A section that is misplaced under a table of contents or an introduction is still itself.
  if (inherited === "introduction" || inherited === "aside") return own;
  // In a tutorial, the sections under "Technologies" teach them.
  return own ?? (inherited === "choices" && genre === "runbook" ? undefined : inherited);
}

const MAX_SUBJECTS_LENGTH = 100;

/** The nearest headings that name a subject, outermost first, until they hold `enough` telling words. */
export function subjectsOf(setting: Setting, enough: number): Setting[] {
  const subjects: Setting[] = [];
  const said = new Set<string>();
  let length = 0;
  for (let open: Setting | undefined = setting; open && subjects.length < 3; open = open.parent) {
    if (open.telling.every((word) => said.has(word))) continue;
    length += open.name.length;
    if (subjects.length > 0 && (length > MAX_SUBJECTS_LENGTH || (open.topics.has("rules") && open.telling.length < 2)))
      break;
    subjects.unshift(open);
    for (const word of open.telling) said.add(word);
    if (said.size >= enough && !(open.topics.has("condition") && open.telling.length < 4)) break;
  }
  return subjects;
}

const STEM_LENGTH = 5;

export function stemOf(word: string): string {
  return word.slice(0, STEM_LENGTH);
}

export function stemsOf(text: string): Set<string> {
  return new Set(tokenize(text.replaceAll("`", "")).map(stemOf));
}

/** How much of a heading's subject a text already says. */
export function shareSaid({ telling }: Setting, stems: Set<string>): number {
  return telling.filter((word) => stems.has(stemOf(word))).length / (telling.length || 1);
}

export function isRuleBook({ genre, role }: Setting): boolean {
  return genre === "guide" || genre === "agent" || role === "rules" || role === "limits";
}
