import type { Block } from "../../documents/model.js";
import { clip, tidy } from "../wording.js";
import { formatCode } from "./commands.js";

const MAX_DETAIL = 900;

/** Blocks as plain Markdown, with their code intact. */
export function render(blocks: Block[]): string {
  return blocks.map(renderBlock).filter(Boolean).join("\n");
}

function renderBlock(block: Block): string {
  switch (block.kind) {
    case "heading":
    case "paragraph":
      return block.text;
    case "code":
      return block.text.trim() ? formatCode(block) : "";
    case "callout":
      return render(block.blocks);
    case "list":
      return block.items.map(({ blocks }) => `- ${render(blocks).replaceAll("\n- ", "\n  - ")}`).join("\n");
    case "table":
      return [block.header, ...block.rows.map(({ cells }) => cells)]
        .map((cells) => cells.map(({ text }) => text).join(" | "))
        .join("\n");
  }
}

/** Joins the pieces that fit. A long example is cut between lines and its fence closed. */
export function buildDetail(pieces: string[]): string {
  let detail = "";
  for (const piece of pieces.filter(Boolean)) {
    const room = MAX_DETAIL - detail.length;
    if (piece.length > room) {
      if (room > 200) detail += `${shorten(piece, room - 8)}\n`;
      break;
    }
    detail += `${piece}\n`;
  }
  return detail.trim();
}

function shorten(piece: string, room: number): string {
  const end = piece.lastIndexOf("\n", room);
  if (end < room / 3 && !/^(?:```|~~~~)/.test(piece)) return clip(tidy(piece.slice(0, 2 * room)), room);
  const head = piece.slice(0, end > 20 ? end : room);
  const fences = head.match(/^(?:```|~~~~)/gm) ?? [];
  const open = fences[0] === "~~~~" ? fences.filter((fence) => fence === "~~~~") : fences;
  return `${head}\n…${open.length % 2 === 1 ? `\n${open[0]}` : ""}`;
}
