import { authorize } from "../../access/authorize.js";
import { unique } from "../../common/collections.js";
import { compareText } from "../../common/text.js";
import { composeWholeFact } from "../../facts/compose.js";
import type { FactRecord } from "../../facts/record.js";
import { listDrifted, listInventories, saveDoubts } from "../../store/drift.js";
import { findFacts } from "../../store/facts.js";
import { changeClient } from "../change.js";
import type { Context } from "../context.js";
import { readWholeFact, requireFact } from "../facts/show.js";

const inReadingOrder = ({ extracted: a, id }: FactRecord, { extracted: b, id: otherId }: FactRecord) =>
  compareText(a.sources[0] ?? "", b.sources[0] ?? "") || a.line - b.line || compareText(id, otherId);

export async function listDrift({ aim, principal }: Context, input: { client: string; page: number; limit: number }) {
  const { client } = await authorize(aim.store.db, principal, input.client, "read");
  return aim.store.snapshot(async (tx) => {
    const records = [...(await findFacts(tx, client.id, await listDrifted(tx, client.id))).values()].sort(
      inReadingOrder,
    );
    const end = input.page * input.limit;
    const drift = records.slice(end - input.limit, end).map((record) => ({
      id: record.id,
      reason: record.doubts?.map(({ reason }) => reason).join(" ") ?? "",
      fact: composeWholeFact(record),
    }));
    const checked = (await listInventories(tx, client.id)).map(({ source }) => source);
    return { drift, total: records.length, next_page: end < records.length ? input.page + 1 : undefined, checked };
  });
}

/** Says that a fact holds in spite of its present doubts, or takes that back. A new doubt is still raised. */
export function dismissDrift(context: Context, input: { client: string; id: string; dismissed: boolean }) {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client } = change;
    const { id, hex, doubts = [], dismissedDoubts = [] } = await requireFact(tx, client.id, input.id);
    const subjects = input.dismissed ? doubts.map(({ subject }) => subject) : dismissedDoubts;
    await saveDoubts(tx, client, hex, [], input.dismissed ? unique([...dismissedDoubts, ...subjects]) : []);
    if (!input.dismissed) await (await import("./refresh.js")).refreshDrift(change, [hex]);
    await change.audit(input.dismissed ? "drift.dismiss" : "drift.reopen", { id, subjects });
    return readWholeFact(tx, client.id, id);
  });
}
