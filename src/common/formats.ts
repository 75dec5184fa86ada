const EXTENSIONS = {
  markdown: "md markdown mdc mdown mkd qmd rmd",
  mdx: "mdx",
  text: "txt",
  html: "html htm xhtml",
  docx: "docx docm dotx",
  pdf: "pdf",
  asciidoc: "adoc asciidoc",
  rst: "rst",
  pptx: "pptx pptm ppsx",
  xlsx: "xlsx xlsm",
  opendocument: "odt ods odp",
  csv: "csv tsv",
  notebook: "ipynb",
};

export type Format = keyof typeof EXTENSIONS;

export const FORMAT_NAMES =
  "Markdown, text, HTML, Word, PowerPoint, Excel, OpenDocument, CSV, Jupyter, PDF, AsciiDoc or reStructuredText";

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, names]) => names.split(" ").map((name) => [name, format as Format])),
);

const BY_NAME = new Map<string, Format>([
  [".rules", "markdown"],
  [".cursorrules", "markdown"],
  [".windsurfrules", "markdown"],
  [".clinerules", "markdown"],
  ["readme", "text"],
  ["contributing", "text"],
]);

/** The format that a file's name announces, if AIM reads it. */
export function detectFormat(path: string): Format | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const dot = name.lastIndexOf(".");
  return BY_NAME.get(name) ?? (dot > 0 ? BY_EXTENSION.get(name.slice(dot + 1)) : undefined);
}
