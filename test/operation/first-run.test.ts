import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startAim } from "../support/aim.js";
import { runCommand, startServer } from "../support/command.js";
import { served } from "../support/contents.js";
import { guide } from "../support/documents.js";
import { rest } from "../support/http.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { until } from "../support/until.js";
import { signIn } from "../web/support.js";

const [PANIC, TABS] = ["Never call panic in a handler.", "Always indent source files with tabs."];

test("an empty server says how to get in, and `aim setup` gives an administrator's link", async (t) => {
  const env = { AIM_DATABASE_URL: (await startAim(t)).databaseUrl };
  const { url, output } = await startServer(t, ["serve"], { env });
  assert.match(output.stdout, /aim setup/);
  const { stdout } = await runCommand(["setup", "ops"], { env: { ...env, AIM_PUBLIC_URL: url } });
  const { headers } = await signIn(url, { link: stdout.split(`${url}/#link=`)[1].trim() });
  assert.equal((await rest(url, undefined, "GET", "/me", undefined, headers)).body.admin, true);
});

test("`aim up` follows its folder as documents come, change and go", async (t) => {
  const app = await startAim(t);
  const folder = scratchFolder({ "guide.md": guide(PANIC) });
  const server = await startServer(t, ["up", folder, "--client", "acme"], {
    env: { AIM_DATABASE_URL: app.databaseUrl },
  });
  const serves = (...statements) => until(async () => `${await served(app, "acme")}` === `${statements}`);

  writeFiles(folder, { "docs/new/tabs.md": guide(TABS) });
  await serves(TABS, PANIC);
  rmSync(join(folder, "guide.md"));
  writeFiles(folder, { "docs/new/tabs.md": guide(TABS.replace("tabs", "taps")) });
  await serves(TABS.replace("tabs", "taps"));

  rmSync(folder, { recursive: true });
  await until(() => server.output.stderr.includes("The facts stay as they were."));
  assert.equal((await served(app, "acme")).length, 1);
  assert.equal((await server.stop()).status, 0);
});
