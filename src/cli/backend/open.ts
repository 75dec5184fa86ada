import { readSettings } from "../../common/settings.js";
import { openAim } from "../../services/context.js";
import type { Backend } from "./backend.js";
import { createLocalBackend } from "./local.js";
import { createRemoteBackend } from "./remote.js";

export async function withBackend<T>(work: (backend: Backend) => Promise<T>): Promise<T> {
  const settings = readSettings();
  const backend = settings.serverUrl
    ? createRemoteBackend(settings.serverUrl, settings.apiKey)
    : createLocalBackend(await openAim(settings));
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** For a command that asks one thing. */
export const call: Backend["call"] = (operation, input) => withBackend((backend) => backend.call(operation, input));
