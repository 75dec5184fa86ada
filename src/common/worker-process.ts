// Heavy work runs in a child process, so that it can't stall or crash the server. The parent sends one job, and the
// child answers with progress, then a result or a failure.
import { type ForkOptions, fork } from "node:child_process";
import { once } from "node:events";
import { getPriority, setPriority } from "node:os";
import { fileURLToPath } from "node:url";
import { AimError, type ErrorCode } from "./errors.js";

type Message<Result, Progress> =
  { progress: Progress } | { result: Result } | { failure: { code?: ErrorCode; message: string } };

interface WorkerOptions<Progress> extends Pick<ForkOptions, "signal" | "detached"> {
  minutes: number;
  stdin: "pipe" | "ignore";
  onProgress?: (progress: Progress) => void;
  /** The message for a process that ends with no answer. `limits` reads like "2048 MB or 60 minutes". */
  describeOverrun(limits: string): string;
}

const HEAP_MB = 2048;
const PROGRESS_EVERY_MS = 100;

/** Starts the module at `url`, which calls `serveJob`. */
export function startWorker<Result, Progress>(url: string, job: object, options: WorkerOptions<Progress>) {
  const { minutes, stdin, onProgress, describeOverrun, ...forkOptions } = options;
  const worker = fork(fileURLToPath(url), {
    ...forkOptions,
    execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MB}`],
    stdio: [stdin, "ignore", "ignore", "ipc"],
    timeout: minutes * 60_000,
  });
  const result = new Promise<Result>((resolve, reject) => {
    worker.on("error", reject);
    worker.on("close", () => reject(new AimError("too_large", describeOverrun(`${HEAP_MB} MB or ${minutes} minutes`))));
    worker.on("message", (message: Message<Result, Progress>) => {
      if ("progress" in message) return onProgress?.(message.progress);
      if ("result" in message) return resolve(message.result);
      const { code, message: cause } = message.failure;
      reject(code ? new AimError(code, cause) : new Error(cause));
    });
  });
  worker.send(job);
  return { worker, result };
}

/** Runs the parent's job at `priority`, answers, and exits. The process also exits when its parent dies. */
export async function serveJob<Job>(
  priority: number,
  run: (job: Job, onProgress: (progress: object) => void) => Promise<unknown>,
): Promise<never> {
  // Only root may raise a priority, so one that is already lower stays.
  setPriority(Math.max(priority, getPriority()));
  process.on("disconnect", () => process.exit());
  const send = (message: Message<unknown, object>) => new Promise((sent) => process.send?.(message, sent));

  let reportedAt = -PROGRESS_EVERY_MS;
  const report = (progress: object) => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    send({ progress });
  };

  const [job] = await once(process, "message");
  await run(job, report).then(
    (result) => send({ result }),
    (error) =>
      send({
        failure:
          error instanceof AimError ? { code: error.code, message: error.message } : { message: String(error?.stack) },
      }),
  );
  process.exit();
}
