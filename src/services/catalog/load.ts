import { setImmediate as nextTurn } from "node:timers/promises";
import { clientNotFound } from "../../access/authorize.js";
import { composeFact } from "../../facts/compose.js";
import type { ServableRecord } from "../../facts/record.js";
import { findClient } from "../../store/clients.js";
import { listOpenConflicts } from "../../store/conflicts.js";
import { listChangedSince, readServablePages } from "../../store/facts.js";
import type { Db } from "../../store/tables.js";
import { Catalog, type Entry } from "./catalog.js";

const REPEATED = ["scope", "scope_reason", "tags", "headings", "sources", "origins"] as const;

/** Reads a revision and its facts from one snapshot. After a mere review, only the reviewed facts are read again. */
export async function loadCatalog(snapshot: Db, clientId: string, earlier?: Catalog): Promise<Catalog> {
  const client = await findClient(snapshot, clientId);
  if (!client) throw clientNotFound();

  const isAncestor = earlier?.client.textRevision === client.textRevision && earlier.client.changes < client.changes;
  const sameTexts = isAncestor ? earlier : undefined;
  const entries = sameTexts ? await updateEntries(snapshot, sameTexts) : await readEntries(snapshot, clientId);
  await flagConflicts(snapshot, clientId, entries);
  return new Catalog(client, entries, sameTexts);
}

export async function readEntries(tx: Db, clientId: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  const copies = new Map<string, unknown>();
  for await (const page of readServablePages(tx, clientId)) {
    for (const outline of page) {
      internFields(outline.extracted, copies);
      entries.set(outline.hex, toEntry(outline));
    }
    await nextTurn();
  }
  return entries;
}

/** Interns the values that neighbouring facts often share, which nearly halves a catalog's memory. */
function internFields(extracted: Record<(typeof REPEATED)[number], unknown>, copies: Map<string, unknown>): void {
  for (const field of REPEATED) {
    const key = JSON.stringify(extracted[field]);
    if (copies.has(key)) extracted[field] = copies.get(key);
    else copies.set(key, extracted[field]);
  }
}

async function updateEntries(tx: Db, { client, entries: earlier }: Catalog): Promise<Map<string, Entry>> {
  const entries = new Map(earlier);
  for (const [hex, entry] of earlier) {
    if (entry.fact.conflicts) entries.set(hex, withConflicts(entry, undefined));
  }
  for (const outline of await listChangedSince(tx, client.id, client.changes))
    entries.set(outline.hex, toEntry(outline));
  return entries;
}

async function flagConflicts(tx: Db, clientId: string, entries: Map<string, Entry>): Promise<void> {
  const flag = (hex: string, otherId: string) => {
    const entry = entries.get(hex);
    if (entry) entries.set(hex, withConflicts(entry, [...(entry.fact.conflicts ?? []), otherId]));
  };
  for (const { a, b, aId, bId } of await listOpenConflicts(tx, clientId)) {
    flag(a, bId);
    flag(b, aId);
  }
}

function toEntry(outline: ServableRecord): Entry {
  return {
    fact: composeFact(outline),
    origins: outline.extracted.origins,
    line: outline.extracted.line,
    isCurated: outline.curated !== undefined,
  };
}

function withConflicts(entry: Entry, conflicts: string[] | undefined): Entry {
  return { ...entry, fact: { ...entry.fact, conflicts } };
}
