import { z } from "zod";
import { decodeText } from "../decode.js";
import type { Conversion } from "./draft.js";
import { chooseFence } from "./write-inline.js";

const Cell = z.object({
  cell_type: z.string(),
  source: z.union([z.string(), z.array(z.string())]),
  metadata: z.object({ tags: z.array(z.string()).optional() }).optional(),
});
const Notebook = z.object({
  cells: z.array(Cell),
  metadata: z.object({ language_info: z.object({ name: z.string() }).partial().optional() }).optional(),
});

/** The tags with which Jupyter Book and nbconvert leave a cell out of the page. */
const REMOVED = /^remove[-_](?:cell|input)$/;

/** A notebook's text and code. Its outputs are data. */
export function convert(bytes: Uint8Array): Conversion {
  const { data } = Notebook.safeParse(JSON.parse(decodeText(bytes)));
  if (!data) throw new Error("it has no cells of format 4");
  const language = /^\w*/.exec(data.metadata?.language_info?.name ?? "")?.[0];

  const blocks = data.cells.flatMap(({ cell_type, source, metadata }) => {
    const text = [source].flat().join("").replace(/\r\n?/g, "\n").trimEnd();
    if (!text || metadata?.tags?.some((tag) => REMOVED.test(tag))) return [];
    if (cell_type !== "code") return cell_type === "markdown" ? text : [];
    const fence = chooseFence(text, 3);
    return `${fence}${language}\n${text}\n${fence}`;
  });
  return { markdown: `${blocks.join("\n\n")}\n`, warnings: [] };
}
