// `--extractor model`: once the rules have read a source, a provider curates it, as an agent would.
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { askProvider, computeReplyKey, type ReplyCache } from "../../curation/ask-provider.js";
import { BATCH_SIZE } from "../../curation/batch.js";
import { type Assignment, type BatchReport, runRound, writeFirstPrompt } from "../../curation/round.js";
import { Asker } from "../../extraction/model/asker.js";
import { splitIntoExcerpts } from "../../extraction/model/excerpts.js";
import { type ModelSettings, readModelSettings } from "../../extraction/model/settings.js";
import type { Client } from "../../store/clients.js";
import { findReply, saveReply } from "../../store/model-cache.js";
import { findSource } from "../../store/sources.js";
import type { Db } from "../../store/tables.js";
import { changeClient } from "../change.js";
import type { Context } from "../context.js";
import type { Progress } from "../ingest/read-documents.js";
import { countFactsByType, type IngestReport, type ModelReport, summarizeDocuments } from "../ingest/report.js";
import { applyAnswer } from "./apply-answer.js";
import { listBatches } from "./list-batches.js";
import { openSource } from "./open-source.js";
import { describeBatch, refuseWithoutConsent, takeBatch } from "./progress.js";

const CHARACTERS_PER_TOKEN = 3.5;
/** A rough share: an answer names its facts by number, and quotes only those that it adds. */
const REPLY_SHARE = 0.15;
/** A model is slow, and a connection that stays silent for long is taken for dead. */
const HEARTBEAT_MS = 1000;

/** Uses the model settings of the process that holds the store: a caller never chooses where documents go. */
export class ModelCurator {
  readonly warning: string | undefined;
  readonly #settings: ModelSettings;
  readonly #provider: { asker: Asker; cache: ReplyCache; model: string };
  readonly #sections = { sent: 0, cached: 0, failed: 0 };
  readonly #facts = { kept: 0, corrected: 0, dropped: 0 };
  /** The batches that the provider was asked about, and not the cache. */
  readonly #paid = new Set<string>();
  #first: Assignment | undefined;

  /** A dry run sends nothing, and its estimate is what a client wants to see before agreeing. */
  constructor(
    private readonly context: Context,
    private readonly client: Client,
    private readonly source: string,
    { isDryRun }: { isDryRun: boolean },
  ) {
    if (!client.allowModel && !isDryRun) throw refuseWithoutConsent(client);
    this.warning = client.allowModel ? undefined : refuseWithoutConsent(client).message;
    this.#settings = readModelSettings(process.env);
    const { store } = context.aim;
    this.#provider = {
      asker: new Asker(this.#settings),
      model: `${this.#settings.provider}:${this.#settings.name}`,
      cache: {
        get: (key) => findReply(store.db, client.id, key),
        set: (key, reply) => store.write((tx) => saveReply(tx, client.id, key, reply)),
      },
    };
  }

