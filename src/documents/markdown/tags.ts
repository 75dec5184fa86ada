import { BAN_LABEL, labelAmong, labelOfClasses, labelOfWord } from "../callout-labels.js";
import { isHidden } from "../hidden-html.js";
import { namesBan } from "../verdict-marks.js";

export interface Tag {
  /** As written: a capital marks a JSX component. */
  written: string;
  name: string;
  closing: boolean;
  selfClosing: boolean;
  attributes: string;
  length: number;
}

const VOID = new Set("br hr img input wbr col source track meta link area embed".split(" "));
const ALWAYS_MARKUP = new Set(["br", "hr", "wbr", "li", "p", "td", "th", "tr"]);
const PANEL_COMPONENTS = new Set(["callout", "admonition", "aside", "alert"]);
const OPENING = /<(\/?)([A-Za-z][\w.:-]{0,60})(?=[\s/>])/y;
// Quoted values and JSX expressions may hold `>`. Bounded, so that a run of unclosed tags costs linear time.
const ATTRIBUTES =
  /(?:[^<>"'{]|"[^"]{0,200000}"|'[^'<]{0,2000}'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,2000}\}){0,2000}\}){0,2000}\}){0,2000}>/y;
const ATTRIBUTE = /([^\s="'{]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|\{([^}]*)|(\S+)))?/g;

export function parseTag(source: string, at: number): Tag | undefined {
  OPENING.lastIndex = at;
  const [opening, slash, written] = OPENING.exec(source) ?? [];
  if (!opening || !written) return undefined;
  ATTRIBUTES.lastIndex = at + opening.length;
  const rest = ATTRIBUTES.exec(source)?.[0];
  if (!rest) return undefined;

  const name = written.toLowerCase();
  const slashed = rest.endsWith("/>");
  return {
    written,
    name,
    closing: slash === "/",
    selfClosing: slashed || (VOID.has(name) && !isComponent(written)),
    attributes: rest.slice(0, slashed ? -2 : -1).trim(),
    length: opening.length + rest.length,
  };
}

export function isComponent(written: string): boolean {
  return /^[A-Z].*[a-z]/.test(written);
}

export function readAttribute(tag: Tag, wanted: string): string | undefined {
  for (const [, name = "", ...values] of tag.attributes.matchAll(ATTRIBUTE)) {
    if (name.toLowerCase().replace("classname", "class") === wanted) return values.find(Boolean) ?? "";
  }
  return undefined;
}

/** The names of the elements that a text closes. */
export function findClosedTags(source: string): Set<string> {
  return new Set(Array.from(source.matchAll(/<\/([A-Za-z][\w.:-]*)\s*>/g), ([, name = ""]) => name.toLowerCase()));
}

/** Tells markup from words in angle brackets, such as `<token>` or "prefer <button>", which nothing closes. */
export function isMarkup(tag: Tag, closed: Set<string>): boolean {
  if (tag.closing || closed.has(tag.name) || ALWAYS_MARKUP.has(tag.name) || tag.attributes.includes("=")) return true;
  return tag.selfClosing
    ? !VOID.has(tag.name)
    : readAttribute(tag, "hidden") !== undefined && /^(?:div|span|section)$/.test(tag.name);
}

export function findCalloutLabel(tag: Tag): string | undefined {
  if (tag.name === "blockquote") return "";
  const kinds = isComponent(tag.written) ? [tag.name, readAttribute(tag, "type"), readAttribute(tag, "variant")] : [];
  if (kinds.some((kind) => kind && namesBan(kind))) return BAN_LABEL;
  if (PANEL_COMPONENTS.has(tag.name)) return labelAmong(tag.attributes) ?? (tag.written === "aside" ? "" : "note");
  return isComponent(tag.written) ? labelOfWord(tag.name) : labelOfClasses(readAttribute(tag, "class") ?? "");
}

/** Follows a document's tags to know whether the current text is inside a hidden element. */
export class Visibility {
  private hiddenBy = "";
  private depth = 0;

  get hidden(): boolean {
    return this.depth > 0;
  }

  /** Returns whether the tag itself is hidden. */
  pass(tag: Tag): boolean {
    if (this.hidden) {
      if (tag.name === this.hiddenBy && !tag.selfClosing) this.depth += tag.closing ? -1 : 1;
      return true;
    }
    if (
      tag.closing ||
      !isHidden(tag.written === tag.written.toUpperCase() ? tag.name : tag.written, (name) => readAttribute(tag, name))
    )
      return false;
    this.hiddenBy = tag.name;
    this.depth = tag.selfClosing ? 0 : 1;
    return true;
  }

  /** An element that the document never closes ends with its paragraph. */
  endParagraph(closed: Set<string>): void {
    if (this.hiddenBy !== "div" && !closed.has(this.hiddenBy)) this.depth = 0;
  }
}
