import { useState } from "preact/hooks";
import type { Fact } from "../api/operations.js";
import { review } from "../facts/changes.js";
import { useFilters } from "../facts/filters.js";
import { Statement } from "../facts/labels.js";
import { isFrom, useDocumentName } from "../facts/places.js";
import { reportFailure } from "../state/notices.js";
import { useKeys } from "../state/use-keys.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

const SHARED_SHOWN = 5;

interface Props {
  /** The current fact, whose document and type are offered as groups. */
  fact: Fact;
  mayApprove: boolean;
  /** Every waiting fact that the filters let through. */
  load(): Promise<Fact[]>;
  onDone(): void;
}

export function BulkActions({ fact, mayApprove, load, onDone }: Props) {
  const { isFiltered } = useFilters();
  const nameDocument = useDocumentName();
  const [waiting, setWaiting] = useState<Fact[]>();
  const [isLoading, setLoading] = useState(false);

  function open() {
    if (isLoading) return;
    setLoading(true);
    load()
      .then(setWaiting, reportFailure)
      .finally(() => setLoading(false));
  }
  useKeys({ b: open });

  function settle(facts: Fact[], status: "approved" | "rejected") {
    review(facts, status);
    setWaiting(undefined);
    onDone();
  }

  function group(label: string, holds: (other: Fact) => boolean, isNamed = false) {
    const facts = waiting?.filter(holds) ?? [];
    if (isNamed && facts.length === 0) return null;
    const action = (status: "approved" | "rejected", text: string) => (
      <Button label={`${text}: ${label}`} disabled={facts.length === 0} onClick={() => settle(facts, status)}>
        {text}
      </Button>
    );
    return (
      <li>
        <span>
          {label} <small>{t.facts.count(facts.length)}</small>
          {isNamed &&
            facts.slice(0, SHARED_SHOWN).map(({ id, statement, provenance }) => (
              <small key={id}>
                <Statement text={statement} /> ({provenance.map(nameDocument).join(", ")})
              </small>
            ))}
        </span>
        {mayApprove && action("approved", t.review.approve)}
        {action("rejected", t.review.reject)}
      </li>
    );
  }

  const [place] = fact.provenance;
  const isHere = ({ provenance }: Fact) => place !== undefined && provenance.some(isFrom(place));
  const isOnlyHere = (other: Fact) => place !== undefined && isHere(other) && other.provenance.every(isFrom(place));

  return (
    <>
      <span aria-busy={isLoading}>
        <Button shortcut="B" onClick={open}>
          {t.bulk.open}
        </Button>
      </span>
      {waiting && (
        <Dialog title={t.bulk.title} onClose={() => setWaiting(undefined)}>
          <p class="muted">{isFiltered ? t.bulk.leadFiltered : t.bulk.lead}</p>
          <ul class="bulk">
            {group(t.bulk.alsoElsewhere, (other) => isHere(other) && !isOnlyHere(other), true)}
            {place && group(t.bulk.ofDocument(nameDocument(place)), isOnlyHere)}
            {group(t.bulk.ofType(t.types[fact.type]), ({ type }) => type === fact.type)}
            {group(t.bulk.asSure(fact.confidence), ({ confidence }) => confidence >= fact.confidence)}
            {group(t.bulk.asUnsure(fact.confidence), ({ confidence }) => confidence <= fact.confidence)}
            {group(isFiltered ? t.bulk.allFiltered : t.bulk.all, () => true)}
          </ul>
        </Dialog>
      )}
    </>
  );
}
