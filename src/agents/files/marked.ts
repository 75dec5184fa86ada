import { AimError } from "../../common/errors.js";
import { GENERATED_BLOCK_END, GENERATED_BLOCK_START, GENERATED_FILE_MARK } from "../../common/generated.js";
import { appendParagraph, cutParagraph, matchLineEnds } from "./line-ends.js";

/** The command that wrote a piece of text. Each replaces and removes only its own. */
export type Author = "connect" | "export";

/** `rules` is an export's block at its root, `folder-rules` those further down. */
export type BlockName = "pointer" | "rules" | "folder-rules";

const formatFileMark = (author: Author) => `${GENERATED_FILE_MARK} by aim ${author}; edits here are overwritten -->`;

export function isGeneratedBy(author: Author, text: string): boolean {
  return text.split("\n").some((line) => line.startsWith(`${GENERATED_FILE_MARK} by aim ${author}`));
}

/** The text of a file that is AIM's from end to end. It refuses to replace one that is not. */
export function renderGeneratedFile(
  before: string | undefined,
  author: Author,
  frontMatter: string[],
  body: string,
): string {
  if (before?.trim() && !isGeneratedBy(author, before))
    throw new AimError("conflict", `exists and was not written by aim ${author}; rename it, then run again`);
  const header = frontMatter.length > 0 ? ["---", ...frontMatter, "---", ""] : [];
  return matchLineEnds(before, [...header, formatFileMark(author), "", body, ""].join("\n"));
}

function findBlock(text: string, name: BlockName): { start: number; end: number } | undefined {
  const linesOpening = (mark: string) => [...text.matchAll(new RegExp(`^${mark} ${name}\\b.*`, "gm"))];
  const [first, ...otherFirsts] = linesOpening(GENERATED_BLOCK_START);
  const [last, ...otherLasts] = linesOpening(GENERATED_BLOCK_END);
  if (!first && !last) return undefined;
  if (!first || !last || last.index < first.index || otherFirsts.length + otherLasts.length > 0)
    throw new AimError(
      "invalid",
      `has "aim:begin ${name}" and "aim:end ${name}" lines that don't make one pair; delete AIM's block, then run again`,
    );
  return { start: first.index, end: last.index + last[0].length };
}

export function readBlock(text: string, name: BlockName): string | undefined {
  const block = findBlock(text, name);
  return block && text.slice(block.start, block.end);
}

/** Replaces the block where it stands, or adds it after people's text. */
export function setBlock(text: string | undefined, name: BlockName, body: string): string {
  const author: Author = name === "pointer" ? "connect" : "export";
  const opening = `${GENERATED_BLOCK_START} ${name}: written by aim ${author}; edits here are overwritten -->`;
  const lines = [opening, "", body, "", `${GENERATED_BLOCK_END} ${name} -->`].join("\n");
  const block = findBlock(text ?? "", name);
  if (!text || !block) return appendParagraph(text, lines);
  return text.slice(0, block.start) + matchLineEnds(text, lines) + text.slice(block.end);
}

/** `undefined` when the block was all that the file held. */
export function removeBlock(text: string, name: BlockName): string | undefined {
  const block = findBlock(text, name);
  return block ? cutParagraph(text, block.start, block.end) || undefined : text;
}
