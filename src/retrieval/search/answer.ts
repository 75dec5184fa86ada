import { compareText } from "../../common/text.js";
import type { SearchAnswer } from "../../facts/answers.js";
import type { Fact } from "../../facts/schema.js";
import { fitFacts, measureSize, shortenToSize, startWithin, toListedFact } from "../budget.js";
import { NO_FACTS } from "../conventions.js";
import { isBlank } from "./blank.js";
import type { DocumentIndex } from "./documents.js";
import { createFilter, type SearchFilters } from "./filters.js";
import { describeCut, suggestMainTags, suggestRewording } from "./hints.js";
import type { SearchIndex } from "./index.js";
import type { Served } from "./served.js";

interface SearchQuery {
  query: string;
  limit: number;
  filters?: SearchFilters;
  /** The main language of the client's facts. */
  language: string;
  cap: number;
  /** Absent for a client that serves only what was approved. */
  documents?: DocumentIndex;
}

const PASSAGES = 3;
/** Facts come first, so passages take at most this share of an answer's cap. */
const PASSAGES_SHARE = 0.4;
const ONLY_PASSAGES = "No fact matches, but these passages of the documents do. Nobody reviewed them.";

function listMostConfident(served: Served, limit: number, accepts: (fact: Fact) => boolean): Fact[] {
  return [...served.values()]
    .filter(accepts)
    .sort((a, b) => b.confidence - a.confidence || compareText(a.id, b.id))
    .slice(0, limit);
}

function explainEmpty(
  index: SearchIndex,
  served: Served,
  { query, language }: SearchQuery,
  isFiltered: boolean,
): string {
  if (served.size === 0) return NO_FACTS;
  const isHidden = isFiltered && (isBlank(query) || index.find(query, served, 1).length > 0);
  const cause = isHidden
    ? "The filters leave no fact: try without them."
    : `No fact matches. ${suggestRewording(language, index.findUnknownWords(query, served))}`;
  return `${cause} ${suggestMainTags(served)}`.trim();
}

/** The served facts that answer a query, best first. The answer's JSON never passes `cap`. */
export function searchFacts(index: SearchIndex, served: Served, request: SearchQuery): SearchAnswer {
  const { query, limit, filters = {}, cap } = request;
  const filter = createFilter(filters, served);
  const match = isBlank(query) ? undefined : request.documents?.match(query);
  const found =
    filter && isBlank(query)
      ? listMostConfident(served, limit, filter.accepts)
      : index.find(query, served, limit, filter?.accepts, match);
  // Filters are about facts: a passage has no type, tag or scope.
  const passages = startWithin((!filter && match?.findPassages(PASSAGES)) || [], cap * PASSAGES_SHARE);

  const buildAnswer = (results: SearchAnswer["results"], remark?: string) => {
    const answer: SearchAnswer = { query: shortenToSize(query, Math.floor(cap / 5)), results };
    if (passages.length > 0) answer.passages = passages;
    const hint = [remark, filter?.hint].filter(Boolean).join(" ");
    if (hint) answer.hint = shortenToSize(hint, Math.floor(cap / (results.length > 0 ? 4 : 2)));
    return answer;
  };
  if (found.length === 0 && passages.length > 0) return buildAnswer([], ONLY_PASSAGES);
  if (found.length === 0) return buildAnswer([], explainEmpty(index, served, request, filter !== undefined));

  const listed = found.map((fact) => ({ ...toListedFact(fact), tags: fact.tags }));
  const whole = buildAnswer(listed);
  if (measureSize(whole) <= cap) return whole;
  const fitted = fitFacts(listed, cap - measureSize(buildAnswer([], describeCut(listed.length))));
  return buildAnswer(fitted, fitted.length < listed.length ? describeCut(listed.length - fitted.length) : undefined);
}
