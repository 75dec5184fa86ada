import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorMessage } from "../common/errors.js";
import type { Snapshot, SourceOptions } from "../sources/model.js";
import { withSource } from "./ingest-source.js";
import { note } from "./output.js";

const SHORTEST_PAUSE_MS = 1000;
/** The pause between polls, as a multiple of a poll's duration, so that watching takes 5% of a core at most. */
const PAUSES_PER_LOOK = 20;

/** The documents' bytes, and the names of the other files, from which scopes are drawn. */
async function digestSnapshot({ commit, documents, images, listFiles }: Snapshot): Promise<string> {
  const others = [commit, images.map(({ path, size }) => [path, size]), (await listFiles?.())?.paths];
  const digest = createHash("sha256").update(JSON.stringify(others));
  for (const { path, read } of documents) digest.update(`\0${path}\0`).update(await read().catch(() => ""));
  return digest.digest("hex");
}

/**
 * Calls `onChange` once a folder has changed and then stayed the same, until `signal` aborts. It polls, because a
 * recursive watch on Linux takes a descriptor for each folder, dependencies included, and misses mounted ones.
 */
export async function watchSource(
  location: string,
  options: SourceOptions,
  onChange: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  // Nothing counts as ingested at first, since the folder may have changed while it was being read.
  let ingested: string | undefined;
  let seen: string | undefined;
  let complaint = "";
  for (let pause = 0; await sleep(pause, true, { signal }).catch(() => false); ) {
    const startedAt = performance.now();
    try {
      const digest = await withSource(location, options, digestSnapshot);
      pause = digest === ingested ? (performance.now() - startedAt) * PAUSES_PER_LOOK : 0;
      if (digest === seen && digest !== ingested) {
        await onChange();
        ingested = digest;
      }
      seen = digest;
      complaint = "";
    } catch (error) {
      if (complaint !== getErrorMessage(error)) note(`aim: ${getErrorMessage(error)} The facts stay as they were.`);
      complaint = getErrorMessage(error);
      pause = (performance.now() - startedAt) * PAUSES_PER_LOOK;
    }
    pause = Math.max(pause, SHORTEST_PAUSE_MS);
  }
}
