import type { Fact } from "../../facts/schema.js";
import { isServed } from "../../facts/vocabulary.js";
import { buildScopeIndex, type ScopeIndex } from "../../retrieval/scope-index.js";
import type { SearchIndex } from "../../retrieval/search/index.js";
import type { Client } from "../../store/clients.js";

export interface Entry {
  fact: Fact;
  /** The names of its sources. */
  origins: string[];
  line: number;
  /** An agent chose its use and scope. */
  isCurated: boolean;
}

/** One client's facts at one revision. It never changes, and builds each index when first asked. */
export class Catalog {
  /** By id. */
  readonly served = new Map<string, Fact>();
  private scopes?: Promise<ScopeIndex>;
  private search?: Promise<SearchIndex>;

  constructor(
    readonly client: Client,
    /** Facts of every status, by hex. */
    readonly entries: ReadonlyMap<string, Entry>,
    /** An earlier catalog with the same texts, whose search index still holds. */
    sameTexts?: Catalog,
  ) {
    this.search = sameTexts?.search;
    for (const { fact } of entries.values()) {
      if (isServed(fact.status, client.approvedOnly)) this.served.set(fact.id, fact);
    }
  }

  scopeIndex(): Promise<ScopeIndex> {
    this.scopes ??= buildScopeIndex([...this.served.values()]);
    return this.scopes;
  }

  searchIndex(): Promise<SearchIndex> {
    this.search ??= import("../../retrieval/search/index.js").then(({ buildSearchIndex }) =>
      buildSearchIndex([...this.entries.values()].map(({ fact }) => fact)),
    );
    return this.search;
  }
}
