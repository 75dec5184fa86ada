// What a newcomer should read first.
import { compareText } from "../../common/text.js";
import type { Fact } from "../../facts/schema.js";
import { computePriority, isAboveFloor } from "../scope/priority.js";
import { type Gist, readGist, repeats } from "../scope/repeats.js";

export interface Part {
  title: string;
  /** Whether its facts are listed under their scope. */
  showsScopes: boolean;
  facts: Fact[];
}

interface Plan extends Omit<Part, "facts"> {
  holds(fact: Fact): boolean;
  most: number;
  /** Undefined for a fact that is not good enough. */
  rank(fact: Fact): number | undefined;
}

const SURE = 0.6;

const byPriority = (fact: Fact) => (isAboveFloor(fact) ? computePriority(fact) : undefined);
/** Relevance is 0 for what comes from a manual or from history. */
const byConfidence = ({ confidence, relevance }: Fact) =>
  relevance > 0 && confidence >= SURE ? confidence : undefined;

/** A fact belongs to the first part that holds it. */
const PLANS: Plan[] = [
  {
    title: "Stack and checks",
    showsScopes: true,
    most: 10,
    holds: ({ tooling }) => tooling === true,
    rank: byPriority,
  },
  { title: "Procedures", showsScopes: false, most: 10, holds: ({ type }) => type === "procedure", rank: byConfidence },
  { title: "Rules", showsScopes: true, most: 40, holds: ({ use }) => use === "rule", rank: byPriority },
  {
    title: "Commits and reviews",
    showsScopes: false,
    most: 10,
    holds: ({ use }) => use === "change",
    rank: byConfidence,
  },
  { title: "Decisions", showsScopes: false, most: 10, holds: ({ type }) => type === "decision", rank: byConfidence },
  { title: "How the code works", showsScopes: true, most: 12, holds: ({ use }) => use === "note", rank: byPriority },
  { title: "Also worth knowing", showsScopes: false, most: 6, holds: () => true, rank: byConfidence },
];

/** The best facts of each part, with all the pinned ones, and then the others. */
export function chooseBriefing(served: Fact[]): { briefing: Part[]; rest: Part[] } {
  const parts = PLANS.map((plan) => {
    const ranked = served
      .filter((fact) => PLANS.find(({ holds }) => holds(fact)) === plan)
      .map((fact) => ({ fact, rank: fact.pinned ? 1 + computePriority(fact) : plan.rank(fact) }))
      .sort((a, b) => (b.rank ?? -1) - (a.rank ?? -1) || compareText(a.fact.id, b.fact.id));

    const [chosen, others, gists]: [Fact[], Fact[], Gist[]] = [[], [], []];
    for (const { fact, rank } of ranked) {
      const gist = rank !== undefined && chosen.length < plan.most ? readGist(fact.statement) : undefined;
      const isNews = gist !== undefined && !gists.some((earlier) => repeats(gist, earlier));
      if (isNews) gists.push(gist);
      (isNews || fact.pinned ? chosen : others).push(fact);
    }
    return { plan, chosen, others };
  });
  // Procedures are selected early, and printed last.
  const inOrder = parts.toSorted(
    (a, b) => Number(a.plan.title === "Procedures") - Number(b.plan.title === "Procedures"),
  );
  return {
    briefing: inOrder.map(({ plan, chosen }) => ({ ...plan, facts: chosen })),
    rest: inOrder.map(({ plan, others }) => ({ ...plan, facts: others })),
  };
}
