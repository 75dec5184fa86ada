import type { Fact } from "../../facts/schema.js";
import type { DocumentMatch } from "./documents.js";
import { buildPostings, type Field, type Postings } from "./postings.js";
import { readQuery } from "./query.js";
import { rank, type Selection } from "./rank.js";
import { type Pool, score, viewVocabulary } from "./score.js";
import { memoizePerRevision, type Served } from "./served.js";
import { createTopicTest } from "./topic.js";

/** "rollback", of docs/rollback.md. */
const getFileStem = (path: string) => path.slice(path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");

const FACT_FIELDS: Field<Fact>[] = [
  { read: (fact) => [fact.statement], boost: 1, usualLength: 18 },
  { read: (fact) => fact.headings, boost: 0.7, usualLength: 8 },
  { read: (fact) => [...fact.tags, ...fact.sources.slice(0, 3).map(getFileStem)], boost: 0.3, usualLength: 6 },
  { read: (fact) => [fact.detail, ...(fact.steps ?? [])], boost: 0.35, usualLength: 40 },
];

const FULL_TRUST = 255;
/** A fact with drift ranks below one that matches equally well, and is still returned. */
const DRIFT_TRUST = 0.85;

/** Of two facts that match equally, the more confident ranks first. The root limits the penalty on a close match. */
function weighConfidence(fact: Fact | undefined): number {
  if (!fact) return 0;
  const trust = fact.status === "approved" ? FULL_TRUST : FULL_TRUST * Math.sqrt(fact.confidence);
  return Math.max(1, fact.drift ? DRIFT_TRUST * trust : trust);
}

/** The text of a client's facts, whatever their status. Others import only its type, and so load no glossary. */
export class SearchIndex {
  private readonly getPool = memoizePerRevision(
    (served): Pool => ({
      trust: Uint8Array.from(this.ids, (id) => weighConfidence(served.get(id))),
      size: served.size,
    }),
  );

  constructor(
    private readonly ids: string[],
    private readonly postings: Postings,
  ) {}

  /** The served facts that answer a query, best first. */
  find(
    query: string,
    served: Served,
    limit: number,
    accepts?: (fact: Fact) => boolean,
    context?: DocumentMatch,
  ): Fact[] {
    const factAt = (position: number) => served.get(this.ids[position] ?? "");
    const acceptsAt = (position: number) => {
      const fact = factAt(position);
      return fact !== undefined && accepts?.(fact) === true;
    };
    const weigh = context && ((position: number, share: number) => context.weighFact(this.ids[position] ?? "", share));
    const positions = this.rank(query, this.getPool(served), { limit, accepts: accepts && acceptsAt, weigh });
    return positions.flatMap((position) => factAt(position) ?? []);
  }

  /** Tells the procedures that are on a topic from those that only share words with it. */
  checkTopic(topic: string, served: Served): (procedure: Fact) => boolean {
    const query = readQuery(topic, viewVocabulary(this.postings, this.getPool(served)));
    return createTopicTest(topic, query, this.postings.lexicon);
  }

  findIds(query: string): string[] {
    const size = this.ids.length;
    const pool = { trust: new Uint8Array(size).fill(1), size };
    const positions = this.rank(query, pool, { limit: size });
    return positions.flatMap((position) => this.ids[position] ?? []);
  }

  /** The words of a query that no served fact holds in any wording. */
  findUnknownWords(query: string, served: Served): string[] {
    return readQuery(query, viewVocabulary(this.postings, this.getPool(served))).unknownWords;
  }

  private rank(text: string, pool: Pool, selection: Selection): number[] {
    const query = readQuery(text, viewVocabulary(this.postings, pool));
    return rank(score(this.postings, pool, query.clauses), query, selection);
  }
}

export async function buildSearchIndex(all: Fact[]): Promise<SearchIndex> {
  const ids = all.map(({ id }) => id);
  return new SearchIndex(ids, await buildPostings(all, FACT_FIELDS));
}

/** The ids of the facts that answer a query, best first, whatever their status. */
export function rankFacts(index: SearchIndex, query: string): string[] {
  return index.findIds(query);
}
