/**
 * Phrases, parted by commas. `a|b` is either word, `#` any number, `§` any code span or identifier;
 * `^` and `$` tie a phrase to the start and the end. Case and accents don't count.
 */
type Phrases = string;

/** Single words, parted by spaces. */
type Words = string;

/** What a phrase says of the sentence that holds it. */
export type SentenceCue =
  | "ban"
  | "obligation"
  | "need"
  | "advice"
  | "adoption"
  | "hazard"
  | "purpose"
  | "damage"
  | "operation"
  | "choice"
  | "practice"
  | "arrangement"
  | "absolute"
  | "limit"
  | "harm"
  | "trap"
  | "failure"
  | "remedy"
  | "reason"
  | "sequence"
  | "instruction"
  | "alternative"
  | "announcement"
  | "forward"
  | "pointer"
  /** Refers to another document, in a sentence that may also state a rule. */
  | "citation"
  | "example"
  | "story"
  | "undecided"
  | "feature"
  | "description"
  /** Found in the entry of a field or an option. */
  | "field"
  | "interface"
  | "result"
  | "courtesy"
  | "backward"
  | "mention"
  | "impersonal"
  | "tooling"
  | "craft"
  | "condition"
  | "exception"
  | "negation"
  | "contrast"
  | "quantity"
  | "style"
  /** Contains a cue's words with another meaning, and so cancels that cue. */
  | "idiom";

/** What a phrase says of the heading, label, column or file name that holds it. */
export type TopicCue =
  | "rules"
  | "limits"
  | "traps"
  | "troubleshooting"
  | "questions"
  | "symptom"
  | "cause"
  | "remedy"
  | "choices"
  | "design"
  | "task"
  | "howTo"
  | "step"
  | "condition"
  | "introduction"
  | "aside"
  /** Work that is still to do. */
  | "plans"
  | "reference"
  /** A column of a reference table. */
  | "field"
  | "operations"
  | "manual"
  | "example"
  | "paperwork"
  | "record"
  | "status"
  | "context"
  | "options"
  /** Options that were set aside, in any kind of document. */
  | "weighed"
  | "outcome"
  | "reasons"
  | "consequences"
  | "benefits"
  | "summary"
  | "answer"
  | "idiom";

/** What a phrase says of a decision record. */
export type StatusCue = "proposed" | "accepted" | "rejected" | "deprecated" | "replacedBy" | "replaces" | "partly";

export type WordClass =
  /** Function words, which identify the language and are never a tag or a verb. */
  | "grammar"
  /** What opens a noun phrase: the word before is likely a verb. */
  | "determiners"
  /** Conjugated verbs that show the words before them to be a subject. */
  | "finite"
  /** What opens a clause that an order may follow, after a comma. */
  | "openers"
  /** What may stand before the verb of an order. */
  | "fillers"
  /** Words that name no subject, in a heading. */
  | "vague"
  /** Verbs that say how to work. */
  | "ruleVerbs"
  /** Verbs that say what to do next. */
  | "actionVerbs"
  /** Words that look like an order, and as often open a noun phrase. */
  | "nouns";

export interface LanguageCues {
  sentences: Record<SentenceCue, Phrases>;
  topics: Record<TopicCue, Phrases>;
  statuses: Record<StatusCue, Phrases>;
  words: Record<WordClass, Words>;
  /** The prefix for a passage that is marked as wrong only by a cross. */
  avoid: string;
}
