// Small Word files and PDFs, written by hand so that the tests need no converter.
import { strToU8, zipSync } from "fflate";

export const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const STYLES = { Titre1: "heading 1", Titre2: "heading 2", Code: "Source Code", Citation: "Quote", TM1: "toc 1" };
const LISTS = [
  ["bullet", "•"],
  ["decimal", "%1."],
  ["bullet", " "],
];
export const [BULLETS, NUMBERS, UNMARKED] = [1, 2, 3];

export function run(text, properties = "") {
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
}

export function paragraph(content, { style, list, level = 0 } = {}) {
  const numbering = list ? `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>` : "";
  const properties = `${style ? `<w:pStyle w:val="${style}"/>` : ""}${numbering}`;
  return `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
}

export function table(...rows) {
  const cells = (row) => row.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join("");
  return `<w:tbl>${rows.map((row) => `<w:tr>${cells(row)}</w:tr>`).join("")}</w:tbl>`;
}

export const docx = (...body) => docxWith({}, ...body);

/** `parts` are further files of the package, by name. */
export function docxWith(parts, ...body) {
  const styles = Object.entries(STYLES).map(
    ([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
  );
  const lists = LISTS.map(([format, marker], index) => {
    const level = (n) => `<w:lvl w:ilvl="${n}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${marker}"/></w:lvl>`;
    return `<w:abstractNum w:abstractNumId="${index}">${level(0)}${level(1)}</w:abstractNum>
      <w:num w:numId="${index + 1}"><w:abstractNumId w:val="${index}"/></w:num>`;
  });
  return zipParts({
    "word/document.xml": `<w:document ${W}><w:body>${body.join("")}</w:body></w:document>`,
    "word/styles.xml": `<w:styles ${W}>${styles.join("")}</w:styles>`,
    "word/numbering.xml": `<w:numbering ${W}>${lists.join("")}</w:numbering>`,
    ...parts,
  });
}

export function zipParts(parts) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const FONTS = { body: "Helvetica", bold: "Helvetica-Bold", code: "Courier" };

/** Draws text on a page of 595 by 842 points; `y` counts from the top. */
export function text(x, y, words, { font = "body", size = 11 } = {}) {
  const escaped = words.replace(/[()\\]/g, "\\$&").replaceAll("•", "\x95");
  return `BT /${font} ${size} Tf ${x} ${842 - y} Td (${escaped}) Tj ET`;
}

/** Each page is a list of drawing commands. `tags` gives the first page's marked contents a role each, in reading order. */
export function pdf(pages, tags = [], annotations = "") {
  const fonts = Object.entries(FONTS).map(
    ([id, name]) => `/${id} << /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`,
  );
  const firstTag = 4 + 2 * pages.length;
  const tagAt = (index) => `${firstTag + index} 0 R`;
  const byContent = tags.map((_, id) => tagAt(tags.findIndex((tag) => tag.id === id)));
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${tags.length > 0 ? "/StructTreeRoot 3 0 R" : ""} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}] >>`,
    `<< /Type /StructTreeRoot /K [${tags.map((_, index) => tagAt(index)).join(" ")}] /ParentTree << /Nums [0 [${byContent.join(" ")}]] >> >>`,
    ...pages.flatMap((commands, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Annots [${annotations}] /StructParents ${index} /Contents ${5 + 2 * index} 0 R /Resources << /Font << ${fonts.join(" ")} >> >> >>`,
      `<< /Length ${commands.join("\n").length} >>\nstream\n${commands.join("\n")}\nendstream`,
    ]),
    ...tags.map(({ role, id }) => `<< /Type /StructElem /S /${role} /P 3 0 R /Pg 4 0 R /K ${id} >>`),
  ];
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`;
  return Buffer.from(
    `${file}${index}trailer << /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF`,
    "latin1",
  );
}
