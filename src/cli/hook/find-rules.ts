import { resolve } from "node:path";
import { KeptRules } from "../../agents/hook/kept-rules.js";
import type { Settings } from "../../common/settings.js";
import { storeStamp } from "../../services/store-stamp.js";
import { askServer } from "./last-answers.js";
import { askSource, type Found, type Wanted } from "./source.js";

const askStore = async (settings: Settings, wanted: Wanted) =>
  askSource(await (await import("./from-store.js")).storeSource(settings), wanted);

/** The rules of these files, as `listRules` chooses and orders them. `signal` ends the wait for a server. */
export async function findRules(settings: Settings, wanted: Wanted, signal: AbortSignal): Promise<Found> {
  const { serverUrl, apiKey, databaseUrl } = settings;
  if (serverUrl && !apiKey) throw new Error("AIM_API_KEY is not set");
  if (serverUrl && apiKey) return askServer(serverUrl, apiKey, wanted, signal);
  const stamp = storeStamp(databaseUrl);
  if (stamp === undefined) return askStore(settings, wanted);

  // An agent comes back to the same files, and opening the store takes most of the hook's time.
  const { client = "", remotes, paths } = wanted;
  const file = new KeptRules<Found & { stamp: string }>(resolve(databaseUrl), client, ...remotes, "", ...paths);
  const kept = file.read();
  if (kept?.stamp === stamp) return kept;
  const found = await askStore(settings, { ...wanted, except: [] });
  file.save({ ...found, stamp });
  return found;
}
