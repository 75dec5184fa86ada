import type { Block, Lines, Span } from "../model.js";

/** Finds a document's tags in its stored text, in order, so that blocks which share a line can each be quoted alone. */
export class TagLocator {
  private lineStarts?: number[];
  private cursor = 0;
  private lostLine = 0;

  constructor(private readonly text: string) {}

  locate(tag: string, line: number): Span | undefined {
    const { start, end } = this.spanLines([line, line]);
    const from = Math.max(this.cursor, start);
    const [opening = ""] = tag.split("\n", 1);
    const found = line === this.lostLine ? -1 : this.text.slice(from, end).indexOf(opening);
    if (found < 0) {
      this.lostLine = line;
      return undefined;
    }
    this.cursor = from + found + opening.length;
    return { start: from + found, end: this.cursor };
  }

  /** The part of these lines that lies within the bounds. */
  spanLines([first, last]: Lines, bounds: Partial<Span> = {}): Span {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
    const start = Math.max(this.lineStarts[first - 1] ?? 0, bounds.start ?? 0);
    return { start, end: Math.min(this.lineStarts[last] ?? this.text.length, bounds.end ?? this.text.length) };
  }
}

interface Leaf {
  lines: Lines;
  span?: Span;
}

function listLeaves(blocks: Block[]): Leaf[] {
  return blocks.flatMap((block): Leaf[] => {
    if (block.kind === "list") return block.items.flatMap((item) => listLeaves(item.blocks));
    if (block.kind === "table") return block.rows;
    return block.kind === "callout" ? listLeaves(block.blocks) : [block];
  });
}

/** A block that has its lines to itself is quoted by them, as in any other Markdown. */
export function dropNeedlessSpans(blocks: Block[]): void {
  listLeaves(blocks).forEach((leaf, index, leaves) => {
    const isShared = leaves[index - 1]?.lines[1] === leaf.lines[0] || leaves[index + 1]?.lines[0] === leaf.lines[1];
    if (leaf.span && (!isShared || leaf.span.start >= leaf.span.end)) delete leaf.span;
  });
}
