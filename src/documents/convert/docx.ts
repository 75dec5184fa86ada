import mammoth from "mammoth";
import { labelOfWord } from "../callout-labels.js";
import { warnOfVariables } from "../markdown/variables.js";
import { NUMBER_MARK, UNMARKED_LEVEL } from "./docx/numbering.js";
import { prepareWordFile } from "./docx/prepare.js";
import { type Conversion, type Draft, inlineNote, joinText, type Run } from "./draft.js";
import { isMonospace, readSymbols } from "./fonts.js";
import { type IndentedBlock, nestLists } from "./nest-lists.js";
import { OfficePackage } from "./office-package.js";
import { convertTable } from "./tables.js";
import { MarkdownWriter } from "./write.js";

/** A node of mammoth's document model, which it leaves untyped. */
interface WordNode {
  type: string;
  children?: WordNode[];
  value?: string;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: { level: string; isOrdered: boolean; paragraphStyleId?: string } | null;
  indent?: { start: string | null };
  font?: string | null;
  fontSize?: number | null;
  isBold?: boolean;
  isStrikethrough?: boolean;
  verticalAlignment?: string;
  name?: string;
  notes?: { resolve(reference: WordNode): { body: WordNode[] } | null };
  href?: string;
  checked?: boolean;
  colSpan?: number;
  rowSpan?: number;
}

type WordRun = Run & { size?: number; font?: string; typewritten?: boolean };

const CODE_STYLE = /\bcode\b|verbatim|preformatted|pr[ée]format|source ?text|macro|console|terminal/i;
const QUOTE_STYLE = /quot|citation|block text/i;
const HEADING_STYLE = /^(?:heading|titre) ?(\d)/i;
const CONTENTS_STYLE = /^(?:toc|contents|tm|table des mati)/i;
const SCRIPTS: Record<string, Run["script"]> = { superscript: "sup", subscript: "sub" };
/** Word indents each list level by this many twentieths of a point. */
const LEVEL_INDENT = 720;

export async function convert(bytes: Uint8Array): Promise<Conversion> {
  let body: WordNode[] = [];
  const office = await OfficePackage.open(bytes, "docx");
  const { unread, unknown } = prepareWordFile(office);
  // mammoth takes an open archive as `file`, though its types don't say so. It then unpacks nothing itself.
  const file = {
    exists: (name: string) => office.parts.has(name),
    read: async (name: string) => office.parts.get(name)?.toString(),
  };
  await mammoth.convertToHtml({ file } as never, {
    includeEmbeddedStyleMap: false,
    // The model has the fonts, indents and list levels that mammoth's HTML drops.
    transformDocument(document: WordNode) {
      body = document.children ?? [];
      attachNotes(body, document.notes);
      return { ...document, children: [] };
    },
  });
  const warnings = [...unread].map((what) => `${what} was not read: copy its words into the text`);
  const markdown = new MarkdownWriter().write(readDrafts(body, true)).toString();
  return { markdown, warnings: [...warnings, ...warnOfVariables([...unknown])] };
}

function attachNotes(nodes: WordNode[], notes: WordNode["notes"]): void {
  for (const node of nodes) {
    if (node.type === "noteReference") node.children = notes?.resolve(node)?.body;
    else attachNotes(node.children ?? [], notes);
  }
}

function readDrafts(nodes: WordNode[], isBody = false): Draft[] {
  const hasHeadingStyles = nodes.some((node) => HEADING_STYLE.test(readStyle(node)));
  const blocks: IndentedBlock[] = [];

  for (const node of nodes) {
    if (node.type === "table") for (const draft of readTable(node)) blocks.push({ draft, indent: 0 });
    if (node.type !== "paragraph" || CONTENTS_STYLE.test(readStyle(node))) continue;

    const draft = readParagraph(node, isBody && !hasHeadingStyles);
    if (!draft) continue;
    const { numbering } = node;
    const level = Math.min(8, Math.abs(Number(numbering?.level)) || 0);
    if (numbering && numbering.paragraphStyleId !== UNMARKED_LEVEL && draft.kind !== "heading") {
      const mark = node.children?.find(({ name }) => name?.startsWith(NUMBER_MARK))?.name;
      const number = numbering.isOrdered ? Number(mark?.slice(NUMBER_MARK.length)) || 1 : undefined;
      blocks.push({ draft, indent: level * LEVEL_INDENT, item: { number } });
      continue;
    }

    const isListStyle = /^list (?:paragraph|continue)/i.test(readStyle(node));
    const indent = numbering || isListStyle ? (level + 1) * LEVEL_INDENT : Number(node.indent?.start) || 0;
    if (!joinsLast(blocks.at(-1), draft)) blocks.push({ draft, indent });
  }
  return nestLists(blocks, LEVEL_INDENT / 4);
}

