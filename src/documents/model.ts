/** First and last line in the stored text, from 1, inclusive. */
export type Lines = [first: number, last: number];

/** Offsets in the stored text, as `String.slice` takes them. */
export interface Span {
  start: number;
  end: number;
}

/** Running text on one line, in NFC, without markup. Code spans keep their backticks, and a link keeps its label. */
export interface Inline {
  text: string;
  /** The runs that were in bold. */
  strong: string[];
  links: { label: string; target: string }[];
}

export interface Heading extends Inline {
  kind: "heading";
  lines: Lines;
  level: number;
}

export interface Paragraph extends Inline {
  kind: "paragraph";
  lines: Lines;
  /** Set when it shares a line with another block, as in `<li>…</li><li>…</li>`. */
  span?: Span;
}

export interface Code {
  kind: "code";
  lines: Lines;
  /** In lower case; empty when the document names none. */
  language: string;
  text: string;
}

export interface ListItem {
  lines: Lines;
  /** Present on the items of a checklist. */
  checked?: boolean;
  blocks: Block[];
}

export interface List {
  kind: "list";
  lines: Lines;
  /** The first number of a numbered list. */
  start?: number;
  items: ListItem[];
}

export interface Table {
  kind: "table";
  lines: Lines;
  header: Inline[];
  rows: { lines: Lines; span?: Span; cells: Inline[] }[];
}

/** A block quote, admonition or panel. */
export interface Callout {
  kind: "callout";
  lines: Lines;
  /** `warning`, `note`, `tip` and the like, in lower case; empty for a plain quotation. */
  label: string;
  blocks: Block[];
}

export type Block = Heading | Paragraph | Code | List | Table | Callout;

/** What a coding agent's rule file says of itself. */
export interface AgentRules {
  /** Globs from the root. Empty when the file declares none. */
  scope: string[];
  /** True when the file says that it applies to every file, which leaves no scope to infer. */
  except?: string[];
  everywhere: boolean;
  /** Where the scope was read, such as "applyTo in its front matter". */
  reason: string;
}

export interface Document {
  /** From the source's root, with `/`. */
  path: string;
  format: string;
  /** The stored text, which quotes are cut from: LF line ends, credentials masked, no invisible characters. */
  text: string;
  /** True when `text` is a conversion, whose lines are not the file's. */
  converted: boolean;
  title: string;
  frontMatter: Record<string, unknown>;
  blocks: Block[];
  /** For a PDF, the line of `text` on which each page starts. */
  pageStarts?: number[];
  /** The agents' rule files that link to it or import it. */
  loadedAs?: string[];
  agentRules?: AgentRules;
  /** The local pictures that it shows, by their path from the root. */
  images: { path: string; line: number }[];
  warnings: string[];
}
