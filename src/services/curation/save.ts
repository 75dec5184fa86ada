import { isDeepStrictEqual } from "node:util";
import { findChangedFields, isWorkedOn } from "../../facts/approval.js";
import { composeFact } from "../../facts/compose.js";
import type { Curated, FactRecord } from "../../facts/record.js";
import { markTextChanged } from "../../store/clients.js";
import { insertFactEvents } from "../../store/fact-events.js";
import { deleteFacts, findFacts, listChangedSince, saveFacts } from "../../store/facts.js";
import type { Source } from "../../store/sources.js";
import { now } from "../../store/tables.js";
import type { Change } from "../change.js";
import { refreshFlags } from "../flags.js";
import { rereadDocuments } from "../ingest/reread-documents.js";
import { followRevisions } from "./follow-revisions.js";

/** Gives these facts an agent's choices, or takes them away, with a line in each one's history. */
export async function saveCurations(
  change: Change,
  curations: { record: FactRecord; curated: Curated | undefined }[],
  action: "curated" | "uncurated",
): Promise<void> {
  const { tx, client, actor } = change;
  const revisions = curations
    .filter(({ record, curated }) => !isDeepStrictEqual(record.curated, curated))
    .map(({ record, curated }) => ({ before: record, after: { ...record, curated, version: record.version + 1 } }));
  if (revisions.length === 0) return;

  const records = revisions.map(({ after }) => after);
  const events = revisions.map(({ before, after }) => {
    const [from, to] = [composeFact(before), composeFact(after)];
    const changes = findChangedFields(from, to).map((field) => [field, { from: from[field], to: to[field] }]);
    return { hex: after.hex, action, changes: Object.fromEntries(changes) };
  });
  await saveFacts(tx, client, records);
  await followRevisions(change, revisions);
  await insertFactEvents(tx, client.id, actor, events);
  await markTextChanged(tx, client.id);
  await refreshFlags(
    change,
    records.map(({ hex }) => hex),
  );
}

/**
 * Reads again the documents whose kind changed. Their text is the same, so facts that go are deleted, not made stale.
 */
export async function rereadAfterKindChange(change: Change, source: Source): Promise<void> {
  const { tx, client } = change;
  const start = now();
  await rereadDocuments(change, source);
  const changed = await listChangedSince(tx, client.id, client.changes - 1);
  const hexes = changed.filter(({ staleSince = "" }) => staleSince >= start).map(({ hex }) => hex);
  const dropped = [...(await findFacts(tx, client.id, hexes)).values()].filter((record) => !isWorkedOn(record));
  await deleteFacts(
    tx,
    client.id,
    dropped.map(({ hex }) => hex),
  );
}
