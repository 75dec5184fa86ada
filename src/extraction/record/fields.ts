import type { Block, Document, Inline, Table } from "../../documents/model.js";
import { STATUSES } from "../cues/lexicon.js";
import { tokenize } from "../cues/words.js";

/** A paragraph, bullet, table row or front matter entry of a decision record, as `name: value` where it has a name. */
export type Field = Pick<Inline, "text" | "links">;

const MAX_BLOCKS = 60;
const MAX_LENGTH = 1000;

export function readFrontMatterFields({ frontMatter }: Document): Field[] {
  return Object.entries(frontMatter).flatMap(([key, value]) => {
    const values = [value].flat().filter((item) => typeof item === "string" || typeof item === "number");
    const text = `${key.replace(/[-_]|(?=By$)/g, " ")}: ${values.join(", ")}`;
    return values.length > 0 ? { text: text.slice(0, MAX_LENGTH), links: [] } : [];
  });
}

export function readFields(blocks: Block[]): Field[] {
  return blocks.slice(0, MAX_BLOCKS).flatMap((block): Field[] => {
    if (block.kind === "paragraph") return [{ text: block.text.slice(0, MAX_LENGTH), links: block.links.slice(0, 20) }];
    if (block.kind === "callout") return readFields(block.blocks);
    if (block.kind === "table") return readTableFields(block);
    if (block.kind !== "list") return [];
    // A status may be a list of boxes, of which the ticked one holds.
    return block.items.slice(0, MAX_BLOCKS).flatMap((item) => (item.checked === false ? [] : readFields(item.blocks)));
  });
}

/** Names run either across the header, above one row of values, or down the first column. */
function readTableFields({ header, rows }: Table): Field[] {
  const isAcross = rows.length === 1 && STATUSES.findCues(tokenize(header[1]?.text ?? "")).size === 0;
  const pairs = isAcross
    ? header.map((name, column) => [name, ...(rows[0]?.cells.slice(column, column + 1) ?? [])])
    : [header, ...rows.slice(0, MAX_BLOCKS).map(({ cells }) => cells)];
  return pairs.map((cells) => ({
    text: cells
      .map(({ text }) => text.replace(/ ?:$/, ""))
      .join(": ")
      .slice(0, MAX_LENGTH),
    links: cells.flatMap(({ links }) => links).slice(0, 20),
  }));
}
