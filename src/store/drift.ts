import type { Inventory } from "../drift/model.js";
import type { Doubt } from "../facts/doubt.js";
import type { Outline } from "../outline/model.js";
import type { Client } from "./clients.js";
import { type Db, toJson } from "./tables.js";

export async function saveInventory(tx: Db, sourceId: string, inventory: Inventory | undefined): Promise<void> {
  await tx.deleteFrom("inventories").where("source_id", "=", sourceId).execute();
  if (inventory)
    await tx
      .insertInto("inventories")
      .values({ source_id: sourceId, inventory: JSON.stringify(inventory) })
      .execute();
}

/** What is known of each of a client's repositories, or of that of one source. */
export async function listInventories(db: Db, clientId: string, sourceId?: string) {
  let query = db
    .selectFrom("inventories")
    .innerJoin("sources", "sources.id", "inventories.source_id")
    .innerJoin("outlines", "outlines.source_id", "sources.id")
    .select(["name", "repo", "outline", "inventory"])
    .where("client_id", "=", clientId)
    .orderBy("name");
  if (sourceId !== undefined) query = query.where("sources.id", "=", sourceId);
  return (await query.execute()).map(({ name, repo, outline, inventory }) => ({
    source: name,
    repo: repo ?? undefined,
    outline: JSON.parse(outline) as Outline,
    inventory: JSON.parse(inventory) as Inventory,
  }));
}

const orNull = (list: unknown[]) => toJson(list.length > 0 ? list : undefined);

/** A doubt is about the repository, so the fact keeps its version, and no review in progress is refused. */
export async function saveDoubts(
  tx: Db,
  client: Client,
  hex: string,
  doubts: Doubt[],
  dismissed: string[],
): Promise<void> {
  await tx
    .updateTable("facts")
    .set({ doubts: orNull(doubts), dismissed_doubts: orNull(dismissed), changed_in: client.changes })
    .where("client_id", "=", client.id)
    .where("hex", "=", hex)
    .execute();
}

const selectDoubted = (db: Db, clientId: string) =>
  db.selectFrom("facts").select("hex").where("client_id", "=", clientId).where("doubts", "is not", null);

export async function listDoubted(db: Db, clientId: string): Promise<string[]> {
  return (await selectDoubted(db, clientId).execute()).map(({ hex }) => hex);
}

/** The hexes of the doubted facts that agents may be served. */
export async function listDrifted(db: Db, clientId: string): Promise<string[]> {
  const rows = await selectDoubted(db, clientId)
    .where("stale_since", "is", null)
    .where("review", "in", ["candidate", "approved"])
    .execute();
  return rows.map(({ hex }) => hex);
}
