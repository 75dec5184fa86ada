import { compareText, fold } from "../../common/text.js";
import { composeWholeFact } from "../../facts/compose.js";
import { parseHex } from "../../facts/id.js";
import type { FactRecord } from "../../facts/record.js";
import type { FactStatus, FactType, FactUse } from "../../facts/vocabulary.js";
import { findFacts } from "../../store/facts.js";
import { openCatalog } from "../answers.js";
import type { Catalog, Entry } from "../catalog/catalog.js";
import type { Context } from "../context.js";
import { measureReach } from "../triage/reach.js";

export interface FactFilters {
  status?: FactStatus[];
  type?: FactType[];
  use?: FactUse[];
  tag?: string;
  source?: string;
  document?: string;
  min_confidence?: number;
  max_confidence?: number;
  conflicts?: boolean;
  curated?: boolean;
  query?: string;
}

type Order = "document" | "confidence" | "reach";

const inReadingOrder = (a: Entry, b: Entry) =>
  compareText(a.origins[0] ?? "", b.origins[0] ?? "") ||
  compareText(a.fact.sources[0] ?? "", b.fact.sources[0] ?? "") ||
  a.line - b.line ||
  compareText(a.fact.id, b.fact.id);

function passes(
  { fact, origins, isCurated }: Entry,
  { status, type, use, tag, source, document, conflicts, curated, ...bounds }: FactFilters,
): boolean {
  return (
    (!status?.length || status.includes(fact.status)) &&
    (!type?.length || type.includes(fact.type)) &&
    (!use?.length || use.includes(fact.use)) &&
    (tag === undefined || fact.tags.some((each) => fold(each) === fold(tag))) &&
    (source === undefined || origins.includes(source)) &&
    (document === undefined || fact.sources.includes(document)) &&
    (conflicts === undefined || conflicts === (fact.conflicts !== undefined)) &&
    (curated === undefined || curated === (isCurated && !fact.same_as)) &&
    fact.confidence >= (bounds.min_confidence ?? 0) &&
    fact.confidence <= (bounds.max_confidence ?? 1)
  );
}

/**
 * Proposals first, since someone is waiting. Then unreviewed facts that reach files, then those whose use or scope a
 * person set, and last those that reach no file, by relevance.
 */
function compareByReach(reach: Map<string, number>) {
  const rank = ({ fact }: Entry) => (fact.status === "proposed" ? 0 : !reach.has(fact.id) ? 3 : fact.pinned ? 2 : 1);
  const weigh = ({ fact }: Entry) => reach.get(fact.id) ?? fact.relevance;
  return (a: Entry, b: Entry) => rank(a) - rank(b) || weigh(b) - weigh(a);
}

/** Best match first when there is a query. Ties are in reading order. */
async function selectEntries(context: Context, catalog: Catalog, filters: FactFilters, order: Order): Promise<Entry[]> {
  if (filters.query) {
    const { rankFacts } = await import("../../retrieval/search/index.js");
    const named = parseHex(filters.query);
    const ids = named && catalog.entries.has(named) ? [named] : rankFacts(await catalog.searchIndex(), filters.query);
    return ids.flatMap((id) => catalog.entries.get(parseHex(id) ?? "") ?? []).filter((entry) => passes(entry, filters));
  }
  const entries = [...catalog.entries.values()].filter((entry) => passes(entry, filters)).sort(inReadingOrder);
  if (order === "reach") return entries.sort(compareByReach((await measureReach(context, catalog)).byFact));
  return order === "confidence" ? entries.sort((a, b) => b.fact.confidence - a.fact.confidence) : entries;
}

/** A fact that several sources state may have the path from one and not from the other. Only its quotes tell. */
async function keepFromDocument(
  { aim }: Context,
  { client }: Catalog,
  entries: Entry[],
  { source, document }: FactFilters,
) {
  if (source === undefined || document === undefined) return entries;
  const hexes = entries.flatMap(({ fact, origins }) => (origins.length > 1 && parseHex(fact.id)) || []);
  const records = await findFacts(aim.store.db, client.id, hexes);
  const isQuoted = ({ provenance }: FactRecord) =>
    provenance.some((place) => place.source === source && place.document === document);
  const elsewhere = new Set([...records.values()].filter((record) => !isQuoted(record)).map(({ id }) => id));
  return entries.filter(({ fact }) => !elsewhere.has(fact.id));
}

export async function listFacts(
  context: Context,
  input: FactFilters & { client: string; order: Order; page: number; limit: number },
) {
  const catalog = await openCatalog(context, input.client);
  const selected = await keepFromDocument(
    context,
    catalog,
    await selectEntries(context, catalog, input, input.order),
    input,
  );
  const end = input.page * input.limit;
  const page = selected.slice(end - input.limit, end).map(({ fact }) => ({ fact, hex: parseHex(fact.id) ?? "" }));

  const records = await findFacts(
    context.aim.store.db,
    catalog.client.id,
    page.map(({ hex }) => hex),
  );
  const facts = page.flatMap(({ fact, hex }) => {
    const record = records.get(hex);
    return record ? [composeWholeFact(record, fact.conflicts)] : [];
  });
  return { facts, total: selected.length, next_page: end < selected.length ? input.page + 1 : undefined };
}
