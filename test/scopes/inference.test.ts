import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { readDocument } from "../../src/documents/read.js";
import { createPassage, linesToSpan } from "../../src/extraction/gate.js";
import { declareKind } from "../../src/extraction/kind.js";
import { checkScope, compileScope } from "../../src/facts/glob.js";
import { buildOutline } from "../../src/outline/build.js";
import { Tree } from "../../src/outline/tree.js";
import { assessPassages } from "../../src/relevance/assess.js";

const RULE = "§";
const THINGS = ["order", "user", "cart", "invoice", "stock", "refund"];
const sample = (language) => `\n\n\`\`\`${language}\nx\n\`\`\`\n\n`;

/** A Ruby back end and a React front end. */
const SHOP = Object.fromEntries([
  ...THINGS.flatMap((thing) =>
    [
      `app/controllers/${thing}s_controller.rb`,
      `app/models/${thing}.rb`,
      `app/services/${thing}_service.rb`,
      `app/jobs/${thing}_job.rb`,
      `spec/models/${thing}_spec.rb`,
      `spec/controllers/${thing}s_controller_spec.rb`,
      `db/migrate/001_create_${thing}s.rb`,
      `web/src/components/${thing}.tsx`,
      `web/src/styles/${thing}.scss`,
      `config/locales/${thing}.yml`,
      `docs/${thing}.md`,
      `public/${thing}.png`,
    ].map((path) => [path, ""]),
  ),
  ["app/billing/tax_calculator.rb", "class TaxCalculator; end"],
  ["app/billing/totals.rb", "TaxCalculator.new"],
  ["vendor/kit/controllers/base.py", ""],
  ["package.json", "{}"],
]);

async function outlineTree(files, markdown) {
  async function* read(paths) {
    for (const path of paths) yield [path, Buffer.from(files[path])];
  }
  return new Tree([await buildOutline({ paths: Object.keys(files), read }, [markdown])]);
}

/** Assesses the line that starts with §, or else the last one. */
async function assessLine(markdown, path = "docs/style.md", files = undefined) {
  const rows = markdown.split("\n");
  const line = rows.findIndex((row) => row.includes(RULE)) + 1 || rows.length;
  const document = await readDocument(path, Buffer.from(markdown.replace(RULE, "")));
  const passage = createPassage(document, linesToSpan(document, [line, line]), {}, "rules");
  const tree = files && (await outlineTree(files, markdown));
  return assessPassages([passage], { document, kind: declareKind("guide", ""), tree })[0];
}

/** Each case is a name, a document, then the files that get the rule and, after "not", some that don't. */
function scopes(title, files, cases) {
  describe(title, () => {
    for (const [name, markdown, expected, path] of cases) {
      it(name, async () => {
        const passage = await assessLine(markdown, path, files);
        const [served, withheld] = expected.split(" not ").map((list) => list.split(" "));
        assert.deepEqual([...served, ...withheld].filter(compileScope(passage)), served, passage.scope.join(" "));
      });
    }
  });
}

scopes("in a repository, a rule reaches", SHOP, [
  [
    "the files of its heading's role, new ones too",
    "# Style\n\n## Controllers\n\nKeep each action short.",
    "app/controllers/new_controller.rb not app/models/user.rb",
  ],
  [
    "the same, in French",
    "# Guide\n\n## Contrôleurs\n\nUn contrôleur ne doit contenir aucune logique métier.",
    "app/controllers/users_controller.rb not app/jobs/cart_job.rb",
  ],
  [
    "the files of its subject's role",
    "# Style\n\nJobs must be idempotent.",
    "app/jobs/cart_job.rb not app/models/user.rb",
  ],
  [
    "the folder that it names",
    "# Style\n\nIn `app/billing/`, never round before the total.",
    "app/billing/new.rb not app/models/user.rb",
  ],
  [
    "the users of an identifier",
    "# Taxes\n\n`TaxCalculator` caches its rates for a day.",
    "app/billing/tax_calculator.rb not app/models/user.rb",
  ],
  [
    "tests",
    "# Style\n\n## Tests\n\nNever mock the database in a test.",
    "spec/models/new_spec.rb not app/models/user.rb",
  ],
  [
    "its heading's language",
    "# Style\n\n## SCSS\n\nNest selectors three deep at most.",
    "web/src/styles/new.scss not app/models/user.rb",
  ],
  [
    "its document's package",
    "# Conventions\n\nPrefer named exports.",
    "web/src/components/new.tsx not app/models/user.rb",
    "web/CONVENTIONS.md",
  ],
  [
    "the main hand-written language, with no other sign",
    "# Coding style\n\nName each method with a verb, and each class with a noun.",
    "app/models/user.rb not vendor/kit/controllers/base.py package.json",
  ],
]);

