import { batches } from "../common/collections.js";
import { BATCH, type Db } from "./tables.js";

export interface Image {
  path: string;
  digest: string;
  mediaType: string;
  base64: string;
}

/** By path. */
export async function listImageDigests(db: Db, sourceId: string): Promise<Map<string, string>> {
  const rows = await db.selectFrom("images").select(["path", "digest"]).where("source_id", "=", sourceId).execute();
  return new Map(rows.map(({ path, digest }) => [path, digest]));
}

export function findImage(db: Db, sourceId: string, path: string): Promise<Image | undefined> {
  return db
    .selectFrom("images")
    .select(["path", "digest", "media_type as mediaType", "base64"])
    .where("source_id", "=", sourceId)
    .where("path", "=", path)
    .executeTakeFirst();
}

export async function saveImage(tx: Db, sourceId: string, { path, digest, mediaType, base64 }: Image): Promise<void> {
  await deleteImages(tx, sourceId, [path]);
  await tx.insertInto("images").values({ source_id: sourceId, path, digest, media_type: mediaType, base64 }).execute();
}

export async function deleteImages(tx: Db, sourceId: string, paths: string[]): Promise<void> {
  for (const batch of batches(paths, BATCH)) {
    await tx.deleteFrom("images").where("source_id", "=", sourceId).where("path", "in", batch).execute();
  }
}
