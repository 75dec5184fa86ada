import type { Document } from "../documents/model.js";
import { readDecisionRecord } from "../extraction/records.js";
import { clip } from "../extraction/wording.js";
import { composeFact } from "../facts/compose.js";
import { parseHex } from "../facts/id.js";
import type { FactRecord } from "../facts/record.js";
import type { DocumentKind } from "../facts/vocabulary.js";
import type { Tree } from "../outline/tree.js";
import { type Batch, createBatch, digestText, type Manifest } from "./batch.js";
import type { ScopeChecker } from "./check-scope.js";
import { renderNames, renderTree } from "./render-tree.js";
import type { createSectionRenderer, Section } from "./sections.js";
import { findSimilar } from "./similar.js";

/** As shares of a batch's size. */
const BUDGETS = { tree: 1 / 7, names: 1 / 30, earlier: 1 / 15 };
const LEAST_TREE_BUDGET = 2_500;
/** A document is better read whole, so a batch this full ends before the next one. */
const NEARLY_FULL = 0.85;
const EARLIER_RULE_LENGTH = 160;
const OTHER_PLACES = 4;

interface Addition {
  document: Document;
  kind: DocumentKind;
  section: Section;
  /** The section's facts that are asked about. */
  pending: FactRecord[];
  render: ReturnType<typeof createSectionRenderer>;
  scopes: ScopeChecker;
}

/** A batch of sections to read, while it is being filled. */
export class ReadingBatch {
  readonly #manifest: Manifest;
  readonly #size: number;
  readonly #lines: string[] = [];
  readonly #statements: string[] = [];
  readonly #numbers = new Map<string, number>();
  #length = 0;
  /** The headings that the reader of the last section has seen. */
  #headings: string[] = [];

  constructor(source: string, size: number) {
    this.#manifest = { step: "read", source, documents: [], facts: [], earlier: [] };
    this.#size = size;
  }

  get isEmpty(): boolean {
    return this.#lines.length === 0;
  }

  isFullFor({ path }: Document): boolean {
    return this.#length >= this.#size * (this.#manifest.documents.at(-1)?.path === path ? 1 : NEARLY_FULL);
  }

  add({ document, kind, section, pending, render, scopes }: Addition): void {
    const { documents, facts } = this.#manifest;
    const { path } = document;
    if (documents.at(-1)?.path !== path) {
      documents.push({ path, digest: digestText(document.text), sections: [] });
      this.#write(`\n${introduce(document, kind)}`);
      this.#headings = [];
    }
    const { start, end, digest, headings } = section;
    documents.at(-1)?.sections.push({ start, end, digest });

    const firstLine = section.text.split("\n", 1).join();
    const above = firstLine.startsWith("#") ? headings.slice(0, -1) : headings;
    const unseen = above.filter((heading, at) => heading !== this.#headings[at] && !firstLine.includes(heading));
    if (unseen.length > 0) this.#write(`(under: ${unseen.join(" > ")})`);
    this.#headings = headings;

    const unnumbered = new Map(pending.map((record) => [record.hex, record]));
    const text = render(section, ({ hex, start, end }) => {
      const record = unnumbered.get(hex);
      if (!record) return undefined;
      unnumbered.delete(hex);
      const number = facts.push({ hex, path, section: digest, span: { start, end } });
      const { type, statement } = composeFact(record);
      this.#numbers.set(hex, number);
      this.#statements.push(statement);
      return { number, type, statement, remark: writeRemark(record, path, scopes) };
    });
    this.#write(text);
  }

  close(tree: Tree | undefined, rules: { id: string; statement: string }[], cursor: string): Batch {
    const { facts, earlier } = this.#manifest;
    const others = rules.filter(({ id }) => !this.#numbers.has(parseHex(id) ?? ""));
    const similar: string[] = [];
    let room = this.#size * BUDGETS.earlier;
    for (const { id, statement } of findSimilar(this.#statements, others)) {
      const line = `${facts.length + earlier.length + 1}: ${clip(statement, EARLIER_RULE_LENGTH)}`;
      room -= line.length;
      if (room < 0) break;
      earlier.push(id);
      similar.push(line);
    }

    const text = this.#lines.join("\n");
    const parts = [
      tree
        ? renderTree(tree, Math.max(LEAST_TREE_BUDGET, this.#size * BUDGETS.tree))
        : "# The tree\n\nAIM has none for these documents. Write globs from what they say, and guess no folder.",
      tree ? renderNames(tree, text, this.#size * BUDGETS.names) : "",
      similar.length > 0 ? `# Rules of earlier batches, for \`same_as\` only\n\n${similar.join("\n")}` : "",
      `# The documents, with ${facts.length > 0 ? `candidates 1 to ${facts.length}` : "no candidate"}\n${text}`,
    ];
    return createBatch(this.#manifest, parts, cursor);
  }

  #write(line: string): void {
    this.#lines.push(line);
    this.#length += line.length;
  }
}

function introduce(document: Document, kind: DocumentKind): string {
  const declared = document.agentRules?.scope ?? [];
  const about = [
    kind,
    readDecisionRecord(document)?.status,
    declared.length > 0 && `its rules are for ${declared.join(" ")}, unless you give a scope`,
  ];
  return `===== ${document.path} (${about.filter(Boolean).join("; ")}) =====`;
}

function writeRemark({ curated, extracted }: FactRecord, path: string, scopes: ScopeChecker): string | undefined {
  const dead = scopes.findDeadGlob(curated?.scope);
  if (dead) return `was a ${curated?.use} for ${dead}, which no longer matches a file`;
  if (curated) return `before its document changed: ${[curated.use, ...(curated.scope ?? [])].join(" ")}`;
  const others = extracted.sources.filter((source) => source !== path);
  return others.length > 0 ? `also in ${others.slice(0, OTHER_PLACES).join(" ")}` : undefined;
}
