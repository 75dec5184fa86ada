import { useEffect, useLayoutEffect } from "preact/hooks";
import { api, type Fact } from "../api/operations.js";
import { openDocument } from "../document/documents.js";
import { recalled } from "../facts/changes.js";
import { FactWorkspace } from "../facts/fact-workspace.js";
import {
  ConfidenceFilter,
  DocumentFilter,
  type Filters,
  LinkedFilters,
  TypeFilter,
  useFilters,
} from "../facts/filters.js";
import { useLatest } from "../facts/optimistic.js";
import { shortenId } from "../state/address.js";
import { countFacts, useClient } from "../state/client.js";
import { reportFailure } from "../state/notices.js";
import { countFilesReached, useReach } from "../state/reach.js";
import { useKeys } from "../state/use-keys.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Select } from "../ui/select.js";
import { LoadFailure, Loading } from "../ui/states.js";
import { BulkActions } from "./bulk-actions.js";
import { CURATED, UndoCurationButton } from "./curated.js";
import { QueueEnd } from "./queue-end.js";
import { QueueList } from "./queue-list.js";
import { ReviewBar } from "./review-bar.js";
import { useCursor } from "./use-cursor.js";
import { useQueue } from "./use-queue.js";

/** How many facts ahead documents are fetched. */
const PREFETCHED = 4;

const QUEUES = {
  review: { status: ["candidate", "proposed"] },
  curated: CURATED,
  stale: { status: ["stale"] },
} satisfies Record<string, Filters>;

export function QueuePage({ page }: { page: keyof typeof QUEUES }) {
  const open = useClient();
  const { client, may } = open;
  const latest = useLatest();
  const { fields, filters, set } = useFilters();
  const reach = useReach();
  const order = fields.order === "document" ? "document" : "reach";
  const { queue, facts, unloaded, waiting, error } = useQueue(client, { ...filters, ...QUEUES[page], order });

  const [cursor, setCursor] = useCursor();
  const pointAt = (id?: string) => setCursor(id && shortenId(id));
  const pointed = facts.findIndex(({ id }) => shortenId(id) === cursor);
  // The address may name a fact that is further down than the first page.
  const isSeeking = cursor !== undefined && pointed < 0 && unloaded !== 0 && !error;
  useEffect(
    () => void (isSeeking && unloaded && queue.all().catch(() => {})),
    [isSeeking, queue, unloaded === undefined],
  );
  const index = pointed >= 0 || isSeeking ? pointed : facts.findIndex(queue.isWaiting);
  const inHand = facts[index];
  // The current fact stays selected even if a colleague changes it.
  useLayoutEffect(() => void (inHand && pointed < 0 && pointAt(inHand.id)), [inHand, pointed]);

  const move = (step: number) => pointAt(facts[index < 0 ? facts.length - 1 : index + step]?.id ?? inHand?.id);
  const advance = () => pointAt(queue.value.facts.find((fact, at) => at >= index && queue.isWaiting(fact))?.id);
  useKeys({ j: () => move(1), k: () => move(-1) });
  useLayoutEffect(() => recalled.subscribe(pointAt));

  useEffect(() => {
    // A failure shows when the fact's turn comes.
    for (const { provenance } of facts.slice(index + 1, index + 1 + PREFETCHED))
      if (provenance[0]) openDocument(client, provenance[0]).catch(() => {});
  }, [inHand?.id]);

  function bringIn(fact: Fact) {
    queue.insert(fact, index);
    pointAt(fact.id);
  }

  const left = waiting + (unloaded ?? 0);
  const total = facts.length + (unloaded ?? 0);
  const share =
    page !== "stale" && !open.approved_only && reach?.lines ? reach.reviewed_lines / reach.lines : undefined;

  function desk() {
    if (inHand) {
      return (
        <FactWorkspace
          fact={latest(inHand)}
          files={countFilesReached(reach, inHand.id)}
          onSettled={advance}
          onAdded={bringIn}
          onPick={(id) => api.showFact({ client, id }).then(bringIn, reportFailure)}
          controls={
            <span class="stepper">
              <Button look="quiet" icon="up" label={t.keys.previous} shortcut="K" onClick={() => move(-1)} />
              <Button look="quiet" icon="down" label={t.keys.next} shortcut="J" onClick={() => move(1)} />
            </span>
          }
        />
      );
    }
    if (error) return <LoadFailure error={error} onRetry={() => queue.more()} />;
    return unloaded === 0 ? <QueueEnd page={page} settled={facts.length} /> : <Loading />;
  }

  return (
    <div class="workspace">
      <ReviewBar page={page}>
        {countFacts(open) > 0 && (
          <div class="filters">
            <DocumentFilter />
            <TypeFilter />
            <ConfidenceFilter />
            <Select
              label={t.review.order}
              value={order}
              options={[
                ["reach", t.review.orders.reach],
                ["document", t.review.orders.document],
              ]}
              onChange={set("order")}
            />
            <LinkedFilters />
          </div>
        )}
        {total > 0 && (
          <div class="headway">
            {share !== undefined && <small>{t.review.reviewedShare(share)}</small>}
            <progress value={share ?? 1 - left / total} aria-label={t.review.progress} />
            {t.review.left(left)}
          </div>
        )}
        {may.edit && inHand && left > 0 && (
          <BulkActions fact={latest(inHand)} mayApprove={page !== "stale"} load={() => queue.all()} onDone={advance} />
        )}
        {may.edit && page === "curated" && <UndoCurationButton />}
      </ReviewBar>
      <div class="workspace-body">
        {facts.length > 0 && (
          <QueueList
            facts={facts}
            reach={reach}
            index={index}
            onPick={pointAt}
            onNearEnd={() => unloaded && queue.more()}
          />
        )}
        {desk()}
      </div>
      <p class="unseen" aria-live="polite">
        {inHand?.statement}
      </p>
    </div>
  );
}
