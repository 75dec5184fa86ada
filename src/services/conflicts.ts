import { authorize } from "../access/authorize.js";
import { AimError } from "../common/errors.js";
import { composeWholeFact } from "../facts/compose.js";
import { parseHex } from "../facts/id.js";
import type { FactRecord } from "../facts/record.js";
import { type Conflict, listOpenConflicts, replaceConflicts, setDismissed } from "../store/conflicts.js";
import { findFacts } from "../store/facts.js";
import { readEntries } from "./catalog/load.js";
import { type Change, changeClient } from "./change.js";
import type { Context } from "./context.js";
import { applyReview, requireVersions } from "./facts/review.js";
import { requireFacts } from "./facts/show.js";

/** Flags these facts afresh. Rejected and proposed ones are compared too, so that a review needs no new comparison. */
export async function refreshConflicts({ tx, client }: Change, hexes: string[]): Promise<void> {
  const { findConflicts } = await import("../retrieval/conflicts/find.js");
  const entries = await readEntries(tx, client.id);
  const present = [...entries.values()].map(({ fact }) => fact).filter(({ status }) => status !== "stale");
  const changed = new Set(hexes.flatMap((hex) => entries.get(hex)?.fact.id ?? []));

  const found = findConflicts(present, changed).map(({ a, b, kind, reason }): Conflict => {
    const [first = "", second = ""] = [parseHex(a), parseHex(b)].sort();
    return { a: first, b: second, kind, reason };
  });
  await replaceConflicts(tx, client.id, hexes, found);
}

/** Disagreements first. */
export async function listConflicts(
  { aim, principal }: Context,
  input: { client: string; page: number; limit: number },
) {
  const { client } = await authorize(aim.store.db, principal, input.client, "read");
  return aim.store.snapshot(async (tx) => {
    const open = await listOpenConflicts(tx, client.id);
    const end = input.page * input.limit;
    const page = open.slice(end - input.limit, end);
    const records = await findFacts(
      tx,
      client.id,
      page.flatMap(({ a, b }) => [a, b]),
    );
    const side = (hex: string) => composeWholeFact(records.get(hex) as FactRecord);
    const conflicts = page.map(({ a, b, kind, reason }) => ({ kind, reason, facts: [side(a), side(b)] }));
    return { conflicts, total: open.length, next_page: end < open.length ? input.page + 1 : undefined };
  });
}

async function setFlag({ tx, client }: Change, pair: FactRecord[], { dismissed }: { dismissed: boolean }) {
  const [a = "", b = ""] = pair.map(({ hex }) => hex).sort();
  if (await setDismissed(tx, client.id, a, b, dismissed)) return;
  throw new AimError("not_found", `These two facts are not flagged. See \`aim conflicts ${client.slug}\`.`);
}

interface Settlement {
  client: string;
  ids: string[];
  /** The id of the fact that holds, or `both`. */
  keep: string;
  versions?: Record<string, number>;
}

/** Keeping one approves it and rejects the other. Keeping both dismisses the flag, until someone reopens it. */
export function settleConflict(context: Context, input: Settlement) {
  return changeClient(context, input.client, "edit", async (change) => {
    const pair = await requireFacts(change.tx, change.client.id, input.ids);
    requireVersions(pair, input.versions);
    const kept = pair.filter(({ hex }) => input.keep === "both" || hex === parseHex(input.keep));
    if (kept.length === 0) throw new AimError("invalid", "`keep` is the id of one of the two facts, or `both`.");

    await setFlag(change, pair, { dismissed: input.keep === "both" });
    const rejected = pair.filter((record) => !kept.includes(record));
    if (rejected.length > 0) {
      await applyReview(change, kept, "approved");
      await applyReview(change, rejected, "rejected");
    }
    const outcome = { kept: kept.map(({ id }) => id), rejected: rejected.map(({ id }) => id) };
    await change.audit("conflict.settle", outcome);
    return outcome;
  });
}

/** Undoes keeping both. */
export function reopenConflict(context: Context, input: { client: string; ids: string[] }) {
  return changeClient(context, input.client, "edit", async (change) => {
    const pair = await requireFacts(change.tx, change.client.id, input.ids);
    await setFlag(change, pair, { dismissed: false });
    const outcome = { ids: pair.map(({ id }) => id) };
    await change.audit("conflict.reopen", outcome);
    return outcome;
  });
}
