import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { scratchFolder } from "../support/scratch.js";

const check = (folder) => spawnSync(process.execPath, ["scripts/check-imports.js", folder], { encoding: "utf8" });

test("the source keeps to its import directions", () => {
  const { status, stdout } = check("src");
  assert.equal(status, 0, stdout);
});

for (const [file, code, message] of [
  ["mcp/tool.ts", 'import { a } from "../store/facts.js";', /mcp may not import \.\.\/store/],
  ["facts/deep/a.ts", 'const b = await import("../../services/b.js");', /facts may not import/],
  ["retrieval/a.ts", 'export type { A } from "../store/a.js";', /retrieval may not import/],
  ["services/a.ts", 'import { sql } from "kysely";', /services may not import kysely/],
  ["retrieval/b.ts", 'import { readFileSync } from "node:fs";', /retrieval may not import node:fs/],
  ["drift/a.ts", 'import { readSettings } from "../common/settings.js";', /drift may not import/],
  ["misc/a.ts", "", /not a known folder/],
  ["notes.txt", "", /no source file/],
]) {
  test(`the check fails on a planted ${file}`, () => {
    const { status, stdout } = check(scratchFolder({ [file]: code }));
    assert.equal(status, 1);
    assert.match(stdout, message);
  });
}

test("the check fails on a cycle, even through a type, and not on two paths to one file", () => {
  const files = {
    "extraction/a.ts": 'import { b } from "./rules/b.js";\nimport { c } from "./c.js";',
    "extraction/rules/b.ts": 'import { c } from "../c.js";',
    "extraction/c.ts": "",
  };
  assert.equal(check(scratchFolder(files)).status, 0);
  const { status, stdout } = check(scratchFolder({ ...files, "extraction/c.ts": 'import type { A } from "./a.js";' }));
  assert.equal(status, 1);
  assert.match(stdout, /import cycle: (\S+) -> .* -> \1$/m);
});
