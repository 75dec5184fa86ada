import { useState } from "preact/hooks";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Panel } from "../ui/page.js";
import { SyncDialog } from "./sync-dialog.js";
import { SyncRow } from "./sync-row.js";
import { useSyncs } from "./use-syncs.js";

export function SyncedSources({ title = t.syncs.title }: { title?: string }) {
  const { client, role, may } = useClient();
  const list = useSyncs(client);
  const [isAdding, setAdding] = useState(false);
  const mayConnect = role === "owner" && may.manage;
  if (!list || (list.syncs.length === 0 && !mayConnect)) return null;

  const add = mayConnect && list.enabled && (
    <Button look="primary" icon="plus" onClick={() => setAdding(true)}>
      {t.syncs.add}
    </Button>
  );
  return (
    <div class="syncs">
      <Panel title={title} lead={list.enabled ? t.syncs.lead : t.syncs.disabled} actions={add}>
        <ul class="rows">
          {list.syncs.map((sync) => (
            <SyncRow key={sync.source} sync={sync} list={list} mayConnect={mayConnect} />
          ))}
        </ul>
        {isAdding && <SyncDialog list={list} onClose={() => setAdding(false)} />}
      </Panel>
    </div>
  );
}
