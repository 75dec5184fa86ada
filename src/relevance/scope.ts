import { unique } from "../common/collections.js";
import { uniteScopes } from "../facts/glob.js";
import type { Weights } from "../learning/weights.js";
import { countShared, type FileSet } from "../outline/file-set.js";
import { listCandidates } from "./candidates.js";
import { chooseScope, estimatePrecision, rankCandidates } from "./choose-scope.js";
import type { DocumentContext, Estimate } from "./estimate.js";
import type { Evidence } from "./evidence.js";
import { explainScope } from "./explain-scope.js";
import { findGivenScope, type ScopeFields } from "./given-scope.js";
import { escapePath, writeGlobs } from "./globs.js";
import { keepPlausible } from "./plausible.js";
import { selectScope } from "./selection.js";

interface Scoping {
  globs: ScopeFields;
  /** The expected share of its files that the passage is really about. */
  precision: number;
}

/** Below this probability of being a rule or a note, a passage is on no first page, so its scope is not worth the work. */
const WORTH_SCOPING = 0.2;
/** Even when a text names its files, not all its sentences apply to all of them. */
const GIVEN_PRECISION = 0.7;
/** With no tree, most rules can't be narrowed to their files. They would reach none if that counted against them. */
const UNCHECKED_PRECISION = 0.75;
/** A rule file that covers more files than this holds rules for several kinds of them. */
const WIDE_DECLARATION = 200;

export function decideScope(estimate: Estimate, { document, kind, tree }: DocumentContext, weights: Weights): Scoping {
  const { passage, evidence, odds, governing, breadth } = estimate;
  const given = findGivenScope(passage, document, tree);
  const declared = given && tree && document.agentRules && !passage.scope_reason ? selectScope(given, tree) : undefined;
  const isWide = declared && countShared(declared, declared) > WIDE_DECLARATION;
  if (given && !isWide) return { globs: given, precision: tree ? GIVEN_PRECISION : 1 };

  const candidates = governing < Math.max(WORTH_SCOPING, odds.change) ? [] : listCandidates(estimate, kind);
  const ranked = rankCandidates(
    keepPlausible(candidates, estimate),
    tree ? weights.scope : weights.scopeWithoutOutline,
  );
  const { chosen, precision, files } = chooseScope(ranked, tree);
  if (given && declared && !(files && isSmallPart(files, declared)))
    return { globs: given, precision: estimatePrecision(ranked, declared) };
  if (chosen.length === 0)
    return { globs: scopeToHome(evidence), precision: tree ? breadth ** 2 : UNCHECKED_PRECISION };

  const written = chosen.map((candidate) => writeGlobs(candidate, tree));
  const except = unique([...written.flatMap((globs) => globs.except), ...(given?.except ?? [])]);
  const reason = chosen.map((candidate) => explainScope(candidate, evidence)).join("; and ");
  const globs = {
    scope: uniteScopes(written.map(({ scope }) => scope)),
    except: except.length > 0 ? except : undefined,
    scope_reason: given ? `${reason}, within ${given.scope_reason}` : reason,
  };
  return { globs, precision: tree ? precision : 1 };
}

function isSmallPart(part: FileSet, whole: FileSet): boolean {
  const size = countShared(part, part);
  return size > 0 && countShared(part, whole) === size && 2 * size < countShared(whole, whole);
}

function scopeToHome({ home, isBoundToHome }: Evidence): ScopeFields {
  if (!home) return { scope: [], scope_reason: "nothing ties it to some files" };
  return {
    scope: [`${escapePath(home)}/**`],
    scope_reason: isBoundToHome ? `a rule file of the folder ${home}` : `its document is in ${home}`,
  };
}
