import { api, type Fact } from "../api/operations.js";
import { recover, restore, withReview } from "../facts/changes.js";
import { change, followVersion, parseClient } from "../facts/optimistic.js";
import { startCooldown } from "../state/cooldown.js";
import { markOutdated, remember } from "../state/undo.js";
import { t } from "../texts.js";

/** Keeps one fact of a pair and rejects the other, or with no `kept`, both. `onReopen` hears of an undo or a refusal. */
export function settle(pair: Fact[], kept: Fact | undefined, onReopen: () => void): void {
  const ids = pair.map(({ id }) => id);
  const client = parseClient({ id: ids[0] ?? "" });
  const verdictOn = (fact: Fact) => (fact === kept ? "approved" : "rejected");
  const moved = kept ? pair.filter((fact) => fact.review !== verdictOn(fact)) : [];
  const expected = moved.map((fact) => withReview(fact, verdictOn(fact)));

  startCooldown();
  const step = remember(kept ? t.conflicts.keptOne : t.conflicts.keptBoth, async () => {
    if (kept) await restore(moved);
    else await change([], [], () => api.reopenConflict({ client, ids }).then(() => []));
    markOutdated(ids);
    onReopen();
  });

  change(pair, expected, async () => {
    const versions = Object.fromEntries(pair.map((fact) => [fact.id, followVersion(fact)]));
    await api.settleConflict({ client, ids, keep: kept?.id ?? "both", versions });
    return Promise.all(ids.map((id) => api.showFact({ client, id })));
  }).catch((error) => {
    onReopen();
    return recover(pair, error, step);
  });
}
