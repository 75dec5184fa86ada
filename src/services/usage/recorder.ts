import { setImmediate as nextTurn } from "node:timers/promises";
import { batches } from "../../common/collections.js";
import { findClient } from "../../store/clients.js";
import { addDeliveries, pruneDeliveries } from "../../store/deliveries.js";
import { markKeyUsed } from "../../store/keys.js";
import type { Store } from "../../store/store.js";
import { now } from "../../store/tables.js";
import { addUsage, pruneUsage, type UsageCount } from "../../store/usage.js";
import { DeliveryTally } from "./delivery-tally.js";

export const USAGE_KEPT_DAYS = 90;
const DELIVERIES_KEPT_DAYS = 366;
const FLUSH_AFTER_MS = 30_000;
const COUNTS_PER_TURN = 50;
const MISSES_PER_FLUSH = 500;
const MISS_LENGTH = 200;

type Tally = Record<UsageCount["kind"], Map<string, number>>;

export const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** Counts in memory and writes later, so that no answer waits for a write. A crash loses at most half a minute of counts. */
export class UsageRecorder {
  /** Since the process began, all clients together. */
  readonly totalsByTool = new Map<string, number>();
  private tallies = new Map<string, Tally>();
  private deliveries = new Map<string, DeliveryTally>();
  private readonly keysMarked = new Set<string>();
  private timer?: NodeJS.Timeout;
  private writing: Promise<void> = Promise.resolve();
  private prunedOn?: string;

  constructor(
    private readonly store: Store,
    private readonly onError: (error: unknown) => void,
  ) {}

  answered(clientId: string, tool: string, caller: string, served: { id: string }[], missedQuery?: string): void {
    const tally = this.tallies.get(clientId) ?? { call: new Map(), fact: new Map(), miss: new Map(), topic: new Map() };
    this.tallies.set(clientId, tally);
    count(this.totalsByTool, tool);
    count(tally.call, `${tool} ${caller}`);
    for (const { id } of served) count(tally.fact, id);
    const misses = tool === "runbook" ? tally.topic : tally.miss;
    if (missedQuery && misses.size < MISSES_PER_FLUSH) count(misses, missedQuery);
    this.delivered(clientId, tool, caller, served);
  }

  /** Records who got these facts. Called directly for a copy of the rules, which doesn't count as an answer. */
  delivered(clientId: string, tool: string, caller: string, served: { id: string }[]): void {
    const tally = this.deliveries.get(clientId) ?? new DeliveryTally();
    this.deliveries.set(clientId, tally);
    tally.add(tool, caller, served);
    this.flushSoon();
  }

  keyUsed(keyId: string): void {
    if (this.keysMarked.has(keyId)) return;
    this.keysMarked.add(keyId);
    const at = now();
    this.later(() => this.store.write((tx) => markKeyUsed(tx, keyId, at)));
    this.flushSoon();
  }

  /** Resolves once all that was counted so far is written. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.keysMarked.clear();
    const { tallies, deliveries } = this;
    this.tallies = new Map();
    this.deliveries = new Map();
    for (const [clientId, tally] of deliveries) this.later(() => this.writeDeliveries(clientId, tally));
    if (tallies.size > 0) this.later(() => this.write(tallies));
    return this.writing;
  }

  private flushSoon(): void {
    this.timer ??= setTimeout(() => this.flush(), FLUSH_AFTER_MS).unref();
  }

  private later(work: () => Promise<void>): void {
    this.writing = this.writing
      .then(() => nextTurn())
      .then(work)
      .catch(this.onError);
  }

  private writeDeliveries(clientId: string, tally: DeliveryTally): Promise<void> {
    return this.store.write(async (tx) => {
      // It may have been removed since.
      if (!(await findClient(tx, clientId))) return;
      for (const batch of batches(tally.toRows(clientId), COUNTS_PER_TURN)) {
        await Promise.all([addDeliveries(tx, batch), nextTurn()]);
      }
    });
  }

  private async write(tallies: Map<string, Tally>): Promise<void> {
    const day = daysAgo(0);
    for (const [client_id, tally] of tallies) {
      const safe = { ...tally, miss: await sanitizeQueries(tally.miss), topic: await sanitizeQueries(tally.topic) };
      const counts = Object.entries(safe).flatMap(([kind, subjects]) =>
        // In one order on every replica, so that their writes can't deadlock.
        [...subjects.keys()].sort().map((subject) => ({ client_id, day, kind, subject, count: subjects.get(subject) })),
      ) as UsageCount[];
      await this.store.write(async (tx) => {
        for (const batch of batches(counts, COUNTS_PER_TURN)) await Promise.all([addUsage(tx, batch), nextTurn()]);
      });
    }
    if (this.prunedOn === day) return;
    await this.store.write(async (tx) => {
      await pruneUsage(tx, daysAgo(USAGE_KEPT_DAYS));
      await pruneDeliveries(tx, daysAgo(DELIVERIES_KEPT_DAYS));
    });
    this.prunedOn = day;
  }
}

function count(counts: Map<string, number>, subject: string, times = 1): void {
  counts.set(subject, (counts.get(subject) ?? 0) + times);
}

/** Editors read these, and an agent may have searched for an error message with a password in it. */
async function sanitizeQueries(queries: Map<string, number>): Promise<Map<string, number>> {
  const safe = new Map<string, number>();
  if (queries.size === 0) return safe;
  const { sanitizeLine } = await import("../safe-text.js");
  for (const [query, times] of queries) count(safe, sanitizeLine(query).slice(0, MISS_LENGTH).toWellFormed(), times);
  return safe;
}
