import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { findConflicts } from "../../src/retrieval/conflicts/find.js";
import { factsOf } from "../search/support.js";

const flagsOf = (...drafts) => findConflicts(factsOf(drafts));

/** Each line is two statements, which are tried in both orders. */
function expectEach(lines, check) {
  for (const line of lines.trim().split("\n")) {
    const pair = line.split("|").map((statement) => statement.trim());
    for (const order of [pair, pair.toReversed()]) assert.ok(check(flagsOf(...order)), line);
  }
}
const disagree = (reason) => (flags) =>
  flags.length === 1 && flags[0].kind === "disagreement" && reason.test(flags[0].reason);

describe("two facts are flagged as disagreeing", () => {
  it("when one rules out what the other asks for", () =>
    expectEach(
      `Always use semicolons. | Never use semicolons.
      Commit the lock file. | The lock file must not be committed.
      Use default exports for components. | Do not use default exports.
      Prefer interfaces over type aliases. | Prefer type aliases over interfaces.
      Snapshot tests are forbidden, because they break. | Write snapshot tests for every component.
      Avoid: barrel files. | Use barrel files.
      Il est interdit de déployer le vendredi. | Nous déployons le vendredi.
      Pas de logique métier dans les contrôleurs. | La logique métier vit dans les contrôleurs.
      Utilise des points-virgules. | N’utilise jamais de point-virgule.
      Les revues sont obligatoires. | Les revues sont facultatives.
      Utilise dayjs plutôt que moment. | Utilise moment pour les dates.`,
      disagree(/rules out/),
    ));

  it("when they give another number", () =>
    expectEach(
      `Lines must not exceed 80 characters. | Keep lines under 120 characters.
      Functions have at most 3 parameters. | A function takes no more than five parameters.
      Logs are kept for 30 days. | Logs are kept for 1 year.
      Le délai ne doit pas dépasser 30 s. | Le délai ne doit pas dépasser 3 s.
      Indentation : 2 espaces. | Indentation : 4 espaces.`,
      disagree(/^another number: .+ against .+/),
    ));

  it("when they make rival choices", () =>
    expectEach(
      `Indent with tabs. | Use spaces for indentation.
      File names are in kebab-case. | Name files in PascalCase.
      Install dependencies with \`pnpm\`. | Dependencies are installed with npm.
      Indente avec des tabulations. | L'indentation se fait avec 4 espaces.
      Les commentaires sont en français. | Écris tes commentaires en anglais.`,
      disagree(/^rival choices: .+ against .+/),
    ));
});

describe("two facts are flagged as duplicates", () => {
  it("when they say one thing in nearly the same words", () =>
    expectEach(
      `Never edit a migration that has shipped. | Do not edit shipped migrations.
      The request timeout is 60 seconds. | The request timeout is 1 minute.
      Keep lines under 120 characters. | Lines must not exceed 120 characters.
      Don't forget to update the changelog. | Update the changelog.
      Exprime les montants en centimes. | Les montants sont toujours exprimés en centimes.`,
      (flags) => flags.length === 1 && flags[0].kind === "duplicate",
    ));

  it("even if each document's title stands before the rule, unless the rule needs it", () => {
    const titled = (rule) =>
      flagsOf(
        ...["Handbook", "Onboarding notes"].map((title) => ({
          statement: `${title}: ${rule}`,
          headings: [title],
          sources: [title],
        })),
      );
    assert.equal(
      titled("Every invoice leaves through the outbox table, inside the transaction that creates it.").length,
      1,
    );
    assert.deepEqual(titled("Reviewed yearly."), []);
  });

  it("but two procedures only if their steps are the same", () => {
    const release = (steps) => ({ type: "procedure", statement: "Release the app", steps });
    assert.equal(flagsOf(release(["Tag.", "Push."]), release(["tag", "push"])).length, 1);
    assert.deepEqual(flagsOf(release(["Tag.", "Push."]), release(["Push.", "Wait."])), []);
  });
});

