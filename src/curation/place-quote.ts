import { getOrAdd } from "../common/collections.js";
import { collapseSpaces } from "../common/text.js";
import type { Document, Span } from "../documents/model.js";
import { locateQuote } from "../extraction/gate.js";
import { createVerifier, type Verifier } from "../extraction/model/verify.js";
import { computeFactHex } from "../facts/id.js";
import type { Passage } from "../facts/passage.js";
import { type FactEntry, isUnder, normalizePath } from "./answer.js";
import type { Candidate } from "./sections.js";

export interface OpenDocument {
  document: Document;
  /** The one repository that its facts hold for. */
  repo?: string;
  /** The parts that its batch showed. */
  sections: (Span & { digest: string })[];
  /** All the facts that it states. */
  candidates: Candidate[];
}

interface Placement {
  hex: string;
  path: string;
  span: Span;
  /** Absent when the quote is that of a known fact. */
  passage?: Passage;
  section?: string;
}

/** A quote is taken for a known fact when each covers this much of the other. */
const SAME_PLACE = 0.7;
const MARKS = /<\/?(?:f\d+|done)(?: [a-z]+(?:="(?:[^"\\]|\\.){0,600}")?){0,3}>/g;

function isSamePlace(a: Span, b: Span): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared >= SAME_PLACE * Math.max(a.end - a.start, b.end - b.start);
}

/** Gives a function that finds a quote in the sections of a batch, and takes it through the gate. A string says why not. */
export function createQuotePlacer(documents: OpenDocument[], extractor: string) {
  const verifiers = new Map<Document, Verifier>();
  const sections = documents.flatMap((open) =>
    open.sections.map((span) => ({
      open,
      ...span,
      flat: collapseSpaces(open.document.text.slice(span.start, span.end)),
    })),
  );

  return (entry: FactEntry & { quote: string }): Placement | string => {
    const folder = normalizePath(entry.path ?? "");
    const quote = collapseSpaces(entry.quote.replace(MARKS, ""));
    const section = sections.find(({ open, flat }) => isUnder(open.document.path, folder) && flat.includes(quote));
    const found = section && locateQuote(section.open.document.text.slice(section.start, section.end), quote);
    if (!section || !found)
      return "its quote is not in this batch; copy it exactly, markup and links included, from one place of one section";

    const { document, repo, candidates } = section.open;
    const span = { start: section.start + found.start, end: section.start + found.end };
    // Its statement and scope are the agent's choices, which are checked and kept apart from the passage.
    const { type = "convention", detail, steps, tags, confidence } = entry;
    const verify = getOrAdd(verifiers, document, () => createVerifier(document));
    const verdict = verify({ quote, type, detail, steps, tags, confidence }, extractor, span);
    if ("refusal" in verdict) return `${verdict.refusal}; leave it out`;

    const { passage } = verdict;
    const known = candidates.find((candidate) => candidate.passage.key === passage.key || isSamePlace(candidate, span));
    if (known) return { hex: known.hex, path: document.path, span: known };
    return { hex: computeFactHex(passage.key, repo), path: document.path, span, passage, section: section.digest };
  };
}
