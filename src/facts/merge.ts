import { unique } from "../common/collections.js";
import { compareText } from "../common/text.js";
import { uniteScopes } from "./glob.js";
import type { Passage } from "./passage.js";
import type { FactRecord } from "./record.js";
import type { Provenance } from "./schema.js";

/** A passage, with the document that holds it. */
export interface Occurrence {
  passage: Passage;
  repo?: string;
  document: {
    source: string;
    path: string;
    pageStarts?: number[];
    commit?: string;
    linkTemplate?: string;
    converted: boolean;
  };
}

const MERGED_TAGS = 12;

/** An occurrence whose relevance is under this share of the best one's doesn't widen the fact's scope. */
const SCOPING_SHARE = 0.5;

const getRelevance = ({ relevance = 1 }: Passage) => relevance;

const AUTHORITY = new Map([
  ["rules", 0],
  ["import", 2],
  ["person", 3],
]);

/** The more deliberate reading of a passage wins: a person's, then an imported one, a model's, and last the rules'. */
export const getAuthority = ({ extractor }: Passage) => AUTHORITY.get(extractor) ?? 1;

/** Whether `passage` reads the same words as `other`, with at least its authority, and so takes its place. */
export function displaces(passage: Passage, other: Passage): boolean {
  const isSamePlace =
    passage.key === other.key && passage.lines[0] <= other.lines[1] && other.lines[0] <= passage.lines[1];
  return isSamePlace && getAuthority(passage) >= getAuthority(other);
}

const inReadingOrder = (a: Occurrence, b: Occurrence) =>
  compareText(a.document.source, b.document.source) ||
  compareText(a.document.path, b.document.path) ||
  a.passage.lines[0] - b.passage.lines[0];

/** One fact from all the places that state it, whatever order they come in. */
export function mergeOccurrences(
  all: [Occurrence, ...Occurrence[]],
): Pick<FactRecord, "extracted" | "provenance" | "extractor"> {
  const byPlace = new Map<string, Occurrence>();
  for (const occurrence of all.toSorted(
    (a, b) => inReadingOrder(a, b) || getAuthority(a.passage) - getAuthority(b.passage),
  )) {
    byPlace.set(
      JSON.stringify([occurrence.document.source, occurrence.document.path, occurrence.passage.lines[0]]),
      occurrence,
    );
  }
  const places = [...byPlace.values()];
  const passages = places.map(({ passage }) => passage);
  const best = passages.reduce((a, b) =>
    (getAuthority(b) - getAuthority(a) || b.confidence - a.confidence) > 0 ? b : a,
  );

  // Use and scope come from the most relevant occurrence, so that a copy in a manual doesn't change a guide's rule.
  const mostRelevant = passages.reduce((a, b) =>
    (getAuthority(b) - getAuthority(a) || getRelevance(b) - getRelevance(a)) > 0 ? b : a,
  );
  const scoping = passages.filter((passage) => getRelevance(passage) >= SCOPING_SHARE * getRelevance(mostRelevant));
  const scope = scoping.length > 1 ? uniteScopes(scoping.map((passage) => passage.scope)) : mostRelevant.scope;
  const except = mostRelevant.except?.filter((glob) => scoping.every((passage) => passage.except?.includes(glob)));
  const deciding = scope.length === 0 ? scoping.filter((passage) => passage.scope.length === 0) : scoping;
  const extracted = {
    type: best.type,
    use: mostRelevant.use,
    relevance: mostRelevant.relevance,
    except: except?.length ? except : undefined,
    tooling: passages.every(({ extractor }) => extractor === "tooling") || undefined,
    statement: best.statement,
    detail: best.detail || (passages.find(({ detail }) => detail)?.detail ?? ""),
    steps: best.steps,
    tags: unique([best, ...passages].flatMap(({ tags }) => tags)).slice(0, MERGED_TAGS),
    headings: best.headings,
    confidence: best.confidence,
    scope,
    scope_reason: unique(deciding.map(({ scope_reason }) => scope_reason))
      .slice(0, 3)
      .join("; "),
    repo: all[0].repo,
    sources: unique(places.map(({ document }) => document.path)),
    origins: unique(places.map(({ document }) => document.source)),
    line: passages[0]?.lines[0] ?? 0,
  };
  return { extracted, provenance: places.map(toProvenance), extractor: best.extractor };
}

function toProvenance({ passage: { quote, lines }, document }: Occurrence): Provenance {
  const { source, path, commit, pageStarts } = document;
  const page = pageStarts && Math.max(1, pageStarts.findLastIndex((start) => start <= lines[0]) + 1);
  return { source, document: path, quote, lines, page, commit, url: linkTo(document, lines) };
}

function linkTo(
  { linkTemplate, path, converted }: Occurrence["document"],
  [first, last]: Passage["lines"],
): string | undefined {
  // A converted document's lines are not its file's, so its link stops at the file.
  const template = converted ? linkTemplate?.replace(/[#&][^#&]*\{first\}.*/, "") : linkTemplate;
  const values = { path: path.split("/").map(encodeURIComponent).join("/"), first, last };
  return template?.replace(/\{(path|first|last)\}/g, (_, name: keyof typeof values) => String(values[name]));
}