describe("two facts are left alone", () => {
  it("when each names its own piece of code", () => {
    const [asked, banned] = [
      "`fresh_total` is read and written by billing.",
      "`stale_total` stays but is not read or written by billing.",
    ];
    assert.deepEqual(flagsOf(asked, banned), []);
    assert.equal(flagsOf(asked, banned.replace("stale", "fresh")).length, 1);
  });

  it("when one document gives each for its own case", () => {
    const under = (first, second, document = "x.md") =>
      flagsOf(
        { statement: "Run 2 workers.", headings: ["Rollout", first] },
        { statement: "Run 8 workers.", headings: ["Rollout", second], sources: [document] },
      );
    assert.deepEqual(under("Phase 1", "Phase 2"), []);
    assert.deepEqual(under("Sizing", "Sizing"), []);
    assert.deepEqual(under("QueueReaderPool", "QueueWriterPool"), []);
    assert.equal(under("Sizing", "Sizing", "y.md").length, 1);
    assert.equal(under("Sizing", "Reminders").length, 1);
    assert.equal(under("Phase 1", "Phase 2", "y.md").length, 1);
  });

  it("when two subsections give values for subjects that a word tells apart", () => {
    const flagsIn = (document) =>
      flagsOf(
        { statement: "Audit logs are kept for 30 days.", headings: ["Data", "Retention"] },
        { statement: "Archived audit logs are kept for 90 days.", headings: ["Data", "Storage"], sources: [document] },
      );
    assert.deepEqual(flagsIn("x.md"), []);
    assert.equal(flagsIn("y.md").length, 1);
  });

  it("when their numbers name things and set no limit", () =>
    expectEach(
      `Updated the parser [PR 412] | Updated the parser [PR 587]
      Updated the parser (#412). | Updated the parser (#587).
      Respecte l'exigence 4.2. | Respecte l'exigence 4.5.`,
      (flags) => flags.every(({ kind }) => kind !== "disagreement"),
    ));

  it("when a number is that of a clause", () =>
    expectEach(
      "5.11 The logo follows the brand guide. | 5.13 The logo follows the brand guide.",
      (flags) => flags.length === 1 && flags[0].kind === "duplicate",
    ));

  it("when a negation only describes or waives, or forbids leaving something out", () =>
    expectEach(
      `Docker deployment is not documented. | Docker deployment documentation is coming soon.
      No \`users.yml\` needed. | Credentials are defined in \`users.yml\`.
      Never skip error case testing. | Test error cases.`,
      (flags) => flags.every(({ kind }) => kind !== "disagreement"),
    ));

  it("when an arrow tells what follows from a case", () =>
    expectEach(
      `File size: over 400 lines → error. | File size: keep files under 200 lines.
      Explicit \`any\` → error. | No explicit \`any\`.`,
      (flags) => flags.length === 0,
    ));

  it("when one part of a document says more than the opposite of another", () => {
    const count = (statement, document = "x.md") =>
      flagsOf(
        { statement: "Never edit `schema.rb`.", headings: ["Data", "Limits"] },
        { statement, headings: ["Data", "Repairs"], sources: [document] },
      ).length;
    const further = "Edit `schema.rb` for a rollback.";
    assert.deepEqual([count(further), count(further, "y.md"), count("Edit `schema.rb`.")], [0, 1, 1]);
  });

  it("when one word or number of a template was replaced", () =>
    expectEach(
      `Send each nightly batch bundle of search parameters through the regional retry queue. | Send each nightly transaction bundle of search parameters through the regional retry queue.
      The identity provider is audited yearly before its service opens. | The service provider is audited yearly before its service opens.
      Creation has a timeout (10 minutes by default). | Creation has a timeout (5 minutes by default).`,
      (flags) => flags.length === 0,
    ));

  it("when both come from the settings of tools, each of which governs its own folder", () => {
    const widths = (tooling) =>
      flagsOf(...[80, 100].map((width) => ({ statement: `Prettier: lines of ${width} characters at most.`, tooling })));
    assert.deepEqual([widths(true).length, widths(false).length], [0, 1]);
  });

  it("when the rest of a statement reconciles them", () =>
    expectEach(
      `Do not add code to legacy packages. | The legacy packages are still required. These must not grow.
      Lodash helpers: old screens only, do not use. | Lodash helpers are deprecated.
      Prefer hooks over class components. Class components are fine when a boundary needs them. | Use class components.
      The tag takes three arguments: \`size\` is the width. | The tag takes four arguments: \`size\` is the width.`,
      (flags) => flags.every(({ kind }) => kind !== "disagreement"),
    ));

  it("when they only look alike", () =>
    expectEach(
      `Components are named in PascalCase. | Variables are named in camelCase.
      Do not mock the database in integration tests. | Mock the database in unit tests.
      Passwords have at least 12 characters. | Passwords have at most 64 characters.
      Access tokens expire after 15 minutes. | Refresh tokens expire after 30 days.
      If the build is red, do not merge. | If the build is green, merge.
      Use snapshots. | Never use snapshots for API responses.
      Use fetch instead of axios. | Never use axios.
      Use npm or yarn. | Use yarn.
      Run \`make lint\` before you push the release branch. | Run \`make test\` before you push the release branch.
      Before each weekly billing release of the shop: warn sales. | Before each weekly billing release of the shop: warn support.
      Ne déploie pas le vendredi. | Déploie le mardi.
      Ne supprime jamais une colonne en une seule migration. | Supprime la colonne dans une seconde migration.`,
      (flags) => flags.length === 0,
    ));

  const flagged = (a, b) =>
    flagsOf({ statement: "Indent with tabs.", ...a }, { statement: "Indent with spaces.", ...b }).length > 0;

  it("when no file is in both their scopes", () => {
    for (const [a, b, meet] of [
      ["**/*.go", "**/*.py", false],
      ["services/pay/**", "services/payroll/**", false],
      ["web/**/*.{ts,tsx}", "**/*.css", false],
      ["**/Makefile", "**/*.yml", false],
      ["web/**/*.{ts,tsx}", "**/*.tsx", true],
      ["api/**", "**/*.go", true],
      ["api", "api/tax/*.go", true],
      ["**/*_test.go", "internal/**/*.go", true],
    ])
      assert.equal(flagged({ scope: [a] }, { scope: [b] }), meet, `${a} and ${b}`);
    assert.ok(flagged({ scope: [] }, { scope: ["**/*.go"] }));
  });

  it("when one leaves out all the files of the other", () => {
    for (const [except, scope, meet] of [
      ["legacy/**", "legacy/**/*.go", false],
      ["legacy", "legacy/tax", false],
      ["**/*_test.go", "api/**/*_test.go", false],
      ["**/*_test.go", "api/**/*.go", true],
      ["legacy/*", "legacy/**", true],
      ["legacy/tax/**", "legacy/**", true],
    ])
      assert.equal(flagged({ scope: ["**/*.go"], except: [except] }, { scope: [scope] }), meet, `${except}, ${scope}`);
  });

  it("when they belong to two repositories", () => {
    assert.ok(!flagged({ repo: "git.example/acme/api" }, { repo: "git.example/acme/web" }));
    assert.ok(flagged({ repo: "git.example/acme/api" }, {}));
  });
});

