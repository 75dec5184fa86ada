import type { Document } from "../../documents/model.js";
import { tokenize } from "../cues/words.js";
import { reverses } from "../lead-in.js";
import type { Section } from "../sections.js";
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

/** A section, with what its heading and those above it say of its text. */
export interface SectionContext {
  section: Section;
  parent: SectionContext | undefined;
  genre: Genre;
  role: Role | undefined;
  /** Its heading without number or pictograms; the document's title, above the first heading. */
  name: string;
  /** True where a document has no title, and its name is one word of its file's: "sql". */
  isFileName: boolean;
  topics: Topics;
  /** The content words of its name. */
  contentWords: string[];
  /** The heading that turns its text into prohibitions, such as "Don't". */
  reversedBy: string | undefined;
}

export function classifySections(document: Document, sections: Section[], genre: Genre): SectionContext[] {
  const contexts = new Map<Section | undefined, SectionContext>();
  const [top, second] = sections[0]?.children ?? [];
  for (const section of sections) {
    const parent = contexts.get(section.parent);
    const heading = section.heading?.text ?? document.title;
    const topics = findTopics(heading);
    const isTitle =
      !parent || (section === top && (section.heading?.level === 1 || !second) && heading === document.title);
    const isReversing = parent !== undefined && reverses(heading);
    const name = extractSubject(heading);
    contexts.set(section, {
      section,
      parent,
      genre,
      role: isTitle
        ? classifyTitle(topics, genre, !top?.children.length && !second)
        : classifyHeading(topics, parent.role, genre),
      name,
      isFileName: !parent && !name.includes(" ") && !document.frontMatter.title && top?.heading?.text !== heading,
      topics,
      contentWords: isReversing ? [] : tokenize(name.replaceAll("`", "")).filter(isContentWord),
      reversedBy: isReversing ? name || heading : parent?.reversedBy,
    });
  }
  return [...contexts.values()];
}

/** The title already set the genre, so it gives a role only if it is the only heading or names a type of fact. */
function classifyTitle(topics: Topics, genre: Genre, isAlone: boolean): Role | undefined {
  if (genre === "record") return undefined;
  if (topics.has("record") || topics.has("choices")) return "choices";
  const roles: Role[] = topics.has("howTo") ? ["troubleshooting"] : ["troubleshooting", "traps", "limits"];
  if (isAlone) roles.push("howTo", "rules", "task");
  return roles.find((role) => topics.has(role));
}

export function classifyHeading(topics: Topics, inherited: Role | undefined, genre: Genre): Role | undefined {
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
  // A section nested by mistake under a table of contents or an introduction keeps its own role.
  if (inherited === "introduction" || inherited === "aside") return own;
  // In a tutorial, the sections under "Technologies" explain them, and are not decisions.
  return own ?? (inherited === "choices" && genre === "runbook" ? undefined : inherited);
}

const MAX_SUBJECTS_LENGTH = 100;

/** The nearest headings that name a subject, outermost first, until they hold `enough` content words. */
export function findSubjectHeadings(context: SectionContext, enough: number): SectionContext[] {
  const subjects: SectionContext[] = [];
  const said = new Set<string>();
  let length = 0;
  for (let open: SectionContext | undefined = context; open && subjects.length < 3; open = open.parent) {
    if (open.contentWords.every((word) => said.has(word))) continue;
    length += open.name.length;
    if (
      subjects.length > 0 &&
      (length > MAX_SUBJECTS_LENGTH || (open.topics.has("rules") && open.contentWords.length < 2))
    )
      break;
    subjects.unshift(open);
    for (const word of open.contentWords) said.add(word);
    if (said.size >= enough && !(open.topics.has("condition") && open.contentWords.length < 4)) break;
  }
  return subjects;
}

const STEM_LENGTH = 5;

export function toStem(word: string): string {
  return word.slice(0, STEM_LENGTH);
}

export function toStemSet(text: string): Set<string> {
  return new Set(tokenize(text.replaceAll("`", "")).map(toStem));
}

/** The share of a heading's content words that a text already has. */
export function measureHeadingOverlap({ contentWords }: SectionContext, stems: Set<string>): number {
  return contentWords.filter((word) => stems.has(toStem(word))).length / (contentWords.length || 1);
}

export function isRuleBook({ genre, role }: SectionContext): boolean {
  return genre === "guide" || genre === "agent" || role === "rules" || role === "limits";
}
