import { sql } from "kysely";
import type { RemoteKind } from "../common/source-kinds.js";
import { compareText } from "../common/text.js";
import type { Source } from "./sources.js";
import { type Db, fromJson, generateId, now, type Tables, toJson } from "./tables.js";

/** What a source's owner chose. */
export interface SyncSettings {
  options: Source["options"];
  repo?: string;
  extractor?: "rules" | "model";
  /** Zero to read it only when asked. */
  everyMinutes: number;
  /** The paths of the documents that were erased, which must not come back. */
  erased: string[];
}

/** What the last read that found something new did. */
export interface SyncChange {
  at: string;
  commit?: string;
  documents: { read: number; unchanged: number; removed: number };
  facts: { added: number; changed: number; stale: number; unchanged: number };
  warnings: string[];
}

export interface SyncProgress {
  done: number;
  total: number;
}

export interface SyncFailure {
  code: string;
  message: string;
}

/** A source that a server reads by itself. It exists before the first read makes a source of the same name. */
export interface Sync {
  id: string;
  clientId: string;
  name: string;
  kind: RemoteKind;
  url: string;
  settings: SyncSettings;
  sealedCredentials?: string;
  sealedWebhookSecret?: string;
  /** A digest of all that the last read depended on. While it is the same, there is nothing to read. */
  stamp?: string;
  dueAt?: string;
  /** Until when a replica holds it. */
  leaseUntil?: string;
  progress?: SyncProgress;
  /** In a row. */
  failures: number;
  failure?: SyncFailure;
  checkedAt?: string;
  change?: SyncChange;
}

/** One replica's right to read one source. */
export interface Lease {
  syncId: string;
  id: string;
}

export const LEASE_MS = 30_000;

const computeLeaseEnd = () => new Date(Date.now() + LEASE_MS).toISOString();

function toSync(row: Tables["syncs"]): Sync {
  return {
    id: row.id,
    clientId: row.client_id,
    name: row.name,
    kind: row.kind,
    url: row.url,
    settings: JSON.parse(row.settings),
    sealedCredentials: row.credentials ?? undefined,
    sealedWebhookSecret: row.webhook_secret ?? undefined,
    stamp: row.stamp ?? undefined,
    dueAt: row.due_at ?? undefined,
    leaseUntil: row.lease_until ?? undefined,
    progress: fromJson(row.progress),
    failures: row.failures,
    failure: fromJson(row.failure),
    checkedAt: row.checked_at ?? undefined,
    change: fromJson(row.last_change),
  };
}

/** By name; every client's when none is named. */
export async function listSyncs(db: Db, clientId?: string): Promise<Sync[]> {
  const all = db.selectFrom("syncs").selectAll();
  const rows = await (clientId ? all.where("client_id", "=", clientId) : all).execute();
  return rows.map(toSync).sort((a, b) => compareText(a.name, b.name));
}

export async function findSync(db: Db, id: string): Promise<Sync | undefined> {
  const row = await db.selectFrom("syncs").selectAll().where("id", "=", id).executeTakeFirst();
  return row && toSync(row);
}

export async function findSyncByName(db: Db, clientId: string, name: string): Promise<Sync | undefined> {
  const named = db.selectFrom("syncs").selectAll().where("client_id", "=", clientId).where("name", "=", name);
  const row = await named.executeTakeFirst();
  return row && toSync(row);
}

type NewSync = Pick<Sync, "id" | "clientId" | "name" | "kind" | "url" | "settings" | "sealedCredentials">;

export async function insertSync(tx: Db, { clientId, settings, sealedCredentials, ...sync }: NewSync): Promise<void> {
  const columns = { client_id: clientId, settings: JSON.stringify(settings), credentials: sealedCredentials };
  await tx
    .insertInto("syncs")
    .values({ ...sync, ...columns, due_at: now(), requested: 1, failures: 0 })
    .execute();
}

