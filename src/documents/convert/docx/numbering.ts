import { createElement, findChild, findDescendants, listChildren, type XmlElement } from "../xml.js";

/** The style given to list levels that show no marker: they hold the further paragraphs of an item. */
export const UNMARKED_LEVEL = "aim-unmarked";
/** Opens the name of the bookmark that gives a paragraph's number, which mammoth doesn't count. */
export const NUMBER_MARK = "aim-number-";

export const readValue = (parent: XmlElement | undefined, ...names: string[]) =>
  findChild(parent, ...names)?.attributes["w:val"];
const findLevel = (parent: XmlElement | undefined, name: string, level: number) =>
  listChildren(parent, name).find(({ attributes }) => Number(attributes["w:ilvl"]) === level);

export function nameUnmarkedLevels(numbering: XmlElement): XmlElement {
  for (const level of findDescendants(numbering, "w:lvl")) {
    if (readValue(level, "w:numFmt") !== "bullet" || readValue(level, "w:lvlText")?.trim() !== "") continue;
    level.children.unshift(createElement("w:pStyle", [], { "w:val": UNMARKED_LEVEL }));
  }
  return numbering;
}

/** Given a file's paragraphs in order, tells the number that Word shows before each: a list goes on past what interrupts it. */
export function countItems(
  numbering: XmlElement | undefined,
  styles: Map<string | undefined, XmlElement>,
): (paragraph: XmlElement) => number | undefined {
  const byId = (name: string, id: string) =>
    new Map(listChildren(numbering, name).map((element) => [element.attributes[id], element]));
  const [lists, definitions] = [byId("w:num", "w:numId"), byId("w:abstractNum", "w:abstractNumId")];
  const counters = new Map<XmlElement, number[]>();
  const started = new Set<XmlElement>();

  return (paragraph) => {
    const style = styles.get(readValue(paragraph, "w:pPr", "w:pStyle"));
    const reference = findChild(paragraph, "w:pPr", "w:numPr") ?? findChild(style, "w:pPr", "w:numPr");
    const list = lists.get(readValue(reference, "w:numId"));
    const definition = definitions.get(readValue(list, "w:abstractNumId"));
    if (!list || !definition) return undefined;

    const level = Math.min(8, Math.abs(Math.trunc(Number(readValue(reference, "w:ilvl")))) || 0);
    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const override = findLevel(list, "w:lvlOverride", level);
    const restart = override && !started.has(override) ? readValue(override, "w:startOverride") : undefined;
    if (override) started.add(override);
    const first = Number(restart ?? readValue(findLevel(definition, "w:lvl", level), "w:start") ?? 1);
    const last = restart === undefined ? counts[level] : undefined;
    counts.length = level;
    counts[level] = last === undefined ? first : last + 1;
    return counts[level];
  };
}
