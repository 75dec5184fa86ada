import Papa from "papaparse";
import * as rst from "rst-compiler";
import { stripInvisible } from "../../common/text.js";
import { labelOfWord } from "../callout-labels.js";
import { decodeText } from "../decode.js";
import { warnOfVariables } from "../markdown/variables.js";
import { withPlainMarkers } from "../markers.js";
import { describeVersionNote } from "../qualified.js";
import { findMarkByName } from "../verdict-marks.js";
import { type Conversion, type Draft, type DraftItem, dropStart, inlineNote, qualify, type Run } from "./draft.js";
import { findDefinition, findNote, isCalled, linkReferences } from "./rst-references.js";
import {
  CODE_DIRECTIVES,
  CONDITIONAL_DIRECTIVES,
  parseRst,
  SKIPPED_DIRECTIVES,
  TITLED_DIRECTIVES,
} from "./rst-tree.js";
import { convertTable } from "./tables.js";
import { MarkdownWriter } from "./write.js";

const PROSE_ROLES = new Set("ref doc term abbr emphasis strong guilabel menuselection download".split(" "));

export function convert(bytes: Uint8Array): Conversion {
  const { root, warnings } = parseRst(withPlainMarkers(stripInvisible(decodeText(bytes))));
  warnings.push(...warnOfVariables(linkReferences(root)));
  const drafts = readDrafts(root.children);

  // The same adornment above and below a title makes another level than below it alone.
  const styles: number[] = [];
  for (const draft of drafts) {
    if (draft.kind !== "heading") continue;
    if (!styles.includes(draft.level)) styles.push(draft.level);
    draft.level = styles.indexOf(draft.level) + 1;
  }
  return { markdown: new MarkdownWriter().write(drafts).toString(), warnings };
}

function readDrafts(nodes: readonly rst.RstNode[]): Draft[] {
  return nodes.flatMap((node, index) => {
    const drafts = readNode(node, nodes[index + 1]);
    if (drafts[0]) drafts[0].line ??= readLineNumber(node);
    return drafts;
  });
}

function readLineNumber(node: rst.RstNode): number {
  return node.source.startLineIdx + 1;
}

function isOverlined({ source }: rst.RstSection): boolean {
  return source.endLineIdx - source.startLineIdx > 2;
}

function readNode(node: rst.RstNode, next: rst.RstNode | undefined): Draft[] {
  if (node instanceof rst.RstSection)
    return [{ kind: "heading", level: node.level + (isOverlined(node) ? 0.5 : 0), runs: readRuns(node.children) }];
  if (node instanceof rst.RstParagraph || node instanceof rst.RstLineBlockLine) {
    const runs = readRuns(node.children);
    const last = runs.at(-1);
    if (last && next instanceof rst.RstLiteralBlock)
      last.text = last.text.replace(runs.length === 1 ? /(?:^|\s)::$/ : /\s::$/, "").replace(/::$/, ":");
    return [{ kind: "paragraph", runs }];
  }
  if (node instanceof rst.RstLiteralBlock || node instanceof rst.RstDoctestBlock) {
    return [{ kind: "code", language: "", text: node.rawTextContent, line: readLineNumber(node) - 1 }];
  }
  if (node instanceof rst.RstBulletList) return [{ kind: "list", items: node.children.map(toItem) }];
  if (node instanceof rst.RstEnumeratedList) {
    const [first] = node.children;
    const start = first instanceof rst.RstBulletListItem ? Number.parseInt(first.bullet, 10) || 1 : 1;
    return [{ kind: "list", start, items: node.children.map(toItem) }];
  }
  if (node instanceof rst.RstDefinitionListItem)
    return [{ kind: "paragraph", runs: readRuns(node.term) }, ...readDrafts(node.definition)];
  if (node instanceof rst.RstFieldList) return [{ kind: "list", items: node.children.map(readField) }];
  if (node instanceof rst.RstTable) {
    return convertTable([...node.headRows, ...node.bodyRows].map((row) => row.children.map(toItem)));
  }
  if (node instanceof rst.RstSubstitutionDef || isCalled(node)) return [];
  if (node instanceof rst.RstFootnoteDefGroup || node instanceof rst.RstFootnoteDef) return readDrafts(node.children);
  if (node instanceof rst.RstDirective) return convertDirective(node);
  if (node instanceof rst.RstBlockquote) {
    const drafts = readDrafts(node.children);
    // People indent lists and code by habit, with no quotation in mind.
    return drafts[0]?.kind === "paragraph" ? [{ kind: "callout", label: "", drafts }] : drafts;
  }
  return node.willRenderVisibleContent ? readDrafts(node.children) : [];
}

function toItem(item: rst.RstNode): DraftItem {
  return { line: readLineNumber(item), drafts: readDrafts(item.children) };
}

