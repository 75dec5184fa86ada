import type { getDocumentProxy } from "unpdf";
import type { Run } from "../draft.js";
import type { Tag } from "./tags.js";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

export interface Look {
  y: number;
  size: number;
  family: string;
  tag?: Tag;
}

/** Text that was drawn in one go. Points, from the page's top left corner. */
export interface Piece {
  run: Run;
  look: Look;
  left: number;
  width: number;
  /** True when a space was drawn before it. */
  spaced: boolean;
  /** Its run in parts, when a link covers some of it. */
  linked?: Run[];
  /** Its place in the order of the page's tags. */
  rank: number;
}

/** Text on one baseline with no wide gap in it. Points, from the page's top left corner. */
export interface Line extends Look {
  page: number;
  left: number;
  right: number;
  runs: Run[];
  text: string;
  /** Where the text starts, when a list marker was set apart before it. */
  textLeft?: number;
}

export interface Page {
  height: number;
  lines: Line[];
  /** True when some of its text was struck out. */
  hasStrikes: boolean;
}
