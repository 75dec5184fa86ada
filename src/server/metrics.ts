import { setTimeout as sleep } from "node:timers/promises";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Exchange } from "../api/http.js";
import { AimError } from "../common/errors.js";
import { isSameSecret } from "../common/same-secret.js";
import type { Aim } from "../services/context.js";
import { countSyncs } from "../services/syncs/queue.js";

export type SyncOutcome = "changed" | "unchanged" | "failed" | "interrupted";

const SYNC_SECONDS = [1, 2.5, 10, 30, 120, 600, 3600];
const STORE_WAIT_MS = 1000;
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30];

let ofProcess: Registry | undefined;

/** Started by the first scrape, since it samples the event loop from then on. */
function collectProcessMetrics(): Registry {
  if (!ofProcess) {
    ofProcess = new Registry();
    collectDefaultMetrics({ register: ofProcess });
  }
  return ofProcess;
}

/** No label holds a client, a user or any caller's input, so the metrics leak no name and callers can't add series. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: "aim_http_request_duration_seconds",
    help: "Time until a request's answer begins.",
    labelNames: ["method", "route", "status"],
    buckets: SECONDS,
    registers: [this.registry],
  });
  private readonly faults = new Counter({
    name: "aim_faults_total",
    help: "Requests that failed by no fault of their caller, MCP errors under status 200 included.",
    registers: [this.registry],
  });
  private readonly answers = new Counter({
    name: "aim_answers_total",
    help: "Answers served about a client, over MCP and REST.",
    labelNames: ["tool"],
    registers: [this.registry],
  });
  private readonly syncs = new Histogram({
    name: "aim_sync_duration_seconds",
    help: "Reads of a source by this replica.",
    labelNames: ["kind", "outcome"],
    buckets: SYNC_SECONDS,
    registers: [this.registry],
  });
  private readonly sources = new Gauge({
    name: "aim_synced_sources",
    help: "Sources that the servers read by themselves: all, those whose last read failed, and those 5 minutes overdue.",
    labelNames: ["state"],
    registers: [this.registry],
  });

  constructor(private readonly aim: Aim) {}

  countRequest(method: string, route: string, status: number, milliseconds: number): void {
    this.requests.observe({ method, route, status }, milliseconds / 1000);
  }

  countSync(kind: string, outcome: SyncOutcome, milliseconds: number): void {
    this.syncs.observe({ kind, outcome }, milliseconds / 1000);
  }

  countFault(): void {
    this.faults.inc();
  }

  async answer(exchange: Exchange): Promise<Response> {
    const token = this.aim.settings.metricsToken;
    if (token && !isSameSecret(exchange.req.header("authorization") ?? "", `Bearer ${token}`)) {
      throw new AimError("unauthenticated", "Send the value of AIM_METRICS_TOKEN as the bearer.");
    }
    // The other metrics matter most when the store is down.
    const counts = await Promise.race([
      countSyncs(this.aim).catch(() => ({})),
      sleep(STORE_WAIT_MS, {}, { ref: false }),
    ]);
    this.sources.reset();
    for (const [state, count] of Object.entries<number>(counts)) this.sources.set({ state }, count);
    this.answers.reset();
    for (const [tool, count] of this.aim.usage.totalsByTool) this.answers.inc({ tool }, count);
    const text = await Registry.merge([this.registry, collectProcessMetrics()]).metrics();
    return exchange.body(text, 200, { "content-type": this.registry.contentType });
  }
}
