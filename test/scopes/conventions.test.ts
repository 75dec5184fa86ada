import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { matchesGlob } from "../../src/facts/glob.js";
import { findGoverningFacts } from "../../src/retrieval/governing.js";
import { buildScopeIndex } from "../../src/retrieval/scope-index.js";
import { allPages, fact, factsOf, many, serving, statementsOf } from "./support.js";

describe("conventions", () => {
  it("lists the facts that cover the path, the most relevant first, and condenses the others", async () => {
    const scopes = ["internal/tax/rate.go", "internal/tax/**", "internal/**", "**/*.go"];
    const everywhere = fact("Sign your commits.", [], { detail: "Audits ask for it." });
    const scoped = scopes.map((glob, at) => fact(glob, [glob], { relevance: 0.9 - at / 10 }));
    const ask = await serving([everywhere, fact("styles", ["**/*.css"]), ...scoped.toReversed()]);

    const answer = ask("internal/tax/rate.go");
    assert.deepEqual(statementsOf(answer.specific), scopes);
    assert.deepEqual(
      Object.keys(answer.specific[0]),
      "id type statement confidence status scope detail sources".split(" "),
    );
    assert.deepEqual(answer.always_applicable, [
      { id: everywhere.id, type: "convention", statement: "Sign your commits.", sources: ["guide.md"] },
    ]);
    assert.deepEqual(Object.keys(answer), ["path", "specific", "always_applicable", "omitted"]);
  });

  it("finds through its index what trying every glob finds", async () => {
    const name = fc.constantFrom("a", "b", "a.go", "b.test.ts", ".ci", "Makefile");
    const part = fc.oneof(name, fc.constantFrom("**", "*", "*.go", "*.test.*", "*.{go,ts}", "{a,b}", "?", "*.t?"));
    const glob = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("/"));
    const scopes = fc.array(fc.array(glob, { maxLength: 3 }), { maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(scopes, fc.array(name, { minLength: 1, maxLength: 4 }), async (all, names) => {
        const facts = all.map((scope, n) => fact(`Rule ${n}`, scope));
        const path = names.join("/");
        const expected = facts.filter(({ scope }) => scope.length === 0 || scope.some((one) => matchesGlob(one, path)));
        assert.deepEqual(
          statementsOf(allPages(await serving(facts), path).flatMap(factsOf)).sort(),
          statementsOf(expected).sort(),
        );
      }),
      { seed: 31, numRuns: 300 },
    );
  });

  it("says why a fact has its scope and which glob matched, only when asked", async () => {
    const ask = await serving([
      fact("Wrap errors.", ["docs/**", "**/*.go"], { scope_reason: "its heading is about go" }),
      fact("Sign your commits.", [], { scope_reason: "nothing ties it to particular files" }),
    ]);
    assert.deepEqual(
      factsOf(ask("a.go", { explain: true })).map(({ why }) => why),
      [
        "Matches **/*.go: its heading is about go. Its use is rule, and its relevance 0.8.",
        "Applies to every file: nothing ties it to particular files. Its use is rule, and its relevance 0.8.",
      ],
    );
    assert.ok(factsOf(ask("a.go")).every((listed) => !("why" in listed)));
  });

  it("tells a client with no facts from a path with none", async () => {
    assert.match((await serving([]))("a.go").hint, /no facts yet/);
    assert.match((await serving([fact("styles", ["**/*.css"])]))("a.go").hint, /No fact covers this path/);
  });
});

