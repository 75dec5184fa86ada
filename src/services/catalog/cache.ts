import { LRUCache } from "lru-cache";
import type { Client } from "../../store/clients.js";
import type { Store } from "../../store/store.js";
import type { Catalog } from "./catalog.js";
import { DocumentCache } from "./document-cache.js";
import { loadCatalog } from "./load.js";

const CACHED_FACTS = 250_000;
/** What an empty catalog weighs, in facts. */
const CATALOG_WEIGHT = 20;

/** A catalog is used only for the revision that the caller has just read from the store, so it is never out of date. */
export class CatalogCache {
  private readonly ready = new LRUCache<string, Catalog>({
    maxSize: CACHED_FACTS,
    sizeCalculation: ({ entries }) => Math.min(entries.size + CATALOG_WEIGHT, CACHED_FACTS),
  });
  /** By revision, so that callers who arrive together share one load. */
  private readonly loading = new Map<string, Promise<Catalog>>();

  readonly documents: DocumentCache;

  constructor(private readonly store: Store) {
    this.documents = new DocumentCache(store.db);
  }

  async get({ id, revision }: Client): Promise<Catalog> {
    const cached = this.ready.get(id);
    if (cached?.client.revision === revision) return cached;

    const load =
      this.loading.get(revision) ??
      this.store.snapshot((tx) => loadCatalog(tx, id, cached)).finally(() => this.loading.delete(revision));
    this.loading.set(revision, load);
    const catalog = await load;
    this.ready.set(id, catalog);
    return catalog;
  }

  forget(clientId: string): void {
    this.ready.delete(clientId);
    this.documents.forget(clientId);
  }
}
