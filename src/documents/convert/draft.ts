// What a converter makes of a file, before it is written out as Markdown.
import type { Script } from "../scripts.js";

/** A stretch of text in one style. A line feed in it is a soft break. */
export interface Run {
  text: string;
  bold?: boolean;
  code?: boolean;
  link?: string;
  script?: Script;
  /** The run is a picture at this address. */
  image?: string;
}

export interface DraftItem {
  line?: number;
  drafts: Draft[];
}

export interface DraftList {
  kind: "list";
  start?: number;
  items: DraftItem[];
}

/** `line` is where the block stands in a text file: the writer puts it on that line too, when there is room. */
export type Draft = { line?: number } & (
  | { kind: "heading"; level: number; runs: Run[] }
  | { kind: "paragraph"; runs: Run[] }
  | { kind: "code"; language: string; text: string }
  | DraftList
  /** The first row is the header. */
  | { kind: "table"; rows: Draft[][][] }
  | { kind: "callout"; label: string; drafts: Draft[] }
);

export interface Conversion {
  markdown: string;
  warnings: string[];
}

export function joinText(runs: Run[]): string {
  return runs.map((run) => run.text).join("");
}

/** The runs without their first `length` characters. */
export function dropStart(runs: Run[], length: number): Run[] {
  let left = length;
  return runs.map((run) => {
    const text = run.text.slice(left);
    left -= run.text.length - text.length;
    return { ...run, text };
  });
}

/**
 * For conditional content, such as a tab: puts the condition before each paragraph, and on a line above other blocks.
 */
export function qualify(condition: string, drafts: Draft[]): Draft[] {
  return drafts.flatMap((draft, index): Draft[] => {
    if (draft.kind === "paragraph") return [{ ...draft, runs: [{ text: `${condition}: ` }, ...draft.runs] }];
    return index === 0 ? [{ kind: "paragraph", runs: [{ text: `${condition}:` }] }, draft] : [draft];
  });
}

/** A slide's blocks with its title first. One without a title gets its number, so as not to pass for the slide before. */
export function titleSlide(number: number, drafts: Draft[]): Draft[] {
  if (drafts.length === 0) return [];
  const title = drafts.find(({ kind }) => kind === "heading") ?? {
    kind: "heading",
    level: 2,
    runs: [{ text: `Slide ${number}` }],
  };
  return [title, ...drafts.filter((draft) => draft !== title)];
}

/** A footnote where it is called, since it often holds the exception to its sentence. */
export function inlineNote(drafts: Draft[]): Run[] {
  const runs = drafts.flatMap((draft): Run[] => {
    if (draft.kind === "code") return [{ text: draft.text, code: true }];
    if ("runs" in draft) return [{ text: " " }, ...draft.runs];
    const inner =
      draft.kind === "list"
        ? draft.items.flatMap((item) => item.drafts)
        : draft.kind === "table"
          ? draft.rows.flat(2)
          : draft.drafts;
    return inlineNote(inner);
  });
  const text = joinText(runs);
  return text.trim() ? [{ text: " (" }, ...dropStart(runs, text.length - text.trimStart().length), { text: ")" }] : [];
}
