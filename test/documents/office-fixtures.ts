// The least that PowerPoint, Excel and LibreOffice write, so that the tests need no converter.
import { zipParts } from "./fixtures.js";

export const escapeXml = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function relations(targets) {
  const list = targets.map(([type, target], id) => `<Relationship Id="r${id}" Type="t/${type}" Target="${target}"/>`);
  return `<Relationships>${list.join("")}</Relationships>`;
}

export function slideRun(text, attributes = "", font = "Calibri") {
  return `<a:r><a:rPr ${attributes}><a:latin typeface="${font}"/></a:rPr><a:t>${escapeXml(text)}</a:t></a:r>`;
}

/** A paragraph is plain text, or XML. */
export function shape(role, ...paragraphs) {
  const body = paragraphs.map((content) => `<a:p>${content.startsWith("<") ? content : slideRun(content)}</a:p>`);
  const placeholder = role ? `<p:ph type="${role}"/>` : "";
  return `<p:sp><p:nvSpPr><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:txBody>${body.join("")}</p:txBody></p:sp>`;
}

export function slideTable(...rows) {
  const cells = (row) => row.map((runs) => `<a:tc><a:txBody><a:p>${runs}</a:p></a:txBody></a:tc>`).join("");
  const table = `<a:tbl>${rows.map((row) => `<a:tr>${cells(row)}</a:tr>`).join("")}</a:tbl>`;
  return `<p:graphicFrame><a:graphic><a:graphicData>${table}</a:graphicData></a:graphic></p:graphicFrame>`;
}

/** Each slide is `{ shapes, notes, hidden }`. Parts are numbered backwards, as after slides were moved. */
export function pptx(...slides) {
  const page = (shapes, shown = 1) => `<p:sld show="${shown}"><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
  const name = (index) => `slide${slides.length - index}.xml`;
  const ids = slides.map((_, index) => `<p:sldId r:id="r${index}"/>`).join("");
  const parts = {
    "ppt/presentation.xml": `<p:presentation><p:sldIdLst>${ids}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relations(slides.map((_, index) => ["slide", `slides/${name(index)}`])),
  };
  slides.forEach(({ shapes, notes, hidden }, index) => {
    parts[`ppt/slides/${name(index)}`] = page(shapes.join(""), Number(!hidden));
    if (!notes) return;
    parts[`ppt/slides/_rels/${name(index)}.rels`] = relations([["notesSlide", `../notes/${name(index)}`]]);
    parts[`ppt/notes/${name(index)}`] = page(shape("body", notes));
  });
  return zipParts(parts);
}

export const CELL_STYLES = { percent: 1, date: 2, struck: 3, wingdings: 4 };
const STYLE_SHEET = `<styleSheet>
  <fonts><font/><font><strike/></font><font><name val="Wingdings"/></font></fonts>
  <cellXfs><xf fontId="0"/><xf numFmtId="9"/><xf numFmtId="14"/><xf fontId="1"/><xf fontId="2"/></cellXfs>
</styleSheet>`;

export const cellRun = (text, font = "") => `<r><rPr>${font}</rPr><t>${escapeXml(text)}</t></r>`;

/** Each sheet is `{ name, rows, state, extra }`. A cell is text, XML runs, a number, or one of those and a style. */
export function xlsx(...sheets) {
  const strings = [];
  const writeCell = (cell) => {
    const [value, style = 0] = [cell].flat();
    if (typeof value === "number") return `<c s="${style}"><v>${value}</v></c>`;
    const content = value.startsWith("<") ? value : `<t>${escapeXml(value)}</t>`;
    return `<c s="${style}" t="s"><v>${strings.push(`<si>${content}</si>`) - 1}</v></c>`;
  };
  const pages = sheets.map(({ rows, extra = "" }, index) => {
    const data = rows.map((row) => `<row>${row.map(writeCell).join("")}</row>`).join("");
    return [`xl/s${index}.xml`, `<worksheet><sheetData>${data}</sheetData>${extra}</worksheet>`];
  });
  const list = sheets.map(
    ({ name = "Sheet1", state = "visible" }, index) => `<sheet name="${name}" state="${state}" r:id="r${index}"/>`,
  );
  return zipParts({
    ...Object.fromEntries(pages),
    "xl/workbook.xml": `<workbook><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ...sheets.map((_, index) => ["worksheet", `s${index}.xml`]),
      ["sharedStrings", "strings.xml"],
      ["styles", "/xl/styles.xml"],
    ]),
    "xl/strings.xml": `<sst>${strings.join("")}</sst>`,
    "xl/styles.xml": STYLE_SHEET,
  });
}

const TEXT_STYLES = {
  raised: 'style:text-position="super 58%"',
  struck: 'style:text-line-through-style="solid"',
  bold: 'fo:font-weight="bold"',
  code: 'style:font-name="Liberation Mono"',
};

export const span = (style, text) => `<text:span text:style-name="${style}">${escapeXml(text)}</text:span>`;

/** `kind` is `text`, `spreadsheet` or `presentation`. */
export function openDocument(kind, ...body) {
  const styles = Object.entries(TEXT_STYLES).map(
    ([name, properties]) => `<style:style style:name="${name}"><style:text-properties ${properties}/></style:style>`,
  );
  const numbers = '<text:list-level-style-number text:level="1" style:num-format="1"/>';
  return zipParts({
    "content.xml": `<office:document-content>${styles.join("")}
      <text:list-style style:name="numbers">${numbers}</text:list-style>
      <office:body><office:${kind}>${body.join("")}</office:${kind}></office:body></office:document-content>`,
  });
}
