import { rewordServerText } from "../../texts/server-texts.js";
import { api, type Fact } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { startCooldown } from "../state/cooldown.js";
import { reportFailure } from "../state/notices.js";
import { markOutdated, remember } from "../state/undo.js";
import { language, t } from "../texts.js";
import { DecisionButton } from "./decision-button.js";
import { Statement } from "./labels.js";
import { change, getLatest, parseClient } from "./optimistic.js";

async function send(fact: Fact, dismissed: boolean): Promise<void> {
  await change([getLatest(fact)], [], async () => [
    await api.dismissDrift({ client: parseClient(fact), id: fact.id, dismissed }),
  ]);
  markOutdated([fact.id]);
}

function dismiss(fact: Fact): void {
  startCooldown();
  send(fact, true).then(() => remember(t.drift.dismissed, () => send(fact, false)), reportFailure);
}

/** The references in a fact that the repository lacks. */
export function Doubts({ fact: { doubts = [] } }: { fact: Fact }) {
  return (
    <ul class="doubts">
      {doubts.map(({ subject, reason }) => (
        <li key={subject}>
          <Statement text={rewordServerText(reason, language).text} />
        </li>
      ))}
    </ul>
  );
}

export function DismissButton({ fact }: { fact: Fact }) {
  return useClient().may.edit ? (
    <DecisionButton onClick={() => dismiss(fact)}>{t.drift.stillHolds}</DecisionButton>
  ) : null;
}
