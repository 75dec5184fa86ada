import { buildHref, useSegments } from "../state/address.js";
import { useObservable } from "../state/observable.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { type Job, jobs, updateJob } from "./uploads.js";

function describe({ name, progress, outcome }: Job): string {
  if (outcome?.report) return t.documents.summary(outcome.report.documents.read, outcome.report.source);
  if (outcome) return t.documents.failed(name);
  return `${name} · ${progress ? t.documents[progress.stage] : t.documents.queued}`;
}

/** An upload's progress and outcome, on the pages that don't show them. */
export function UploadToast() {
  const [, slug, page] = useSegments();
  const job = useObservable(jobs).find(({ client, isSeen }) => !isSeen && !(client === slug && page === "documents"));
  if (!job) return null;
  return (
    <div class="toast">
      {!job.outcome && <span class="spinner" />}
      <p>
        {describe(job)} <a href={buildHref(job.client, "documents")}>{t.documents.see}</a>
      </p>
      {job.outcome && (
        <Button look="quiet" icon="cross" label={t.common.close} onClick={() => updateJob(job, { isSeen: true })} />
      )}
    </div>
  );
}
