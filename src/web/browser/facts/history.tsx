import { FACT_STATUSES } from "../../../facts/vocabulary.js";
import { type Answer, api, type Fact } from "../api/operations.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { ServerText } from "../ui/server-text.js";
import { Loaded } from "../ui/states.js";
import { Time } from "../ui/time.js";
import { FieldChanges } from "./field-changes.js";
import { StatusLabel } from "./labels.js";
import { parseClient } from "./optimistic.js";

type Changes = Answer<"factHistory">["events"][number]["changes"];

function ChangeList({ changes: { status, stale_reason, ...fields } }: { changes: Changes }) {
  const reached = FACT_STATUSES.find((each) => each === status?.to);
  return (
    <>
      {reached && <StatusLabel status={reached} />} {stale_reason?.to && <ServerText text={String(stale_reason.to)} />}
      <FieldChanges changes={fields} />
    </>
  );
}

export function History({ fact }: { fact: Fact }) {
  const load = useLoad(() => api.factHistory({ client: parseClient(fact), id: fact.id }), [fact.id, fact.version]);
  const actions: Record<string, string | undefined> = t.events;
  return (
    <section class="history">
      <h2>{t.facts.history}</h2>
      <Loaded load={load}>
        {({ events }) => (
          <ol>
            {events.toReversed().map(({ at, actor, action, changes }, index) => (
              <li key={index}>
                <strong>{actions[action] ?? action}</strong>{" "}
                <span class="muted">
                  {actor} · <Time at={at} />
                </span>{" "}
                <ChangeList changes={changes} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </section>
  );
}
