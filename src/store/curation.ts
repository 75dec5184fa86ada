import { batches } from "../common/collections.js";
import { BATCH, type Db, now } from "./tables.js";

const BATCH_LIFETIME_MS = 7 * 86_400_000;

/** The digests of the sections that an agent has read. */
export async function listCuratedSections(db: Db, sourceId: string): Promise<Set<string>> {
  const rows = await db.selectFrom("curated_sections").select("digest").where("source_id", "=", sourceId).execute();
  return new Set(rows.map(({ digest }) => digest));
}

export async function saveCuratedSections(tx: Db, sourceId: string, digests: string[]): Promise<void> {
  for (const batch of batches(digests, BATCH)) {
    await tx
      .insertInto("curated_sections")
      .values(batch.map((digest) => ({ source_id: sourceId, digest })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function forgetCuratedSections(tx: Db, clientId: string, digests: string[]): Promise<void> {
  const sources = tx.selectFrom("sources").select("id").where("client_id", "=", clientId);
  for (const batch of batches(digests, BATCH))
    await tx.deleteFrom("curated_sections").where("source_id", "in", sources).where("digest", "in", batch).execute();
}

/** Remembers what a batch holds, so that its answer can be checked against it. Old batches are forgotten. */
export async function saveBatch(tx: Db, sourceId: string, id: string, manifest: object): Promise<void> {
  const expiry = new Date(Date.now() - BATCH_LIFETIME_MS).toISOString();
  await tx
    .deleteFrom("curation_batches")
    .where("source_id", "=", sourceId)
    .where((where) => where.or([where("id", "=", id), where("created_at", "<", expiry)]))
    .execute();
  await tx
    .insertInto("curation_batches")
    .values({ source_id: sourceId, id, manifest: JSON.stringify(manifest), created_at: now() })
    .execute();
}

export async function findBatch<Manifest>(db: Db, clientId: string, id: string): Promise<Manifest | undefined> {
  const row = await db
    .selectFrom("curation_batches")
    .innerJoin("sources", "sources.id", "curation_batches.source_id")
    .select("manifest")
    .where("client_id", "=", clientId)
    .where("curation_batches.id", "=", id)
    .executeTakeFirst();
  return row && JSON.parse(row.manifest);
}

/** Forgets a source's batches, the sections that were read, and the kinds that agents chose. */
export async function deleteCuration(tx: Db, sourceId: string): Promise<void> {
  await tx.deleteFrom("curation_batches").where("source_id", "=", sourceId).execute();
  await tx.deleteFrom("curated_sections").where("source_id", "=", sourceId).execute();
  await tx.deleteFrom("kind_choices").where("source_id", "=", sourceId).where("chooser", "=", "agent").execute();
}
