import { type Answer, api } from "../api/operations.js";
import { useClient } from "./client.js";
import { useObservable } from "./observable.js";
import { refreshes } from "./overview.js";
import { useLoad } from "./use-load.js";

export type Reach = Answer<"reach">;

/** Reloaded with the navigation's counts, once after a run of changes. Failures are ignored. */
export function useReach(): Reach | undefined {
  const { client } = useClient();
  return useLoad(() => api.reach({ client }), [client, useObservable(refreshes)]).data;
}

/** Undefined where the client has no repository to count files in. */
export const countFilesReached = (reach: Reach | undefined, id: string) =>
  reach?.files ? (reach.facts[id] ?? 0) : undefined;
