import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { type Conversion, type Draft, joinText, type Run, titleSlide } from "./draft.js";
import { isMonospace, readSymbols } from "./fonts.js";
import { writeFormula } from "./formula.js";
import { type IndentedBlock, nestLists } from "./nest-lists.js";
import { isOn, OfficePackage, type Relation } from "./office-package.js";
import { convertTable } from "./tables.js";
import { MarkdownWriter } from "./write.js";
import { findChild, findDescendants, listChildren, readText, type XmlElement } from "./xml.js";

const PRESENTATION = "ppt/presentation.xml";
/** The placeholders that every slide repeats. */
const BOILERPLATE = new Set(["sldNum", "dt", "ftr", "hdr", "sldImg"]);

/** A third of a wide slide, in English Metric Units. */
const COLUMN_WIDTH = 4_064_000;

interface Slide {
  file: OfficePackage;
  relations: Map<string | undefined, Relation>;
  /** Notes are prose, where a slide's body is a list. */
  isNotes: boolean;
}

export async function convert(bytes: Uint8Array): Promise<Conversion> {
  const file = await OfficePackage.open(bytes, "pptx");
  const parts = file.readRelations(PRESENTATION);
  const drafts: Draft[] = [];
  const unread = {
    hidden: [] as number[],
    "without text": [] as number[],
    "with a chart or an embedded object": [] as number[],
  };

  for (const [index, { attributes }] of findDescendants(file.require(PRESENTATION), "p:sldId").entries()) {
    const part = parts.get(attributes["r:id"])?.target ?? "";
    const slide = file.require(part);
    if (!isOn(slide.attributes.show ?? "1")) {
      unread.hidden.push(index + 1);
      continue;
    }

    const relations = file.readRelations(part);
    const types = [...relations.values()].map(({ type }) => type);
    const notes = [...relations.values()].find(({ type }) => type === "notesSlide")?.target ?? "";
    const blocks = [
      ...readShapes(findChild(slide, "p:cSld", "p:spTree"), { file, relations, isNotes: false }),
      ...readShapes(findChild(file.find(notes), "p:cSld", "p:spTree"), {
        file,
        relations: file.readRelations(notes),
        isNotes: true,
      }),
    ];
    if (types.some((type) => /^(?:chart|oleObject|package)$/.test(type)))
      unread["with a chart or an embedded object"].push(index + 1);
    else if (blocks.length === 0) unread["without text"].push(index + 1);
    for (const draft of titleSlide(index + 1, blocks)) drafts.push(draft);
  }

  if (drafts.length === 0)
    throw new AimError("unreadable", "its slides show no text: export them as PDF, and run OCR on that");
  const warnings = Object.entries(unread).flatMap(([kind, slides]) =>
    slides.length > 0
      ? `${plural(slides.length, "slide")} ${kind}, from slide ${slides[0]}: not read, or only in part`
      : [],
  );
  return { markdown: new MarkdownWriter().write(drafts).toString(), warnings };
}

/** Shapes from top to bottom, or in the order of their drawing when a layout places some of them. */
function readShapes(tree: XmlElement | undefined, slide: Slide): Draft[] {
  const shapes = listChildren(tree)
    .filter(({ name }) => /^(?:p:sp|p:grpSp|p:graphicFrame|mc:AlternateContent)$/.test(name))
    .map((shape) => ({ shape, at: findDescendants(shape, "a:off")[0]?.attributes }));
  if (shapes.every(({ at }) => at)) shapes.sort((a, b) => compareOffsets(a.at, b.at));
  return shapes.flatMap(({ shape }) => readShape(shape, slide));
}

/** Boxes side by side are read column by column, so that each stays under its own label. */
function compareOffsets(a: XmlElement["attributes"] = {}, b: XmlElement["attributes"] = {}): number {
  const column = ({ x }: XmlElement["attributes"]) => Math.floor(Number(x) / COLUMN_WIDTH);
  return column(a) - column(b) || Number(a.y) - Number(b.y);
}

