import { MAX_NESTING, MAX_TABLE_COLUMNS, tableTooWide, tooDeep } from "../limits.js";
import type { Draft, DraftList } from "./draft.js";
import { chooseFence, writeInline } from "./write-inline.js";

const BLOCK_SYNTAX = /^(?:#|>|~~~|:::|!!!|\?\?\?|\/\/\/|\+\+\+|[-=][-=\s]*$|\|[\s:]*-|\[[^\]]*\]:|import )/;
const LIST_MARKER = /^(?:[-+*]|\d{1,9}[.)])(?= |$)/;

/** Writes drafts as Markdown, a line at a time. */
export class MarkdownWriter {
  private readonly lines: string[] = [];
  /** What opens each line, from the outermost container in: `first` once, then `rest`. */
  private readonly margins: { first?: string; rest: string }[] = [];
  private last?: Draft["kind"];
  /** The line on which each heading, paragraph, code block and table was written. */
  readonly placed = new Map<Draft, number>();

  /** The number of the next line. */
  private get line(): number {
    return this.lines.length + 1;
  }

  toString(): string {
    return `${this.lines.join("\n")}\n`;
  }

  write(drafts: Draft[]): this {
    if (this.margins.length > MAX_NESTING) throw tooDeep(MAX_NESTING);
    for (const draft of drafts) {
      if (draft.kind === "list") this.writeList(draft);
      else if (draft.kind === "callout") this.writeCallout(draft);
      else {
        const lines = writeLeaf(draft);
        if (lines.length === 0) continue;
        this.separate(draft);
        this.placed.set(draft, this.line);
        for (const line of lines) this.push(line);
        this.last = draft.kind;
      }
    }
    return this;
  }

  private writeList(list: DraftList & { line?: number }): void {
    const items = list.items.filter((item) => item.drafts.length > 0);
    if (items.length === 0) return;
    const isNested = this.margins.at(-1)?.rest.trim() === "" && (list.start ?? 1) === 1;
    if (!isNested || this.last !== "paragraph") this.separate({ kind: "list", line: items[0]?.line ?? list.line });

    items.forEach(({ line, drafts }, index) => {
      if (!this.isOpening) this.padTo(line);
      const first = list.start === undefined ? "- " : `${list.start + index}. `;
      this.margins.push({ first, rest: " ".repeat(first.length) });
      this.write(drafts);
      this.margins.pop();
    });
    this.last = "list";
  }

  private writeCallout({ label, drafts, line }: Extract<Draft, { kind: "callout" }>): void {
    if (drafts.length === 0) return;
    // A label that shares its line with the text goes on the line above.
    const sharesLine = label && line !== undefined && (drafts[0]?.line ?? line) <= line;
    this.separate({ kind: "callout", line: sharesLine ? line - 1 : line });
    this.margins.push({ first: "> ", rest: "> " });
    if (label) {
      this.push(`[!${label.toUpperCase()}]`);
      this.last = drafts[0]?.kind === "paragraph" ? undefined : "paragraph";
    }
    this.write(drafts);
    this.margins.pop();
    this.last = "callout";
  }

  private get isOpening(): boolean {
    return this.margins.at(-1)?.first !== undefined;
  }

  /** Writes a blank line before a block, unless it is optional and would push the block past its source line. */
  private separate({ kind, line }: Pick<Draft, "kind" | "line">): void {
    if (this.isOpening) return;
    const canTouch =
      [kind, this.last].some((side) => side === "code" || side === "heading") ||
      (kind === "callout" && this.last !== kind);
    const isLate = line !== undefined && line <= this.line;
    if (this.last && !(isLate && canTouch)) this.push("");
    this.padTo(line);
  }

  private padTo(line = 0): void {
    while (this.line < line) this.push("");
  }

  private push(text: string): void {
    const margin = this.margins.map(({ first, rest }) => first ?? rest).join("");
    for (const open of this.margins) open.first = undefined;
    this.lines.push((margin + text).trimEnd());
  }
}

function writeLeaf(draft: Exclude<Draft, { kind: "list" | "callout" }>): string[] {
  if (draft.kind === "table") return writeTable(draft.rows);
  if (draft.kind === "code") {
    const fence = chooseFence(draft.text, 3);
    const text = draft.text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").replace(/^\n+/, "").trimEnd();
    return text ? [fence + (/^[\w+#-]+/.exec(draft.language)?.[0] ?? ""), ...text.split("\n"), fence] : [];
  }
  if (draft.kind === "heading") {
    const text = writeInline(draft.runs.map((run) => ({ ...run, bold: false }))).replaceAll("\n", " ");
    return text ? [`${"#".repeat(Math.min(6, Math.max(1, draft.level)))} ${text}`] : [];
  }
  const text = writeInline(draft.runs);
  return text ? text.split("\n").map(escapeLineStart) : [];
}

/** A marker that opens a paragraph is left to make a list: that is what its author typed it for. */
function escapeLineStart(line: string, index: number): string {
  if (BLOCK_SYNTAX.test(line)) return line.startsWith("import") ? line.replace(/["']/, "\\$&") : `\\${line}`;
  return index === 0 ? line : line.replace(LIST_MARKER, (marker) => `${marker.slice(0, -1)}\\${marker.slice(-1)}`);
}

function writeTable(rows: Draft[][][]): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width > MAX_TABLE_COLUMNS) throw tableTooWide();
  if (width === 0) return [];
  const row = (cell: (column: number) => string) =>
    `| ${Array.from({ length: width }, (_, column) => cell(column)).join(" | ")} |`;
  const [header = "", ...body] = rows.map((cells) =>
    row((column) =>
      writeCell(cells[column] ?? [])
        .replaceAll("\n", " ")
        .replaceAll("|", "\\|"),
    ),
  );
  return [header, row(() => "---"), ...body];
}

function writeCell(drafts: Draft[]): string {
  const texts = drafts.flatMap((draft) => {
    if (draft.kind === "list") return draft.items.map((item) => writeCell(item.drafts));
    if (draft.kind === "table") return draft.rows.flat().map(writeCell);
    if (draft.kind === "callout") return writeCell(draft.drafts);
    return writeInline(draft.kind === "code" ? [{ text: draft.text, code: true }] : draft.runs);
  });
  return texts.filter(Boolean).join("<br>");
}
