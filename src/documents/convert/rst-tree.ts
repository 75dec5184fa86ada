// Parses reStructuredText as docutils does, where the library is stricter.
import * as rst from "rst-compiler";
import { labelOfWord } from "../callout-labels.js";

export const CODE_DIRECTIVES = ["code", "code-block", "sourcecode", "prompt", "parsed-literal", "code-tab", "math"];
/** Directives that fetch, run or point at something else, or whose body is no prose. */
export const SKIPPED_DIRECTIVES = `include literalinclude raw toctree contents meta index highlight role default-role
  todo todolist graphviz uml mermaid automodule autoclass autofunction sectnum`.split(/\s+/);
export const TITLED_DIRECTIVES = ["admonition", "topic", "sidebar", "rubric", "dropdown"];
/** Directives whose argument is the case in which their text holds. */
export const CONDITIONAL_DIRECTIVES = ["tab", "tab-item", "group-tab", "only", "ifconfig"];
const VERSION_NOTES = ["added", "changed", "removed", "deprecated"].flatMap((word) => [
  `version${word}`,
  `version-${word}`,
]);
const DIRECTIVES_WITH_ARGUMENT = [
  "image",
  "figure",
  "table",
  "list-table",
  "container",
  "csv-table",
  "deprecated",
  "class",
  "rst-class",
];

const OPTIONS = {
  disableWarnings: true,
  disableErrors: true,
  parseFirstFieldListAsDocumentMeta: false,
  directivesWithRawText: ["csv-table", ...CODE_DIRECTIVES, ...SKIPPED_DIRECTIVES],
  directivesWithInitContent: [
    ...CODE_DIRECTIVES,
    ...SKIPPED_DIRECTIVES,
    ...TITLED_DIRECTIVES,
    ...CONDITIONAL_DIRECTIVES,
    ...VERSION_NOTES,
    ...DIRECTIVES_WITH_ARGUMENT,
  ],
};

/** What pandoc writes for a link on code, though reStructuredText can't nest the two. */
const LINKED_LITERAL = /`(``[^`]{1,200}``)(?: |(\n *))<[^<>]{1,500}>`__?/g;
/** The library opens no markup after a typographic apostrophe, which French puts everywhere. */
const CURLY_ELISION = /’(?=``\w|`\w|\*\*?\w|:\w+:`)/g;
/** reStructuredText can't strike text out, so pandoc writes it thus. */
const STRUCK = /\[STRIKEOUT:[^\]]{0,2000}\]/g;
/** The library takes a footnote for a comment when its text starts under its label. */
const NOTE_BELOW_LABEL = /^(\.\. \[[#*\w-]{1,60}\])\n +/gm;

type NodeParser = Parameters<rst.RstCompiler["useNodeParser"]>[0];

// The library expects every quotation and definition to be indented by one fixed width.
const anyQuotation: NodeParser = {
  parse(state, indent, _parent, previous) {
    const isLiteral = previous instanceof rst.RstParagraph && previous.textContent.endsWith("::");
    if (state.peekIndentSize() <= indent || isLiteral) return null;
    const startLineIdx = state.lineIdx;
    const children = state.parseBodyNodes(state.peekNestedIndentSize(indent), "Blockquote");
    return new rst.RstBlockquote(state.registrar, { startLineIdx, endLineIdx: state.lineIdx }, children);
  },
};

const anyDefinition: NodeParser = {
  parse(state, indent) {
    const isTerm = state.peekIsIndented(indent) && state.peekTest(/^ *(?!\w+[.)] )(?:[\p{L}`]|\*\*)/u);
    // Before a word in lower case, the line was only wrapped.
    if (!isTerm || !state.peekTest(/^ +[^\p{Ll} ]/u, 1) || state.peekIndentSize(1) <= indent) return null;
    const source = { startLineIdx: state.lineIdx, endLineIdx: state.lineIdx + 1 };
    const term = state.parseInlineNodes(state.consume().str.trim(), source);
    const definition = state.parseBodyNodes(state.peekNestedIndentSize(indent), "DefinitionListItem");
    return new rst.RstDefinitionListItem(state.registrar, source, term, [], definition);
  },
};

// The library puts a body that follows with no blank line on the directive's own line.
const tightAdmonition: NodeParser = {
  parse(state, indent) {
    const name = state.peekIsIndented(indent) ? state.peekTest(/^ *\.\. (\w+)::$/)?.[1] : undefined;
    if (!name || !labelOfWord(name) || !state.peekTest(/^ +[^: ]/, 1)) return null;
    const startLineIdx = state.lineIdx;
    state.consume();
    const body = state.parseBodyNodes(state.peekNestedIndentSize(indent), "Directive");
    return new rst.RstDirective(
      state.registrar,
      { startLineIdx, endLineIdx: state.lineIdx },
      body,
      name,
      false,
      [],
      null,
    );
  },
};

export function parseRst(text: string): { root: rst.RstDocument; warnings: string[] } {
  const source = text
    .split("\n")
    .map((line) => line.trimEnd().replace(/^\t+/, (tabs) => " ".repeat(8 * tabs.length)))
    .join("\n")
    .replace(STRUCK, (struck) => struck.replace(/\S+/g, "\\ "))
    .replace(NOTE_BELOW_LABEL, "\n$1 ")
    .replace(LINKED_LITERAL, "$1$2")
    .replace(CURLY_ELISION, "'")
    .replaceAll("`…", "`...");
  const warnings: string[] = [];
  const root = parse(source) ?? parse(removeMalformedParts(source, warnings));
  if (!root) throw new Error("its markup is malformed");
  return { root, warnings };
}

function parse(source: string): rst.RstDocument | undefined {
  const compiler = new rst.RstToHtmlCompiler();
  for (const parser of [anyQuotation, anyDefinition, tightAdmonition]) compiler.useNodeParser(parser);
  try {
    return compiler.parse(source, OPTIONS).root;
  } catch {
    return undefined;
  }
}

/** The parser gives up at the first fault, such as a table out of line: that costs only the part that holds it. */
function removeMalformedParts(source: string, warnings: string[]): string {
  let line = 1;
  const parts = source.split(/(?<=\n\n)(?=\S)/).map((part) => {
    const first = line;
    line += part.split("\n").length - 1;
    if (parse(part)) return part;
    warnings.push(`line ${first}: this part is not valid reStructuredText and was not read: mend its markup`);
    return part.replace(/[^\n]+/g, "");
  });
  return parts.join("");
}
