import type { DocumentPassage } from "../../facts/answers.js";
import type { DocumentKind } from "../../facts/vocabulary.js";
import { buildPostings, type Field, listTerms, type Postings } from "./postings.js";
import { type Query, readQuery } from "./query.js";
import { rank } from "./rank.js";
import { type Pool, type Scores, score, viewVocabulary } from "./score.js";

/** A stretch of one section of a document. */
export interface Chunk {
  /** The document's title, then the headings above the chunk. */
  headings: string[];
  text: string;
  /** The hexes of the facts that it states. */
  facts: string[];
  /** Its parts that state no fact. */
  rest: Pick<DocumentPassage, "quote" | "lines">[];
}

export interface SplitDocument {
  source: string;
  path: string;
  kind: DocumentKind;
  chunks: Chunk[];
}

/** How well a query matches the documents. */
export interface DocumentMatch {
  /**
   * A fact's score, raised by how well its section and document match. It takes the fact's own share of the best score.
   */
  weighFact(id: string, share: number): number;
  /** The best stretches that state no fact. */
  findPassages(limit: number): DocumentPassage[];
}

type PlacedChunk = Chunk & { document: SplitDocument; documentAt: number };

/** Passages of user manuals, and still more of old plans, seldom answer a developer's question. */
export const KIND_WEIGHTS: Record<DocumentKind, number> = {
  ...{ guide: 1, design: 1, record: 1, runbook: 1 },
  ...{ task: 0.75, manual: 0.75, history: 0.55, foreign: 0.55 },
};
/** The bonus for a fact in the best-matching chunk or document, where the best fact scores 1. */
const CONTEXT = { chunk: 0.5, document: 0.6 };
/** Passages are added to every search, so only those that score near the best one are kept. */
const SHARE_OF_BEST = 0.4;
const CANDIDATES = 24;
const HEX_LENGTH = 12;

const dropAddresses = (text: string) => text.replace(/\]\([^()\s]*\)|https?:\/\/\S+/g, " ");
const dropExtension = (path: string) => path.replace(/\.\w+$/, "");

const CHUNK_FIELDS: Field<PlacedChunk>[] = [
  { read: ({ text }) => [dropAddresses(text)], boost: 0.8, usualLength: 60 },
  { read: ({ headings }) => headings.slice(-1), boost: 1.2, usualLength: 4 },
  { read: ({ headings }) => headings.slice(0, -1), boost: 0.6, usualLength: 6 },
  { read: ({ document }) => [dropExtension(document.path)], boost: 0.6, usualLength: 6 },
];
/** Only a document's first chunks are indexed at document level, so that a long one doesn't block the event loop. */
const OPENING_CHUNKS = 8;
const MAX_HEADINGS = 60;
const DOCUMENT_FIELDS: Field<SplitDocument>[] = [
  {
    read: ({ chunks }) => chunks.slice(0, OPENING_CHUNKS).map(({ text }) => dropAddresses(text)),
    boost: 1,
    usualLength: 500,
  },
  {
    read: ({ chunks }) => [...new Set(chunks.flatMap(({ headings }) => headings))].slice(0, MAX_HEADINGS),
    boost: 1.5,
    usualLength: 20,
  },
  { read: ({ path, chunks }) => [chunks[0]?.headings[0] ?? "", dropExtension(path)], boost: 2, usualLength: 8 },
];

interface Level {
  postings: Postings;
  pool: Pool;
}

async function buildLevel<T>(items: T[], fields: Field<T>[]): Promise<Level> {
  const pool = { trust: new Uint8Array(items.length).fill(1), size: items.length };
  return { postings: await buildPostings(items, fields), pool };
}

/** Scores as shares of the best one. */
function scoreLevel({ postings, pool }: Level, text: string): { query: Query; scores: Scores } {
  const query = readQuery(text, viewVocabulary(postings, pool));
  const { matched, total, covered } = score(postings, pool, query.clauses);
  const best = matched.reduce((most, at) => Math.max(most, total[at] ?? 0), 0);
  for (const at of matched) total[at] = (total[at] ?? 0) / best;
  return { query, scores: { matched, total, covered } };
}

/** What a client's documents say, fact or not. Others import only its type, and so load no glossary. */
export class DocumentIndex {
  private readonly chunksByFact = new Map<string, number[]>();

  constructor(
    private readonly chunks: PlacedChunk[],
    private readonly chunkLevel: Level,
    private readonly documentLevel: Level,
  ) {
    for (const [at, { facts }] of chunks.entries())
      for (const hex of facts) this.chunksByFact.get(hex)?.push(at) ?? this.chunksByFact.set(hex, [at]);
  }

  match(text: string): DocumentMatch {
    const { query, scores } = scoreLevel(this.chunkLevel, text);
    const documentShares = scoreLevel(this.documentLevel, text).scores.total;

    const weighFact = (id: string, share: number) => {
      const places = this.chunksByFact.get(id.slice(-HEX_LENGTH));
      // A fact that a person typed has no document to give it a bonus, and must not rank lower for that.
      if (!places) return share * (1 + CONTEXT.chunk + CONTEXT.document);
      let best = 0;
      for (const at of places) {
        const { document, documentAt } = this.chunks[at] as PlacedChunk;
        const context = CONTEXT.chunk * (scores.total[at] ?? 0) + CONTEXT.document * (documentShares[documentAt] ?? 0);
        best = Math.max(best, (share + context) * KIND_WEIGHTS[document.kind]);
      }
      return best;
    };
    return { weighFact, findPassages: (limit) => this.findPassages(query, scores, limit) };
  }

  private findPassages(query: Query, scores: Scores, limit: number): DocumentPassage[] {
    const weigh = (at: number, share: number) => share * KIND_WEIGHTS[(this.chunks[at] as PlacedChunk).document.kind];
    const accepts = (at: number) => (scores.total[at] ?? 0) >= SHARE_OF_BEST;
    const countMatches = this.matchCounter(query);
    const passages: DocumentPassage[] = [];

    for (const at of rank(scores, query, { limit: CANDIDATES, accepts, weigh })) {
      const { document, headings, rest } = this.chunks[at] as PlacedChunk;
      const [best] = rest
        .map((part) => ({ part, matches: countMatches([...headings.slice(-1), part.quote]) }))
        .sort((a, b) => b.matches - a.matches || b.part.quote.length - a.part.quote.length);
      if (!best?.matches || passages.some(({ quote }) => quote === best.part.quote)) continue;
      passages.push({ source: document.source, document: document.path, heading: headings.join(" > "), ...best.part });
      if (passages.length === limit) break;
    }
    return passages;
  }

  /** Counts the words of the query that some texts hold, in any wording. */
  private matchCounter({ clauses }: Query) {
    const { lexicon } = this.chunkLevel.postings;
    const wordings = clauses
      .filter(({ covers }) => covers !== 0)
      .map(({ own, related }) => [...own.keys(), ...related.keys()].map((term) => lexicon.getTerm(term)));
    return (texts: string[]) => {
      const held = new Set(listTerms(texts).terms);
      return wordings.filter((terms) => terms.some((term) => held.has(term))).length;
    };
  }
}

export async function buildDocumentIndex(documents: SplitDocument[]): Promise<DocumentIndex> {
  const chunks = documents.flatMap((document, documentAt) =>
    document.chunks.map((chunk) => ({ ...chunk, document, documentAt })),
  );
  return new DocumentIndex(
    chunks,
    await buildLevel(chunks, CHUNK_FIELDS),
    await buildLevel(documents, DOCUMENT_FIELDS),
  );
}
