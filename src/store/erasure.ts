// Where a document's words remain once it is removed.
import { batches, unique } from "../common/collections.js";
import type { FactRecord } from "../facts/record.js";
import { findFacts } from "./facts.js";
import { BATCH, type Db } from "./tables.js";

type Revision = { before?: FactRecord; after: FactRecord };

export async function findStaleFacts(db: Db, clientId: string): Promise<FactRecord[]> {
  const stale = db
    .selectFrom("facts")
    .select("hex")
    .where("client_id", "=", clientId)
    .where("stale_since", "is not", null);
  const hexes = (await stale.execute()).map(({ hex }) => hex);
  return [...(await findFacts(db, clientId, hexes)).values()];
}

/** Notes the documents that stopped stating a fact which others still state, since its history may keep their words. */
export async function insertFormerCitations(tx: Db, clientId: string, revisions: Revision[]): Promise<void> {
  const rows = revisions.flatMap(({ before, after }) => {
    const current = new Set(after.provenance.map(({ source, document }) => `${source}\n${document}`));
    return (before?.provenance ?? [])
      .filter(({ source, document }) => !current.has(`${source}\n${document}`))
      .map(({ source, document }) => ({ client_id: clientId, hex: after.hex, source, path: document }));
  });
  for (const batch of batches(rows, BATCH)) {
    await tx
      .insertInto("former_citations")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** The hexes of the facts that a source, or one of its documents, used to state. */
export async function takeFormerCitations(tx: Db, clientId: string, source: string, path?: string): Promise<string[]> {
  const ofSource = tx.deleteFrom("former_citations").where("client_id", "=", clientId).where("source", "=", source);
  const rows = await (path === undefined ? ofSource : ofSource.where("path", "=", path)).returning("hex").execute();
  return unique(rows.map(({ hex }) => hex));
}

/** Dismissed flags too: a reason repeats the facts' words. */
export async function deleteConflicts(tx: Db, clientId: string, hexes: string[]): Promise<void> {
  for (const batch of batches(hexes, BATCH)) {
    await tx
      .deleteFrom("conflicts")
      .where("client_id", "=", clientId)
      .where(({ or, eb }) => or([eb("a", "in", batch), eb("b", "in", batch)]))
      .execute();
  }
}

/** These entries of a fact's history hold its earlier wordings. People's reviews stay. */
export async function deleteRereadings(tx: Db, clientId: string, hexes: string[]): Promise<void> {
  for (const batch of batches(hexes, BATCH)) {
    await tx
      .deleteFrom("fact_events")
      .where("client_id", "=", clientId)
      .where("hex", "in", batch)
      .where("action", "in", ["re-read", "curated", "uncurated"])
      .execute();
  }
}

export async function deleteKindChoices(tx: Db, sourceId: string, path: string): Promise<void> {
  await tx.deleteFrom("kind_choices").where("source_id", "=", sourceId).where("path", "=", path).execute();
}
