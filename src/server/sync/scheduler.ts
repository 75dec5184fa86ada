import { setTimeout as sleep } from "node:timers/promises";
import { isServerFault } from "../../api/problem.js";
import { AimError } from "../../common/errors.js";
import { startWorker } from "../../common/worker-process.js";
import type { Aim } from "../../services/context.js";
import * as queue from "../../services/syncs/queue.js";
import { rotateSecrets } from "../../services/syncs/secrets.js";
import type { Log } from "../log.js";
import type { Metrics, SyncOutcome } from "../metrics.js";
import type { SyncJob } from "./sync-worker.js";

const READS_AT_ONCE = 2;
const TIME_LIMIT_MINUTES = 120;
const POLL_MS = 500;
const POLL_AFTER_FAULT_MS = 10_000;
/** Far within the lease, and often enough for a progress bar. */
const HEARTBEAT_MS = 1000;

/** False when it was cut short. */
const pause = (ms: number, signal: AbortSignal) => sleep(ms, true, { signal }).catch(() => false);

function readInWorker(job: SyncJob, signal: AbortSignal, onProgress: (progress: queue.SyncProgress) => void) {
  return startWorker<queue.SyncResult, queue.SyncProgress>(import.meta.resolve("./sync-worker.js"), job, {
    minutes: TIME_LIMIT_MINUTES,
    stdin: "ignore",
    // Out of reach of a terminal's Ctrl-C, which would be recorded as a failure of the source.
    detached: process.platform !== "win32",
    signal,
    onProgress,
    describeOverrun: (limits) => `Reading it took over ${limits}, or was stopped. Leave out some of its files.`,
  }).result;
}

/** Reads the sources that are due. Every replica runs one, and a lease in the store gives each source to one of them. */
export class Scheduler {
  private readonly stopping = new AbortController();
  private readonly reads = new Set<Promise<void>>();
  private readonly polling: Promise<void>;

  constructor(
    private readonly aim: Aim,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    this.polling = this.poll();
  }

  /** Ends the reads under way, and leaves them due for the next replica. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.polling;
    await Promise.all(this.reads);
  }

  private readonly warn = (error: unknown) => this.log.warn({ error }, "scheduling of syncs failed");

  private async poll(): Promise<void> {
    await rotateSecrets(this.aim).catch(this.warn);
    for (let wait = 0; await pause(wait, this.stopping.signal); ) {
      wait = POLL_MS;
      try {
        for (const claim of await queue.claimDueSyncs(this.aim, READS_AT_ONCE - this.reads.size)) {
          const read: Promise<void> = this.read(claim)
            .catch(this.warn)
            .finally(() => this.reads.delete(read));
          this.reads.add(read);
        }
      } catch (error) {
        this.warn(error);
        wait = POLL_AFTER_FAULT_MS;
      }
    }
  }

  private async read(claim: queue.Claim): Promise<void> {
    const startedAt = performance.now();
    const ending = new AbortController();
    const signal = AbortSignal.any([this.stopping.signal, ending.signal]);
    let progress: queue.SyncProgress | undefined;
    const heartbeat = this.holdLease(claim, ending, () => progress);

    let outcome: SyncOutcome;
    try {
      const result = await readInWorker({ settings: this.aim.settings, claim }, signal, (latest) => {
        progress = latest;
      });
      await queue.recordSuccess(this.aim, claim, result);
      outcome = result.change ? "changed" : "unchanged";
    } catch (error) {
      const isInterrupted = signal.aborted || (error instanceof AimError && error.code === "outdated");
      outcome = isInterrupted ? "interrupted" : "failed";
      if (isInterrupted) await queue.abandonSync(this.aim, claim);
      else await queue.recordFailure(this.aim, claim, this.describeFailure(claim, error));
    } finally {
      ending.abort();
      await heartbeat;
    }

    const ms = Math.round(performance.now() - startedAt);
    this.metrics.countSync(claim.sync.kind, outcome, ms);
    // By id: a source's address names a client.
    this.log[outcome === "failed" ? "warn" : "info"]({ sync: claim.sync.id, outcome, ms }, "sync");
  }

  private async holdLease(
    claim: queue.Claim,
    ending: AbortController,
    getProgress: () => queue.SyncProgress | undefined,
  ) {
    while (await pause(HEARTBEAT_MS, ending.signal)) {
      // While the store is down the read goes on, and its own write checks the lease.
      const isHeld = await queue.keepLease(this.aim, claim, getProgress()).catch(() => true);
      if (!isHeld) ending.abort();
    }
  }

  /** A client's members read this, so a fault of the server's goes to the log alone. */
  private describeFailure({ sync }: queue.Claim, error: unknown): queue.SyncFailure {
    if (error instanceof AimError && !isServerFault(error)) return { code: error.code, message: error.message };
    this.metrics.countFault();
    this.log.error({ sync: sync.id, error }, "sync failed");
    return { code: "internal", message: `The server failed to read it. Its log has the cause, under ${sync.id}.` };
  }
}
