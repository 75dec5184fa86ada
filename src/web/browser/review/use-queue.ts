import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api, type Fact } from "../api/operations.js";
import type { Filters } from "../facts/filters.js";
import { getLatest, waitUntilSent } from "../facts/optimistic.js";
import { Observable, useObservable } from "../state/observable.js";
import { outdated } from "../state/undo.js";

const PAGE = 100;
const LARGEST_PAGE = 1000;

interface Loaded {
  /** A reviewed fact keeps its position, so that the list doesn't shift under the pointer. */
  facts: Fact[];
  /** How many more the server holds. Unknown until it has answered. */
  unloaded?: number;
  error?: unknown;
}

/** The facts that match some filters, fetched as the person gets near them. */
class Queue extends Observable<Loaded> {
  private fetching: Promise<void> = Promise.resolve();

  constructor(
    private readonly client: string,
    private readonly filters: Filters,
  ) {
    super({ facts: [] });
  }

  readonly isWaiting = (fact: Fact) => this.filters.status?.includes(getLatest(fact).status) ?? false;

  more(limit = PAGE): Promise<void> {
    this.fetching = this.fetching.then(() => this.fetch(limit)).catch((error) => this.set({ ...this.value, error }));
    return this.fetching;
  }

  /** Every fact that still waits, loaded or not. */
  async all(): Promise<Fact[]> {
    do await this.more(LARGEST_PAGE);
    while (this.value.unloaded && !this.value.error);
    if (this.value.error) throw this.value.error;
    return this.value.facts.filter(this.isWaiting).map(getLatest);
  }

  holds(ids: string[]): boolean {
    const known = new Set(this.value.facts.map(({ id }) => id));
    return ids.every((id) => known.has(id));
  }

  /** Inserts a fact that the filters left out next to the current one. */
  insert(fact: Fact, index: number): void {
    if (!this.holds([fact.id])) this.set({ ...this.value, facts: this.value.facts.toSpliced(index, 0, fact) });
  }

  /** Settled facts have left the server's list, so the next page starts where those that still wait end. */
  private async fetch(limit: number): Promise<void> {
    await waitUntilSent();
    for (let page = Math.floor(this.value.facts.filter(this.isWaiting).length / limit) + 1; ; page++) {
      const { facts, total, next_page } = await api.listFacts({ ...this.filters, client: this.client, page, limit });
      const known = new Set(this.value.facts.map(({ id }) => id));
      const fresh = facts.filter(({ id }) => !known.has(id));
      if (fresh.length === 0 && next_page) continue;
      return this.set({ facts: [...this.value.facts, ...fresh], unloaded: Math.max(0, total - page * limit) });
    }
  }
}

export function useQueue(client: string, filters: Filters) {
  const [generation, setGeneration] = useState(0);
  const queue = useMemo(() => new Queue(client, filters), [client, JSON.stringify(filters), generation]);
  // Loaded facts are updated optimistically, but an undo may bring back others.
  useLayoutEffect(
    () => outdated.subscribe(({ count, ids }) => (ids && queue.holds(ids)) || setGeneration(count)),
    [queue],
  );

  const loaded = useObservable(queue);
  const waiting = loaded.facts.filter(queue.isWaiting).length;
  // At the start, and again at the end: a colleague's work shifts the pages, which can hide a few facts until then.
  const isDrained = waiting === 0;
  useEffect(() => void (isDrained && queue.more()), [queue, isDrained]);
  return { ...loaded, queue, waiting };
}
