import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { checkScope, compileScope } from "../../src/facts/glob.js";
import { FileGroups } from "../../src/outline/file-groups.js";

const PATHS = [
  ...["Order", "Invoice", "Refund"].flatMap((name) => [
    `shop/src/main/${name}Entity.kt`,
    `shop/src/test/${name}Test.kt`,
    `ui/src/${name}.tsx`,
    `ui/src/${name}.spec.tsx`,
    `ui/policies/${name}.ts`,
  ]),
  "shop/src/main/App.kt",
  "shop/build.gradle",
  "README.md",
].sort();
const groups = await FileGroups.build(PATHS);

test("words find a role, a language, a folder, the tests of a folder, or a file", () => {
  const first = (query) => groups.search(query, 5)[0]?.globs;
  assert.deepEqual(first("entities"), ["**/*Entity.kt"]);
  assert.deepEqual(first("typescript"), ["**/*.{ts,tsx}"]);
  assert.deepEqual(first("Policy"), ["ui/policies/**"]);
  assert.deepEqual(first("ui"), ["ui/**"]);
  assert.deepEqual(first("ui tests"), ["ui/**/*.spec.tsx"]);
  assert.deepEqual(first("readme"), ["./README.md"]);
  assert.equal(first("zeppelin"), undefined);
});

test("the groups around a file go from itself to the widest, even for a file that is yet to be written", () => {
  const around = (path) => groups.listAround(path).map(({ globs }) => globs.join());
  assert.deepEqual(around("ui/policies/Cart.ts"), ["ui/policies/Cart.ts", "ui/policies/**", "ui/**", "**/*.{ts,tsx}"]);
  assert.deepEqual(around("infra/main.tf"), ["infra/main.tf", "infra/**", "**/*.tf"]);
});

test("every group offered around a file is a valid scope that covers it", async () => {
  const folder = fc.constantFrom("src", "test", "e2e", "[id]", "(shop)", "a,b", "{x}", "é t", "!new", "$&", "*");
  const name = fc.constantFrom(
    "a.ts",
    "a.spec.tsx",
    "UserTest.java",
    "test_a.py",
    "Makefile",
    ".env",
    "{a}_job.rb",
    "A.GO",
  );
  const path = fc
    .tuple(fc.array(folder, { maxLength: 5 }), name)
    .map(([folders, name]) => [...folders, name].join("/"));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(path, { minLength: 1, maxLength: 30 }), async (paths) => {
      const built = await FileGroups.build(paths);
      for (const file of paths) {
        for (const { globs } of built.listAround(file))
          assert.ok(compileScope({ scope: checkScope(globs) })(file), `${globs} misses ${file}`);
      }
    }),
    { seed: 18, numRuns: 60 },
  );
});
