import { AimError } from "../../common/errors.js";
import { parseHex } from "../../facts/id.js";
import type { FactRecord } from "../../facts/record.js";
import { deriveStatus, type Review } from "../../facts/vocabulary.js";
import { insertFactEvents } from "../../store/fact-events.js";
import { saveFacts } from "../../store/facts.js";
import { type Change, changeClient } from "../change.js";
import type { Context } from "../context.js";
import { requireFacts } from "./show.js";

const AUDITED_IDS = 20;

export function requireVersion(record: FactRecord, expected: number | undefined): void {
  if (expected === undefined || expected === record.version) return;
  throw new AimError("outdated", `${record.id} has changed since you read it. Read it again, then redo your change.`);
}

/** A version for a fact that is not in the list is refused, since ignoring it would skip the caller's check. */
export function requireVersions(records: FactRecord[], versions: Record<string, number> = {}): void {
  const byHex = new Map(records.map((record) => [record.hex, record]));
  for (const [id, version] of Object.entries(versions)) {
    const record = byHex.get(parseHex(id) ?? "");
    if (!record) throw new AimError("invalid", `Invalid input. versions: ${id} is not among the ids.`);
    requireVersion(record, version);
  }
}

/** Gives the records as they now are. */
export async function applyReview({ tx, client, actor, audit }: Change, records: FactRecord[], review: Review) {
  const isMoved = (record: FactRecord) => record.review !== review;
  const moved = [...new Map(records.filter(isMoved).map((record) => [record.hex, record])).values()];
  const reviewed = (record: FactRecord): FactRecord =>
    isMoved(record) ? { ...record, review, reviewed: undefined, version: record.version + 1 } : record;
  if (moved.length > 0) {
    await saveFacts(tx, client, moved.map(reviewed));
    const events = moved.map(({ hex, review: from }) => ({
      hex,
      action: "reviewed",
      changes: { status: { from, to: review } },
    }));
    await insertFactEvents(tx, client.id, actor, events);
    await audit("fact.review", {
      status: review,
      count: moved.length,
      ids: moved.slice(0, AUDITED_IDS).map(({ id }) => id),
    });
  }
  return records.map(reviewed);
}

/** All of them or none. `previous` is what undoes it. */
export function reviewFacts(
  context: Context,
  input: { client: string; status: Review; ids: string[]; versions?: Record<string, number> },
) {
  return changeClient(context, input.client, "edit", async (change) => {
    const records = await requireFacts(change.tx, change.client.id, input.ids);
    requireVersions(records, input.versions);
    const reviewed = await applyReview(change, records, input.status);
    const facts = reviewed.map(({ id, review, staleSince, version }, index) => ({
      id,
      status: deriveStatus(review, staleSince !== undefined),
      version,
      previous: records[index]?.review ?? review,
    }));
    return { facts };
  });
}