  /** What a round would send, seen from the transaction of an ingest that will be rolled back. */
  async estimate(tx: Db): Promise<ModelReport> {
    const { model } = this.#provider;
    let [sent, characters] = [0, 0];
    for await (const listed of listBatches(tx, this.client.id, {
      source: this.source,
      size: this.#settings.batchSize,
    })) {
      const batch = describeBatch(listed);
      const prompt = writeFirstPrompt(batch);
      if (await findReply(tx, this.client.id, computeReplyKey(model, batch, prompt))) continue;
      this.#first ??= batch;
      sent += batch.sections;
      characters += batch.instructions.length + prompt.length;
    }
    const input = Math.ceil(characters / CHARACTERS_PER_TOKEN);
    const sections = { sent, cached: Math.max(0, (await this.#countSections(tx)) - sent), failed: 0 };
    return { ...this.#report(), sections, tokens: { input, output: Math.ceil(input * REPLY_SHARE) } };
  }

  /** Asks about the estimate's first batch, so that a wrong key or address is known before anything is stored. */
  async tryOut(onProgress?: (progress: Progress) => void): Promise<void> {
    const batch = this.#first;
    if (batch) await this.#watch("No fact was changed", onProgress, () => this.#ask(batch, writeFirstPrompt(batch)));
  }

  /** Goes through all that is left of the source, and gives the ingest's report as it then stands. */
  async curate(ingested: IngestReport, onProgress?: (progress: Progress) => void): Promise<IngestReport> {
    const { context, source } = this;
    const client = this.client.slug;
    const { model } = this.#provider;
    const warnings: string[] = [];
    const round = () =>
      runRound({
        size: this.#settings.batchSize,
        leastSize: BATCH_SIZE.least,
        concurrency: this.#settings.concurrency,
        // A run may last an hour, and the consent may be withdrawn meanwhile.
        take: async (after, size) => (await takeBatch(context, { client, source, size, after, for_model: true })).batch,
        ask: (batch, prompt) => this.#ask(batch, prompt),
        apply: ({ id }, { kinds, facts }) =>
          applyAnswer(context, { client, batch: id, agent: model, kinds, facts }, `model:${model}`),
        onBatch: (report) => warnings.push(...this.#count(report)),
      });
    await this.#watch("The rules read the documents, but the model stopped", onProgress, round);
    this.#sections.cached = Math.max(0, (await this.#countSections(context.aim.store.db)) - this.#sections.sent);

    return changeClient(context, client, "edit", async (change) => {
      const report = { ...ingested, model: this.#report(), warnings: [...ingested.warnings, ...warnings] };
      await change.audit("ingest.model", { source, model: report.model });
      const stored = await findSource(change.tx, change.client.id, source);
      if (!stored) return report;
      const by_type = await countFactsByType(change, stored);
      const [before = 0, after = 0] = [ingested.by_type, by_type].map((counts) =>
        Object.values(counts).reduce((a, b) => a + b),
      );
      const added = Math.max(0, ingested.facts.added + after - before);
      const facts = { ...ingested.facts, added, unchanged: Math.max(0, after - added - ingested.facts.changed) };
      return { ...report, facts, by_type, ...(await summarizeDocuments(change, stored)) };
    });
  }

  async #ask(batch: Assignment, prompt: string) {
    const { model, cache } = this.#provider;
    if ((await cache.get(computeReplyKey(model, batch, prompt))) === undefined) this.#paid.add(batch.id);
    return askProvider(this.#provider, batch, prompt);
  }

  /** Counts a batch, and returns its warnings. */
  #count({ batch, failure, refused, curated, added, unanswered }: BatchReport): string[] {
    if (this.#paid.has(batch.id)) this.#sections.sent += batch.sections;
    if (failure) this.#sections.failed += batch.sections;
    this.#facts.kept += curated + added;
    this.#facts.corrected += refused.filter(({ in_part }) => in_part).length;
    this.#facts.dropped += refused.filter(({ in_part }) => !in_part).length;
    if (!failure && unanswered === 0) return [];
    const left = batch.step === "sort" ? plural(unanswered, "document") : plural(unanswered, "fact");
    return [`${left} kept the rules' reading, as ${failure ?? "the model's answer left them out or was refused"}.`];
  }

  async #watch(state: string, onProgress: ((progress: Progress) => void) | undefined, work: () => Promise<unknown>) {
    const tell = () => {
      const model = this.#report();
      onProgress?.({ done: model.requests, total: model.requests + 1, path: model.name, model });
    };
    const heartbeat = setInterval(tell, HEARTBEAT_MS);
    try {
      await work();
    } catch (error) {
      this.#provider.asker.stop(error);
      throw error instanceof AimError ? new AimError(error.code, `${state}: ${error.message}`) : error;
    } finally {
      clearInterval(heartbeat);
    }
  }

  async #countSections(db: Db): Promise<number> {
    const source = await findSource(db, this.client.id, this.source);
    if (!source) return 0;
    const open = await openSource(db, this.client.id, source);
    let count = 0;
    for (const head of open.readable) count += splitIntoExcerpts(await open.readDocument(head)).length;
    return count;
  }

  #report(): ModelReport {
    const { requests, inputTokens, outputTokens } = this.#provider.asker.spent;
    const tokens = { input: inputTokens, output: outputTokens };
    return { name: this.#provider.model, sections: this.#sections, requests, tokens, facts: this.#facts };
  }
}
