import { z } from "zod";
import { groupBy } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { forEachPaced } from "../../common/pace.js";
import { collapseSpaces } from "../../common/text.js";
import { FilePath } from "../../facts/questions.js";
import type { Client } from "../../store/clients.js";
import { type DocumentHead, listDocuments, readDocumentText } from "../../store/documents.js";
import type { Db } from "../../store/tables.js";
import { requireDocument } from "../documents.js";

export interface Import {
  document?: string;
  source?: string;
  facts: unknown[];
}

/** One fact of the file, with as much as is needed to find its document. */
export interface Entry {
  position: number;
  claim: unknown;
  quote: string;
  document?: string;
}

export interface Placement {
  documents: { stored: DocumentHead & { text: string }; entries: Entry[] }[];
  unplaced: { entry: Entry; reason: string }[];
}

const Whereabouts = z
  .object({ quote: z.string().catch(""), document: FilePath.optional().catch(undefined) })
  .catch({ quote: "", document: undefined });

/** Gives each quote to the first document that holds it, those still in force first. */
async function placeByQuote(db: Db, heads: DocumentHead[], entries: Entry[], placement: Placement): Promise<void> {
  const waiting = new Set(entries.filter(({ quote }) => quote !== ""));
  const placed = new Set<Entry>();
  for (const head of heads.toSorted((a, b) => Number(Boolean(a.retired)) - Number(Boolean(b.retired)))) {
    if (waiting.size === 0) break;
    const text = (await readDocumentText(db, head.id)) ?? "";
    const flat = collapseSpaces(text);
    const held: Entry[] = [];
    await forEachPaced(waiting, (entry) => {
      if (!flat.includes(entry.quote)) return;
      held.push(entry);
      placed.add(entry);
      waiting.delete(entry);
    });
    if (held.length > 0) placement.documents.push({ stored: { ...head, text }, entries: held });
  }
  for (const entry of entries.filter((other) => !placed.has(other))) {
    placement.unplaced.push({ entry, reason: entry.quote ? "its quote is in no stored document" : "it has no quote" });
  }
}

/** Sorts a file's facts by the stored document that each quotes. */
export async function placeClaims(db: Db, client: Client, { document, source, facts }: Import): Promise<Placement> {
  const entries = facts.map((claim, index): Entry => {
    const said = Whereabouts.parse(claim);
    return { position: index + 1, claim, quote: collapseSpaces(said.quote), document: said.document ?? document };
  });

  const placement: Placement = { documents: [], unplaced: [] };
  for (const [path, own] of groupBy(entries, (entry) => entry.document)) {
    if (path === undefined) {
      await placeByQuote(db, await listDocuments(db, client.id, { source }), own, placement);
      continue;
    }
    try {
      placement.documents.push({ stored: await requireDocument(db, client, { path, source }), entries: own });
    } catch (error) {
      if (path === document || !(error instanceof AimError) || error.code === "unavailable") throw error;
      placement.unplaced.push(...own.map((entry) => ({ entry, reason: error.message })));
    }
  }
  return placement;
}
