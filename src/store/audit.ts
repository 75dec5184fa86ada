import { type Db, generateOrderedId, now } from "./tables.js";

export interface AuditEntry {
  id: string;
  at: string;
  actor: string;
  action: string;
  client?: string;
  detail: Record<string, unknown>;
}

export async function insertAudit(tx: Db, actor: string, action: string, clientId: string | undefined, detail: object) {
  await tx
    .insertInto("audit")
    .values({ id: generateOrderedId(), at: now(), actor, action, client_id: clientId, detail: JSON.stringify(detail) })
    .execute();
}

/** Newest first: one client's entries, or those that concern no client. */
export async function listAudit(
  db: Db,
  clientId: string | undefined,
  limit: number,
  before?: string,
): Promise<AuditEntry[]> {
  const all = db
    .selectFrom("audit")
    .leftJoin("clients", "clients.id", "audit.client_id")
    .select(["audit.id", "at", "actor", "action", "detail", "slug"])
    .where("client_id", clientId ? "=" : "is", clientId ?? null)
    .orderBy("audit.id", "desc")
    .limit(limit);
  const rows = await (before ? all.where("audit.id", "<", before) : all).execute();
  return rows.map(({ slug, detail, ...entry }) => ({
    ...entry,
    client: slug ?? undefined,
    detail: JSON.parse(detail),
  }));
}
