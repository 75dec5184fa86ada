import { BAN_LABEL, labelOfEmoji, labelOfWord } from "./callout-labels.js";
import { MAX_ELEMENTS, MAX_NESTING, tooDeep, tooIntricate } from "./limits.js";
import type { Block, Callout, Inline, Lines, ListItem, Span, Table } from "./model.js";
import { banBlocks, qualifyBlocks } from "./qualified.js";
import { namesBan } from "./verdict-marks.js";

export type Container =
  | { role: "list"; start?: number }
  | { role: "callout"; label: string }
  | { role: "heading"; level: number }
  /** `condition` is the case in which its blocks hold, such as a tab's label. */
  | { role: "group"; condition?: string }
  | { role: "item" | "table" | "row" | "cell" | "unshown" };

interface Frame {
  name: string;
  container: Container;
  /** A loose frame, such as an HTML element, may never be closed: it ends with the frame around it. */
  loose: boolean;
  lines: Lines;
  /** From the first to the last of its paragraphs that have one. */
  span?: Span;
  blocks: Block[];
  items: ListItem[];
  rows: Table["rows"];
  cells: Inline[];
}

/** Assembles nested blocks from a flat run of openings, leaves and closings. */
export class BlockBuilder {
  private readonly root = findFrame("", { role: "group" }, false, 1);
  private readonly frames: Frame[] = [];
  private opened = 0;

  open(name: string, container: Container, line: number, loose = false): void {
    if (this.frames.length >= MAX_NESTING) throw tooDeep(MAX_NESTING);
    if (++this.opened > MAX_ELEMENTS) throw tooIntricate();
    this.frames.push(findFrame(name, container, loose, line));
  }

  add(block: Block): void {
    this.top.blocks.push(block);
    this.reach(block.lines[1]);
    if (block.kind === "paragraph") this.cover(block.span);
  }

  /** Notes that the innermost container runs at least to this line. */
  reach(line: number): void {
    this.top.lines[1] = Math.max(this.top.lines[1], line);
  }

  /** Closes the innermost container of that name, but never past one that is not loose, or that `within` names. */
  close(name: string, line = 0, within: string[] = []): void {
    const depth = this.frames.findLastIndex(
      (frame) => frame.name === name || !frame.loose || within.includes(frame.name),
    );
    if (this.frames[depth]?.name !== name) return;
    while (this.frames.length > depth + 1) this.pop();
    this.reach(line);
    this.pop();
  }

  finish(): Block[] {
    while (this.frames.length > 0) this.pop();
    return this.root.blocks;
  }

  private get top(): Frame {
    return this.frames.at(-1) ?? this.root;
  }

  private cover(span: Span | undefined): void {
    if (span) this.top.span = { start: this.top.span?.start ?? span.start, end: span.end };
  }

  private pop(): void {
    const { container, lines, span, blocks, items, rows, cells } = this.top;
    this.frames.pop();
    const parent = this.top;
    const parentRole = parent.container.role;
    this.reach(lines[1]);
    this.cover(span);
    if (container.role === "unshown") return;

    if (container.role === "item" && parentRole === "list" && blocks.length > 0)
      parent.items.push(toItem(lines, blocks));
    else if (container.role === "cell" && parentRole === "row") parent.cells.push(flatten(blocks));
    else if (container.role === "row" && parentRole === "table")
      parent.rows.push({ lines, ...(span && { span }), cells });
    else if (container.role === "heading") {
      const inline = flatten(blocks);
      if (inline.text) this.add({ kind: "heading", lines, level: container.level, ...inline });
    } else if (container.role === "callout") {
      const callout = toCallout(lines, container.label, blocks);
      if (callout.label === BAN_LABEL) callout.blocks = banBlocks(callout.blocks, lines[0]);
      if (callout.blocks.length > 0) this.add(callout);
    } else if (container.role === "group" && container.condition) {
      for (const block of qualifyBlocks(container.condition, blocks, lines[0])) this.add(block);
    } else {
      if (container.role === "list" && items.length > 0) {
        this.add({ kind: "list", lines, ...(container.start === undefined ? {} : { start: container.start }), items });
      }
      if (rows[0]) this.add({ kind: "table", lines, header: rows[0].cells, rows: rows.slice(1) });
      if (cells.length > 0) this.add({ kind: "paragraph", lines, ...join(cells) });
      for (const block of blocks) this.add(block);
    }
  }
}

function findFrame(name: string, container: Container, loose: boolean, line: number): Frame {
  return { name, container, loose, lines: [line, line], blocks: [], items: [], rows: [], cells: [] };
}

const CHECKBOX = /^(?:\[[ xX]?\](?: |$)|[☐☑☒]\ufe0f? ?)/;

function toItem(lines: Lines, blocks: Block[]): ListItem {
  const [first] = blocks;
  const box = first?.kind === "paragraph" ? CHECKBOX.exec(first.text)?.[0] : undefined;
  if (first?.kind !== "paragraph" || !box) return { lines, blocks };
  first.text = first.text.slice(box.length);
  return { lines, checked: /[xX☑☒]/.test(box), blocks: first.text ? blocks : blocks.slice(1) };
}

/** A quotation takes its label from how it opens: `[!WARNING]`, a word such as "Note:" or an emoji. */
function toCallout(lines: Lines, label: string, blocks: Block[]): Callout {
  const [first] = blocks;
  if (label || first?.kind !== "paragraph") return { kind: "callout", lines, label, blocks };

  const [alert = "", alertWord] = /^\[! ?(\p{L}+) ?\][+-]? ?/u.exec(first.text) ?? [];
  const [opening = "", word = "", colon] = /^(\p{L}+)( ?[:!])? ?/u.exec(first.text) ?? [];
  const isLabel = colon !== undefined || first.strong[0] === word || first.text === word;
  const wordLabel = isLabel ? labelOfWord(word) : undefined;
  if (alertWord) first.text = first.text.slice(alert.length);
  else if (wordLabel && (opening === first.text || (!colon && /^\p{Lu}/u.test(first.text.slice(opening.length))))) {
    first.text = first.text.slice(opening.length);
    first.strong = first.strong.slice(1);
  }
  return {
    kind: "callout",
    lines,
    label: alertWord
      ? (labelOfWord(alertWord) ?? (namesBan(alertWord) ? BAN_LABEL : alertWord.toLowerCase()))
      : (wordLabel ?? labelOfEmoji(first.text) ?? ""),
    blocks: first.text ? blocks : blocks.slice(1),
  };
}

function flatten(blocks: Block[]): Inline {
  return join(blocks.flatMap(readInlines));
}

function readInlines(block: Block): Inline[] {
  if (block.kind === "code") return [{ text: `\`${block.text.replace(/\s+/g, " ")}\``, strong: [], links: [] }];
  if (block.kind === "list") return block.items.map((item) => flatten(item.blocks));
  if (block.kind === "table") return [...block.header, ...block.rows.flatMap((row) => row.cells)];
  return block.kind === "callout" ? [flatten(block.blocks)] : [block];
}

function join(inlines: Inline[]): Inline {
  const [only] = inlines;
  if (only && inlines.length === 1) return { text: only.text, strong: only.strong, links: only.links };
  return {
    text: inlines.flatMap(({ text }) => text || []).join(" "),
    strong: inlines.flatMap(({ strong }) => strong),
    links: inlines.flatMap(({ links }) => links),
  };
}
