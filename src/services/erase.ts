import type { FactRecord } from "../facts/record.js";
import { findNames } from "../outline/names.js";
import { markTextChanged } from "../store/clients.js";
import { listDocuments, readDocumentText } from "../store/documents.js";
import { listInventories, saveInventory } from "../store/drift.js";
import { deleteConflicts, deleteRereadings, findStaleFacts, takeFormerCitations } from "../store/erasure.js";
import { deleteFacts, findFacts, saveFacts } from "../store/facts.js";
import { deleteReplies } from "../store/model-cache.js";
import { listOutlines, saveOutline } from "../store/outlines.js";
import { findSource } from "../store/sources.js";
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
export async function eraseQuotes(change: Change, { source, path }: Erased): Promise<number> {
  const { tx, client } = change;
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
  const survivorHexes = survivors.map(({ hex }) => hex);
  await deleteRereadings(tx, client.id, survivorHexes);
  await eraseNames(change, source);
  await (await import("./drift/refresh.js")).refreshDrift(change, survivorHexes);
  // A model's replies hold quotes too, and don't say which document they are about.
  await deleteReplies(tx, client.id);
  await markTextChanged(tx, client.id);
  return orphans.length;
}

/** An outline lists the identifiers that documents mention. Those that no code or remaining document has go. */
async function eraseNames({ tx, client }: Change, sourceName: string): Promise<void> {
  const source = await findSource(tx, client.id, sourceName);
  const outline = source && (await listOutlines(tx, client.id)).get(source.id);
  if (!source || !outline) return;

  const mentioned = new Set<string>();
  for (const { id } of await listDocuments(tx, client.id, { source: sourceName })) {
    for (const name of findNames((await readDocumentText(tx, id)) ?? "")) mentioned.add(name);
  }
  const names = outline.names.filter(([name, users]) => users.length > 0 || mentioned.has(name));
  await saveOutline(tx, source.id, { ...outline, names });
  for (const { inventory } of await listInventories(tx, client.id, source.id)) {
    const unused = inventory.unused.filter(({ name }) => mentioned.has(name));
    await saveInventory(tx, source.id, { ...inventory, unused });
  }
}

/** Clears a fact's reviewed and held-back states, which may hold the erased document's words. */
function forgetEarlierReadings({ heldBack, reviewed, ...record }: FactRecord): FactRecord {
  if (!heldBack) return record;
  return {
    ...record,
    extracted: { ...record.extracted, ...heldBack },
    review: "candidate",
    version: record.version + 1,
  };
}
