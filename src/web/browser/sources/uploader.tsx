import type { ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api/failure.js";
import { api } from "../api/operations.js";
import type { NamedFile } from "../api/upload.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Banner } from "../ui/states.js";
import { readDroppedFiles, toNamedFile } from "./dropped-files.js";
import { ReplaceDialog } from "./replace-dialog.js";
import { findClashes, isZip, planUploads } from "./upload-plan.js";
import { UploadSummary } from "./upload-summary.js";
import { type Job, jobs, sendUploads, updateJob } from "./uploads.js";

type Question = Pick<ComponentProps<typeof ReplaceDialog>, "clashes" | "plan">;

function JobView({ job }: { job: Job }) {
  const { name, progress, outcome } = job;
  useEffect(() => void (outcome && updateJob(job, { isSeen: true })), [outcome]);
  if (outcome?.report) return <UploadSummary report={outcome.report} />;
  if (outcome) return <Banner tone="bad">{`${t.documents.failed(name)} ${explain(outcome.error)}`}</Banner>;

  const stage = progress ? t.documents[progress.stage] : t.documents.queued;
  return (
    <div class="panel panel-body upload">
      <strong role="status">{`${name} · ${stage}`}</strong>
      <progress max={progress?.total} value={progress?.done ?? 0} aria-label={stage} />
      <small class="path">{progress?.path && `${progress.done + 1} / ${progress.total} · ${progress.path}`}</small>
    </div>
  );
}

export function Uploader() {
  const { client } = useClient();
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [error, setError] = useState<unknown>();
  const [question, setQuestion] = useState<Question>();
  // A dropped folder may be a checkout, whose archives are seldom documents.
  const [innerZips, setInnerZips] = useState<NamedFile[]>([]);

  async function prepare(files: NamedFile[]) {
    const [{ sources }, { documents }] = await Promise.all([
      api.listSources({ client }),
      api.listDocuments({ client }),
    ]);
    const clashes = findClashes(files, { sources, documents });
    const plan: Question["plan"] = (choices) => planUploads(files, choices, { sources, documents });
    if (clashes.length > 0) setQuestion({ clashes, plan });
    else sendUploads(client, plan(new Map()));
  }

  async function receive(found: NamedFile[] | Promise<NamedFile[]>) {
    setError(undefined);
    const all = await found;
    if (all.length === 0) throw new Error(t.documents.nothingDropped);
    const zips = all.filter(({ path }) => isZip(path) && path.includes("/"));
    setInnerZips(zips);
    await prepare(all.filter((file) => !zips.includes(file)));
  }

  return (
    <>
      <section
        class={`drop-zone ${isOver ? "is-over" : ""}`}
        aria-label={t.documents.add}
        onDragLeave={() => setOver(false)}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          if (event.dataTransfer) receive(readDroppedFiles(event.dataTransfer)).catch(setError);
        }}
      >
        <span class="empty-icon">
          <Icon name="upload" />
        </span>
        <strong>{t.documents.drop}</strong>
        <small>{t.documents.formats}</small>
        <Button onClick={() => picker.current?.click()}>{t.documents.choose}</Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            receive([...(currentTarget.files ?? [])].map(toNamedFile)).catch(setError);
            // So that choosing the same file again, once corrected, is a change too.
            currentTarget.value = "";
          }}
        />
      </section>
      {error !== undefined && <Banner tone="bad">{explain(error)}</Banner>}
      {innerZips.length > 0 && (
        <Banner tone="warning">
          <p>{t.documents.innerZips(innerZips.map(({ path }) => path))}</p>
          <Button onClick={() => prepare(innerZips).then(() => setInnerZips([]), setError)}>
            {t.documents.sendZips}
          </Button>
        </Banner>
      )}
      {useObservable(jobs).map((job, index) => job.client === client && <JobView key={index} job={job} />)}
      {question && (
        <ReplaceDialog
          {...question}
          onClose={() => setQuestion(undefined)}
          onSend={(uploads) => {
            setQuestion(undefined);
            sendUploads(client, uploads);
          }}
        />
      )}
    </>
  );
}
