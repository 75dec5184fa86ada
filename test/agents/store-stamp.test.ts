import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { freshDatabaseUrl } from "../support/database.js";

/** In another process, as in the hook: reading a store's files would drop this one's locks. */
function stampOf(store: string) {
  const module = JSON.stringify(new URL("../../src/services/store-stamp.ts", import.meta.url));
  const script = `console.log((await import(${module})).readStoreStamp(process.argv[1]))`;
  return execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, store]).toString();
}

test("the stamp of a store that a server holds open changes with a write, and not with a read", async (t) => {
  const env = { AIM_DATABASE_URL: await freshDatabaseUrl("sqlite") };
  const app = await startAim(t, env);
  await app.addClient("acme");
  const first = stampOf(app.databaseUrl);

  assert.equal((await runCommand(["clients"], { env })).status, 0);
  assert.equal(stampOf(app.databaseUrl), first);
  await app.addClient("other");
  assert.notEqual(stampOf(app.databaseUrl), first);
});
