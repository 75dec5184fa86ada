import { api } from "../api/operations.js";
import { FactWorkspace } from "../facts/fact-workspace.js";
import { History } from "../facts/history.js";
import { useLatest, waitUntilSent } from "../facts/optimistic.js";
import { openFact } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { useTitle } from "../ui/page.js";
import { Loaded } from "../ui/states.js";

export function FactPage({ id }: { id: string }) {
  const { client } = useClient();
  const latest = useLatest();
  const load = useLoad(() => waitUntilSent().then(() => api.showFact({ client, id })), [client, id]);
  const title = load.data ? t.types[load.data.type] : t.nav.facts;
  useTitle(load.data?.statement.slice(0, 80) ?? title);

  return (
    <div class="workspace">
      <h1 class="unseen">{title}</h1>
      <div class="workspace-body">
        <Loaded load={load}>
          {(fact) => (
            <FactWorkspace fact={latest(fact)} onPick={openFact} onAdded={(added) => openFact(added.id)}>
              <History fact={latest(fact)} />
            </FactWorkspace>
          )}
        </Loaded>
      </div>
    </div>
  );
}
