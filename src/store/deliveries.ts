import { sql } from "kysely";
import type { Db, Tables } from "./tables.js";

/** How often one tool served one fact to one caller, on one day. */
export type Delivery = Tables["deliveries"];

/** The columns by which deliveries are listed, and so where a page of them ends. */
export type DeliveryKey = [day: string, caller: string, tool: string, factId: string];

export async function addDeliveries(tx: Db, rows: Delivery[]): Promise<void> {
  const [known, added] = [
    (name: string) => sql.ref(`deliveries.${name}`),
    (name: string) => sql.ref(`excluded.${name}`),
  ];
  const keep = (name: string, order: "<" | ">") =>
    sql<string>`case when ${added(name)} ${sql.raw(order)} ${known(name)} then ${added(name)} else ${known(name)} end`;
  await tx
    .insertInto("deliveries")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["client_id", "day", "caller", "tool", "fact_id"]).doUpdateSet({
        count: sql`${known("count")} + ${added("count")}`,
        first_at: keep("first_at", "<"),
        last_at: keep("last_at", ">"),
      }),
    )
    .execute();
}

export async function pruneDeliveries(tx: Db, firstKeptDay: string): Promise<void> {
  await tx.deleteFrom("deliveries").where("day", "<", firstKeptDay).execute();
}

interface Filter {
  since?: string;
  until?: string;
  caller?: string;
  after?: DeliveryKey;
  limit: number;
}

/** Oldest first. */
export function listDeliveries(db: Db, clientId: string, { since, until, caller, after, limit }: Filter) {
  let query = db.selectFrom("deliveries").selectAll().where("client_id", "=", clientId);
  if (since) query = query.where("day", ">=", since);
  if (until) query = query.where("day", "<=", until);
  if (caller) query = query.where("caller", "=", caller);
  if (after) query = query.where(sql<boolean>`(day, caller, tool, fact_id) > (${sql.join(after)})`);
  return query.orderBy("day").orderBy("caller").orderBy("tool").orderBy("fact_id").limit(limit).execute();
}
