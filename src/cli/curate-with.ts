import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import type { z } from "zod";
import { findCheckoutRoot } from "../agents/git.js";
import { applyAnswer, showCuration, takeBatch } from "../api/operations/curation.js";
import { listSources } from "../api/operations/sources.js";
import { AimError } from "../common/errors.js";
import { plural } from "../common/text.js";
import { BATCH_SIZE } from "../curation/batch.js";
import type { HeadlessAgent } from "../curation/headless-agents.js";
import { listRefusals, type Round, runRound, summarizeRound } from "../curation/round.js";
import { askAgent } from "../curation/run-agent.js";
import type { Backend } from "./backend/backend.js";
import { findCurrentCheckout } from "./checkout.js";
import { indent, type JsonOption, note, show } from "./output.js";
import { renderBatchReport, renderRound } from "./views/curation.js";

export interface CurateOptions extends JsonOption {
  with?: HeadlessAgent;
  model?: string;
  dryRun?: boolean;
  print?: boolean;
  apply?: string;
  undo?: boolean;
  source?: string;
  size?: number;
}

type Source = z.output<typeof listSources.output>["sources"][number];

/** The current checkout if it is that source's, else the folder that the caller last read it from. */
function findCheckout({ name, kind, location, options, syncable }: Source): string | undefined {
  const { root, remotes } = findCurrentCheckout();
  if (remotes.some((remote) => `${name}/`.startsWith(`${remote}/`))) return root;
  if (!syncable || kind !== "folder" || !existsSync(location)) return undefined;
  return options.root ?? findCheckoutRoot(location) ?? location;
}

export async function curateWith(backend: Backend, client: string, agent: HeadlessAgent, options: CurateOptions) {
  const { source, model, size = BATCH_SIZE.usual } = options;
  const { sources } = await backend.call(listSources, { client });
  const checkouts = new Map(sources.map((one) => [one.name, findCheckout(one)]));
  const scratch = mkdtempSync(join(tmpdir(), "aim-curate-"));
  onExit(() => rmSync(scratch, { recursive: true, force: true }));
  const numbers = new Map<string, number>();

  const round: Round = {
    ...{ size, leastSize: size, concurrency: 1 },
    take: async (after) => (await backend.call(takeBatch, { client, source, size, after, for_model: true })).batch,
    ask(batch, prompt) {
      const checkout = checkouts.get(batch.source);
      if (numbers.has(batch.id)) note(`  asking ${agent} to mend its answer`);
      else {
        numbers.set(batch.id, numbers.size + 1);
        const work = batch.step === "sort" ? "sorts" : `judges ${plural(batch.facts, "fact")} in`;
        const place = checkout ? "" : ", without its checkout";
        note(
          `Batch ${numbers.size}: ${agent} ${work} ${plural(batch.documents, "document")} of ${batch.source}${place}`,
        );
      }
      return askAgent({ agent, model, checkout, scratch }, `${batch.instructions}\n\n${prompt}`);
    },
    apply: ({ id }, { kinds, facts }) => backend.call(applyAnswer, { client, batch: id, agent, kinds, facts }),
    onBatch(report) {
      note(`  ${renderBatchReport(report)}`);
      note(indent(listRefusals(report.refused), "    "));
    },
  };

  const summary = summarizeRound(await runRound(round));
  const status = await backend.call(showCuration, { client });
  show({ ...summary, ...status }, options, () => renderRound(client, summary, status));
  if (summary.failed > 0 || summary.unanswered > 0)
    throw new AimError("unreadable", "Some of the work got no usable answer. The rest is stored; run again to resume.");
}
