// LibreOffice's texts, sheets and slides share one vocabulary.
import { AimError } from "../../common/errors.js";
import { labelOfWord } from "../callout-labels.js";
import { MAX_SHEET_ROWS, MAX_TABLE_COLUMNS, takenForData } from "../limits.js";
import { type Conversion, type Draft, inlineNote, joinText, type Run, titleSlide } from "./draft.js";
import { isMonospace, readSymbols } from "./fonts.js";
import { writeFormula } from "./formula.js";
import { type GridRow, readGrid, titleSheet } from "./grid.js";
import { type IndentedBlock, nestLists } from "./nest-lists.js";
import { OfficePackage } from "./office-package.js";
import { type Look, Styles } from "./opendocument-styles.js";
import { convertTable } from "./tables.js";
import { MarkdownWriter } from "./write.js";
import { findChild, findDescendants, listChildren, readText, type XmlElement, type XmlNode } from "./xml.js";

const UNSHOWN =
  /^(?:office:(?:annotation|forms|binary-data)|svg:|text:(?:tracked-changes|table-of-content|[\w-]+-decls|[\w-]+-index|number)$)/;
const BOILERPLATE = /^(?:footer|header|page-number|date-time)$/;
const MAX_SPACES = 200;

export async function convert(bytes: Uint8Array): Promise<Conversion> {
  const file = await OfficePackage.open(bytes, "odt");
  if (findDescendants(file.find("META-INF/manifest.xml"), "manifest:encryption-data").length > 0) {
    throw new AimError("unreadable", "it is protected by a password: save a copy without one");
  }
  const content = file.require("content.xml");
  const reader = new Reader(file, new Styles([file.find("styles.xml"), content]));
  const drafts = reader.readBody(listChildren(findChild(content, "office:body"))[0]);
  return { markdown: new MarkdownWriter().write(drafts).toString(), warnings: [...reader.warnings] };
}

class Reader {
  readonly warnings = new Set<string>();
  /** The next number of each list by its id, and of the last list of each style. */
  private readonly nextNumbers = new Map<string | undefined, number>();

  constructor(
    private readonly file: OfficePackage,
    private readonly styles: Styles,
  ) {}

  readBody(body: XmlElement | undefined): Draft[] {
    if (body?.name === "office:text") return this.readBlocks(body);
    return listChildren(body, body?.name === "office:spreadsheet" ? "table:table" : "draw:page").flatMap(
      (page, index) => {
        const isSheet = page.name === "table:table";
        const name = page.attributes["table:name"] ?? "";
        const isHidden = this.styles.find(page).hidden;
        const grid = isSheet && !isHidden ? this.readSheet(page) : undefined;
        if (grid) return titleSheet(name, readGrid(grid));
        if (!isSheet && !isHidden) return titleSlide(index + 1, this.readBlocks(page));
        this.warnings.add(
          `${isSheet ? `the sheet "${name}"` : `slide ${index + 1}`} was not read: ${isHidden ? "it is hidden" : takenForData().message}`,
        );
        return [];
      },
    );
  }

  private readBlocks(parent: XmlElement): Draft[] {
    const blocks: IndentedBlock[] = [];
    for (const block of listChildren(parent).flatMap((child) => this.place(child))) {
      const last = blocks.at(-1)?.draft;
      // Each line of code is a paragraph of its own.
      if (last?.kind === "code" && block.draft.kind === "code" && !block.item) last.text += `\n${block.draft.text}`;
      else blocks.push(block);
    }
    return nestLists(blocks, 0.5);
  }

  /** Lists are flattened, then nested again: a file often closes one to open the next, where the page shows only one. */
  private place(element: XmlElement, outerStyle?: string, depth = 0): IndentedBlock[] {
    if (element.name !== "text:list") return this.readBlock(element).map((draft) => ({ draft, indent: depth }));
    const { attributes } = element;
    const style = attributes["text:style-name"] ?? outerStyle;
    const marker = this.styles.findMarker(style, depth);
    const key = `${style} ${depth}`;
    const continued = attributes["text:continue-list"] ?? (attributes["text:continue-numbering"] === "true" && key);
    let next =
      marker?.number === undefined ? undefined : (continued && this.nextNumbers.get(continued)) || marker.number;

    const blocks = listChildren(element).flatMap((entry) => {
      const [first, ...rest] = listChildren(entry).flatMap((child) => this.place(child, style, depth + 1));
      // The file stores numbered headings as a list, but readers see them as sections.
      const isItem = marker && entry.name === "text:list-item" && !first?.item && first?.draft.kind !== "heading";
      if (!first || !isItem) return first ? [first, ...rest] : [];
      const number = next === undefined ? undefined : Number(entry.attributes["text:start-value"] ?? next);
      next = number === undefined ? undefined : number + 1;
      return [{ ...first, indent: depth, item: { number } }, ...rest];
    });
    if (next !== undefined) for (const id of [key, attributes["xml:id"]]) this.nextNumbers.set(id, next);
    return blocks;
  }

  private readBlock(element: XmlElement): Draft[] {
    const { name, attributes } = element;
    const role = attributes["presentation:class"] ?? "";
    if (UNSHOWN.test(name) || BOILERPLATE.test(role) || attributes["text:display"] === "none") return [];
    if (name === "text:p" || name === "text:h") return this.readParagraph(element);
    if (name === "table:table") return this.readTable(element);
    if (name === "draw:object" || name === "draw:object-ole")
      this.warnings.add("a chart or an embedded object was not read");
    const drafts = this.readBlocks(element);
    if (role !== "title" || drafts.length === 0) return drafts;
    return [{ kind: "heading", level: 2, runs: inlineNote(drafts).slice(1, -1) }];
  }