function readField(field: rst.RstNode): DraftItem {
  if (!(field instanceof rst.RstFieldListItem)) return toItem(field);
  const [first, ...rest] = readDrafts(field.body);
  const name: Run = { text: `${field.nameText}: ` };
  const opening: Draft[] =
    first?.kind === "paragraph"
      ? [{ ...first, runs: [name, ...first.runs] }]
      : [{ kind: "paragraph", runs: [name] }, ...(first ? [first] : [])];
  return { line: readLineNumber(field), drafts: [...opening, ...rest] };
}

function convertDirective(node: rst.RstDirective): Draft[] {
  const { directive, initContentText: argument } = node;
  if (SKIPPED_DIRECTIVES.includes(directive)) return [];
  if (CODE_DIRECTIVES.includes(directive)) {
    // Without a blank line, the code follows the language in the argument.
    const [language = "", ...code] = node.initContent
      .map((part) => part.rawTextContent)
      .join("\n")
      .split("\n");
    return [{ kind: "code", language, text: [...code, node.rawBodyText].join("\n") }];
  }
  if (directive === "list-table") {
    const rows = node.children[0]?.children ?? [];
    return convertTable(rows.map((row) => (row.children[0]?.children ?? []).map(toItem)));
  }
  if (directive === "csv-table") return readCsvTable(node);

  const body = readDrafts(node.children);
  if (CONDITIONAL_DIRECTIVES.includes(directive))
    return argument.trim() === "html" ? body : qualify(argument.trim(), body);
  const [opening = "", version = ""] = /^(\S*)\s*/.exec(argument) ?? [];
  const note = describeVersionNote(directive, version);
  if (note) {
    const runs = dropStart(
      readRuns(node.initContent.flatMap((part) => (part.children.length > 0 ? part.children : part))),
      opening.length,
    );
    const drafts: Draft[] = argument === opening ? body : [{ kind: "paragraph", runs }, ...body];
    return drafts.length > 0 ? qualify(note, drafts) : [{ kind: "paragraph", runs: [{ text: `${note}.` }] }];
  }
  if (directive === "image" || directive === "figure")
    return [{ kind: "paragraph", runs: [{ text: "", image: argument.trim() }] }, ...body];
  const title: Draft[] = TITLED_DIRECTIVES.includes(directive)
    ? [{ kind: "paragraph", runs: [{ text: argument, bold: true }] }]
    : [];
  const label = directive === "admonition" ? (labelOfWord(argument) ?? "note") : labelOfWord(directive);
  return label ? [{ kind: "callout", label, drafts: [...title, ...body] }] : [...title, ...body];
}

function readCsvTable({ config, rawBodyText }: rst.RstDirective): Draft[] {
  // The library takes a space before a quotation mark for the start of the cell.
  const source = `${config?.getField("header") ?? ""}\n${rawBodyText}`.replace(/(^|,) +"/gm, '$1"');
  const { data } = Papa.parse<string[]>(source, { delimiter: config?.getField("delim") ?? ",", skipEmptyLines: true });
  return convertTable(
    data.map((row) =>
      row.map((text) => ({ drafts: [{ kind: "paragraph", runs: [{ text: text.replaceAll("``", "`") }] }] })),
    ),
  );
}

function substitute(reference: rst.RstSubstitutionRef): Run[] {
  const definition = findDefinition(reference);
  const name = reference.textContent;
  if (definition?.directive === "image") return [{ text: findMarkByName(name) ?? "" }];
  if (definition?.directive === "replace") return readRuns(definition.children.flatMap(({ children }) => children));
  const code =
    definition?.directive === "unicode" && /^(?:U\+|0x|\\u)([\da-f]{2,5})/i.exec(definition.textContent.trim())?.[1];
  return [{ text: code ? String.fromCodePoint(Number.parseInt(code, 16)) : (findMarkByName(name) ?? `|${name}|`) }];
}

function readRuns(nodes: readonly rst.RstNode[]): Run[] {
  return nodes.flatMap((node): Run[] => {
    const text = node.textContent;
    if (node instanceof rst.RstInlineLiteral) return [{ text, code: true }];
    if (node instanceof rst.RstStrongEmphasis) return [{ text: text.replaceAll("``", "`"), bold: true }];
    if (node instanceof rst.RstHyperlinkRef)
      return [{ text: node.label, link: node.isAlias ? undefined : node.target }];
    if (node instanceof rst.RstSubstitutionRef) return substitute(node);
    if (node instanceof rst.RstInterpretedText) {
      if (/^su(?:p|perscript|b|bscript)$/.test(node.role))
        return [{ text, script: node.role[2] === "p" ? "sup" : "sub" }];
      if (node.role === "math") return [{ text: node.rawTextContent, code: true }];
      if (/^(?:strike|strikethrough|del|s)$/.test(node.role)) return [];
      return PROSE_ROLES.has(node.role) || /\s<https?:/.test(text)
        ? [{ text: text.replace(/(?<=\S)\s<[^<>]*>$/, "") }]
        : [{ text: text.replace(/^~/, ""), code: true }];
    }
    if (node instanceof rst.RstFootnoteRef) return inlineNote(readDrafts(findNote(node)?.children ?? []));
    return [{ text: text.replace(/(?<!\\)\\ /g, "") }];
  });
}
