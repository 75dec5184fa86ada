// mammoth passes over the elements that it doesn't know, text included. Each is rewritten as one that it reports.
import { writeFormula } from "../formula.js";
import type { OfficePackage } from "../office-package.js";
import {
  createElement,
  findChild,
  findDescendants,
  listChildren,
  readText,
  writeXml,
  type XmlElement,
  type XmlNode,
} from "../xml.js";
import { countItems, NUMBER_MARK, nameUnmarkedLevels, readValue } from "./numbering.js";

const TEXT_PART = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;
const WRAPPERS = new Set(["w:dir", "w:bdo", "m:oMathPara"]);
const HIDING = ["w:vanish", "w:dstrike", "w:strike"];
/** What holds its text in another part. */
const EMBEDDED = new Map([
  ["w:altChunk", "an inserted file"],
  ["dgm:relIds", "a SmartArt diagram"],
  ["c:chart", "a chart"],
  ["o:OLEObject", "an embedded object"],
]);
/** The fields that stand for a value, with its name. */
const VARIABLE_FIELD = /^\s*(?:DOCPROPERTY|DOCVARIABLE|MERGEFIELD|REF)\s+(?:"([^"]+)"|([^\s\\]+))/i;

const createRun = (text: string) => createElement("w:r", [createElement("w:t", [text], { "xml:space": "preserve" })]);

/** Rewrites the file's parts. Gives the kinds of embedded objects met, and the names of fields that have no value. */
export function prepareWordFile(file: OfficePackage): { unread: Set<string>; unknown: Set<string> } {
  const styles = new Map(
    listChildren(file.find("word/styles.xml"), "w:style").map((style) => [style.attributes["w:styleId"], style]),
  );
  const numbering = file.find("word/numbering.xml");
  const countItem = countItems(numbering, styles);
  const unread = new Set<string>();
  const unknown = new Set<string>();
  /** The field whose code has been read, and no result yet. */
  let fieldCode = "";

  function nameField(code = ""): XmlElement[] {
    const [, quoted, name = quoted] = VARIABLE_FIELD.exec(code) ?? [];
    if (name) unknown.add(name);
    return name ? [createRun(`{${name}}`)] : [];
  }

  function rewrite(node: XmlNode, paragraphStyle?: XmlElement): XmlNode[] {
    if (typeof node === "string") return [node];
    const { name, attributes } = node;
    if (name === "m:oMath") return [createRun(writeFormula(node))];
    const embedded = EMBEDDED.get(name);
    if (embedded) unread.add(embedded);
    if (name === "w:instrText") fieldCode += readText(node);
    if (name === "w:t" && readText(node)) fieldCode = "";

    const style = name === "w:p" ? styles.get(readValue(node, "w:pPr", "w:pStyle")) : paragraphStyle;
    const number = name === "w:p" ? countItem(node) : undefined;
    node.children = node.children.flatMap((child) => rewrite(child, style));
    if (number !== undefined)
      node.children.push(createElement("w:bookmarkStart", [], { "w:name": NUMBER_MARK + number }));

    if (WRAPPERS.has(name)) return node.children;
    if (name === "w:fldSimple") return readText(node).trim() ? node.children : nameField(attributes["w:instr"]);
    if (name === "w:ruby") return findDescendants(findChild(node, "w:rubyBase"), "w:t");
    if (name === "w:cr" || name === "w:ptab") return [createElement(name === "w:cr" ? "w:br" : "w:tab")];
    // A text box is written twice, and mammoth reads only the older form.
    if (name === "mc:AlternateContent" && !findChild(node, "mc:Fallback")) return listChildren(node)[0]?.children ?? [];
    if (name === "w:drawing") return [createElement("w:pict", findDescendants(node, "w:txbxContent"))];
    if (name !== "w:r") return [node];

    spellOutStyles(node, [styles.get(readValue(node, "w:rPr", "w:rStyle")), style]);
    if (findChild(node, "w:fldChar")?.attributes["w:fldCharType"] !== "end") return [node];
    const named = nameField(fieldCode);
    fieldCode = "";
    return [node, ...named];
  }

  for (const name of [...file.parts.keys()].filter((part) => TEXT_PART.test(part))) {
    file.parts.set(name, Buffer.from(rewrite(file.require(name)).map(writeXml).join("")));
  }
  if (numbering) file.parts.set("word/numbering.xml", Buffer.from(writeXml(nameUnmarkedLevels(numbering))));
  return { unread, unknown };
}

/** Gives a run what hides or raises it, in the two forms that mammoth reports, be it the run's own or its styles'. */
function spellOutStyles(run: XmlElement, styles: (XmlElement | undefined)[]): void {
  const findProperty = (name: string) => [run, ...styles].map((owner) => findChild(owner, "w:rPr", name)).find(Boolean);
  const isHidden = HIDING.map(findProperty).some(
    (found) => found && !/^(?:0|false|off)$/.test(found.attributes["w:val"] ?? ""),
  );
  // In half points. A smaller shift only lines text up with a picture.
  const shift = Number(findProperty("w:position")?.attributes["w:val"]);
  const alignment = findProperty("w:vertAlign")?.attributes["w:val"] ?? (shift >= 4 ? "superscript" : "baseline");

  const own = findChild(run, "w:rPr") ?? createElement("w:rPr");
  if (!run.children.includes(own)) run.children.unshift(own);
  own.children.unshift(
    createElement("w:strike", [], { "w:val": String(isHidden) }),
    createElement("w:vertAlign", [], { "w:val": alignment }),
  );
}