/** `null` removes a secret. */
export async function updateSync(
  tx: Db,
  id: string,
  set: { settings?: SyncSettings; sealedCredentials?: string | null; sealedWebhookSecret?: string | null },
): Promise<void> {
  const secrets = { credentials: set.sealedCredentials, webhook_secret: set.sealedWebhookSecret };
  await tx
    .updateTable("syncs")
    .set({ ...secrets, settings: set.settings && JSON.stringify(set.settings) })
    .where("id", "=", id)
    .execute();
}

/** Leaves alone a secret that was replaced since it was read. */
export async function replaceSecret(
  tx: Db,
  id: string,
  column: "credentials" | "webhook_secret",
  from: string,
  to: string,
) {
  await tx.updateTable("syncs").set(column, to).where("id", "=", id).where(column, "=", from).execute();
}

export async function deleteSync(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("syncs").where("id", "=", id).execute();
}

/** A source that is being read is read once more afterwards: what prompted the request may have come too late. */
export async function requestSync(tx: Db, id: string): Promise<void> {
  await tx.updateTable("syncs").set({ due_at: now(), requested: 1 }).where("id", "=", id).execute();
}

const isClaimable = (at: string) => sql<boolean>`due_at <= ${at} and (lease_until is null or lease_until < ${at})`;

/** Those that someone asked for come first, then the longest overdue. */
export async function findDueSyncs(db: Db, limit: number): Promise<string[]> {
  const due = db.selectFrom("syncs").select("id").where(isClaimable(now()));
  return (await due.orderBy("requested", "desc").orderBy("due_at").limit(limit).execute()).map(({ id }) => id);
}

/** One statement, so that of two replicas only one gets it. It stays due, so that another takes over if this one dies. */
export async function claimSync(tx: Db, syncId: string): Promise<{ lease: Lease; sync: Sync } | undefined> {
  const lease = { syncId, id: generateId() };
  const row = await tx
    .updateTable("syncs")
    .set({ lease_id: lease.id, lease_until: computeLeaseEnd(), requested: 0, progress: null })
    .where("id", "=", syncId)
    .where(isClaimable(now()))
    .returningAll()
    .executeTakeFirst();
  return row && { lease, sync: toSync(row) };
}

const updateLeased = (tx: Db, { syncId, id }: Lease) =>
  tx.updateTable("syncs").where("id", "=", syncId).where("lease_id", "=", id);

/** Undefined when the source was removed, or another replica took it over. */
export async function renewLease(tx: Db, lease: Lease, progress?: SyncProgress): Promise<Sync | undefined> {
  const row = await updateLeased(tx, lease)
    .set({ lease_until: computeLeaseEnd(), progress: progress && JSON.stringify(progress) })
    .returningAll()
    .executeTakeFirst();
  return row && toSync(row);
}

type Ending = Partial<Pick<Sync, "stamp" | "change" | "checkedAt">> & Pick<Sync, "dueAt" | "failures" | "failure">;

/** With no ending, the source stays due. */
export async function releaseLease(tx: Db, lease: Lease, ending?: Ending): Promise<void> {
  const outcome = ending && {
    due_at: sql<string | null>`case when requested = 1 then due_at else ${ending.dueAt ?? null} end`,
    failures: ending.failures,
    failure: toJson(ending.failure),
    stamp: ending.stamp,
    checked_at: ending.checkedAt,
    last_change: ending.change && JSON.stringify(ending.change),
  };
  await updateLeased(tx, lease)
    .set({ lease_id: null, lease_until: null, progress: null, ...outcome })
    .execute();
}

export async function countSyncs(db: Db): Promise<{ all: number; failing: number; overdue: number }> {
  const longAgo = new Date(Date.now() - 10 * LEASE_MS).toISOString();
  const row = await db
    .selectFrom("syncs")
    .select(({ fn }) => [
      fn.countAll().as("all"),
      fn.count("failure").as("failing"),
      fn.count(sql`case when ${isClaimable(longAgo)} then 1 end`).as("overdue"),
    ])
    .executeTakeFirstOrThrow();
  return { all: Number(row.all), failing: Number(row.failing), overdue: Number(row.overdue) };
}
