import { hash } from "node:crypto";
import { createServerPrincipal } from "../../access/principal.js";
import { AimError } from "../../common/errors.js";
import type { RepositoryFiles } from "../../common/repository-files.js";
import { VERSION } from "../../common/version.js";
import { READER_VERSION } from "../../documents/read.js";
import { EXTRACTOR_VERSION } from "../../extraction/extract.js";
import type { Snapshot } from "../../sources/model.js";
import { probeRemote } from "../../sources/remote.js";
import { type Client, findClient } from "../../store/clients.js";
import { listDocuments } from "../../store/documents.js";
import { findSource } from "../../store/sources.js";
import type { Store } from "../../store/store.js";
import { renewLease, type Sync, type SyncChange } from "../../store/syncs.js";
import { type Db, now } from "../../store/tables.js";
import type { Aim } from "../context.js";
import { ingest } from "../ingest/ingest.js";
import type { Progress } from "../ingest/read-documents.js";
import type { IngestReport } from "../ingest/report.js";
import type { Claim, SyncResult } from "./queue.js";
import { openCredentials } from "./secrets.js";

const KEPT_WARNINGS = 20;
/** Matches no stamp, so that the next sync reads the source again. */
const INCOMPLETE = "";

const superseded = () => new AimError("outdated", "The source was changed, removed or taken over while it was read.");

/** Brings one source up to date, unless its host says that nothing changed. */
export async function runSync(aim: Aim, claim: Claim, onProgress?: (progress: Progress) => void): Promise<SyncResult> {
  const { sync } = claim;
  const { db } = aim.store;
  const client = await findClient(db, sync.clientId);
  if (!client) throw superseded();

  const { options, repo, extractor, erased } = sync.settings;
  const knownPaths = (await listDocuments(db, client.id, { source: sync.name })).map(({ path }) => path);
  const remote = { kind: sync.kind, url: sync.url, options, credentials: openCredentials(aim, sync) };
  const { version, open } = await probeRemote(aim.settings.sourceHosts, remote, knownPaths);
  if (sync.stamp === (await computeStamp(db, client, sync, version))) return { stamp: sync.stamp };

  const snapshot = await open();
  try {
    const store = fenceStore(aim.store, claim);
    const context = { aim: { ...aim, store }, principal: createServerPrincipal(client.slug), metered: false };
    const request = { client: client.slug, source: sync.name, options, repo, extractor };
    const report = await ingest(context, omitErased(snapshot, erased), request, onProgress);
    const stamp = isWorthRetrying(sync, report) ? INCOMPLETE : await computeStamp(db, client, sync, version);
    return { stamp, change: summarize(report) };
  } finally {
    await snapshot.close();
  }
}

/** Also from the repository's own files, which are read for facts unless they are documents. */
function omitErased({ listFiles, ...snapshot }: Snapshot, erased: string[]): Snapshot {
  const isKept = (path: string) => !erased.includes(path);
  const narrow = (files: RepositoryFiles) => ({
    ...files,
    isChosen: (path: string) => isKept(path) && files.isChosen(path),
  });
  return {
    ...snapshot,
    documents: snapshot.documents.filter(({ path }) => isKept(path)),
    listFiles: listFiles && (() => listFiles().then(narrow)),
  };
}

/** Each write ends by checking the lease, so a sync that lost it, however slow, stores nothing. */
function fenceStore(store: Store, { lease, sync }: Claim): Store {
  return {
    ...store,
    write: (work) =>
      store.write(async (tx) => {
        const result = await work(tx);
        const current = await renewLease(tx, lease);
        if (JSON.stringify(current?.settings) !== JSON.stringify(sync.settings)) throw superseded();
        return result;
      }),
  };
}

/** Also covers what is stored, which a person may have ingested over or removed from since. */
async function computeStamp(db: Db, client: Client, { name, settings }: Sync, version: string): Promise<string> {
  const source = await findSource(db, client.id, name);
  const documents = await listDocuments(db, client.id, { source: name });
  const release = [VERSION, READER_VERSION, EXTRACTOR_VERSION];
  const stored = [source?.readAt, documents.length, client.allowModel];
  return hash("sha256", JSON.stringify([version, settings, release, stored]));
}

/**
 * Whether a retry could succeed: a commit's unreadable file stays so, while a wiki page or a model may answer next
 * time.
 */
function isWorthRetrying({ kind }: Sync, { skipped, model }: IngestReport): boolean {
  return (model?.sections.failed ?? 0) > 0 || (kind === "confluence" && skipped.some(({ failed }) => failed));
}

function summarize({ commit, documents, facts, skipped, warnings }: IngestReport): SyncChange {
  const failures = skipped.filter(({ failed }) => failed).map(({ path, reason }) => `${path}: ${reason}`);
  return { at: now(), commit, documents, facts, warnings: [...failures, ...warnings].slice(0, KEPT_WARNINGS) };
}
