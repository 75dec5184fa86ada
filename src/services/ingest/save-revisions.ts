import { isSameJson } from "../../common/records.js";
import { findChangedFields } from "../../facts/approval.js";
import { composeFact } from "../../facts/compose.js";
import type { FactRecord } from "../../facts/record.js";
import { markTextChanged } from "../../store/clients.js";
import { listDocuments } from "../../store/documents.js";
import { insertFormerCitations } from "../../store/erasure.js";
import { type FactEvent, insertFactEvents } from "../../store/fact-events.js";
import { saveFacts } from "../../store/facts.js";
import { countFactsByDocument } from "../../store/passages.js";
import type { Change } from "../change.js";
import { followRevisions } from "../curation/follow-revisions.js";
import { refreshFlags } from "../flags.js";
import type { Revision } from "./revise-facts.js";

export type Outcome = "added" | "changed" | "stale" | "unchanged";

function listMeaningChanges(before: FactRecord, after: FactRecord): FactEvent["changes"] {
  const [from, to] = [composeFact(before), composeFact(after)];
  return Object.fromEntries(findChangedFields(from, to).map((field) => [field, { from: from[field], to: to[field] }]));
}

function changeOfReview(before: FactRecord, after: FactRecord): FactEvent["changes"] {
  return before.review === after.review ? {} : { status: { from: before.review, to: after.review } };
}

function judge({ before, after }: Revision): { outcome: Outcome; event?: FactEvent } {
  const { hex } = after;
  if (after.staleSince) {
    if (before?.staleSince) return { outcome: "unchanged" };
    const changes = {
      stale_reason: { to: after.staleReason },
      ...(after.replacedBy && { replaced_by: { to: after.replacedBy } }),
    };
    return { outcome: "stale", event: { hex, action: "stale", changes } };
  }
  if (!before || before.staleSince) {
    const isEdit = after.replaces !== undefined && after.replaces !== before?.replaces;
    return {
      outcome: isEdit ? "changed" : "added",
      event: before && { hex, action: "returned", changes: changeOfReview(before, after) },
    };
  }
  const changes = { ...listMeaningChanges(before, after), ...changeOfReview(before, after) };
  return Object.keys(changes).length > 0
    ? { outcome: "changed", event: { hex, action: "re-read", changes } }
    : { outcome: "unchanged" };
}

/** Stores revised facts with their history and their flags, and says what became of each. By hex. */
export async function saveRevisions(change: Change, revisions: Iterable<Revision>): Promise<Map<string, Outcome>> {
  const { tx, client, actor } = change;
  const outcomes = new Map<string, Outcome>();
  const records: FactRecord[] = [];
  const events: FactEvent[] = [];
  const reworded: string[] = [];

  const revised = [...revisions];
  for (const revision of revised) {
    const { before, after } = revision;
    const { outcome, event } = judge(revision);
    outcomes.set(after.hex, outcome);
    if (event) events.push(event);
    if (outcome !== "unchanged") reworded.push(after.hex);
    // A passage that merely moved keeps its version, so that nobody's review in progress is refused.
    if (outcome !== "unchanged") records.push({ ...after, version: after.version + 1 });
    else if (!isSameJson(before, after)) records.push(after);
  }
  if (records.length === 0) return outcomes;

  await saveFacts(tx, client, records);
  await insertFormerCitations(tx, client.id, revised);
  await followRevisions(change, revised);
  await insertFactEvents(tx, client.id, actor, events);
  await markTextChanged(tx, client.id, await findMainLanguage(change));
  await refreshFlags(change, reworded);
  return outcomes;
}

export async function findMainLanguage({ tx, client }: Change) {
  const counts = await countFactsByDocument(tx, client.id);
  const facts = { fr: 0, en: 0 };
  for (const { id, language } of await listDocuments(tx, client.id)) facts[language] += counts.get(id) ?? 0;
  return facts.fr === facts.en ? client.language : facts.fr > facts.en ? "fr" : "en";
}
