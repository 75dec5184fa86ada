import { batches } from "../common/collections.js";
import type { Passage } from "../facts/passage.js";
import { BATCH, type Db } from "./tables.js";

export interface StoredPassage {
  documentId: string;
  /** Its rank among its document's passages. */
  position: number;
  /** The fact that it states. */
  hex: string;
  passage: Passage;
}

export async function insertPassages(tx: Db, clientId: string, passages: StoredPassage[]): Promise<void> {
  for (const batch of batches(passages, BATCH)) {
    const rows = batch.map(({ documentId, position, hex, passage }) => ({
      client_id: clientId,
      document_id: documentId,
      position,
      hex,
      passage: JSON.stringify(passage),
    }));
    await tx.insertInto("passages").values(rows).execute();
  }
}

/** A passage that was deleted meanwhile is not recreated. */
export async function updatePassages(tx: Db, passages: StoredPassage[]): Promise<void> {
  for (const { documentId, position, passage } of passages) {
    await tx
      .updateTable("passages")
      .set({ passage: JSON.stringify(passage) })
      .where("document_id", "=", documentId)
      .where("position", "=", position)
      .execute();
  }
}

export async function deletePassages(tx: Db, documentId: string, positions: number[]): Promise<void> {
  for (const batch of batches(positions, BATCH)) {
    await tx.deleteFrom("passages").where("document_id", "=", documentId).where("position", "in", batch).execute();
  }
}

/** The passages of these documents, or of these facts. */
export async function findPassages(db: Db, clientId: string, by: "document_id" | "hex", values: string[]) {
  const passages: StoredPassage[] = [];
  const all = db.selectFrom("passages").select(["document_id", "position", "hex", "passage"]);
  // Naming the client too would let SQLite scan its every passage instead of using the document's index.
  const narrowed = by === "hex" ? all.where("client_id", "=", clientId) : all;
  for (const batch of batches(values, BATCH)) {
    for (const { document_id, position, hex, passage } of await narrowed.where(by, "in", batch).execute()) {
      passages.push({ documentId: document_id, position, hex, passage: JSON.parse(passage) });
    }
  }
  return passages;
}

/** How many facts each of a client's documents states, by document id. */
export async function countFactsByDocument(db: Db, clientId: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("passages")
    .select(({ fn }) => ["document_id", fn.count("hex").distinct().as("facts")])
    .where("client_id", "=", clientId)
    .groupBy("document_id")
    .execute();
  return new Map(rows.map(({ document_id, facts }) => [document_id, Number(facts)]));
}

/** Which documents state which facts. */
export function listFactDocuments(db: Db, clientId: string) {
  return db
    .selectFrom("passages")
    .select(["hex", "document_id"])
    .distinct()
    .where("client_id", "=", clientId)
    .execute();
}

/** How many facts of each type a source states, stale ones aside. */
export async function countSourceFactsByType(db: Db, clientId: string, sourceId: string): Promise<Map<string, number>> {
  const stated = db
    .selectFrom("documents")
    .innerJoin("passages", "passages.document_id", "documents.id")
    .select("passages.hex")
    .where("source_id", "=", sourceId)
    .where("retired", "is", null);
  const rows = await db
    .selectFrom("facts")
    .select(({ fn }) => ["type", fn.countAll().as("facts")])
    .where("client_id", "=", clientId)
    .where("hex", "in", stated)
    .groupBy("type")
    .execute();
  return new Map(rows.map(({ type, facts }) => [type, Number(facts)]));
}
