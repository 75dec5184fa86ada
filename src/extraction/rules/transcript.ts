// A procedure is followed to the letter, so its text keeps numbers, labels, link targets and code as they are written.
import type { Block, Inline, List } from "../../documents/model.js";
import type { Section } from "../sections.js";
import { tidy } from "../wording.js";
import { formatCode } from "./commands.js";

/** What may stand before a procedure's first step, and after its last. */
const MAX_ASIDE = 4000;
/** Signs that warn or forbid, which tidying would take out. */
const SIGN = /[⚠❌✗✘🚫⛔🛑❗]/u;

/** A step that says "open the dashboard" is of no use without the address behind the link. */
export function transcribeInline({ text, links }: Pick<Inline, "text" | "links">): string {
  let told = "";
  let from = 0;
  for (const { label, target } of links) {
    const isSpeltOut = target.replace(/^mailto:/, "") === label.replaceAll("`", "");
    const at = label && target && !isSpeltOut ? findLabel(text, label, from) : -1;
    if (at < 0) continue;
    const end = at + label.length;
    told += `${text.slice(from, end)} (${target})`;
    from = end;
  }
  told += text.slice(from);
  return SIGN.test(told) ? told.trim() : tidy(told);
}

/** As whole words and outside code spans, where a target would damage a command. Failing that, at the end. */
function findLabel(text: string, label: string, from: number): number {
  const isMidWord = (at: number) => /\p{L}{2}/u.test(text.slice(Math.max(0, at - 1), at + 1));
  let isInCode = false;
  for (let at = from; at < text.length; at++) {
    if (!isInCode && text.startsWith(label, at) && !isMidWord(at) && !isMidWord(at + label.length)) return at;
    if (text[at] === "`") isInCode = !isInCode;
  }
  return text.indexOf(label, from) < 0 ? -1 : text.length - label.length;
}

export function transcribe(blocks: Block[]): string {
  return blocks.map(transcribeBlock).reduce(joinParts, "");
}

function transcribeBlock(block: Block): string {
  switch (block.kind) {
    case "heading":
    case "paragraph":
      return transcribeInline(block);
    case "code":
      return block.text.trim() ? formatCode(block) : "";
    case "callout": {
      const text = transcribe(block.blocks);
      const label = block.label.charAt(0).toUpperCase() + block.label.slice(1);
      return label && text && !text.toLowerCase().startsWith(block.label) ? `${label}: ${text}` : text;
    }
    case "list":
      return transcribeList(block, "");
    case "table":
      return [block.header, ...block.rows.map(({ cells }) => cells)]
        .map((cells) => cells.map(transcribeInline).join(" | "))
        .join("\n");
  }
}

/** Only markers are indented: code keeps its own columns. */
function transcribeList({ items, start }: List, margin: string): string {
  const transcribeItem = (blocks: Block[]) =>
    blocks
      .map((block) => (block.kind === "list" ? transcribeList(block, `${margin}  `) : transcribeBlock(block)))
      .reduce(joinParts, "")
      .replace(/^(?=```|~~~~)/, "\n");
  return items
    .map(({ blocks }, index) => `${margin}${start === undefined ? "-" : `${start + index}.`} ${transcribeItem(blocks)}`)
    .join("\n");
}

/** A short command goes on the line of the words that introduce it. */
export function joinParts(text: string, more: string): string {
  if (!text || !more) return text || more;
  const isCommand = /^`[^`\n]+`$/.test(more);
  return `${text}${isCommand && !/[`~]$/.test(text) ? " " : "\n"}${more}`;
}

export function listBlocks({ heading, blocks, children }: Section): Block[] {
  return [...(heading ? [heading] : []), ...blocks, ...children.flatMap(listBlocks)];
}

/** Whole blocks from the side of the steps outwards. Where they don't all fit, a line says which are left out. */
export function transcribeAside(blocks: Block[], side: "before" | "after"): string {
  const outwards = side === "after" ? blocks : blocks.toReversed();
  let size = 0;
  const end = outwards.findIndex((block) => {
    size += transcribeBlock(block).length;
    return size > MAX_ASIDE;
  });
  if (end < 0) return transcribe(blocks);
  const kept = outwards.slice(0, end);
  // No line numbers: they would change the fact whenever its section moved.
  return side === "after"
    ? `${transcribe(kept)}\n[…] The section goes on: read the rest in the document.`.trimStart()
    : `[…] The section starts earlier: read its beginning in the document.\n${transcribe(kept.toReversed())}`.trimEnd();
}