scopes("a rule file's declared scope", SHOP, [
  [
    "wins over its words",
    '---\napplyTo: "db/**/*.sql"\n---\nIn Ruby, name each index.',
    "db/a/b.sql not a.rb",
    ".github/instructions/a.instructions.md",
  ],
  [
    "leaves out what it negates",
    '---\napplyTo: "app/**, !app/legacy/**"\n---\nName each index.',
    "app/a.rb not app/legacy/a.rb",
    ".github/instructions/a.instructions.md",
  ],
  [
    "is bounded by its folder",
    "Write amounts in cents in Ruby.",
    "app/billing/a.rb not app/models/a.rb",
    "app/billing/AGENTS.md",
  ],
]);

scopes("with no outline, a rule reaches", undefined, [
  ["its sample's language", `# Style\n\n${RULE}Always close what you open.${sample("python")}`, "a.py not a.go"],
  ["its nearest heading's language", "# Style\n\n## Python\n\n### Naming\n\nBe brief.", "a.py not A.java"],
  [
    "tests, wherever they usually are",
    "## Tests\n\nNever call the network in a test.",
    "a_test.go src/a.spec.ts tests/b.py not src/latest.ts",
  ],
  ["its document's package", "Keep it small.", "packages/cart/a.ts not packages/shop/a.ts", "packages/cart/README.md"],
]);

it("a scope says which evidence gave it", async () => {
  const { scope_reason } = await assessLine("# Style\n\n## Controllers\n\nKeep each action short.", undefined, SHOP);
  assert.match(scope_reason, /its heading speaks of "controller"/);
});

it("any text gives a scope that a person could save again, and that matches a real file", async () => {
  const pieces =
    "Ruby|React|tests|SQL|jobs|controllers|CSS|front|in|except|: |`|app/|web/src/|**/|*.|{a,|}|rb|.json|<x>|../|/|!|[|\n\n## |\n\n- | | ".split(
      "|",
    );
  const text = fc.string({
    unit: fc.constantFrom(...pieces, ...pieces.map((piece) => ` ${piece} `)),
    maxLength: 25,
    size: "max",
  });
  const path = fc.constantFrom("a.md", "web/README.md", "packages/a.b/docs/tests.md", "app/{x/README.md");
  await fc.assert(
    fc.asyncProperty(text, path, fc.constantFrom(SHOP, undefined), async (markdown, where, files) => {
      const passage = await assessLine(`${markdown} x`, where, files);
      assert.deepEqual(checkScope(passage.scope), passage.scope);
      assert.match(passage.scope_reason, /^.{8,600}$/);
      assert.ok(!files || Object.keys(files).some(compileScope(passage)));
    }),
    { seed: 404, numRuns: 200 },
  );
});

it("a rule file's folder that exists only inside a package is found there", async () => {
  const passage = await assessLine(
    '---\npaths: ["src/components/**"]\n---\n\nKeep it small.',
    ".claude/rules/ui.md",
    SHOP,
  );
  assert.deepEqual(passage.scope, ["**/src/components/**"]);
});

it("a role that is part of the tests' suffix is not written twice", async () => {
  const files = { ...SHOP, ...Object.fromEntries(THINGS.map((thing) => [`web/src/${thing}.e2e-spec.ts`, ""])) };
  const passage = await assessLine(
    "# E2E tests\n\n## E2E\n\nAn e2e test never mocks the server.",
    "docs/e2e.md",
    files,
  );
  assert.ok(compileScope(passage)("web/src/order.e2e-spec.ts"), passage.scope.join(" "));
});

it("a season is no framework, and a rule on commit messages is about every change", async () => {
  assert.deepEqual((await assessLine("# Style\n\nNever release in spring.")).tags, ["style"]);
  assert.deepEqual((await assessLine("# Style\n\nNever block a Spring thread.")).tags, ["java", "style"]);
  assert.equal((await assessLine("# Style\n\nCommit messages must name a ticket.")).use, "change");
});
