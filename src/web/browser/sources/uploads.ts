// Uploads go one after another, and carry on whichever page is shown.
import { type IngestReport, type Progress, type Upload, upload } from "../api/upload.js";
import { forgetDocuments } from "../document/documents.js";
import { Observable } from "../state/observable.js";
import { refreshClientsSoon } from "../state/overview.js";
import { markOutdated } from "../state/undo.js";

export interface Job {
  client: string;
  name: string;
  /** Absent while it waits for its turn. */
  progress?: Progress;
  outcome?: { report?: IngestReport; error?: unknown };
  /** Its outcome was shown on the documents' page. */
  isSeen?: boolean;
}

export const jobs = new Observable<Job[]>([]);
let queue = Promise.resolve();

addEventListener("beforeunload", (event) => jobs.value.some(({ outcome }) => !outcome) && event.preventDefault());

export function updateJob(job: Job, changes: Partial<Job>): void {
  Object.assign(job, changes);
  jobs.set(jobs.value);
}

export function sendUploads(client: string, uploads: Upload[]): void {
  const isBusy = jobs.value.some(({ outcome }) => !outcome);
  if (!isBusy) jobs.set(jobs.value.filter(({ isSeen }) => !isSeen));

  for (const each of uploads) {
    const job: Job = { client, name: each.files.length === 1 ? (each.files[0]?.path ?? "") : each.source };
    jobs.set([...jobs.value, job]);
    queue = queue.then(async () => {
      updateJob(job, { progress: { stage: "sending", done: 0, total: 1 } });
      const outcome = await upload(client, each, (progress) => updateJob(job, { progress })).then(
        (report) => ({ report }),
        (error) => ({ error }),
      );
      forgetDocuments();
      refreshClientsSoon();
      markOutdated();
      updateJob(job, { outcome });
    });
  }
}
