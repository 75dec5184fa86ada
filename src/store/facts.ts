import { batches } from "../common/collections.js";
import type { FactRecord, ServableRecord } from "../facts/record.js";
import { deriveStatus } from "../facts/vocabulary.js";
import type { Client } from "./clients.js";
import { BATCH, type Db, fromJson, type Tables, toJson } from "./tables.js";

type FactRow = Tables["facts"];

const SERVABLE_COLUMNS = [
  "hex",
  "id",
  "review",
  "stale_since",
  "edits",
  "curated",
  "extracted",
  "doubts",
  "dismissed_doubts",
] as const;
const RECORDS_PER_PAGE = 100;
const UPDATED_COLUMNS = [
  "type",
  "review",
  "version",
  "changed_in",
  "extractor",
  "stale_since",
  "stale_reason",
  "replaced_by",
  "replaces",
  "edits",
  "curated",
  "extracted",
  "provenance",
  "held_back",
  "reviewed",
] as const;

function toServable(row: Pick<FactRow, (typeof SERVABLE_COLUMNS)[number]>): ServableRecord {
  return {
    hex: row.hex,
    id: row.id,
    review: row.review,
    staleSince: row.stale_since ?? undefined,
    edits: JSON.parse(row.edits),
    curated: fromJson(row.curated),
    extracted: JSON.parse(row.extracted),
    doubts: fromJson(row.doubts),
    dismissedDoubts: fromJson(row.dismissed_doubts),
  };
}

function toRecord(row: FactRow): FactRecord {
  return {
    ...toServable(row),
    provenance: JSON.parse(row.provenance),
    extractor: row.extractor,
    version: row.version,
    addedAt: row.added_at,
    addedBy: row.added_by ?? undefined,
    staleReason: row.stale_reason ?? undefined,
    replacedBy: row.replaced_by ?? undefined,
    replaces: row.replaces ?? undefined,
    heldBack: fromJson(row.held_back),
    reviewed: fromJson(row.reviewed),
  };
}

function toRow(client: Client, record: FactRecord): FactRow {
  return {
    client_id: client.id,
    changed_in: client.changes,
    hex: record.hex,
    id: record.id,
    type: record.edits.type ?? record.curated?.type ?? record.extracted.type,
    review: record.review,
    version: record.version,
    extractor: record.extractor,
    added_at: record.addedAt,
    added_by: record.addedBy ?? null,
    stale_since: record.staleSince ?? null,
    stale_reason: record.staleReason ?? null,
    replaced_by: record.replacedBy ?? null,
    replaces: record.replaces ?? null,
    edits: JSON.stringify(record.edits),
    curated: toJson(record.curated),
    extracted: JSON.stringify(record.extracted),
    provenance: JSON.stringify(record.provenance),
    held_back: toJson(record.heldBack),
    reviewed: toJson(record.reviewed),
    doubts: toJson(record.doubts),
    dismissed_doubts: toJson(record.dismissedDoubts),
  };
}

/** By hex; one that is unknown is left out. */
export async function findFacts(db: Db, clientId: string, hexes: string[]): Promise<Map<string, FactRecord>> {
  const records = new Map<string, FactRecord>();
  for (const batch of batches(hexes, BATCH)) {
    const rows = await db
      .selectFrom("facts")
      .selectAll()
      .where("client_id", "=", clientId)
      .where("hex", "in", batch)
      .execute();
    for (const row of rows) records.set(row.hex, toRecord(row));
  }
  return records;
}

const selectServable = (db: Db, clientId: string) =>
  db.selectFrom("facts").select(SERVABLE_COLUMNS).where("client_id", "=", clientId);

/** In small pages, so that the caller can let other requests through between them. */
export async function* readServablePages(tx: Db, clientId: string): AsyncGenerator<ServableRecord[]> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const rows = await selectServable(tx, clientId)
      .where("hex", ">", after)
      .orderBy("hex")
      .limit(RECORDS_PER_PAGE)
      .execute();
    const page: ServableRecord[] = rows.map(toServable);
    yield page;
    after = page[RECORDS_PER_PAGE - 1]?.hex;
  }
}

export async function listChangedSince(tx: Db, clientId: string, changes: number): Promise<ServableRecord[]> {
  return (await selectServable(tx, clientId).where("changed_in", ">", changes).execute()).map(toServable);
}

export async function countFactsByStatus(db: Db, clientId: string) {
  const rows = await db
    .selectFrom("facts")
    .select(({ fn }) => ["review", fn.countAll().as("all"), fn.count("stale_since").as("stale")])
    .where("client_id", "=", clientId)
    .groupBy("review")
    .execute();
  const counts = { candidate: 0, proposed: 0, approved: 0, rejected: 0, stale: 0 };
  for (const { review, all, stale } of rows) {
    counts[review] += Number(all) - Number(stale);
    counts[deriveStatus(review, true)] += Number(stale);
  }
  return counts;
}

/** `client` is the one that `beginChange` gave this transaction. */
export async function saveFacts(tx: Db, client: Client, records: FactRecord[]): Promise<void> {
  for (const batch of batches(records, BATCH)) {
    await tx
      .insertInto("facts")
      .values(batch.map((record) => toRow(client, record)))
      .onConflict((conflict) =>
        conflict
          .columns(["client_id", "hex"])
          .doUpdateSet(({ ref }) => Object.fromEntries(UPDATED_COLUMNS.map((name) => [name, ref(`excluded.${name}`)]))),
      )
      .execute();
  }
}

export async function deleteFacts(tx: Db, clientId: string, hexes: string[]): Promise<void> {
  for (const batch of batches(hexes, BATCH)) {
    for (const table of ["facts", "fact_events"] as const) {
      await tx.deleteFrom(table).where("client_id", "=", clientId).where("hex", "in", batch).execute();
    }
  }
}
