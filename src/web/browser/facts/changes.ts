// What a person can do to facts, each with its undo.
import { batches } from "../../../common/collections.js";
import { EDITABLE_FIELDS, type Edits } from "../../../facts/fields.js";
import { deriveStatus, type Review } from "../../../facts/vocabulary.js";
import { hasCode } from "../api/failure.js";
import { api, type Fact, type Question } from "../api/operations.js";
import { startCooldown } from "../state/cooldown.js";
import { alarm, notice, notify, reportFailure } from "../state/notices.js";
import { Observable } from "../state/observable.js";
import { refreshClientsSoon } from "../state/overview.js";
import { forget, markOutdated, remember, type Step } from "../state/undo.js";
import { t } from "../texts.js";
import { change, followVersion, getLatest, parseClient, reread } from "./optimistic.js";

/** The most that the server takes in one request. */
const REVIEWED_AT_ONCE = 10_000;
const CORRECTED_AT_ONCE = 1000;

export type Correction = Omit<Question<"correctFacts">["facts"][number], "id" | "version">;

/** The fact that an undo or a refusal is about, for the page to go back to. */
export const recalled = new Observable<string | undefined>(undefined);

export const withReview = (fact: Fact, review: Review): Fact => ({
  ...fact,
  review,
  status: deriveStatus(review, fact.stale_since !== undefined),
});

/** Reports why a change that was already shown failed, and drops its undo step. */
export async function recover(facts: Fact[], error: unknown, step?: Step): Promise<void> {
  forget(step);
  notice.set(undefined);
  const [fact] = facts;
  if (!fact || !hasCode(error, "outdated")) reportFailure(error);
  else if (facts.length > 1) {
    alarm.set(t.review.someChanged);
    markOutdated();
  } else await reread(fact).then(({ actor }) => alarm.set(t.review.changedBy(actor, fact.statement)), reportFailure);
  if (facts.length === 1) recalled.set(fact?.id);
}

function send(facts: Fact[], status: Review): Promise<void> {
  const expected = facts.map((fact) => withReview(fact, status));
  return change(facts, expected, async () => {
    const [first] = facts;
    if (!first) return [];
    const client = parseClient(first);
    if (facts.length === 1)
      return [await api.editFact({ client, id: first.id, version: followVersion(first), status })];

    const versions = Object.fromEntries(facts.map((fact) => [fact.id, followVersion(fact)]));
    const answer = await api.reviewFacts({ client, status, ids: Object.keys(versions), versions });
    return expected.map((fact, index) => ({ ...fact, version: answer.facts[index]?.version ?? fact.version }));
  });
}

/** Gives the ids of those that were left alone, as someone had changed them. */
async function sendCorrections(facts: Fact[], correctionFor: (fact: Fact) => Correction, mayBeSkipped: boolean) {
  const skipped: string[] = [];
  const sent = [...batches(facts, CORRECTED_AT_ONCE)].map((batch) =>
    change(
      batch.map((fact) => ({ ...getLatest(fact), version: fact.version })),
      [],
      async () => {
        const answer = await api.correctFacts({
          client: parseClient(batch[0] as Fact),
          facts: batch.map((fact) => ({ id: fact.id, version: followVersion(fact), ...correctionFor(fact) })),
          skip_changed: mayBeSkipped,
        });
        skipped.push(...answer.skipped);
        return { saved: answer.facts, others: answer.skipped };
      },
    ),
  );
  await Promise.all(sent);
  return skipped;
}

/** Puts facts back as they were read, in their review and in these fields. What a colleague changed since stays. */
export async function restore(facts: Fact[], fields: (keyof Edits)[] = []): Promise<void> {
  const skipped = await sendCorrections(
    facts,
    (fact) => {
      const corrected = fields.filter((field) => fact.edited?.includes(field));
      const values = Object.fromEntries(corrected.map((field) => [field, fact[field] ?? []]));
      return { ...values, reset: fields.filter((field) => !corrected.includes(field)), status: fact.review };
    },
    true,
  );
  if (skipped.length > 0) alarm.set(t.review.notUndone(skipped.length));
  markOutdated(facts.map(({ id }) => id));
  recalled.set(facts[0]?.id);
}

export function review(facts: Fact[], status: "approved" | "rejected"): void {
  const moved = facts.filter((fact) => fact.review !== status);
  if (moved.length === 0) return;
  startCooldown();
  const step = remember(t.review.done[status](moved.length), () => restore(moved));
  for (const batch of batches(moved, REVIEWED_AT_ONCE))
    send(batch, status).catch((error) => recover(batch, error, step));
}

/** Approves a fact, and sets its use so that only search returns it. */
export function keepForSearch(fact: Fact): void {
  startCooldown();
  const step = remember(t.try.keptForSearch, () => restore([fact], ["use"]));
  change([fact], [withReview({ ...fact, use: "other", pinned: undefined }, "approved")], async () => [
    await api.editFact({
      client: parseClient(fact),
      id: fact.id,
      version: followVersion(fact),
      use: "other",
      status: "approved",
    }),
  ]).catch((error) => recover([fact], error, step));
}

/** Waits for the server, which may refuse a scope: a form then still holds what was typed. */
export async function correct(
  facts: Fact[],
  wanted: Correction | ((fact: Fact) => Correction),
  text: string,
): Promise<void> {
  const correctionFor = typeof wanted === "function" ? wanted : () => wanted;
  await sendCorrections(facts, correctionFor, false);
  startCooldown();
  const fields = EDITABLE_FIELDS.filter((field) => facts.some((fact) => correctionFor(fact)[field] !== undefined));
  remember(text, () => restore(facts, fields));
  markOutdated(facts.map(({ id }) => id));
}

/** A fact is never erased, so adding one is undone by rejecting it. */
export function announceAdded(fact: Fact): void {
  refreshClientsSoon();
  if (fact.status === "proposed") notify(t.facts.proposed);
  else remember(t.facts.added, () => restore([{ ...fact, review: "rejected" }]));
}
