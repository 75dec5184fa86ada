import { type Answer, api, type Fact } from "../api/operations.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { FieldChanges } from "./field-changes.js";
import { parseClient } from "./optimistic.js";

type Events = Answer<"factHistory">["events"];

/** From what the rules read to what the last round left, whatever the rounds between. */
function mergeRounds(events: Events): Events[number]["changes"] {
  const merged: Events[number]["changes"] = {};
  const sinceUndo = events.slice(events.findLastIndex(({ action }) => action === "uncurated") + 1);
  for (const { changes } of sinceUndo.filter(({ action }) => action === "curated")) {
    for (const [field, change] of Object.entries(changes))
      merged[field] = { ...change, ...merged[field], to: change.to };
  }
  return merged;
}

/** What an agent changed in a fact that awaits review. */
export function Curation({ fact }: { fact: Fact }) {
  const { data } = useLoad(() => api.factHistory({ client: parseClient(fact), id: fact.id }), [fact.id]);
  const changes = data && mergeRounds(data.events);
  const isAdded = fact.extractor === "agent";
  return (
    <section class="succession">
      <div>
        <h3>{t.curation[isAdded ? "addedBy" : "chosenBy"](fact.curated_by ?? "")}</h3>
      </div>
      {changes && !isAdded && <FieldChanges changes={changes} />}
      {changes && !isAdded && Object.keys(changes).length === 0 && <small>{t.curation.unchanged}</small>}
    </section>
  );
}
