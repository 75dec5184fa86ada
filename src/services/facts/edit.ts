import { isDeepStrictEqual } from "node:util";
import { unique } from "../../common/collections.js";
import { composeFact } from "../../facts/compose.js";
import { applyCuration } from "../../facts/curated.js";
import { EDITABLE_FIELDS, type Edits } from "../../facts/fields.js";
import type { FactRecord } from "../../facts/record.js";
import type { WholeFact } from "../../facts/schema.js";
import type { Review } from "../../facts/vocabulary.js";
import { markTextChanged } from "../../store/clients.js";
import { insertFactEvents } from "../../store/fact-events.js";
import { saveFacts } from "../../store/facts.js";
import { type Change, changeClient } from "../change.js";
import type { Context } from "../context.js";
import { refreshFlags } from "../flags.js";
import { checkSteps, cleanEdits } from "./clean-edits.js";
import { applyReview, requireVersion } from "./review.js";
import { readWholeFact, requireFact } from "./show.js";

const AUDITED_IDS = 20;

export interface Correction {
  record: FactRecord;
  edits: Edits;
  /** The fields that follow the document again. */
  reset?: (keyof Edits)[];
}

export function editFact(
  context: Context,
  input: Edits & { client: string; id: string; status?: Review; version?: number },
): Promise<WholeFact> {
  return changeClient(context, input.client, "edit", async (change) => {
    const record = await requireFact(change.tx, change.client.id, input.id);
    requireVersion(record, input.version);
    const edited = await applyEdits(change, [{ record, edits: await cleanEdits(input) }]);
    if (input.status) await applyReview(change, edited, input.status);
    return readWholeFact(change.tx, change.client.id, record.id);
  });
}

function mergeEdits({ record, edits, reset = [] }: Correction): Edits {
  const extracted = applyCuration(record);
  const kept = Object.entries(record.edits).filter(([field]) => !reset.includes(field as keyof Edits));
  const merged: Edits = { ...Object.fromEntries(kept), ...edits };
  const hasOwnScope = merged.scope && !isDeepStrictEqual(merged.scope, extracted.scope);
  // A field set back to what the document says is no longer a correction, and follows the document again. The exception
  // is `use`: it is only an estimate, so a person's choice is kept even when it is the same.
  const implied = { ...extracted, use: undefined, except: (!hasOwnScope && extracted.except) || [] };
  return Object.fromEntries(
    Object.entries(merged).filter(([field, value]) => !isDeepStrictEqual(value, implied[field as keyof Edits])),
  );
}

/** Gives the records as they now are. */
export async function applyEdits(change: Change, corrections: Correction[]): Promise<FactRecord[]> {
  const { tx, client, actor } = change;
  const outcomes = corrections.map((correction) => {
    const { record } = correction;
    const edits = mergeEdits(correction);
    const fields = EDITABLE_FIELDS.filter((field) => !isDeepStrictEqual(edits[field], record.edits[field]));
    const edited = fields.length > 0 ? { ...record, edits, version: record.version + 1 } : record;
    const [before, after] = [composeFact(record), composeFact(edited)];
    checkSteps(after.type, correction.edits.steps);
    const changes = Object.fromEntries(fields.map((field) => [field, { from: before[field], to: after[field] }]));
    return { edited, fields, event: { hex: record.hex, action: "edited", changes } };
  });

  const changed = outcomes.filter(({ fields }) => fields.length > 0);
  if (changed.length > 0) {
    const records = changed.map(({ edited }) => edited);
    await saveFacts(tx, client, records);
    await insertFactEvents(
      tx,
      client.id,
      actor,
      changed.map(({ event }) => event),
    );
    await markTextChanged(tx, client.id);
    await refreshFlags(
      change,
      records.map(({ hex }) => hex),
    );
    const ids = records.slice(0, AUDITED_IDS).map(({ id }) => id);
    await change.audit("fact.edit", {
      ...(records.length === 1 ? { id: ids[0] } : { count: records.length, ids }),
      fields: unique(changed.flatMap(({ fields }) => fields)),
    });
  }
  return outcomes.map(({ edited }) => edited);
}
