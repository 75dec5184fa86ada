import assert from "node:assert/strict";
import { appendFileSync, cpSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findOutdatedVersions, renewVersions } from "../../scripts/reading-versions.js";
import { scratchFolder } from "../support/scratch.js";

test("a change of reading or extraction comes with its version", async () => {
  const outdated = await findOutdatedVersions(process.cwd());
  assert.deepEqual(outdated, [], `The code behind ${outdated.join(" and ")} changed: run npm run renew-versions.`);
});

test("a comment asks for no new version, a change of code does, and renewing raises it once", async () => {
  const copy = realpathSync(scratchFolder());
  for (const path of ["src", "package.json", "test/project"]) cpSync(path, join(copy, path), { recursive: true });
  const before = await renewVersions(copy, { raise: false });

  appendFileSync(join(copy, "src/extraction/gate.ts"), "// A remark.\n");
  assert.deepEqual(await findOutdatedVersions(copy), []);
  appendFileSync(join(copy, "src/extraction/gate.ts"), "globalThis.changed = true;\n");
  assert.deepEqual(await findOutdatedVersions(copy), ["EXTRACTOR_VERSION"]);

  await renewVersions(copy, { raise: true });
  const after = await renewVersions(copy, { raise: true });
  assert.equal(after.EXTRACTOR_VERSION.version, before.EXTRACTOR_VERSION.version + 1);
  assert.deepEqual(after.READER_VERSION, before.READER_VERSION);
});
