import { batches, unique } from "../common/collections.js";
import { BATCH, type Db, type Tables } from "./tables.js";

export type UsageCount = Tables["usage"];

export async function addUsage(tx: Db, counts: UsageCount[]): Promise<void> {
  for (const batch of batches(counts, BATCH)) {
    // A client may have been removed since its calls were counted.
    const clientIds = unique(batch.map((count) => count.client_id));
    const present = await tx.selectFrom("clients").select("id").where("id", "in", clientIds).execute();
    const rows = batch.filter((count) => present.some(({ id }) => id === count.client_id));
    if (rows.length === 0) continue;
    await tx
      .insertInto("usage")
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(["client_id", "kind", "day", "subject"])
          .doUpdateSet((column) => ({ count: column("usage.count", "+", column.ref("excluded.count")) })),
      )
      .execute();
  }
}

export async function pruneUsage(tx: Db, firstKeptDay: string): Promise<void> {
  await tx.deleteFrom("usage").where("day", "<", firstKeptDay).execute();
}

const selectUsageSince = (db: Db, clientId: string, kind: UsageCount["kind"], firstDay: string) =>
  db.selectFrom("usage").where("client_id", "=", clientId).where("kind", "=", kind).where("day", ">=", firstDay);

export function countDailyCalls(db: Db, clientId: string, firstDay: string) {
  return selectUsageSince(db, clientId, "call", firstDay).select(["day", "subject", "count"]).execute();
}

export async function sumUsage(db: Db, clientId: string, kind: UsageCount["kind"], firstDay: string) {
  const rows = await selectUsageSince(db, clientId, kind, firstDay)
    .select(({ fn }) => ["subject", fn.sum("count").as("total")])
    .groupBy("subject")
    .execute();
  return new Map(rows.map(({ subject, total }) => [subject, Number(total)]));
}
