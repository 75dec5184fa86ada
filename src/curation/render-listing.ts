// What an agent is shown of a document in order to sort it.
import { posix } from "node:path";
import type { Document } from "../documents/model.js";
import { listLeafBlocks } from "../extraction/sections.js";
import { clip } from "../extraction/wording.js";

const TITLE_LENGTH = 70;
const OPENING_LENGTH = 110;
const HEADINGS_LENGTH = 170;

/** In a folder with more documents than this, each gets its name and title alone. */
export const CROWDED_FOLDER = 25;

export const renderFolder = (folder: string): string => `## ${folder === "." ? "At the root" : `${folder}/`}`;

export function renderName({ path, title }: Pick<Document, "path" | "title">): string {
  const { base, name } = posix.parse(path);
  return `- ${base}${title === name ? "" : `: ${clip(title, TITLE_LENGTH)}`}`;
}

export function renderSummary(document: Document): string {
  const blocks = listLeafBlocks(document.blocks);
  const opening = blocks.flatMap((block) => (block.kind === "paragraph" && block.text.length > 30 ? block.text : []));
  const headings = blocks.flatMap((block) =>
    block.kind === "heading" && block.level <= 3 && block.text !== document.title ? block.text : [],
  );
  return [
    `${renderName(document)} (${Math.ceil(document.text.length / 1000)} kB)`,
    opening[0] && `"${clip(opening[0], OPENING_LENGTH)}"`,
    headings.length > 0 && `[${clip(headings.join(" | "), HEADINGS_LENGTH)}]`,
  ]
    .filter(Boolean)
    .join(" ");
}
