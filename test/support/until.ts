import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `check` returns something truthy, and returns it. A check that throws is tried again. */
export async function until(check, pause = 20) {
  let cause: unknown;
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(pause)) {
    try {
      const found = await check();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Never happened: ${check}`, { cause });
}
