import { unique } from "../common/collections.js";
import { compareText } from "../common/text.js";
import { unionOfScopes } from "./glob.js";
import type { Passage } from "./passage.js";
import type { FactRecord } from "./record.js";
import type { Provenance } from "./schema.js";

/** A passage, with the document that holds it. */
export interface Sighting {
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

/** A place where a fact is much less relevant than at its best doesn't widen its scope. */
const SCOPING_SHARE = 0.5;

const relevanceOf = ({ relevance = 1 }: Passage) => relevance;

const AUTHORITY = new Map([
  ["rules", 0],
  ["import", 2],
  ["person", 3],
]);

/** The more deliberate reading of a passage wins: a person's, then an imported one, a model's, and last the rules'. */
export const authorityOf = ({ extractor }: Passage) => AUTHORITY.get(extractor) ?? 1;

/** Whether `passage` reads the same words as `other`, with at least its authority, and so takes its place. */
export function displaces(passage: Passage, other: Passage): boolean {
  const isSamePlace =
    passage.key === other.key && passage.lines[0] <= other.lines[1] && other.lines[0] <= passage.lines[1];
  return isSamePlace && authorityOf(passage) >= authorityOf(other);
}

const inReadingOrder = (a: Sighting, b: Sighting) =>
  compareText(a.document.source, b.document.source) ||
  compareText(a.document.path, b.document.path) ||
  a.passage.lines[0] - b.passage.lines[0];

/** One fact from all the places that state it, whatever order they come in. */
export function mergeSightings(
  all: [Sighting, ...Sighting[]],
): Pick<FactRecord, "extracted" | "provenance" | "extractor"> {
  const byPlace = new Map<string, Sighting>();
  for (const sighting of all.toSorted(
    (a, b) => inReadingOrder(a, b) || authorityOf(a.passage) - authorityOf(b.passage),
  )) {
    byPlace.set(
      JSON.stringify([sighting.document.source, sighting.document.path, sighting.passage.lines[0]]),
      sighting,
    );
  }
  const places = [...byPlace.values()];
  const passages = places.map(({ passage }) => passage);
  const best = passages.reduce((a, b) =>
    (authorityOf(b) - authorityOf(a) || b.confidence - a.confidence) > 0 ? b : a,
  );

  // A copy in a manual says nothing of the files that a guide's rule is for.
  const weightiest = passages.reduce((a, b) =>
    (authorityOf(b) - authorityOf(a) || relevanceOf(b) - relevanceOf(a)) > 0 ? b : a,
  );
  const scoping = passages.filter((passage) => relevanceOf(passage) >= SCOPING_SHARE * relevanceOf(weightiest));
  const scope = scoping.length > 1 ? unionOfScopes(scoping.map((passage) => passage.scope)) : weightiest.scope;
  const except = weightiest.except?.filter((glob) => scoping.every((passage) => passage.except?.includes(glob)));
  const deciding = scope.length === 0 ? scoping.filter((passage) => passage.scope.length === 0) : scoping;
  const extracted = {
    type: best.type,
    use: weightiest.use,
    relevance: weightiest.relevance,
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
  return { extracted, provenance: places.map(provenanceOf), extractor: best.extractor };
}

function provenanceOf({ passage: { quote, lines }, document }: Sighting): Provenance {
  const { source, path, commit, pageStarts } = document;
  const page = pageStarts && Math.max(1, pageStarts.findLastIndex((start) => start <= lines[0]) + 1);
  return { source, document: path, quote, lines, page, commit, url: linkTo(document, lines) };
}

function linkTo(
  { linkTemplate, path, converted }: Sighting["document"],
  [first, last]: Passage["lines"],
): string | undefined {
  // A converted document's lines are not its file's, so its link stops at the file.
  const template = converted ? linkTemplate?.replace(/[#&][^#&]*\{first\}.*/, "") : linkTemplate;
  const values = { path: path.split("/").map(encodeURIComponent).join("/"), first, last };
  return template?.replace(/\{(path|first|last)\}/g, (_, name: keyof typeof values) => String(values[name]));
}