function readShape(shape: XmlElement, slide: Slide): Draft[] {
  if (shape.name === "mc:AlternateContent") return readShapes(listChildren(shape)[0], slide);
  const [properties] = listChildren(shape);
  if (isOn(findChild(properties, "p:cNvPr")?.attributes.hidden)) return [];
  if (shape.name === "p:grpSp") return readShapes(shape, slide);

  const data = findChild(shape, "a:graphic", "a:graphicData");
  if (findChild(data, "a:tbl")) return readTable(findDescendants(data, "a:tr"), slide);
  // SmartArt keeps its words in a part of its own.
  const diagram = slide.file.find(slide.relations.get(findChild(data, "dgm:relIds")?.attributes["r:dm"])?.target);
  if (diagram) return readParagraphs(findDescendants(diagram, "a:p"), slide, true);

  const placeholder = findChild(properties, "p:nvPr", "p:ph");
  const role = placeholder && (placeholder.attributes.type ?? "body");
  const paragraphs = listChildren(findChild(shape, "p:txBody"), "a:p");
  if (BOILERPLATE.has(role ?? "")) return [];
  if (role !== "title" && role !== "ctrTitle")
    return readParagraphs(paragraphs, slide, role === "body" && !slide.isNotes);
  const runs = paragraphs.flatMap((paragraph) => [...readRuns(paragraph, slide), { text: " " }]);
  return joinText(runs).trim() ? [{ kind: "heading", level: 2, runs }] : [];
}

function readTable(rows: XmlElement[], slide: Slide): Draft[] {
  const cells = rows.map((row) =>
    listChildren(row, "a:tc")
      .filter(({ attributes }) => !isOn(attributes.hMerge) && !isOn(attributes.vMerge))
      .map((cell) => ({
        drafts: readParagraphs(findDescendants(cell, "a:p"), slide, false),
        colSpan: Number(cell.attributes.gridSpan) || 1,
        rowSpan: Number(cell.attributes.rowSpan) || 1,
      })),
  );
  return convertTable(cells);
}

function readParagraphs(paragraphs: XmlElement[], slide: Slide, isList: boolean): Draft[] {
  const blocks: IndentedBlock[] = [];
  const counters: number[] = [];
  for (const paragraph of paragraphs) {
    const runs = readRuns(paragraph, slide);
    const worded = runs.filter(({ text }) => text.trim());
    if (worded.length === 0) continue;
    const format = findChild(paragraph, "a:pPr");
    const level = Math.min(8, Math.abs(Math.trunc(Number(format?.attributes.lvl))) || 0);
    const numbered = findChild(format, "a:buAutoNum");
    const bullet = findChild(format, "a:buChar");
    const last = blocks.at(-1)?.draft;

    if (!numbered && !bullet && worded.every(({ code }) => code)) {
      if (last?.kind === "code") last.text += `\n${joinText(runs)}`;
      else blocks.push({ draft: { kind: "code", language: "", text: joinText(runs) }, indent: level });
      continue;
    }
    counters.length = level + 1;
    counters[level] = numbered ? (counters[level] || Number(numbered.attributes.startAt ?? 1) - 1) + 1 : 0;
    // A cross used as a bullet marks the item as forbidden.
    const sign = readSymbols(bullet?.attributes.char ?? "", findChild(format, "a:buFont")?.attributes.typeface ?? "");
    if (/^[❌✗✘✖🗙🗴🗶]/u.test(sign)) runs.unshift({ text: `${sign} ` });
    const isItem = numbered || bullet || (isList && !findChild(format, "a:buNone"));
    blocks.push({
      draft: { kind: "paragraph", runs },
      indent: level,
      item: isItem ? { number: counters[level] || undefined } : undefined,
    });
  }
  return nestLists(blocks, 0.5);
}

function readRuns(paragraph: XmlElement, { relations }: Slide): Run[] {
  return listChildren(paragraph).flatMap((node): Run[] => {
    if (node.name === "a:br") return [{ text: "\n" }];
    if (node.name === "a14:m") return [{ text: writeFormula(node) }];
    const format = findChild(node, "a:rPr");
    const { b, strike = "noStrike", baseline } = format?.attributes ?? {};
    if ((node.name !== "a:r" && node.name !== "a:fld") || strike !== "noStrike") return [];

    const font = findChild(format, "a:latin")?.attributes.typeface ?? "";
    const symbolFont = findChild(format, "a:sym")?.attributes.typeface ?? "";
    const text = readSymbols(readText(findChild(node, "a:t")), font).replace(/[\uf021-\uf0ff]/g, (sign) =>
      readSymbols(sign, symbolFont),
    );
    const shift = Number.parseFloat(baseline ?? "0");
    const link = relations.get(findChild(format, "a:hlinkClick")?.attributes["r:id"]);
    return [
      {
        text,
        bold: isOn(b),
        code: isMonospace(font),
        script: shift > 0 ? "sup" : shift < 0 ? "sub" : undefined,
        link: link?.type === "hyperlink" ? link.target : undefined,
      },
    ];
  });
}
