// A container can change the meaning of its blocks: a tab narrows them, and "Don't" reverses them. A block is often
// served alone, so that meaning is written into its text.
import type { Block, Paragraph } from "./model.js";
import { CROSS } from "./verdict-marks.js";

function createLeadIn(text: string, line: number): Paragraph {
  return { kind: "paragraph", lines: [line, line], text, strong: [], links: [] };
}

/** `line` is where the frame opens. */
export function qualifyBlocks(condition: string, blocks: Block[], line: number): Block[] {
  return blocks.flatMap((block, index): Block[] => {
    if (block.kind === "paragraph") return [{ ...block, text: `${condition}: ${block.text}` }];
    return index === 0 && block.kind !== "heading" ? [createLeadIn(`${condition}:`, line), block] : [block];
  });
}

export function banBlocks(blocks: Block[], line: number): Block[] {
  const cross = (block: Block): Block => {
    if (block.kind === "paragraph" && !block.text.startsWith(CROSS))
      return { ...block, text: `${CROSS} ${block.text}` };
    if (block.kind === "callout") return { ...block, blocks: block.blocks.map(cross) };
    if (block.kind !== "list") return block;
    return { ...block, items: block.items.map((item) => ({ ...item, blocks: item.blocks.map(cross) })) };
  };
  const [first] = blocks;
  const needsLeadIn = first?.kind === "code" || first?.kind === "table";
  return [...(needsLeadIn ? [createLeadIn(`${CROSS} Don't:`, line)] : []), ...blocks.map(cross)];
}

/** How Sphinx words its notes on versions. */
export function describeVersionNote(directive: string, version: string): string | undefined {
  const [, change] = /^(?:version-?)?(deprecated|added|changed|removed)$/.exec(directive) ?? [];
  if (!change) return undefined;
  const word = change.charAt(0).toUpperCase() + change.slice(1);
  return version ? `${word} ${change === "deprecated" ? "since" : "in"} version ${version}` : word;
}
