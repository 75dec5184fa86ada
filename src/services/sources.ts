import { authorize } from "../access/authorize.js";
import { holdsStore, LOCAL_PREFIX } from "../access/principal.js";
import { groupBy } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { markTextChanged } from "../store/clients.js";
import { listDocuments } from "../store/documents.js";
import { deleteFacts, pagesOfOutlines } from "../store/facts.js";
import { deleteReplies } from "../store/model-cache.js";
import { deleteSource, findSource, listSources, type Source } from "../store/sources.js";
import { type Change, changeClient } from "./change.js";
import type { Context } from "./context.js";
import { requireDocument } from "./documents.js";

// Loaded when needed, as it brings the readers and the extractor.
const loadRewrite = () => import("./ingest/rewrite-source.js");

export async function listClientSources({ aim, principal }: Context, input: { client: string }) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "read");
  const documents = groupBy(await listDocuments(db, client.id), ({ sourceId }) => sourceId);
  const isCallers = ({ readBy }: Source) =>
    holdsStore(principal) ? readBy.startsWith(LOCAL_PREFIX) : readBy === principal.name;

  const sources = (await listSources(db, client.id)).map((source) => {
    const { name, kind, location, options, repo, commit, extractor, readAt, readBy } = source;
    const counts = { documents: documents.get(source.id)?.length ?? 0 };
    const syncable = kind !== "upload" && isCallers(source);
    return {
      name,
      kind,
      location,
      options,
      repo,
      commit,
      extractor,
      read_at: readAt,
      read_by: readBy,
      syncable,
      ...counts,
    };
  });
  return { sources };
}

async function requireSource({ tx, client }: Change, name: string): Promise<Source> {
  const source = await findSource(tx, client.id, name);
  if (source) return source;
  throw new AimError("not_found", `${client.slug} has no source ${name}. See \`aim source list ${client.slug}\`.`);
}

/** Facts that no other source states become stale; with `purge` they are erased, quotes and history included. */
export function removeSource(context: Context, input: { client: string; source: string; purge?: boolean }) {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client } = change;
    const source = await requireSource(change, input.source);
    const removed = await listDocuments(tx, client.id, { source: source.name });
    const { counts } = await (await loadRewrite()).rewriteSource(change, source, { removed, changed: [] });
    counts.stale += (
      await (await import("./tooling/rewrite-excerpts.js")).rewriteExcerpts(change, source)
    ).counts.stale;
    await deleteSource(tx, source.id);
    const purged = input.purge ? await purgeOrphans(change, source.name) : 0;

    const outcome = { removed: source.name, documents: removed.length, stale: input.purge ? 0 : counts.stale, purged };
    await change.audit("source.remove", outcome);
    return outcome;
  });
}

async function purgeOrphans({ tx, client }: Change, sourceName: string): Promise<number> {
  const hexes = [];
  for await (const page of pagesOfOutlines(tx, client.id)) {
    const orphans = page.filter(
      ({ staleSince, extracted }) => staleSince && extracted.origins.every((name) => name === sourceName),
    );
    hexes.push(...orphans.map(({ hex }) => hex));
  }
  await deleteFacts(tx, client.id, hexes);
  // A model's replies hold quotes too, and don't say which source they are about.
  await deleteReplies(tx, client.id);
  await markTextChanged(tx, client.id);
  return hexes.length;
}

/** For uploads; a document that is still in its folder comes back with the next ingest. */
export function removeDocument(context: Context, input: { client: string; path: string; source?: string }) {
  return changeClient(context, input.client, "edit", async (change) => {
    const document = await requireDocument(change.tx, change.client, input);
    const source = await requireSource(change, document.source);
    const { counts } = await (await loadRewrite()).rewriteSource(change, source, { removed: [document], changed: [] });
    await change.audit("document.remove", { source: source.name, document: document.path, stale: counts.stale });
    return { removed: document.path, documents: 1, stale: counts.stale, purged: 0 };
  });
}

export async function checkMayIngest({ aim, principal }: Context, client: string): Promise<void> {
  await authorize(aim.store.db, principal, client, "edit");
}
