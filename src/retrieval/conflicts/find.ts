import { compareText, fold } from "../../common/text.js";
import type { Fact } from "../../facts/schema.js";
import { forEachCandidatePair } from "./candidates.js";
import { findDisagreement, isRepeat } from "./compare.js";
import { createOverlapTest } from "./overlap.js";
import { areParallelCases, shareSubsection } from "./sections.js";
import { readSentences, type Sentence } from "./sentences.js";

export interface Conflict {
  /** The smaller id. */
  a: string;
  b: string;
  kind: "disagreement" | "duplicate";
  reason: string;
}

/** Of each kind. More would tell a person nothing new, and would swell every answer that holds the fact. */
const MAX_FLAGS_PER_FACT = 3;

function haveSameSteps(a: Fact, b: Fact): boolean {
  const listWords = ({ steps = [] }: Fact) =>
    fold(steps.join(" "))
      .replace(/[\s`.,;:]+/g, " ")
      .trim();
  return listWords(a) === listWords(b);
}

function judge(a: Sentence, b: Sentence): Pick<Conflict, "kind" | "reason"> | undefined {
  // Each file that configures a tool governs its own folder.
  if (a.fact.tooling && b.fact.tooling) return undefined;
  const isProcedure = a.fact.type === "procedure" || b.fact.type === "procedure";
  const reason = isProcedure || shareSubsection(a.fact, b.fact) ? undefined : findDisagreement(a, b);
  if (reason) return { kind: "disagreement", reason };
  const repeats =
    a.claims.length === b.claims.length &&
    a.claims.every((claim, at) => b.claims[at] && isRepeat(claim, b.claims[at])) &&
    haveSameSteps(a.fact, b.fact);
  return repeats ? { kind: "duplicate", reason: "nearly the same words" } : undefined;
}

/** The pairs of facts that a person should look at. With `changed`, only the pairs that hold one of those facts. */
export function findConflicts(served: Fact[], changed?: ReadonlySet<string>): Conflict[] {
  const inOrder = served.toSorted((a, b) => compareText(a.id, b.id));
  const overlap = createOverlapTest();
  const conflicts = new Map<string, Conflict>();
  const flags = { disagreement: new Map<Fact, number>(), duplicate: new Map<Fact, number>() };

  forEachCandidatePair(readSentences(inOrder, changed), (first, second) => {
    const [a, b] = [first.fact, second.fact];
    if (a === b || (changed && !changed.has(a.id) && !changed.has(b.id))) return;
    const verdict = judge(first, second);
    if (!verdict || areParallelCases(a, b)) return;
    const counts = flags[verdict.kind];
    const [ofA = 0, ofB = 0] = [counts.get(a), counts.get(b)];
    const pair = `${a.id} ${b.id}`;
    if (Math.max(ofA, ofB) >= MAX_FLAGS_PER_FACT || conflicts.has(pair) || !overlap(a, b)) return;
    counts.set(a, ofA + 1).set(b, ofB + 1);
    conflicts.set(pair, { a: a.id, b: b.id, ...verdict });
  });
  return [...conflicts.values()];
}
