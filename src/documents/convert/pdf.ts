import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import type { Conversion } from "./draft.js";
import { nestLists } from "./nest-lists.js";
import { readBlocks } from "./pdf/blocks.js";
import { readPages } from "./pdf/lines.js";
import { measure } from "./pdf/paragraphs.js";
import { listBodyLines } from "./pdf/running-heads.js";
import { MarkdownWriter } from "./write.js";

const FRONT_MATTER_LINES = 4;

export async function convert(bytes: Uint8Array): Promise<Conversion> {
  const pages = await readPages(bytes);
  const lines = listBodyLines(pages);
  if (!lines.some((line) => /\p{L}/u.test(line.text))) {
    throw new AimError("unreadable", "it has no text, like a scan: run OCR on it, or ingest the file it was made from");
  }

  const measures = measure(lines);
  const blocks = readBlocks(lines, measures);
  const writer = new MarkdownWriter().write(nestLists(blocks, measures.bodySize * 0.7));

  const starts: number[] = [];
  for (const { draft, pages: pageOfLine } of blocks) {
    const first = writer.placed.get(draft);
    if (first === undefined) continue;
    pageOfLine.forEach((page, offset) => {
      while (starts.length < page) starts.push(FRONT_MATTER_LINES + first + offset);
    });
  }

  const blank = pages.flatMap((page, index) => (page.lines.length === 0 && !page.hasStrikes ? [index + 1] : []));
  const warning = `${plural(blank.length, "page")} without text, from page ${blank[0]}: if scanned, run OCR on the file`;
  const struck = pages.flatMap((page, index) => (page.hasStrikes ? [index + 1] : []));
  const strikes = `struck-out text was left out of ${struck.length > 1 ? "pages" : "page"} ${struck.slice(0, 20).join(", ")}: check the facts from there`;
  // In the stored text, so that a passage found later still gets its page.
  return {
    markdown: `---\npage_starts: [${starts.join(", ")}]\n---\n\n${writer}`,
    warnings: [...(blank.length > 0 ? [warning] : []), ...(struck.length > 0 ? [strikes] : [])],
  };
}
