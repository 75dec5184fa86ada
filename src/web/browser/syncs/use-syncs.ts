import { useEffect, useRef } from "preact/hooks";
import { type Answer, api } from "../api/operations.js";
import { refreshSources } from "../sources/refresh.js";
import { useObservable } from "../state/observable.js";
import { outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { usePoll } from "../state/use-poll.js";

export type SyncList = Answer<"listSyncs">;
export type Sync = SyncList["syncs"][number];

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 10_000;

export const isBusy = ({ state }: Sync) => state === "waiting" || state === "reading";

/** Follows the sources that the server reads, and refreshes the page when a read has changed something. */
export function useSyncs(client: string) {
  const load = useLoad(() => api.listSyncs({ client }), [client, useObservable(outdated).count]);
  // A poll that fails leaves the last answer, and any open form, on screen.
  const known = useRef<SyncList>(undefined);
  known.current = load.data ?? known.current;
  const list = known.current;
  usePoll(load, load.data?.enabled && load.data.syncs.some(isBusy) ? BUSY_POLL_MS : IDLE_POLL_MS);

  const changes = list?.syncs.flatMap(({ last_change }) => last_change?.at ?? []).join();
  const shownChanges = useRef(changes);
  useEffect(() => {
    if (shownChanges.current !== undefined && shownChanges.current !== changes) refreshSources();
    shownChanges.current = changes;
  }, [changes]);
  return list;
}
