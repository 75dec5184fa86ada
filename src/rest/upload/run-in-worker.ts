import type { Readable } from "node:stream";
import { UPLOAD_BYTES } from "../../api/http.js";
import { AimError } from "../../common/errors.js";
import type { Settings } from "../../common/settings.js";
import { startWorker } from "../../common/worker-process.js";
import type { Context } from "../../services/context.js";
import { bodyTooLarge } from "../body-limit.js";

export interface UploadJob {
  operationId: string;
  settings: Settings;
  principal: Context["principal"];
  pathFields: Record<string, string>;
  contentType: string;
}

const TIME_LIMIT_MINUTES = 60;
const SILENCE_SECONDS = 30;

/** Streams an upload to a worker process, which parses and ingests it. A worker that is ended has written nothing. */
export function runInWorker(
  job: UploadJob,
  body: Readable,
  hungUp: AbortSignal,
  onProgress?: (progress: object) => void,
): Promise<object> {
  return new Promise((resolve, reject) => {
    const abandoned = new AimError("invalid", "The connection closed before the upload was ingested.");
    if (hungUp.aborted) return reject(abandoned);

    const { worker, result } = startWorker<object, object>(import.meta.resolve("./worker.js"), job, {
      minutes: TIME_LIMIT_MINUTES,
      stdin: "pipe",
      signal: hungUp,
      onProgress,
      describeOverrun: (limits) => `The upload took over ${limits}, or was stopped. Send fewer files.`,
    });
    result.then(resolve, (error) => reject(hungUp.aborted ? abandoned : error));

    // Few uploads run at once, so a sender that stalls must give up its turn. A paused body is waiting for the worker.
    const silence = setInterval(() => {
      if (body.readableEnded || body.isPaused()) return;
      reject(new AimError("invalid", `Nothing of the upload came for ${SILENCE_SECONDS} s. Send it again.`));
      worker.kill();
    }, SILENCE_SECONDS * 1000);
    worker.on("close", () => clearInterval(silence));
    body.on("resume", () => silence.refresh());

    let received = 0;
    body.on("data", ({ length }: Buffer) => {
      silence.refresh();
      received += length;
      if (received <= UPLOAD_BYTES) return;
      reject(bodyTooLarge(UPLOAD_BYTES));
      worker.kill();
    });
    // A pipe breaks only when the worker has ended, which `result` reports.
    if (worker.stdin) body.pipe(worker.stdin.on("error", () => {}));
  });
}
