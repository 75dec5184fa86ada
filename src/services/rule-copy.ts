// The hook has no time to open a store at every read. It keeps a copy of the facts that may be on a first page, and
// runs the usual choice on those that cover its files. This file must stay quick to load.
import { matchesPattern, type Pattern, segmentsOf } from "../facts/glob/match.js";
import { toRule } from "../facts/rules.js";
import type { Fact } from "../facts/schema.js";
import { findGoverningFacts } from "../retrieval/governing.js";
import { buildScopeIndex } from "../retrieval/scope-index.js";

export interface RuleCopy {
  client: string;
  /** The facts of each scope, as JSON: few scopes cover any one file. No pattern means every file. */
  scopes: { patterns?: Pattern[]; facts: string }[];
}

/** Gives what `listRules` would for these paths. */
export async function chooseFromCopy({ client, scopes }: RuleCopy, paths: string[]) {
  const files = paths.map(segmentsOf);
  const facts = scopes
    .filter(({ patterns }) => patterns?.some((pattern) => files.some((file) => matchesPattern(pattern, file))) ?? true)
    .flatMap((scope): Fact[] => JSON.parse(scope.facts));
  const index = await buildScopeIndex(facts, () => true);
  const governing = await findGoverningFacts(index, { paths });
  return { client, rules: governing.map((found) => toRule(found.fact, found.paths)) };
}
