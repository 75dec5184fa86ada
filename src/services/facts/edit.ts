import { isDeepStrictEqual } from "node:util";
import { EDITABLE_FIELDS, type Edits, type FactRecord, factOf } from "../../facts/record.js";
import type { WholeFact } from "../../facts/schema.js";
import type { Review } from "../../facts/vocabulary.js";
import { markTextChanged } from "../../store/clients.js";
import { type FactEvent, insertFactEvents } from "../../store/fact-events.js";
import { saveFacts } from "../../store/facts.js";
import { type Change, changeClient } from "../change.js";
import { refreshConflicts } from "../conflicts.js";
import type { Context } from "../context.js";
import { applyReview, requireVersion } from "./review.js";
import { readWholeFact, requireFact } from "./show.js";
import { checkSteps, cleanEdits } from "./typed.js";

export function editFact(
  context: Context,
  input: Edits & { client: string; id: string; status?: Review; version?: number },
): Promise<WholeFact> {
  return changeClient(context, input.client, "edit", async (change) => {
    const record = await requireFact(change.tx, change.client.id, input.id);
    requireVersion(record, input.version);
    const edited = await applyEdits(change, record, await cleanEdits(input));
    if (input.status) await applyReview(change, [edited], input.status);
    return readWholeFact(change.tx, change.client.id, record.id);
  });
}

async function applyEdits(change: Change, record: FactRecord, asked: Edits): Promise<FactRecord> {
  const { tx, client, actor } = change;
  const current = factOf(record);
  const standing = { ...current, except: current.except ?? [], use: record.edits.use };
  const fields = EDITABLE_FIELDS.filter((field) => field in asked && !isDeepStrictEqual(asked[field], standing[field]));
  if (fields.length === 0) return record;

  // A field put back to what the document says is no longer a correction, and follows the document again.
  // A use is only ever inferred, so a person's stands even where it is the same.
  const corrections = Object.entries({ ...record.edits, ...asked }).filter(
    ([field, value]) => field === "use" || !isDeepStrictEqual(value, record.extracted[field as keyof Edits]),
  );
  const edited = { ...record, edits: Object.fromEntries(corrections), version: record.version + 1 };
  checkSteps(factOf(edited).type, asked.steps);

  const changes: FactEvent["changes"] = Object.fromEntries(
    fields.map((field) => [field, { from: current[field], to: asked[field] }]),
  );
  await saveFacts(tx, client, [edited]);
  await insertFactEvents(tx, client.id, actor, [{ hex: record.hex, action: "edited", changes }]);
  await markTextChanged(tx, client.id);
  await refreshConflicts(change, [record.hex]);
  await change.audit("fact.edit", { id: record.id, fields });
  return edited;
}