describe("a first page", () => {
  const GO = ["**/*.go"];
  const firstPage = async (facts, path = "a.go", options = {}) =>
    statementsOf(factsOf((await serving(facts))(path, options)));

  it("leaves what is doubtful, or only looked up, to the next page", async () => {
    const ask = await serving([
      fact("Wrap errors.", GO),
      fact("The logo is blue.", [], { relevance: 0.05 }),
      fact("Releases are monthly.", [], { use: "other" }),
    ]);
    const pages = allPages(ask, "a.go");
    assert.deepEqual(
      pages.map((page) => statementsOf(factsOf(page))),
      [["Wrap errors."], ["The logo is blue.", "Releases are monthly."]],
    );
    assert.equal(pages[0].omitted, 2);
  });

  it("is empty when nothing governs the file, and says so", async () => {
    const page = (await serving([fact("Wrap errors.", GO), fact("The logo is blue.", [], { relevance: 0.05 })]))(
      "a.css",
    );
    assert.deepEqual([factsOf(page), page.omitted, page.next_page], [[], 1, 2]);
    assert.match(page.hint, /No known rule governs/);
  });

  it("gives a rule said twice once, and keeps those that differ by a name, a number or a negation", async () => {
    const distinct = [
      "Keep lines under 100 columns.",
      "Keep lines under 120 columns.",
      "Use `slog`.",
      "Use `zap`.",
      "Never wrap errors with context.",
    ];
    const facts = [
      fact("Always wrap errors with context.", GO, { relevance: 0.9 }),
      fact("Wrap the errors with context", GO),
      ...distinct.map((text) => fact(text, GO)),
    ];
    assert.deepEqual(await firstPage(facts), ["Always wrap errors with context.", ...distinct]);
  });

  it("stays short however many rules cover the file, and opens with what a person vouched for", async () => {
    const facts = [
      ...many(200, (n) => fact(`Rule ${n}`, GO)),
      fact("Approved.", [], { relevance: 0, use: "other", pinned: true }),
    ];
    const page = (await serving(facts))("a.go");
    assert.deepEqual(statementsOf(page.always_applicable), ["Approved."]);
    assert.ok(page.specific.length < 50 && JSON.stringify(page).length <= 12_000);
  });

  it("leaves out the files that a fact excepts, on every page", async () => {
    const ask = await serving([fact("Never panic.", GO, { except: ["**/*_test.go"] })]);
    assert.deepEqual(
      factsOf(ask("a.go")).map(({ except }) => except),
      [["**/*_test.go"]],
    );
    assert.deepEqual(allPages(ask, "a_test.go").flatMap(factsOf), []);
  });

  it("takes five facts at most from the repository's tools", async () => {
    const facts = [
      fact("Wrap errors.", GO),
      ...many(9, (n) => fact(`Run check ${n}`, GO, { tooling: true, relevance: 0.9 })),
    ];
    assert.equal((await firstPage(facts)).length, 6);
  });

  it("answers for several files with each rule once, and the paths that it governs", async () => {
    const ask = await serving([
      fact("Wrap errors.", GO),
      fact("Use tokens.", ["**/*.css"]),
      fact("Quote it.", ["**/*.sh"]),
    ]);
    const { specific } = ask("a.go", { paths: ["b.go", "c.css"] });
    assert.deepEqual(
      specific.map(({ statement, paths }) => [statement, paths]),
      [
        ["Wrap errors.", ["a.go", "b.go"]],
        ["Use tokens.", ["c.css"]],
      ],
    );
  });

  it("brings up a note that bears on the task, but no rule for other files", async () => {
    const [note, foreign] = [
      fact("Refunds round down.", ["billing/**"], { use: "note" }),
      fact("Use tokens.", ["**/*.css"]),
    ];
    const facts = [fact("Wrap errors.", GO), note, foreign];
    assert.deepEqual(await firstPage(facts, "a.go", { forTask: [foreign.id, note.id] }), [
      "Refunds round down.",
      "Wrap errors.",
    ]);
  });
});

describe("a fact tied to one repository", async () => {
  const repos = ["github.com/acme/shop", "github.com/acme/api", "gitlab.com/labs/api"];
  const ask = await serving([fact("shared"), ...repos.map((repo) => fact(repo, ["**/*.go"], { repo }))], repos);
  const servedFor = (repo) => statementsOf(factsOf(ask("a.go", { repo }))).sort();

  for (const repo of [
    "git@github.com:Acme/shop.git",
    "https://github.com/acme/shop/",
    "acme/shop",
    "Shop",
    "shop.git",
  ]) {
    it(`stays out of the others when repo is ${repo}`, () => {
      assert.deepEqual(servedFor(repo), ["github.com/acme/shop", "shared"]);
      assert.equal(ask("a.go", { repo }).hint, undefined);
    });
  }

  it("is served when no repository is given", () => assert.equal(servedFor(undefined).length, 4));

  it("is served for a name that two repositories share, with a hint", () => {
    assert.deepEqual(servedFor("api"), ["github.com/acme/api", "gitlab.com/labs/api", "shared"]);
    assert.match(ask("a.go", { repo: "api" }).hint, /could be any of/);
  });

  it("stays out of an unknown repository, whose address is not echoed", () => {
    const repo = "https://me:hunter2@github.com/acme/other";
    assert.deepEqual(servedFor(repo), ["shared"]);
    assert.match(ask("a.go", { repo }).hint, /not one of this client's repositories \(github.com\/acme\/shop/);
    assert.doesNotMatch(ask("a.go", { repo }).hint, /hunter2/);
  });
});

it("the facts that govern several files come once each, whole, best first, with their files", async () => {
  const long = fact("go", ["**/*.go"], { detail: "why ".repeat(500) });
  const index = await buildScopeIndex([long, fact("ban", ["db/**"], { relevance: 0.9 }), fact("css", ["**/*.css"])]);
  const governing = await findGoverningFacts(index, { paths: ["a.go", "/w/db/b.go", "a.go"], root: "/w" });
  assert.deepEqual(
    governing.map(({ fact, paths }) => [fact.statement, paths]),
    [
      ["ban", ["/w/db/b.go"]],
      ["go", ["a.go", "/w/db/b.go"]],
    ],
  );
  assert.equal(governing[1].fact.detail, long.detail);
});

it("paths that would match facts by the million are refused, and fewer are answered", async () => {
  const facts = Array.from({ length: 1000 }, (_, at) => fact(`Rule ${at}.`, ["**/*.go", `other-${at}/**`]));
  const index = await buildScopeIndex(facts);
  const paths = Array.from({ length: 5000 }, (_, at) => `src/${at}.go`);
  await assert.rejects(findGoverningFacts(index, { paths }), { code: "too_large", message: /fewer at a time/ });
  assert.equal((await findGoverningFacts(index, { paths: paths.slice(0, 50) }))[0].paths.length, 50);
});
