import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hasStoreAccess } from "../access/principal.js";
import { AimError } from "../common/errors.js";
import { insertAudit } from "../store/audit.js";
import { countContents, holdOffWriters, readAllPages, replaceContents } from "../store/backup/contents.js";
import { damaged, readHeader, readPages, writeBackupFile } from "../store/backup/file.js";
import type { Store } from "../store/store.js";
import { type Db, now } from "../store/tables.js";
import type { Context } from "./context.js";

interface RestoreRequest {
  file: string;
  replace?: boolean;
  /** Where to back up what is replaced. */
  saveTo?: string;
}

/** A backup holds every client, so not even a server administrator may make one. */
function requireStore({ aim, principal }: Context): Store {
  if (hasStoreAccess(principal)) return aim.store;
  throw new AimError("forbidden", "Backups are made and restored on the store itself, not through a server.");
}

/** Writes the whole store as it was at one moment. Readers and writers carry on meanwhile. */
export async function backUp(context: Context, file: string, signal?: AbortSignal) {
  const store = requireStore(context);
  return store.snapshot((tx) => save(tx, store, file, signal));
}

async function save(tx: Db, store: Store, file: string, signal?: AbortSignal) {
  const { counts, isEmpty } = await countContents(tx);
  const path = existsSync(file) ? realpathSync(file) : resolve(file);
  const earlier = existsSync(path) ? statSync(path) : undefined;
  if (earlier && !(earlier.isFile() && earlier.size === 0)) {
    // The store's own files are not opened: closing one would drop this process's locks on it.
    if (!earlier.isFile() || isStoreFile(store, path) || !(await readHeader(path))) {
      throw new AimError("conflict", `${path} exists and is no AIM backup, so it is left alone. Name another file.`);
    }
    if (isEmpty) {
      throw new AimError("conflict", `The store ${store.label} is empty, so ${path} is kept. Check AIM_DATABASE_URL.`);
    }
  }
  await writeBackupFile(path, store.migrations.length, readAllPages(tx, store), signal);
  return { file: path, store: store.label, ...counts };
}

function isStoreFile({ label }: Store, path: string): boolean {
  return existsSync(label) && path.replace(/-(?:wal|shm)$/, "") === realpathSync(label);
}

/** One transaction, in which what is replaced is also backed up, so that no write falls between the two. */
export async function restore(context: Context, { file, replace, saveTo }: RestoreRequest, signal?: AbortSignal) {
  const store = requireStore(context);
  const path = resolve(file);
  const { format, made_at } = await checkBackup(store, path, signal);
  const stamp = now().replace(/[-:.]/g, "");
  const safetyCopy = resolve(saveTo ?? join(dirname(path), `before-restore-${stamp}.aim.gz`));
  if (existsSync(safetyCopy)) throw new AimError("conflict", `${safetyCopy} exists. Give --save-to a new file.`);

  return store.write(async (tx) => {
    await holdOffWriters(tx, store);
    const { isEmpty } = await countContents(tx);
    if (!isEmpty && !replace) {
      throw new AimError("conflict", `The store ${store.label} is not empty. --replace backs it up, then replaces it.`);
    }
    const saved = isEmpty ? undefined : await save(tx, store, safetyCopy, signal);

    await replaceContents(tx, store, format, untilStopped(path, signal)).catch((error) => {
      throw error instanceof AimError && !error.cause ? error : toRefusal(error, path);
    });
    await insertAudit(tx, context.principal.name, "store.restore", undefined, { made_at });
    return { store: store.label, made_at, ...(await countContents(tx)).counts, saved_to: saved?.file };
  });
}

/** Rows that the database refuses are the backup's fault; an outage is not. */
const toRefusal = (error: unknown, path: string) =>
  error instanceof AimError && error.code === "unavailable" ? error : damaged(path, error);

/** Reads it to its end first, so that a bad file never holds up the store's writers. */
async function checkBackup(store: Store, path: string, signal?: AbortSignal) {
  const header = await readHeader(path);
  if (!header) {
    throw new AimError("unreadable", `${path} is no AIM backup, or is damaged. Give a file that \`aim backup\` wrote.`);
  }
  if (header.format > store.migrations.length) {
    throw new AimError("unreadable", `The backup ${path} was made by a newer release. Upgrade AIM to restore it.`);
  }
  for await (const _ of untilStopped(path, signal));
  return header;
}

async function* untilStopped(path: string, signal?: AbortSignal) {
  for await (const page of readPages(path)) {
    if (signal?.aborted) throw new AimError("conflict", "The restore was interrupted. Nothing was changed.");
    yield page;
  }
}
