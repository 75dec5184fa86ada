import { groupBy, unique } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { composeWholeFact } from "../../facts/compose.js";
import type { FactRecord } from "../../facts/record.js";
import type { Review } from "../../facts/vocabulary.js";
import { listOpenConflicts } from "../../store/conflicts.js";
import { changeClient } from "../change.js";
import type { Context } from "../context.js";
import { cleanEdits } from "./clean-edits.js";
import { applyEdits, type Correction } from "./edit.js";
import { applyReview, requireVersion } from "./review.js";
import { requireFacts } from "./show.js";

type Wanted = Correction["edits"] & Pick<Correction, "reset"> & { id: string; version?: number; status?: Review };

/** Corrects and reviews many facts in one change, each in its own way. */
export function correctFacts(context: Context, input: { client: string; facts: Wanted[]; skip_changed?: boolean }) {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client } = change;
    const ids = input.facts.map(({ id }) => id);
    const records = await requireFacts(tx, client.id, ids);
    if (unique(records).length < records.length)
      throw new AimError("invalid", "Invalid input. facts: a fact is named twice.");

    const corrections: (Correction & { status?: Review })[] = [];
    const skipped = [];
    for (const [index, wanted] of input.facts.entries()) {
      const record = records[index] as FactRecord;
      const { version = record.version, status, reset } = wanted;
      if (!input.skip_changed) requireVersion(record, version);
      if (version === record.version) corrections.push({ record, edits: await cleanEdits(wanted), reset, status });
      else skipped.push(record.id);
    }

    const edited = await applyEdits(change, corrections);
    const statuses = new Map(corrections.map(({ record, status }) => [record.hex, status]));
    for (const [status, group] of groupBy(edited, ({ hex }) => statuses.get(hex)))
      if (status) await applyReview(change, group, status);

    const pairs = await listOpenConflicts(tx, client.id);
    const flags = groupBy(
      pairs.flatMap(({ a, b, aId, bId }) => [
        { hex: a, other: bId },
        { hex: b, other: aId },
      ]),
      ({ hex }) => hex,
    );
    const facts = (await requireFacts(tx, client.id, ids)).map((record) =>
      composeWholeFact(
        record,
        flags.get(record.hex)?.map(({ other }) => other),
      ),
    );
    return { facts, skipped };
  });
}