  private readParagraph(paragraph: XmlElement): Draft[] {
    const look = this.styles.find(paragraph);
    const frames: Draft[] = [];
    const runs = this.readRuns(paragraph.children, look, frames);
    const worded = runs.filter(({ text }) => text.trim());
    const isCode =
      /preformatted|source_20_code/i.test(look.names) ||
      (worded.length > 0 && worded.every(({ typewritten }) => typewritten));
    const level =
      paragraph.name === "text:h"
        ? Number(paragraph.attributes["text:outline-level"]) || 1
        : Number(/\bTitle\b/.test(look.names));
    if (isCode && !level) return [{ kind: "code", language: "", text: joinText(runs) }, ...frames];
    if (worded.length === 0) return frames;
    if (level) return [{ kind: "heading", level, runs }, ...frames];
    const label = /quotation/i.test(look.names) ? "" : look.names.split(" ").map(labelOfWord).find(Boolean);
    const draft: Draft = { kind: "paragraph", runs };
    return [label === undefined ? draft : { kind: "callout", label, drafts: [draft] }, ...frames];
  }

  /** The text boxes that are anchored among the runs go to `frames`. */
  private readRuns(nodes: XmlNode[], look: Look, frames: Draft[], link?: string): (Run & { typewritten?: boolean })[] {
    const write = (text: string) => {
      const { font = "", bold, script, hidden } = look;
      const hasCodeStyle = /Source_(?:20_)?Text|Verbatim|Teletype/.test(look.names);
      const code = isMonospace(font) || hasCodeStyle;
      const typewritten = isMonospace(font) && !hasCodeStyle;
      return hidden ? [] : [{ text: readSymbols(text, font), bold, script, link, code, typewritten }];
    };
    return nodes.flatMap((node) => {
      if (typeof node === "string") return write(node.replace(/[ \t\n]+/g, " "));
      const { name, attributes, children } = node;
      if (UNSHOWN.test(name) || attributes["text:display"] === "none" || attributes["text:is-hidden"] === "true")
        return [];
      if (name === "text:s")
        return write(" ".repeat(Math.min(MAX_SPACES, Math.abs(Number(attributes["text:c"])) || 1)));
      if (name === "text:tab" || name === "text:line-break") return write(name === "text:tab" ? "\t" : "\n");
      if (name === "text:note")
        return look.hidden ? [] : inlineNote(this.readBlocks(findChild(node, "text:note-body") ?? node));
      if (!name.startsWith("draw:")) {
        return this.readRuns(children, this.styles.find(node, look), frames, attributes["xlink:href"] ?? link);
      }
      const object = findChild(node, "draw:object")?.attributes["xlink:href"]?.replace(/^\.\/|\/$/g, "");
      const formula = object && this.file.find(`${object}/content.xml`);
      if (formula && /(?:^|:)math$/.test(formula.name)) return write(writeFormula(formula));
      for (const draft of this.readBlocks(node)) frames.push(draft);
      return [];
    });
  }

  private readTable(table: XmlElement): Draft[] {
    const rows = findDescendants(table, "table:table-row").map((row) =>
      listChildren(row, "table:table-cell").map((cell) => ({
        drafts: this.readBlocks(cell),
        colSpan: Number(cell.attributes["table:number-columns-spanned"]) || 1,
        rowSpan: Number(cell.attributes["table:number-rows-spanned"]) || 1,
      })),
    );
    return convertTable(rows);
  }

  /** The cells that a sheet shows, or nothing past the limit of rows. Equal neighbours are written once, with a count. */
  private readSheet(sheet: XmlElement): GridRow[] | undefined {
    const isShown = ({ attributes }: XmlElement) => (attributes["table:visibility"] ?? "visible") === "visible";
    const repeat = (parent: XmlElement[]) => {
      const all: XmlElement[] = [];
      for (const element of parent) {
        const count = Number(element.attributes["table:number-columns-repeated"] ?? 1);
        for (let done = 0; done < count && all.length <= 2 * MAX_TABLE_COLUMNS; done++) all.push(element);
      }
      return all;
    };
    const columns = repeat(findDescendants(sheet, "table:table-column"));
    const grid: GridRow[] = [];
    const spans: number[] = [];
    let filled = 0;
    for (const row of findDescendants(sheet, "table:table-row").filter(isShown)) {
      const cells = repeat(listChildren(row)).map((cell, index) => {
        const column = columns[index];
        if (column && !isShown(column)) return undefined;
        // A cell that spans rows is repeated in each of them.
        if (grid.length < (spans[index] ?? 0)) return grid.at(-1)?.[index];
        spans[index] = grid.length + Number(cell.attributes["table:number-rows-spanned"] ?? 1);
        const look = this.styles.find(cell.attributes["table:style-name"] || !column ? cell : column);
        return listChildren(cell, "text:p").flatMap(({ children }) => [
          ...this.readRuns(children, look, []),
          { text: "\n", bold: look.bold },
        ]);
      });
      grid.push(cells);
      if (readText(row).trim() && ++filled > MAX_SHEET_ROWS) return undefined;
    }
    return grid;
  }
}
