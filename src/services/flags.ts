import type { Change } from "./change.js";
import { refreshConflicts } from "./conflicts.js";

/** After these facts were added or reworded: compares them with the other facts, and with the repositories. */
export async function refreshFlags(change: Change, hexes: string[]): Promise<void> {
  if (hexes.length === 0) return;
  await refreshConflicts(change, hexes);
  await (await import("./drift/refresh.js")).refreshDrift(change, hexes);
}
