import { unique } from "../common/collections.js";
import type { KindEstimate } from "../extraction/kind.js";
import { unionOfScopes } from "../facts/glob.js";
import type { Weights } from "../learning/weights.js";
import type { UseEstimate } from "./assess.js";
import { type Candidate, listCandidates } from "./candidates.js";
import { chooseScope, rankCandidates } from "./choose-scope.js";
import { explainScope } from "./explain-scope.js";
import type { ScopeFields } from "./given-scope.js";
import { writeGlobs } from "./globs.js";

export interface Scoping {
  globs: ScopeFields;
  /** The expected share of its files that the passage is really about. */
  precision: number;
  /** Their share of the repository's source, where there is a tree. */
  breadth?: number;
}

export function listScopes({ passage, evidence, odds }: UseEstimate, kind: KindEstimate): Candidate[] {
  const isNote = odds.note / (odds.note + odds.rule);
  return listCandidates(evidence, { statement: passage.statement, isNote, isGuide: kind.probabilities.guide });
}

export function inferScope(estimate: UseEstimate, kind: KindEstimate, weights: Weights): Scoping {
  const { tree } = estimate.evidence;
  const model = tree ? weights.scope : weights.scopeWithoutOutline;
  const { chosen, precision, breadth } = chooseScope(rankCandidates(listScopes(estimate, kind), model), tree);
  const { home, isBoundToHome } = estimate.evidence;
  if (chosen.length === 0 && isBoundToHome)
    return { globs: { scope: [`${home}/**`], scope_reason: `a rule file of the folder ${home}` }, precision: 1 };
  const written = chosen.map((candidate) => writeGlobs(candidate, tree));
  const scope = unionOfScopes(written.map((globs) => globs.scope));
  const except = unique(written.flatMap((globs) => globs.except));
  const scope_reason =
    chosen.map((candidate) => explainScope(candidate, estimate.evidence)).join("; and ") ||
    "nothing ties it to some files";
  return {
    globs: { scope, except: scope.length > 0 && except.length > 0 ? except : undefined, scope_reason },
    precision,
    breadth,
  };
}
