import { createHash } from "node:crypto";
import type { Outline } from "../outline/model.js";
import type { Db } from "./tables.js";

/** Stores a source's outline, or that it has none. True when that differs from what was stored. */
export async function saveOutline(tx: Db, sourceId: string, outline: Outline | undefined): Promise<boolean> {
  const json = outline && JSON.stringify(outline);
  const digest = json && createHash("sha256").update(json).digest("hex");
  const earlier = await tx.selectFrom("outlines").select("digest").where("source_id", "=", sourceId).executeTakeFirst();
  if (earlier?.digest === digest) return false;

  await tx.deleteFrom("outlines").where("source_id", "=", sourceId).execute();
  if (json && digest) await tx.insertInto("outlines").values({ source_id: sourceId, digest, outline: json }).execute();
  return true;
}

/** The outlines of a client's repositories, by the id of their source. */
export async function listOutlines(db: Db, clientId: string): Promise<Map<string, Outline>> {
  const rows = await db
    .selectFrom("outlines")
    .innerJoin("sources", "sources.id", "outlines.source_id")
    .select(["source_id", "outline"])
    .where("client_id", "=", clientId)
    .execute();
  return new Map(rows.map(({ source_id, outline }) => [source_id, JSON.parse(outline)]));
}

/** Enough to tell whether a client's outlines have changed, without reading them. */
export function listOutlineHeads(db: Db, clientId: string) {
  return db
    .selectFrom("outlines")
    .innerJoin("sources", "sources.id", "outlines.source_id")
    .select(["sources.id", "sources.repo", "digest"])
    .where("client_id", "=", clientId)
    .orderBy("sources.id")
    .execute();
}
