import { findRunbook } from "../../src/retrieval/runbook.js";
import { searchFacts } from "../../src/retrieval/search/answer.js";
import { buildSearchIndex } from "../../src/retrieval/search/index.js";

/** Facts from statements, or from the fields that matter to a test. Each one's id is its position unless given. */
export function factsOf(drafts) {
  return drafts.map((draft, at) => ({
    id: `acme:convention:${String(at).padStart(12, "0")}`,
    type: "convention",
    confidence: 0.8,
    status: "candidate",
    scope: [],
    scope_reason: "",
    detail: "",
    tags: [],
    headings: [],
    sources: ["x.md"],
    ...(typeof draft === "string" ? { statement: draft } : draft),
  }));
}

export async function clientOf(drafts, language = "en") {
  const facts = factsOf(drafts);
  const index = await buildSearchIndex(facts);
  const served = new Map(
    facts.filter(({ status }) => status === "candidate" || status === "approved").map((fact) => [fact.id, fact]),
  );
  const search = (query, options = {}) =>
    searchFacts(index, served, { query, limit: 10, language, cap: 24_000, ...options });
  return {
    facts,
    index,
    search,
    find: (query, options = {}) => search(query, options).results.map(({ statement }) => statement),
    runbook: (topic, options = {}) => findRunbook(index, served, { topic, language, cap: 24_000, ...options }),
  };
}
