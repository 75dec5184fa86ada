import { api, type Fact } from "../api/operations.js";
import { buildFactHref } from "../state/address.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Diff } from "./diff.js";
import { FieldChanges } from "./field-changes.js";
import { StatusLabel } from "./labels.js";
import { parseClient } from "./optimistic.js";

const getWording = ({ provenance, statement }: Fact) => provenance[0]?.quote ?? statement;

/** What changed in a fact's document: since its last review, or else between its passage and the one before or after. */
export function Succession({ fact }: { fact: Fact }) {
  const { changes, previous_review } = fact;
  if (!changes || !previous_review || fact.stale_since) return <Rewritten fact={fact} />;
  // A statement is drawn from its quote, so the two would show the same edit twice.
  const { quote, ...others } = changes;
  return (
    <section class="succession">
      <div>
        <h3>{t.facts.changedSince}</h3>
        {fact.replaces && <a href={buildFactHref(fact.replaces)}>{t.facts.earlierFact}</a>}
        <StatusLabel status={previous_review} />
      </div>
      <FieldChanges changes={changes.statement ? others : changes} />
      {fact.edited && <small>{t.facts.correctionsStay}</small>}
    </section>
  );
}

function Rewritten({ fact }: { fact: Fact }) {
  const id = fact.replaced_by ?? fact.replaces;
  const { data: other } = useLoad(async () => id && api.showFact({ client: parseClient(fact), id }), [id]);
  if (!other) return null;

  const [old, fresh] = fact.replaced_by ? [fact, other] : [other, fact];
  return (
    <section class="succession">
      <div>
        <h3>{fact.replaced_by ? t.facts.wasReplaced : t.facts.wasEdited}</h3>
        <a href={buildFactHref(other.id)}>{fact.replaced_by ? t.facts.newFact : t.facts.earlierFact}</a>
        <StatusLabel status={other.review} />
      </div>
      <Diff before={getWording(old)} after={getWording(fresh)} />
    </section>
  );
}