describe("among many facts", () => {
  it("look-alikes get a few flags each, not one for every pair", () => {
    const flags = findConflicts(factsOf(Array.from({ length: 600 }, (_, at) => `The timeout is ${at} seconds.`)));
    assert.ok(flags.length >= 300 && flags.length <= 900, `${flags.length} flags`);
  });

  it("a disagreement is found although each of its words is common", () => {
    const crowd = Array.from(
      { length: 300 },
      (_, at) => `Check the ${["invoice", "export", "batch"][at % 3]} of shop${at}.`,
    );
    const facts = factsOf(["Invoices are exported in batches.", ...crowd, "Never export invoices in batches."]);
    assert.deepEqual(
      findConflicts(facts).map(({ a, b }) => [a, b]),
      [[facts[0].id, facts.at(-1).id]],
    );
  });
});

describe("whatever the statements", () => {
  const statement = fc
    .tuple(
      fc.constantFrom("Use", "Never use", "Avoid:", "If possible, use", "Utilise", "N'utilise pas"),
      fc.constantFrom("tabs", "2 spaces", "4 spaces", "yarn", "`npm`", "single quotes", "double quotes", "retries"),
      fc.constantFrom("", "in scripts", "for indentation", "instead of tabs"),
    )
    .map((parts) => `${parts.join(" ")}.`);
  const options = { seed: 20, numRuns: 200 };

  it("the order of the facts changes nothing", () =>
    fc.assert(
      fc.property(fc.array(statement), (statements) => {
        const facts = factsOf(statements);
        assert.deepEqual(findConflicts(facts.toReversed()), findConflicts(facts));
      }),
      options,
    ));

  it("looking at what changed gives those facts' flags, and no others", () =>
    fc.assert(
      fc.property(fc.array(statement, { minLength: 4, maxLength: 4 }), fc.nat(3), (statements, at) => {
        const facts = factsOf(statements);
        const { id } = facts[at];
        const expected = findConflicts(facts).filter(({ a, b }) => a === id || b === id);
        assert.deepEqual(new Set(findConflicts(facts, new Set([id]))), new Set(expected));
      }),
      options,
    ));

  it("no text disagrees with itself", () =>
    fc.assert(
      fc.property(fc.oneof(statement, fc.string({ unit: "binary" }), fc.string()), (text) =>
        flagsOf(text, text).every(({ kind }) => kind === "duplicate"),
      ),
      options,
    ));
});
