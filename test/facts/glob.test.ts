import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { AimError } from "../../src/common/errors.js";
import { checkScope, matchesGlob, tolerateScope, uniteScopes } from "../../src/facts/glob.js";

const SEEDED = { seed: 20_417, numRuns: 1500 };

describe("a glob", () => {
  for (const [glob, covered, others] of [
    ["**/*.go", ["main.go", "a/b/c.go", "A/MAIN.GO"], ["main.gob", "go", "a.go/b.txt"]],
    ["**/*.yml", [".github/workflows/ci.yml", ".hidden.yml"], ["ci.yaml"]],
    ["services/pay/**", ["services/pay/new.go", "services/pay"], ["services/payroll/x.go", "x/services/pay/a.go"]],
    ["web/**/*.{vue,scss}", ["web/cart/Total.vue", "web/a.scss"], ["web/a.ts"]],
    ["**/*.{py}", ["a.py"], ["a.pyc"]],
    ["{a,b/{c,d}}/*.ts", ["a/x.ts", "b/d/x.ts"], ["b/x.ts", "a/y/x.ts"]],
    ["app/[id]/(group)/*.tsx", ["app/[id]/(group)/page.tsx"], ["app/i/group/page.tsx"]],
    ["web/**/*.[jt]s", ["web/a.js", "web/b/c.ts"], ["web/a.cs", "web/a.tsx"]],
    ["app/**/*.ts?(x)", ["app/a.ts", "app/b/c.tsx"], ["app/a.tsv"]],
    ["src/**/*.@(js|vue)", ["src/a.js", "src/a.vue"], ["src/a.ts"]],
    ["**/*.+(spec|test).[jt]s?(x)", ["a.spec.jsx", "b/a.test.ts"], ["a.ts"]],
    ["src/!(legacy)/*.[ch]", ["src/io/a.c", "src/io/a.h"], ["src/io/a.o"]],
    ["db/[0-9][0-9][0-9]_*.sql", ["db/012_a.sql"], ["db/12_a.sql"]],
    ["[Dd]ocs/v[1-3]/[!_]*.md", ["docs/v2/a.md"], ["docs/v4/a.md"]],
    ["pages/[...slug]/[[lang]]/post-[id].vue", ["pages/[...slug]/[[lang]]/post-[id].vue"], ["pages/s/l/post-i.vue"]],
    ["app/[[]id]/[user-id].tsx", ["app/[id]/[user-id].tsx"], ["app/[id]/u.tsx"]],
    ["v?/*", ["v1/a"], ["v10/a", "v1/a/b"]],
    ["lib/site.web", ["lib/site.web", "lib/site.web/index.cs"], ["lib/site.webapp/index.cs"]],
    ["données/**", ["donne\u0301es/a.csv", "données\\a.csv"], ["donnees/a.csv"]],
  ]) {
    it(`${glob} covers its files and no others`, () => {
      assert.deepEqual(
        [...covered, ...others].filter((path) => matchesGlob(glob, path)),
        covered,
      );
    });
  }

  it("answers on the patterns that make backtracking matchers hang", () => {
    assert.equal(matchesGlob(`${"*a".repeat(200)}*b`, "a".repeat(4000)), false);
    assert.equal(matchesGlob(`${"**/a/".repeat(90)}b`, "a/".repeat(2000)), false);
    assert.equal(matchesGlob("{a,b}".repeat(90), "a".repeat(90)), false);
  });

  it("agrees with a matcher that tries every split", () => {
    const nameMatches = (wanted, name) =>
      new RegExp(`^${wanted.replaceAll(".", "\\.").replaceAll("?", ".").replaceAll("*", ".*")}$`).test(name);
    const reference = ([wanted, ...rest], path) => {
      if (wanted === undefined) return path.length === 0;
      if (wanted === "**") return [...path, ""].some((_, skip) => reference(rest, path.slice(skip)));
      if (path.length === 0 || !nameMatches(wanted, path[0])) return false;
      return (rest.length === 0 && !/[*?]/.test(wanted)) || reference(rest, path.slice(1));
    };
    const text = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 3 });
    const glob = fc.array(fc.oneof(fc.constant("**"), text("a", "b", ".b", "*", "?")), { minLength: 1, maxLength: 4 });
    const path = fc.array(text("a", "b", ".b"), { minLength: 1, maxLength: 4 });

    let matches = 0;
    fc.assert(
      fc.property(glob, glob, path, (one, other, names) => {
        const expected = reference(one, names) || reference(other, names);
        matches += Number(expected);
        assert.equal(matchesGlob(`{${one.join("/")},${other.join("/")}}`, names.join("/")), expected);
      }),
      SEEDED,
    );
    assert.ok(matches > 200 && matches < 1300);
  });
});

describe("a scope as people type it", () => {
  for (const [typed, normal] of [
    [["./src/", "src", "/src/**", "src\\"], ["src/**"]],
    [["*.go", "**.go", " '**/*.go' "], ["**/*.go"]],
    [["web\\cart\\*.vue"], ["web/cart/*.vue"]],
    [
      ["Dockerfile", "go.mod", "./go.mod", ".github"],
      ["**/Dockerfile", "**/go.mod", "./go.mod", ".github/**"],
    ],
    [["**/*.kt, **/*.{kts,gradle}"], ["**/*.kt", "**/*.{kts,gradle}"]],
    [["app/\\[id\\]/**"], ["app/[id]/**"]],
    [["src/**", "**/*"], []],
    [["", "  "], []],
  ]) {
    it(`reads ${JSON.stringify(typed)}`, () => assert.deepEqual(checkScope(typed), normal));
  }

  for (const [typed, cause] of [
    [["!vendor/**"], /excludes files/],
    [["../other/**"], /outside the repository/],
    [["C:\\work\\src"], /outside the repository/],
    [["*.{ts,tsx"], /brace without its pair/],
    [["{a,b}".repeat(8)], /more than 128 spellings/],
    [["a".repeat(501)], /longer than 500/],
    [Array.from({ length: 101 }, (_, n) => `p${n}`), /at most 100 globs/],
  ]) {
    it(`refuses one that ${cause.source}`, () =>
      assert.throws(() => checkScope(typed), { code: "invalid", message: cause }));
  }

  it("is either refused in one line or left in a form that reads the same again", () => {
    const unit = fc.constantFrom("*", "**", "/", "\\", ".", "{", "}", ",", "[", "]", "a", "src", " ", "!", '"', "\n");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 7 }), (typed) => {
        let scope: string[];
        try {
          scope = checkScope([typed]);
        } catch (error) {
          return error instanceof AimError && !error.message.includes("\n");
        }
        assert.deepEqual(checkScope(scope), scope);
      }),
      SEEDED,
    );
  });

  it("widens rather than fails when a rule file declares what can't be read", () => {
    assert.deepEqual(tolerateScope(["src/**", "!src/gen/**"]), ["src/**"]);
    assert.deepEqual(tolerateScope(["src/**", "*.{ts"]), []);
  });
});

it("a fact found in several places has the union of their scopes", () => {
  assert.deepEqual(uniteScopes([["a/**"], ["b/**", "a/**"]]), ["a/**", "b/**"]);
  assert.deepEqual(uniteScopes([["a/**"], []]), []);
});
