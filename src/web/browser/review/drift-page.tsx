import { api, type Fact } from "../api/operations.js";
import { review } from "../facts/changes.js";
import { DecisionButton } from "../facts/decision-button.js";
import { DismissButton, Doubts } from "../facts/doubts.js";
import { FactRow } from "../facts/fact-row.js";
import { waitUntilSent } from "../facts/optimistic.js";
import { useDocumentName } from "../facts/places.js";
import { useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { markOutdated, outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Pager, parsePage } from "../ui/pager.js";
import { Empty, Loaded } from "../ui/states.js";
import { ReviewBar } from "./review-bar.js";

const PAGE = 50;

export function DriftPage() {
  const { client } = useClient();
  const [fields, change] = useQueryFields();
  const page = parsePage(fields.page);
  const load = useLoad(
    () => waitUntilSent().then(() => api.listDrift({ client, page, limit: PAGE })),
    [client, page, useObservable(outdated).count],
  );
  return (
    <div class="workspace">
      <ReviewBar page="drift" />
      <Loaded load={load}>
        {({ drift, total, checked }) => {
          if (checked.length === 0)
            return <Empty icon="search" title={t.drift.unchecked} text={t.drift.uncheckedText} />;
          if (total === 0) return <Empty icon="check" title={t.drift.none} text={t.drift.lead} />;
          return (
            <div class="drift-list">
              <div class="panel" aria-busy={load.pending}>
                <p class="list-head">{t.drift.lead}</p>
                <ul class="rows">
                  {drift.map(({ fact }) => (
                    <Row key={fact.id} fact={fact} />
                  ))}
                </ul>
                <Pager page={page} size={PAGE} total={total} onPage={(next, how) => change({ page: next }, how)} />
              </div>
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}

function Row({ fact }: { fact: Fact }) {
  const { may } = useClient();
  const nameDocument = useDocumentName();
  const [place] = fact.provenance;
  function reject() {
    review([fact], "rejected");
    markOutdated([fact.id]);
  }
  return (
    <FactRow fact={fact}>
      <Doubts fact={fact} />
      <div class="row-notes">
        <span class="path">
          {place ? `${nameDocument(place)} ${t.document.where(place)}` : t.facts.typedBy(fact.added_by ?? "")}
        </span>
        <DismissButton fact={fact} />
        {may.edit && <DecisionButton onClick={reject}>{t.review.reject}</DecisionButton>}
      </div>
    </FactRow>
  );
}
