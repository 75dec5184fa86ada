import type { BlockBuilder } from "../builder.js";
import type { Span } from "../model.js";
import type { TagLocator } from "./positions.js";
import type { Visibility } from "./tags.js";

/** What the parts of the Markdown reader share while they go through one document. */
export interface ReaderState {
  builder: BlockBuilder;
  visibility: Visibility;
  /** The elements that the document closes somewhere. */
  closed: Set<string>;
  images: { target: string; line: number }[];
  locator: TagLocator;
  /** Reads Markdown found inside HTML or a directive; `line` is where it starts, and `bounds` the tags around it. */
  readNested(source: string, line: number, bounds?: Partial<Span>): void;
}
