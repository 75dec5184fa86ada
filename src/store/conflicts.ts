import { batches } from "../common/collections.js";
import { SET_ASIDE_KINDS } from "../facts/vocabulary.js";
import { BATCH, type Db, type Tables } from "./tables.js";

/** `a` and `b` are hexes, the lower first. */
export type Conflict = Pick<Tables["conflicts"], "a" | "b" | "kind" | "reason">;

/**
 * The flags that nobody dismissed, on facts that are both still in force. A fact that only set-aside documents state
 * raises none until it is approved: a user's manual or an old plan may well differ from the guide.
 */
export function listOpenConflicts(db: Db, clientId: string, hex?: string) {
  const open = db
    .selectFrom("conflicts")
    .innerJoin("facts as first", (join) =>
      join.onRef("first.client_id", "=", "conflicts.client_id").onRef("first.hex", "=", "a"),
    )
    .innerJoin("facts as second", (join) =>
      join.onRef("second.client_id", "=", "conflicts.client_id").onRef("second.hex", "=", "b"),
    )
    .select(["a", "b", "kind", "reason", "first.id as aId", "second.id as bId"])
    .where("conflicts.client_id", "=", clientId)
    .where("dismissed", "=", 0)
    .where("first.stale_since", "is", null)
    .where("second.stale_since", "is", null)
    .where("first.review", "in", ["candidate", "approved"])
    .where("second.review", "in", ["candidate", "approved"])
    .where(({ and, or, eb, not, exists, selectFrom }) =>
      and(
        (["first", "second"] as const).map((fact) => {
          const documents = selectFrom("passages")
            .innerJoin("documents", "documents.id", "passages.document_id")
            .select("documents.id")
            .where("passages.client_id", "=", clientId)
            .whereRef("passages.hex", "=", `${fact}.hex`);
          return or([
            eb(`${fact}.review`, "=", "approved"),
            exists(documents.where("documents.kind", "not in", SET_ASIDE_KINDS)),
            not(exists(documents)),
          ]);
        }),
      ),
    )
    .orderBy("kind")
    .orderBy("a")
    .orderBy("b");
  return (hex ? open.where(({ or, eb }) => or([eb("a", "=", hex), eb("b", "=", hex)])) : open).execute();
}

/** Replaces the flags on these facts. A dismissal stays, so that a person settles a pair once. */
export async function replaceConflicts(tx: Db, clientId: string, hexes: string[], found: Conflict[]): Promise<void> {
  for (const batch of batches(hexes, BATCH)) {
    await tx
      .deleteFrom("conflicts")
      .where("client_id", "=", clientId)
      .where("dismissed", "=", 0)
      .where(({ or, eb }) => or([eb("a", "in", batch), eb("b", "in", batch)]))
      .execute();
  }
  for (const batch of batches(found, BATCH)) {
    await tx
      .insertInto("conflicts")
      .values(batch.map((conflict) => ({ ...conflict, client_id: clientId, dismissed: 0 })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** False when the pair was never flagged. */
export async function setDismissed(
  tx: Db,
  clientId: string,
  a: string,
  b: string,
  dismissed: boolean,
): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable("conflicts")
    .set({ dismissed: Number(dismissed) })
    .where("client_id", "=", clientId)
    .where("a", "=", a)
    .where("b", "=", b)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
