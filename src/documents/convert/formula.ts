// Formulas on one line, from MathML and from Word's and PowerPoint's equations.
import { listChildren, readText, type XmlElement } from "./xml.js";

const group = (term = "") => (/^[-−]?[\p{L}\p{N}.,]*$/u.test(term) ? term : `(${term})`);

export function writeFormula(element: XmlElement): string {
  const name = element.name.replace(/^\w+:/, "");
  if (/^(?:t|mi|mn|mo|ms|mtext)$/.test(name)) return readText(element);
  // Properties, a formula's TeX source, and tracked deletions.
  const operands = listChildren(element).filter((child) => !/Pr$|annotation|^w:del$/.test(child.name));
  const terms = operands.map(writeFormula);
  const [first, second, third] = terms;
  const setting = (wanted: string) =>
    listChildren(listChildren(element, `${element.name}Pr`)[0], wanted)[0]?.attributes["m:val"];

  switch (name) {
    case "sSup":
    case "msup":
      return `${group(first)}^${group(second)}`;
    case "sSub":
    case "msub":
      return `${group(first)}_${group(second)}`;
    case "sSubSup":
    case "msubsup":
    case "munderover":
      return `${group(first)}_${group(second)}^${group(third)}`;
    case "f":
    case "mfrac":
      return `${group(first)}/${group(second)}`;
    case "rad":
      return terms.length > 1 && first ? `${group(second)}^(1/${first})` : `√${group(terms.at(-1))}`;
    case "mroot":
      return `${group(first)}^(1/${second})`;
    case "msqrt":
      return `√${group(terms.join(""))}`;
    case "nary":
      return `${setting("m:chr") ?? "∫"}${first ? `_${group(first)}` : ""}${second ? `^${group(second)}` : ""} ${third ?? ""}`;
    case "d":
    case "mfenced":
      return `${setting("m:begChr") ?? "("}${terms.join(", ")}${setting("m:endChr") ?? ")"}`;
    default:
      return terms.join(/^(?:func|m|mr|eqArr|limLow|limUpp|mtable|mtr|munder|mover)$/.test(name) ? " " : "");
  }
}
