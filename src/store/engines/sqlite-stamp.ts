import { closeSync, openSync, readSync, statSync } from "node:fs";

/** The header of the write-ahead log's index, which changes at the very moment that a commit becomes visible. */
const INDEX_HEADER_BYTES = 48;

function readFileState(path: string, withChangeTime = true): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats?.size ? `${stats.ino} ${stats.size} ${stats.mtimeNs} ${withChangeTime ? stats.ctimeNs : ""}` : "";
}

function readIndexHeader(path: string): string {
  if (!readFileState(path)) return "";
  const header = Buffer.alloc(INDEX_HEADER_BYTES);
  const descriptor = openSync(path, "r");
  try {
    readSync(descriptor, header);
    return header.toString("hex");
  } finally {
    closeSync(descriptor);
  }
}

/**
 * A text that changes with every write to a SQLite store, read without loading SQLite; empty if there is no store.
 * Call it before this process opens the store: closing one of its files would drop the process's locks.
 */
export function readSqliteStamp(realPath: string): string {
  // Run as root, SQLite sets the log's owner at every opening, and with it the change time.
  const log = readFileState(`${realPath}-wal`, false);
  return readFileState(realPath) + (log && ` ${log} ${readIndexHeader(`${realPath}-shm`)}`);
}
