import { batches } from "../common/collections.js";
import { BATCH, type Db, generateOrderedId, now } from "./tables.js";

export interface FactEvent {
  hex: string;
  action: string;
  changes: Record<string, { from?: unknown; to?: unknown }>;
}

export async function insertFactEvents(tx: Db, clientId: string, actor: string, events: FactEvent[]): Promise<void> {
  const common = { client_id: clientId, actor, at: now() };
  for (const batch of batches(events, BATCH)) {
    const rows = batch.map((event) => ({
      ...common,
      ...event,
      id: generateOrderedId(),
      changes: JSON.stringify(event.changes),
    }));
    await tx.insertInto("fact_events").values(rows).execute();
  }
}

/** Oldest first. */
export async function listFactEvents(db: Db, clientId: string, hex: string) {
  const rows = await db
    .selectFrom("fact_events")
    .select(["at", "actor", "action", "changes"])
    .where("client_id", "=", clientId)
    .where("hex", "=", hex)
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ ...row, changes: JSON.parse(row.changes) as FactEvent["changes"] }));
}
