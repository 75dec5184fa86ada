import { authorize } from "../../access/authorize.js";
import { AimError } from "../../common/errors.js";
import type { Batch } from "../../curation/batch.js";
import { writeInstructions } from "../../curation/instructions.js";
import type { Assignment } from "../../curation/round.js";
import type { FactUse } from "../../facts/vocabulary.js";
import type { Client } from "../../store/clients.js";
import { saveBatch } from "../../store/curation.js";
import { findSource, listSources } from "../../store/sources.js";
import type { Db } from "../../store/tables.js";
import type { Context } from "../context.js";
import { type BatchRequest, listBatches } from "./list-batches.js";
import { openSource } from "./open-source.js";

export function refuseWithoutConsent({ slug }: Pick<Client, "slug">): AimError {
  return new AimError(
    "forbidden",
    `The documents of ${slug} may not be sent to a model. If the client agrees, an owner runs \`aim client set ${slug} --allow-model\`.`,
  );
}

export function describeBatch({ id, manifest, material, cursor }: Batch): Assignment {
  const { step, source, documents, facts } = manifest;
  const sections = documents.reduce((count, { sections }) => count + sections.length, 0);
  const counts = { documents: documents.length, sections, facts: facts.length };
  return { id, step, source, ...counts, instructions: writeInstructions(step), material, cursor };
}

/** The next batch, if any is left. With `for_model`, AIM itself is about to send it, which needs the client's consent. */
export async function takeBatch(
  { aim, principal }: Context,
  input: BatchRequest & { client: string; for_model?: boolean },
): Promise<{ batch?: Assignment }> {
  const { store } = aim;
  const { client } = await authorize(store.db, principal, input.client, "edit");
  if (input.for_model && !client.allowModel) throw refuseWithoutConsent(client);

  const { value: batch } = await store.snapshot((tx) => listBatches(tx, client.id, input).next());
  if (!batch) return {};
  await store.write(async (tx) => {
    const source = await findSource(tx, client.id, batch.manifest.source);
    if (source) await saveBatch(tx, source.id, batch.id, batch.manifest);
  });
  return { batch: describeBatch(batch) };
}

/** How much a whole round would send, if the agent sorted the documents as the rules did. */
export async function measureRound(db: Db, clientId: string, request: BatchRequest) {
  const total = { batches: 0, sections: 0, characters: 0 };
  for await (const batch of listBatches(db, clientId, request)) {
    const { sections, instructions, material } = describeBatch(batch);
    total.batches++;
    total.sections += sections;
    total.characters += instructions.length + material.length;
  }
  return total;
}

async function countWork(db: Db, clientId: string) {
  let unsorted = 0;
  const pending = new Set<string>();
  const uses = new Map<string, FactUse>();
  for (const source of await listSources(db, clientId)) {
    const open = await openSource(db, clientId, source);
    unsorted += open.unsorted.length;
    for (const head of open.readable) {
      for (const [hex, record] of (await open.readFacts(head)).records) {
        if (open.isPending(record)) pending.add(hex);
        else if (record.curated) uses.set(hex, record.curated.use);
      }
    }
  }
  const curated = { rule: 0, note: 0, change: 0, other: 0 };
  for (const use of uses.values()) curated[use]++;
  return { unsorted_documents: unsorted, pending_facts: pending.size, curated };
}

export async function showCuration(
  { aim, principal }: Context,
  input: BatchRequest & { client: string; estimate?: boolean },
) {
  const { client } = await authorize(aim.store.db, principal, input.client, "read");
  return aim.store.snapshot(async (tx) => ({
    ...(await countWork(tx, client.id)),
    allow_model: client.allowModel,
    estimate: input.estimate ? await measureRound(tx, client.id, input) : undefined,
  }));
}
