import { useState } from "preact/hooks";
import { api } from "../api/operations.js";
import { forgetDocuments } from "../document/documents.js";
import type { Filters } from "../facts/filters.js";
import { waitUntilSent } from "../facts/optimistic.js";
import { useClient } from "../state/client.js";
import { notify } from "../state/notices.js";
import { useObservable } from "../state/observable.js";
import { refreshClientsSoon, refreshes } from "../state/overview.js";
import { markOutdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/confirm.js";

/** An approval puts a fact on the first pages, so only what the agent put there is offered to accept. */
export const CURATED: Filters = { status: ["candidate"], use: ["rule", "note"], curated: true };

export function useCuratedCount(): number | undefined {
  const { client } = useClient();
  return useLoad(() => api.listFacts({ client, ...CURATED, limit: 1 }), [client, useObservable(refreshes)]).data?.total;
}

export function UndoCurationButton() {
  const { client } = useClient();
  const [isAsking, setAsking] = useState(false);

  async function undoAll() {
    await waitUntilSent();
    const { restored, removed } = await api.undoCuration({ client });
    forgetDocuments();
    markOutdated();
    refreshClientsSoon();
    notify(t.curation.undone(restored + removed));
  }
  return (
    <>
      <Button look="quiet" icon="bin" label={t.curation.undo} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={t.curation.undo}
          text={t.curation.undoText}
          action={t.curation.undoAction}
          run={undoAll}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
