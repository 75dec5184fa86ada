import type { Script } from "../scripts.js";
import { findDescendants, listChildren, type XmlElement } from "./xml.js";

export interface Look {
  /** The names of its style and of those that it inherits from. */
  names: string;
  font?: string;
  bold?: boolean;
  script?: Script;
  /** Hidden or struck out. */
  hidden?: boolean;
}

const STYLE_ATTRIBUTES = ["text:style-name", "table:style-name", "draw:style-name", "table:default-cell-style-name"];
const MAX_ANCESTORS = 16;

/** The styles of an OpenDocument file. */
export class Styles {
  private readonly byName = new Map<string | undefined, XmlElement>();

  constructor(parts: (XmlElement | undefined)[]) {
    for (const part of parts) {
      const styles = [...findDescendants(part, "style:style"), ...findDescendants(part, "text:list-style")];
      for (const style of styles) this.byName.set(style.attributes["style:name"], style);
    }
  }

  /** How an element looks, within one that looks like `outer`. */
  find({ name, attributes }: XmlElement, outer: Look = { names: "" }): Look {
    const keys = name === "table:table-column" ? STYLE_ATTRIBUTES.slice(-1) : STYLE_ATTRIBUTES;
    const names = keys.flatMap((key) => attributes[key] ?? []).slice(0, 1);
    const set: XmlElement["attributes"] = {};
    for (let at = 0; at < names.length && at < MAX_ANCESTORS; at++) {
      const style = this.byName.get(names[at]);
      for (const properties of listChildren(style)) {
        for (const [key, value] of Object.entries(properties.attributes)) set[key] ??= value;
      }
      const parent = style?.attributes["style:parent-style-name"];
      if (parent) names.push(parent);
    }

    const { "style:text-position": position, "fo:font-weight": weight, "style:text-line-through-style": strike } = set;
    const shift = position?.startsWith("su")
      ? position.startsWith("sup")
        ? 1
        : -1
      : Number.parseFloat(position ?? "");
    const isUnshown =
      set["text:display"] === "none" || set["table:display"] === "false" || set["presentation:visibility"] === "hidden";
    return {
      names: names.join(" "),
      font: set["style:font-name"] ?? set["fo:font-family"] ?? outer.font,
      bold: weight ? /bold|[6-9]00/.test(weight) : outer.bold,
      script: position ? (shift > 0 ? "sup" : shift < 0 ? "sub" : undefined) : outer.script,
      hidden: isUnshown || (strike ? strike !== "none" : outer.hidden),
    };
  }

  /** How a list marks its first item: with a number, with a bullet, or not at all. */
  findMarker(listStyle: string | undefined, depth: number): { number?: number } | undefined {
    const level = listChildren(this.byName.get(listStyle)).find(
      ({ attributes }) => Number(attributes["text:level"]) === depth + 1,
    );
    const {
      "style:num-format": format,
      "text:bullet-char": bullet,
      "text:start-value": start = 1,
    } = level?.attributes ?? {};
    if (format) return { number: Number(start) };
    return (format ?? bullet)?.trim() === "" ? undefined : {};
  }
}
