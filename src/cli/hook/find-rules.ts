import { resolve } from "node:path";
import { KeptRules } from "../../agents/hook/kept-rules.js";
import type { Settings } from "../../common/settings.js";
import { chooseFromCopy, type RuleCopy } from "../../services/rule-copy.js";
import { readStoreStamp } from "../../services/store-stamp.js";
import { askServer } from "./last-answers.js";
import type { Found, Wanted } from "./source.js";

const copyFromStore = async (settings: Settings, wanted: Wanted) =>
  (await import("./from-store.js")).copyFromStore(settings, wanted);

/** A SQLite store is opened only when it has changed: that takes longer than all the rest of the hook. */
async function readCopy(settings: Settings, wanted: Wanted): Promise<RuleCopy> {
  const stamp = readStoreStamp(settings.databaseUrl);
  if (stamp === undefined) return copyFromStore(settings, wanted);

  const { client = "", remotes } = wanted;
  const file = new KeptRules<RuleCopy & { stamp: string }>(resolve(settings.databaseUrl), client, ...remotes);
  const kept = file.read();
  if (kept?.stamp === stamp) return kept;
  const copy = await copyFromStore(settings, wanted);
  file.save({ ...copy, stamp });
  return copy;
}

/** The rules of these files, as `listRules` chooses and orders them. `signal` ends the wait for a server. */
export async function findRules(settings: Settings, wanted: Wanted, signal: AbortSignal): Promise<Found> {
  const { serverUrl, apiKey } = settings;
  if (!serverUrl) return chooseFromCopy(await readCopy(settings, wanted), wanted.paths);
  if (!apiKey) throw new Error("AIM_API_KEY is not set");
  return askServer(serverUrl, apiKey, wanted, signal);
}
