import { z } from "zod";
import type { FactType } from "../facts/vocabulary.js";

export const MAX_FINDINGS = 1000;
export const MAX_EVIDENCE = 20;
export const MAX_GLOBS = 100;
export const MAX_LINE = 20_000;
export const MAX_QUOTE = 2000;
export const MAX_STATEMENT = 1000;
/** A stored excerpt keeps a blank line for each line above its quotes. */
const MAX_EXCERPT_LINES = 2_000_000;

/** The path of evidence that comes from the git history, not from a file. */
export const HISTORY = "git log";

interface TopicTraits {
  type: FactType;
  use: "rule" | "note" | "change";
  confidence: number;
  /** A page has room for few of these facts: first those that would fail a pull request. */
  relevance: number;
}

/** A setting is read as written. Checks and generated files are partly inferred, so they are less certain. */
export const TOPICS = {
  generated: { type: "constraint", use: "rule", confidence: 0.9, relevance: 0.98 },
  checks: { type: "convention", use: "change", confidence: 0.9, relevance: 0.9 },
  changelog: { type: "convention", use: "change", confidence: 0.9, relevance: 0.85 },
  lint: { type: "convention", use: "rule", confidence: 0.95, relevance: 0.8 },
  stack: { type: "decision", use: "note", confidence: 0.95, relevance: 0.7 },
  format: { type: "convention", use: "rule", confidence: 0.95, relevance: 0.6 },
  commits: { type: "convention", use: "change", confidence: 0.9, relevance: 0.55 },
  owners: { type: "convention", use: "change", confidence: 0.95, relevance: 0.5 },
} satisfies Record<string, TopicTraits>;

export type Topic = keyof typeof TOPICS;

const Path = z.string().min(1).max(4096);
const Words = z.string().min(1).max(MAX_STATEMENT);
const Globs = z.array(Path).max(MAX_GLOBS);

const Phrase = z.object({ en: Words, fr: Words });
export type Phrase = z.infer<typeof Phrase>;

/** Whole lines of one file, or the start of one very long line. */
const Evidence = z.object({
  path: Path,
  line: z.number().int().min(1).max(MAX_LINE),
  quote: z.string().max(MAX_QUOTE),
});
export type Evidence = z.infer<typeof Evidence>;

/** The files that something holds for. An empty `scope` means everywhere. */
const Coverage = z.object({ scope: Globs, except: Globs });
export type Coverage = z.infer<typeof Coverage>;

/** Something that the repository's own files say about how to change it. */
const Finding = Coverage.extend({
  topic: z.enum(Object.keys(TOPICS) as [Topic, ...Topic[]]),
  tool: z.string().min(1).max(100).describe("The tool or file that says it, such as Prettier."),
  statement: Phrase,
  evidence: z.array(Evidence).min(1).max(MAX_EVIDENCE),
});

/** `values` is what it says, without wording. A fact keeps its id and its review for as long as they stay the same. */
export type Finding = z.infer<typeof Finding> & { values: string[] };

const KeyedFinding = Finding.extend({ key: z.string().regex(/^[0-9a-f]{12}$/) });
export type KeyedFinding = z.infer<typeof KeyedFinding>;

function countExcerptLines(findings: KeyedFinding[]): number {
  const lastLines = new Map<string, number>();
  for (const { path, line } of findings.flatMap(({ evidence }) => evidence))
    lastLines.set(path, Math.max(line, lastLines.get(path) ?? 0));
  return [...lastLines.values()].reduce((sum, count) => sum + count, 0);
}

/** What is read from a repository's own files. Nothing else of them leaves the machine that reads them. */
export const Tooling = z.object({
  findings: z
    .array(KeyedFinding)
    .max(MAX_FINDINGS)
    .refine((findings) => countExcerptLines(findings) <= MAX_EXCERPT_LINES, "quotes too far into too many files"),
  unread: z
    .array(z.object({ path: Path, reason: z.string().max(300).optional() }))
    .max(MAX_FINDINGS)
    .describe("Files that could not be read. Their facts stay as they were."),
  uncommitted: z.array(Path).default([]).describe("Quoted files that differ from the commit."),
});
export type Tooling = z.infer<typeof Tooling>;
