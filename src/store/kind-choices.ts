import type { DocumentKind } from "../facts/vocabulary.js";
import type { Db } from "./tables.js";

/** The kind that someone gave a document, or every document of a folder. The whole source is the folder "". */
export interface KindChoice {
  path: string;
  chooser: "person" | "agent";
  kind: DocumentKind;
  actor: string;
}

export const isWithin = (path: string, folder: string): boolean => folder === "" || `${path}/`.startsWith(`${folder}/`);

export function listKindChoices(db: Db, sourceId: string): Promise<KindChoice[]> {
  return db
    .selectFrom("kind_choices")
    .select(["path", "chooser", "kind", "actor"])
    .where("source_id", "=", sourceId)
    .execute();
}

export async function deleteKindChoices(
  tx: Db,
  sourceId: string,
  chooser: KindChoice["chooser"],
  paths: string[],
): Promise<void> {
  for (const path of paths) {
    await tx
      .deleteFrom("kind_choices")
      .where("source_id", "=", sourceId)
      .where("chooser", "=", chooser)
      .where("path", "=", path)
      .execute();
  }
}

export async function saveKindChoice(tx: Db, sourceId: string, choice: KindChoice): Promise<void> {
  await deleteKindChoices(tx, sourceId, choice.chooser, [choice.path]);
  await tx
    .insertInto("kind_choices")
    .values({ source_id: sourceId, ...choice })
    .execute();
}
