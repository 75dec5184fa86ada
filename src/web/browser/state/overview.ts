import { api, type ClientOverview } from "../api/operations.js";
import { Observable } from "./observable.js";

/** The caller's clients with their counts, which the navigation shows on every page. */
export const clients = new Observable<ClientOverview[]>([]);

/** How many times they were read again after a change. */
export const refreshes = new Observable(0);

let [asked, answered] = [0, 0];

export async function refreshClients(): Promise<void> {
  const turn = ++asked;
  const answer = await api.overview({});
  if (turn < answered) return;
  answered = turn;
  clients.set(answer.clients);
}

const QUIET_MS = 400;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Once for a run of changes. Counts that lag are not worth an alarm: the next change asks again. */
export function refreshClientsSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    refreshes.set(refreshes.value + 1);
    refreshClients().catch(() => {});
  }, QUIET_MS);
}
