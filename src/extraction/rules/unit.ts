import type { Block, Code, Lines, List, Span } from "../../documents/model.js";
import type { Prose, Sentence } from "./prose.js";
import type { SectionContext } from "./section-context.js";

/** What stands around a unit, within its section. */
export interface Surroundings {
  context: SectionContext;
  /** The paragraphs and bullets that introduce it, outermost first. */
  leadIns: Prose[];
  /** The label of the call-out that holds it. */
  callout?: string;
}

/** A stretch of text that may be one fact. */
export interface Unit extends Surroundings {
  shape: "paragraph" | "item" | "check" | "row";
  lines: Lines;
  /** Where it is only some sentences of its lines. */
  span?: Span;
  prose: Prose;
  /** The items that finish its sentence. */
  parts?: Prose[];
  /** The line of code that finishes its sentence. */
  code?: Code;
  /** True when its last sentence introduces units of their own. */
  opensList?: boolean;
  /** The list of those units, which finishes its sentence if none of them is a fact alone. */
  list?: List;
  /** True when it is little more than a link. */
  isLink?: boolean;
  /** True for a bold line that acts as the heading of the paragraph below it. */
  isCaption?: boolean;
  /** True for the first text under a heading that is a rule itself. */
  underRule?: boolean;
  /** The paragraph before it, or before the sample that parts them. */
  previous?: Prose;
  /** The last sentences of the units before it. */
  earlier?: Sentence[];
  /** The blocks after it, where its example and its reasons are. */
  following: Block[];
  /** The share of its list's items that prescribe. */
  peers?: number;
  /** True in a list of fields, options or files, where most items open with a name. */
  isCatalogue?: boolean;
  /** True in a numbered list. */
  isOrdered?: boolean;
  /** True for the rows of a table whose columns announce rules. */
  announced?: boolean;
}
