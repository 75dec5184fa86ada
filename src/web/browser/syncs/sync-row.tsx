import { useState } from "preact/hooks";
import { api } from "../api/operations.js";
import { formatAgo, formatMoment } from "../format.js";
import { refreshSources } from "../sources/refresh.js";
import { useClient } from "../state/client.js";
import { reportFailure } from "../state/notices.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/confirm.js";
import { ServerText } from "../ui/server-text.js";
import { Banner } from "../ui/states.js";
import { SyncDialog } from "./sync-dialog.js";
import { isBusy, type Sync, type SyncList } from "./use-syncs.js";
import { WebhookDialog } from "./webhook-dialog.js";

const TONES = { waiting: "", reading: "proposed", fresh: "approved", failed: "rejected" };
const SHORT_COMMIT = 7;

function describeSchedule(sync: Sync): string {
  const checked = sync.checked_at ? t.syncs.checked(formatAgo(sync.checked_at)) : t.syncs.neverRead;
  if (isBusy(sync)) return checked;
  const next = sync.next_at ? t.syncs.next(formatMoment(sync.next_at)) : t.syncs.onRequest;
  return `${checked} · ${next}${sync.has_webhook ? `, ${t.syncs.onPush}` : ""}`;
}

function LastChange({ at, commit, documents, facts, warnings }: NonNullable<Sync["last_change"]>) {
  return (
    <>
      <small>
        {t.syncs.changed(formatAgo(at), documents.read, documents.removed)}{" "}
        {t.syncs.facts(facts.added, facts.changed, facts.stale)}{" "}
        {commit && <code>{commit.slice(0, SHORT_COMMIT)}</code>}
      </small>
      {warnings.length > 0 && (
        <details class="row-detail">
          <summary>{t.syncs.warnings(warnings.length)}</summary>
          <ul class="skipped">
            {warnings.map((warning) => (
              <li key={warning}>
                <ServerText text={warning} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export function SyncRow({ sync, list, mayConnect }: { sync: Sync; list: SyncList; mayConnect: boolean }) {
  const { client, may } = useClient();
  const { source, state, progress, error } = sync;
  const [dialog, setDialog] = useState<"change" | "webhook" | "remove">();
  const close = () => setDialog(undefined);
  const readNow = () => api.requestSyncs({ client, source }).then(refreshSources, reportFailure);

  return (
    <li class="sync">
      <div class="sync-head">
        <strong>{source}</strong>
        <span class={`status ${TONES[state]}`} role="status">
          {t.syncs.states[state]}
        </span>
        <div class="form-end">
          {may.edit && (
            <Button label={t.syncs.readNamed(source)} isWaiting={state === "waiting"} onClick={readNow}>
              {t.syncs.read}
            </Button>
          )}
          {mayConnect && list.keeps_secrets && sync.kind === "git" && (
            <Button label={t.webhook.title(source)} onClick={() => setDialog("webhook")}>
              {t.webhook.open}
            </Button>
          )}
          {mayConnect && (
            <Button look="quiet" icon="pen" label={t.syncs.change(source)} onClick={() => setDialog("change")} />
          )}
          {/* Once it is read, its documents' panel offers this, and counts them. */}
          {may.edit && !sync.last_change && (
            <Button look="quiet" icon="bin" label={t.common.removeNamed(source)} onClick={() => setDialog("remove")} />
          )}
        </div>
      </div>
      {state === "reading" && (
        <progress
          aria-label={t.syncs.states.reading}
          {...(progress && { max: progress.total, value: progress.done })}
        />
      )}
      <small>{progress ? t.syncs.progress(progress.done, progress.total) : describeSchedule(sync)}</small>
      {sync.last_change && <LastChange {...sync.last_change} />}
      {state === "failed" && (
        <Banner tone="warning">
          <ServerText text={error?.message} /> {sync.last_change && t.syncs.factsStay}
        </Banner>
      )}

      {dialog === "change" && <SyncDialog sync={sync} list={list} onClose={close} />}
      {dialog === "webhook" && <WebhookDialog sync={sync} onClose={close} />}
      {dialog === "remove" && (
        <Confirm
          title={t.common.removeNamed(source)}
          text={t.syncs.removeText}
          action={t.common.remove}
          run={() => api.removeSource({ client, source }).then(refreshSources)}
          onClose={close}
        />
      )}
    </li>
  );
}