/** Each line of code and each paragraph of a quotation is a paragraph of its own in Word. */
function joinsLast(last: IndentedBlock | undefined, draft: Draft): boolean {
  if (last?.draft.kind === "code" && draft.kind === "code") last.draft.text += `\n${draft.text}`;
  else if (last?.draft.kind === "callout" && draft.kind === "callout" && last.draft.label === draft.label) {
    last.draft.drafts.push(...draft.drafts);
  } else return false;
  return true;
}

function readStyle(node: WordNode): string {
  return node.styleName ?? node.styleId ?? "";
}

function readParagraph(node: WordNode, guessHeadings: boolean): Draft | undefined {
  const style = readStyle(node);
  const runs = readRuns(node.children ?? [], {});
  const text = joinText(runs);
  const worded = runs.filter((run) => run.text.trim());
  if (CODE_STYLE.test(style)) return { kind: "code", language: "", text };
  if (worded.length === 0) return undefined;

  const level = /^(?:title|titre)$/i.test(style) ? 1 : Number(HEADING_STYLE.exec(style)?.[1]);
  if (level) return { kind: "heading", level, runs };
  if (!node.numbering && worded.every((run) => run.typewritten)) return { kind: "code", language: "", text };
  // In a document without heading styles, a short line in bold stands for one.
  if (
    guessHeadings &&
    !node.numbering &&
    text.length <= 80 &&
    !/[.:!;]\s*$/.test(text) &&
    worded.every((run) => run.bold)
  ) {
    return { kind: "heading", level: (worded[0]?.size ?? 0) >= 16 ? 1 : 2, runs };
  }
  const paragraph: Draft = { kind: "paragraph", runs };
  const label = QUOTE_STYLE.test(style) ? "" : labelOfWord(style);
  return label === undefined ? paragraph : { kind: "callout", label, drafts: [paragraph] };
}

function readRuns(nodes: WordNode[], style: Omit<WordRun, "text">): WordRun[] {
  return nodes.flatMap((node): WordRun[] => {
    const children = node.children ?? [];
    if (node.type === "text") return [{ ...style, text: readSymbols(node.value ?? "", style.font ?? "") }];
    if (node.type === "noteReference") return inlineNote(readDrafts(children));
    if (node.type === "tab") return [{ ...style, text: "\t" }];
    if (node.type === "break") return [{ text: "\n" }];
    if (node.type === "checkbox") return [{ text: node.checked ? "[x] " : "[ ] " }];
    if (node.type === "hyperlink") return readRuns(children, { ...style, link: node.href });
    if (node.type !== "run" || node.isStrikethrough) return [];
    return readRuns(children, {
      ...style,
      bold: node.isBold || /^strong/i.test(readStyle(node)),
      code: CODE_STYLE.test(readStyle(node)) || isMonospace(node.font ?? ""),
      typewritten: isMonospace(node.font ?? ""),
      size: node.fontSize ?? undefined,
      font: node.font ?? undefined,
      script: SCRIPTS[node.verticalAlignment ?? ""],
    });
  });
}

function readTable(table: WordNode): Draft[] {
  const rows = (table.children ?? []).map((row) =>
    (row.children ?? []).map((cell) => ({
      drafts: readDrafts(cell.children ?? []),
      colSpan: cell.colSpan,
      rowSpan: cell.rowSpan,
    })),
  );
  return convertTable(rows);
}
