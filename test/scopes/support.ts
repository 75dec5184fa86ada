import { findConventions } from "../../src/retrieval/conventions.js";
import { buildScopeIndex } from "../../src/retrieval/scope-index.js";

let made = 0;

export function fact(statement, scope = [], fields = {}) {
  const type = fields.type ?? "convention";
  const id = `acme:${type}:${(made++).toString(16).padStart(12, "0")}`;
  const use = type === "procedure" ? "other" : "rule";
  const defaults = {
    use,
    relevance: 0.8,
    confidence: 0.8,
    status: "candidate",
    scope_reason: "",
    detail: "",
    tags: [],
    headings: [],
  };
  return { id, type, statement, scope, ...defaults, sources: ["guide.md"], ...fields };
}

export const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Returns `conventions` for these facts. */
export async function serving(facts, repos = []) {
  const index = await buildScopeIndex(facts);
  return (path, options = {}) => findConventions(index, { path, cap: 24_000, repos, ...options });
}

export const factsOf = (answer) => [...answer.specific, ...answer.always_applicable];
export const statementsOf = (facts) => facts.map(({ statement }) => statement);

export function allPages(ask, path, options = {}) {
  const pages = [ask(path, options)];
  while (pages.at(-1).next_page) pages.push(ask(path, { ...options, page: pages.at(-1).next_page }));
  return pages;
}
