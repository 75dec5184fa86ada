import { AimError } from "../common/errors.js";
import type { Document, Lines, Span } from "../documents/model.js";
import type { Reading } from "../facts/fields.js";
import { computePassageKey } from "../facts/id.js";
import type { Passage } from "../facts/passage.js";
import { findLeadIns } from "./lead-in.js";
import { findLastStartingBy, getFirstLine, listHeadings, listSections, type Section } from "./sections.js";
import { deriveTags } from "./tags.js";
import { clip, toPlainStatement } from "./wording.js";

const MAX_HEADING = 200;
const UNSTATED_CONFIDENCE = 0.8;

/**
 * Finds the first place where `text` contains `quote`.
 *
 * White space may differ, because models re-wrap lines. Nothing else may:
 * a near match could take "always" for "never" and reverse the rule.
 */
export function locateQuote(text: string, quote: string): Span | undefined {
  const wanted = quote.trim().replace(/\s+/g, " ");
  const found = wanted ? text.replace(/\s+/g, " ").indexOf(wanted) : -1;
  if (found < 0) return undefined;

  const span = { start: found, end: found + wanted.length };
  for (const { index, 0: run } of text.matchAll(/\s{2,}/g)) {
    if (index >= span.end) break;
    if (index < span.start) span.start += run.length - 1;
    span.end += run.length - 1;
  }
  return span;
}

/** The span of whole lines of the stored text. */
export function linesToSpan(document: Document, [first, last]: Lines): Span {
  const { lineStarts } = getLayout(document);
  return { start: lineStarts[first - 1] ?? document.text.length, end: lineStarts[last] ?? document.text.length };
}

/**
 * The one gate between an extractor and the store. The quote, its lines and its key come from the document alone;
 * `reading` is the extractor's opinion, and what it lacks is filled in.
 */
export function createPassage(document: Document, span: Span, reading: Partial<Reading>, extractor: string): Passage {
  const { quote, start } = cut(document.text, span);
  const { lineStarts, sections } = getLayout(document);
  const lineAt = (offset: number) => findLastStartingBy(lineStarts, offset, (start) => start) + 1;
  const lines: Lines = [lineAt(start), lineAt(start + quote.length - 1)];

  const section = sections[findLastStartingBy(sections, lines[0], getFirstLine)] ?? sections[0];
  const leadIns = findLeadIns(section, lines[0], quote);
  const headings =
    reading.headings ??
    [...new Set([document.title, ...listHeadings(section)].map((text) => clip(text, MAX_HEADING)))].filter(Boolean);
  const type = reading.type ?? "convention";
  const statement = reading.statement ?? toPlainStatement(leadIns, quote);

  return {
    key: computePassageKey(quote, leadIns.join("\n")),
    quote,
    lines,
    extractor,
    type,
    use: reading.use,
    relevance: reading.relevance,
    except: reading.except,
    statement,
    detail: reading.detail ?? "",
    ...(type === "procedure" && { steps: reading.steps ?? [statement] }),
    tags: reading.tags ?? deriveTags(headings),
    headings,
    confidence: reading.confidence ?? UNSTATED_CONFIDENCE,
    scope: reading.scope ?? [],
    scope_reason: reading.scope_reason ?? (reading.scope ? "given with the fact" : ""),
  };
}

function cut(text: string, { start, end }: Span): { quote: string; start: number } {
  const isInside = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= text.length;
  const slice = isInside ? text.slice(start, end).trimEnd() : "";
  const quote = slice.trimStart();
  if (!quote) throw new AimError("invalid", "The passage is empty or outside the document. Select some of its text.");
  return { quote, start: start + slice.length - quote.length };
}

interface Layout {
  lineStarts: number[];
  sections: [Section, ...Section[]];
}

const layouts = new WeakMap<Document, Layout>();

function getLayout(document: Document): Layout {
  let layout = layouts.get(document);
  if (!layout) {
    const lineStarts = [0];
    for (let end = document.text.indexOf("\n"); end >= 0; end = document.text.indexOf("\n", end + 1)) {
      lineStarts.push(end + 1);
    }
    layout = { lineStarts, sections: listSections(document) };
    layouts.set(document, layout);
  }
  return layout;
}
