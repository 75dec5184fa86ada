// The process that reads one source for the scheduler.
import { constants } from "node:os";
import type { Settings } from "../../common/settings.js";
import { serveJob } from "../../common/worker-process.js";
import type { Claim } from "../../services/syncs/queue.js";

export interface SyncJob {
  settings: Settings;
  claim: Claim;
}

await serveJob<SyncJob>(constants.priority.PRIORITY_BELOW_NORMAL, async ({ settings, claim }, onProgress) => {
  // Imported here, so that the loading too is done at low priority.
  const { openAim } = await import("../../services/context.js");
  const { runSync } = await import("../../services/syncs/run.js");
  const aim = await openAim(settings);
  try {
    return await runSync(aim, claim, ({ done, total }) => onProgress({ done, total }));
  } finally {
    await aim.close();
  }
});
