import { useState } from "preact/hooks";
import type { Edits } from "../../../facts/fields.js";
import { api, type Fact } from "../api/operations.js";
import { Prose } from "../document/block-view.js";
import { announceAdded } from "../facts/changes.js";
import { Steps } from "../facts/fact-card.js";
import { FactForm } from "../facts/fact-form.js";
import { FactRow } from "../facts/fact-row.js";
import {
  ConfidenceFilter,
  DocumentFilter,
  LinkedFilters,
  StatusFilter,
  TypeFilter,
  UseFilter,
  useFilters,
} from "../facts/filters.js";
import { Scope, StatusLabel } from "../facts/labels.js";
import { NoFactsYet } from "../facts/no-facts-yet.js";
import { useLatest, waitUntilSent } from "../facts/optimistic.js";
import { useDocumentName } from "../facts/places.js";
import { openFact, useQueryFields } from "../state/address.js";
import { countFacts, useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Page } from "../ui/page.js";
import { Pager, parsePage } from "../ui/pager.js";
import { SearchBox } from "../ui/search-box.js";
import { Empty, Loaded } from "../ui/states.js";

const PAGE = 50;

/** Every fact, or the procedures alone with their steps. */
export function BrowsePage({ page: name }: { page: "facts" | "runbooks" }) {
  const client = useClient();
  const latest = useLatest();
  const { fields, filters, isFiltered, set, clear } = useFilters();
  const [, change] = useQueryFields();
  const [isAdding, setAdding] = useState(false);

  const isRunbooks = name === "runbooks";
  const type = isRunbooks ? "procedure" : undefined;
  const served: Fact["status"][] = client.approved_only ? ["approved"] : ["approved", "candidate"];
  const page = parsePage(fields.page);
  const question = {
    ...filters,
    type: type ? ["procedure" as const] : filters.type,
    status: filters.status ?? (isRunbooks ? served : undefined),
    client: client.client,
    page,
    limit: PAGE,
  };
  const load = useLoad(
    () => waitUntilSent().then(() => api.listFacts(question)),
    [question, useObservable(outdated).count],
  );

  async function add({ statement = "", ...edits }: Edits) {
    const fact = await api.addFact({ type, ...edits, statement, client: client.client });
    announceAdded(fact);
    openFact(fact.id);
  }
  function turnTo(next: number, how?: { replace: boolean }) {
    change({ page: next }, how);
    scrollTo(0, 0);
  }
  const addLabel = client.may.edit ? t.browse[name].add : t.browse.propose;

  return (
    <Page
      title={t.nav[name]}
      lead={t.browse[name].lead}
      actions={
        client.may.propose && (
          <Button icon="plus" onClick={() => setAdding(true)}>
            {addLabel}
          </Button>
        )
      }
    >
      <div class="filters">
        <SearchBox label={t.browse[name].search} value={fields.q} onChange={set("q")} />
        <StatusFilter unset={isRunbooks ? t.browse.served : undefined} />
        {!isRunbooks && <TypeFilter />}
        {!isRunbooks && <UseFilter />}
        <DocumentFilter />
        {!isRunbooks && <ConfidenceFilter />}
        <LinkedFilters />
      </div>
      <Loaded load={load}>
        {({ facts, total }) => {
          if (total === 0 && countFacts(client) === 0) return <NoFactsYet />;
          if (total === 0) {
            return (
              <Empty icon="search" title={isFiltered ? t.filters.noMatch : t.browse.noRunbooks}>
                {isFiltered && <Button onClick={clear}>{t.filters.clear}</Button>}
              </Empty>
            );
          }
          return (
            <div class="panel" aria-busy={load.pending}>
              <p class="list-head" role="status">
                {t.browse[name].count(total)}
              </p>
              <ul class="rows">
                {facts.map(latest).map((fact) => (
                  <Row key={fact.id} fact={fact} withSteps={isRunbooks} />
                ))}
              </ul>
              <Pager page={page} size={PAGE} total={total} onPage={turnTo} />
            </div>
          );
        }}
      </Loaded>
      {isAdding && (
        <Dialog title={addLabel} onClose={() => setAdding(false)}>
          <FactForm
            draft={`new ${name} of ${client.client}`}
            initial={{ type }}
            action={t.common.save}
            onSave={add}
            onCancel={() => setAdding(false)}
          />
        </Dialog>
      )}
    </Page>
  );
}

function Row({ fact, withSteps }: { fact: Fact; withSteps: boolean }) {
  const nameDocument = useDocumentName();
  const [place] = fact.provenance;
  return (
    <FactRow fact={fact} aside={<StatusLabel status={fact.status} />}>
      <div class="row-notes">
        <span class="path">{place ? nameDocument(place) : t.facts.typedBy(fact.added_by ?? "")}</span>
        {fact.scope.length > 0 && <Scope fact={fact} isShort />}
        {fact.drift && <span class="status stale">{t.review.tabs.drift}</span>}
        {fact.conflicts && <span class="status disagreement">{t.browse.flagged}</span>}
      </div>
      {withSteps && fact.detail && <Prose text={fact.detail} isStep />}
      {withSteps && <Steps steps={fact.steps} />}
    </FactRow>
  );
}
