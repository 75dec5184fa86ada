import type { FactRecord } from "../facts/record.js";
import { markTextChanged } from "../store/clients.js";
import { deleteConflicts, deleteRereadings, findStaleFacts, takeFormerCitations } from "../store/erasure.js";
import { deleteFacts, findFacts, saveFacts } from "../store/facts.js";
import { deleteReplies } from "../store/model-cache.js";
import type { Change } from "./change.js";

/** A whole source, or one of its documents. */
export interface Erased {
  source: string;
  path?: string;
}

type Citation = FactRecord["provenance"][number];

/** The sources whose document of this path is no longer stored, but still quoted by stale facts. */
export async function findQuotingSources({ tx, client }: Change, path: string): Promise<string[]> {
  const citations = (await findStaleFacts(tx, client.id)).flatMap(({ provenance }) => provenance);
  return [...new Set(citations.filter(({ document }) => document === path).map(({ source }) => source))];
}

/**
 * Erases what is left of documents that were just removed, earlier versions included: their quotes, and the facts that
 * nothing else stated. Gives how many facts went.
 */
export async function eraseQuotes({ tx, client }: Change, { source, path }: Erased): Promise<number> {
  const isErased = (citation: Citation) =>
    citation.source === source && (path ?? citation.document) === citation.document;
  const quoting = (await findStaleFacts(tx, client.id)).filter(({ provenance }) => provenance.some(isErased));
  const orphans = quoting.filter(({ provenance }) => provenance.every(isErased)).map(({ hex }) => hex);
  const shared = quoting
    .filter(({ provenance }) => !provenance.every(isErased))
    .map((record) => ({ ...record, provenance: record.provenance.filter((citation) => !isErased(citation)) }));
  const formerlyStated = await takeFormerCitations(tx, client.id, source, path);
  const inForce = [...(await findFacts(tx, client.id, formerlyStated)).values()].filter(
    ({ provenance }) => !provenance.some(isErased),
  );

  const survivors = [...shared, ...inForce].map(forgetEarlierReadings);
  await saveFacts(tx, client, survivors);
  await deleteFacts(tx, client.id, orphans);
  await deleteConflicts(tx, client.id, orphans);
  await deleteRereadings(
    tx,
    client.id,
    survivors.map(({ hex }) => hex),
  );
  // A model's replies hold quotes too, and don't say which document they are about.
  await deleteReplies(tx, client.id);
  await markTextChanged(tx, client.id);
  return orphans.length;
}

/** What a reviewer last saw of a fact, and what an approval still holds on to, may be the erased document's words. */
function forgetEarlierReadings({ heldBack, reviewed, ...record }: FactRecord): FactRecord {
  if (!heldBack) return record;
  return {
    ...record,
    extracted: { ...record.extracted, ...heldBack },
    review: "candidate",
    version: record.version + 1,
  };
}
