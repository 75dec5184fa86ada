import type { Block, Document, Heading, Lines } from "../documents/model.js";

/** A heading with what stands under it. The first section of a document has no heading, and holds all the others. */
export interface Section {
  heading?: Heading;
  parent?: Section;
  /** Its own blocks, up to the next heading of any level. */
  blocks: Block[];
  children: Section[];
  /** From its heading to the end of its last subsection. */
  lines: Lines;
}

const outlines = new WeakMap<Document, [Section, ...Section[]]>();

/** A document's sections in reading order, the enclosing one first. */
export function listSections(document: Document): [Section, ...Section[]] {
  let sections = outlines.get(document);
  if (!sections) {
    sections = readSections(document);
    outlines.set(document, sections);
  }
  return sections;
}

function readSections(document: Document): [Section, ...Section[]] {
  const root: Section = { blocks: [], children: [], lines: [0, 0] };
  const sections: [Section, ...Section[]] = [root];
  let current = root;
  for (const block of document.blocks) {
    if (block.kind === "heading") {
      let parent = current;
      while (parent.parent && parent.heading && parent.heading.level >= block.level) parent = parent.parent;
      current = { heading: block, parent, blocks: [], children: [], lines: [...block.lines] };
      parent.children.push(current);
      sections.push(current);
    } else {
      current.blocks.push(block);
    }
    for (let open: Section | undefined = current; open; open = open.parent) open.lines[1] = block.lines[1];
  }
  return sections;
}

/** The headings above a section's text, outermost first. */
export function listHeadings(section: Section): string[] {
  const headings: string[] = [];
  for (let open: Section | undefined = section; open?.heading; open = open.parent) headings.unshift(open.heading.text);
  return headings;
}

/** The index of the last item that starts at or before `position`, or -1. Items are in order. */
export function findLastStartingBy<T>(items: readonly T[], position: number, getStart: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (item !== undefined && getStart(item) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function getFirstLine({ lines }: { lines: Lines }): number {
  return lines[0];
}

/** Blocks in reading order, with lists and call-outs replaced by what they hold. */
export function listLeafBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind === "list") return block.items.flatMap((item) => listLeafBlocks(item.blocks));
    return block.kind === "callout" ? listLeafBlocks(block.blocks) : block;
  });
}
