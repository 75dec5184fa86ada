import { authorize } from "../access/authorize.js";
import { hasStoreAccess, LOCAL_PREFIX } from "../access/principal.js";
import { groupBy, unique } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { type DocumentHead, listDocuments } from "../store/documents.js";
import { deleteKindChoices } from "../store/erasure.js";
import { deleteSource, findSource, listSources, type Source } from "../store/sources.js";
import { deleteSync, findSyncByName, listSyncs, updateSync } from "../store/syncs.js";
import { type Change, changeClient } from "./change.js";
import type { Context } from "./context.js";
import { type DocumentName, requireDocument } from "./documents.js";
import { eraseQuotes, findQuotingSources } from "./erase.js";

// Loaded when needed, as it brings the readers and the extractor.
const loadRewrite = () => import("./ingest/rewrite-source.js");

export async function listClientSources({ aim, principal }: Context, input: { client: string }) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "read");
  const documents = groupBy(await listDocuments(db, client.id), ({ sourceId }) => sourceId);
  const synced = new Set((await listSyncs(db, client.id)).map(({ name }) => name));
  const isCallers = ({ readBy }: Source) =>
    hasStoreAccess(principal) ? readBy.startsWith(LOCAL_PREFIX) : readBy === principal.name;

  const sources = (await listSources(db, client.id)).map((source) => {
    const { name, kind, location, options, repo, commit, extractor, readAt, readBy } = source;
    const counts = { documents: documents.get(source.id)?.length ?? 0 };
    const syncable = kind !== "upload" && isCallers(source) && !synced.has(name);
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
      read_by_server: synced.has(name),
      ...counts,
    };
  });
  return { sources };
}

/** Gives how many facts went stale. */
async function dropDocuments(change: Change, source: Source, removed: DocumentHead[]): Promise<number> {
  return (await (await loadRewrite()).rewriteSource(change, source, { removed, changed: [] })).counts.stale;
}

async function dropSource(change: Change, source: Source, removed: DocumentHead[]): Promise<number> {
  const stale = await dropDocuments(change, source, removed);
  const { counts } = await (await import("./tooling/rewrite-excerpts.js")).rewriteExcerpts(change, source);
  await deleteSource(change.tx, source.id);
  await (await import("./drift/refresh.js")).refreshDrift(change);
  return stale + counts.stale;
}

/** Facts that no other source states become stale; with `purge` they are erased, quotes and history included. */
export async function removeSource(context: Context, input: { client: string; source: string; purge?: boolean }) {
  const outcome = await changeClient(context, input.client, "edit", async (change) => {
    const { tx, client } = change;
    const name = input.source;
    const [source, sync] = [await findSource(tx, client.id, name), await findSyncByName(tx, client.id, name)];
    if (!source && !sync) {
      throw new AimError("not_found", `${client.slug} has no source ${name}. See \`aim source list ${client.slug}\`.`);
    }
    if (sync) await deleteSync(tx, sync.id);
    const removed = await listDocuments(tx, client.id, { source: name });
    const stale = source ? await dropSource(change, source, removed) : 0;
    const purged = input.purge ? await eraseQuotes(change, { source: name }) : 0;

    const outcome = { removed: name, documents: removed.length, stale: input.purge ? 0 : stale, purged };
    await change.audit("source.remove", outcome);
    return outcome;
  });
  if (input.purge) await context.aim.store.scrub();
  return outcome;
}

/** A document that is still in its source comes back with the next read, unless it is erased from one that the server reads. */
export async function removeDocument(context: Context, input: DocumentName & { client: string; purge?: boolean }) {
  if (input.purge) return eraseDocument(context, input);
  return changeClient(context, input.client, "edit", async (change) => {
    const document = await requireDocument(change.tx, change.client, input);
    const stale = await dropDocument(change, document);
    await change.audit("document.remove", { source: document.source, document: document.path, stale });
    return { removed: document.path, documents: 1, stale, purged: 0 };
  });
}

async function dropDocument(change: Change, document: DocumentHead) {
  const source = (await findSource(change.tx, change.client.id, document.source)) as Source;
  await deleteKindChoices(change.tx, source.id, document.path);
  return dropDocuments(change, source, [document]);
}

/** A document that was removed earlier is still quoted by its stale facts, and can be erased too. */
async function findErasable(change: Change, name: DocumentName) {
  try {
    const document = await requireDocument(change.tx, change.client, name);
    return { source: document.source, path: document.path, document };
  } catch (error) {
    if (!(error instanceof AimError && error.code === "not_found")) throw error;
    const quoting = await findQuotingSources(change, name.path);
    const [source, ...others] = quoting.filter((each) => each === (name.source ?? each));
    if (source === undefined) throw error;
    if (others.length === 0) return { source, path: name.path };
    throw new AimError("conflict", `Several sources held ${name.path}. Name one of: ${quoting.join(", ")}.`);
  }
}

async function eraseDocument(context: Context, input: DocumentName & { client: string }) {
  const outcome = await changeClient(context, input.client, "edit", async (change) => {
    const { source, path, document } = await findErasable(change, input);
    if (document) await dropDocument(change, document);
    const purged = await eraseQuotes(change, { source, path });

    const sync = await findSyncByName(change.tx, change.client.id, source);
    if (sync) {
      const erased = unique([...sync.settings.erased, path]);
      await updateSync(change.tx, sync.id, { settings: { ...sync.settings, erased } });
    }
    await change.audit("document.erase", { source, document: path, purged });
    return { removed: path, documents: document ? 1 : 0, stale: 0, purged };
  });
  await context.aim.store.scrub();
  return outcome;
}

export async function checkMayIngest({ aim, principal }: Context, client: string): Promise<void> {
  await authorize(aim.store.db, principal, client, "edit");
}
