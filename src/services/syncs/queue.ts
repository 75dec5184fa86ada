// How replicas share the reading: through leases in the store, with no channel between them.
import * as store from "../../store/syncs.js";
import { now } from "../../store/tables.js";
import type { Aim } from "../context.js";

export type { Lease, SyncFailure, SyncProgress } from "../../store/syncs.js";

export interface Claim {
  lease: store.Lease;
  sync: store.Sync;
}

/** With no `change`, the source was as it had been. */
export interface SyncResult {
  stamp: string;
  change?: store.SyncChange;
}

const MINUTE_MS = 60_000;
const LONGEST_BACK_OFF_MINUTES = 360;

/** Spread a little, so that sources added together don't stay together. */
const inMinutes = (minutes: number) =>
  new Date(Date.now() + minutes * MINUTE_MS * (1 - Math.random() / 10)).toISOString();

export async function claimDueSyncs(aim: Aim, limit: number): Promise<Claim[]> {
  const due = await store.findDueSyncs(aim.store.db, limit);
  if (due.length === 0) return [];
  const claims = [];
  for (const id of due) claims.push(await aim.store.write((tx) => store.claimSync(tx, id)));
  return claims.filter((claim) => claim !== undefined);
}

/** False when the source is no longer this replica's to read. */
export async function keepLease(aim: Aim, { lease }: Claim, progress?: store.SyncProgress): Promise<boolean> {
  return (await aim.store.write((tx) => store.renewLease(tx, lease, progress))) !== undefined;
}

export function recordSuccess(aim: Aim, { lease, sync }: Claim, result: SyncResult): Promise<void> {
  const { everyMinutes } = sync.settings;
  const dueAt = everyMinutes > 0 ? inMinutes(everyMinutes) : undefined;
  return aim.store.write((tx) => store.releaseLease(tx, lease, { ...result, dueAt, failures: 0, checkedAt: now() }));
}

/** The next try comes after 1, 2, 4… minutes. */
export function recordFailure(aim: Aim, { lease, sync }: Claim, failure: store.SyncFailure): Promise<void> {
  const dueAt = inMinutes(Math.min(2 ** sync.failures, LONGEST_BACK_OFF_MINUTES));
  return aim.store.write((tx) => store.releaseLease(tx, lease, { dueAt, failures: sync.failures + 1, failure }));
}

/** Releases the lease, and leaves the source due for the next replica. */
export const abandonSync = (aim: Aim, { lease }: Claim) => aim.store.write((tx) => store.releaseLease(tx, lease));

export const countSyncs = (aim: Aim) => store.countSyncs(aim.store.db);
