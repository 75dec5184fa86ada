import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { Tooling } from "../../src/tooling/model.js";
import { json, sources, survey, workflow } from "./support.js";

const SETTINGS: [source: string, files: Record<string, string>, statement: string][] = [
  ["a.ts", { ".prettierrc": "singleQuote: true\nsemi: false\n" }, "Prettier: single quotes; no semicolons."],
  [
    "a.ts",
    {
      "eslint.config.js": `const rules = { "no-restricted-imports": ["error", "moment"], "no-console": "warn" };
export default defineConfig([base, { rules }]);`,
    },
    "ESLint: do not use `moment`.",
  ],
  [
    "a.ts",
    { "tsconfig.json": '{ "extends": "./base", /* own */ }', "base.json": json({ compilerOptions: { strict: true } }) },
    "TypeScript: strict mode.",
  ],
  [
    "a.py",
    { "pyproject.toml": '[tool.ruff]\nline-length = 100\nlint.select = ["T20", "I"]\nlint.ignore = ["I001"]\n' },
    "Ruff: lines of 100 characters at most; no `print`.",
  ],
  [
    "a.tsx",
    { "tsconfig.json": json({ files: [] }), "tsconfig.app.json": json({ compilerOptions: { noUnusedLocals: true } }) },
    "TypeScript: no unused variable.",
  ],
  ["a.rb", { ".rubocop.yml": "Layout/LineLength:\n  Max: 90\n" }, "RuboCop: lines of 90 characters at most."],
  ["a.go", { ".golangci.yml": "linters:\n  enable: [errcheck]\n" }, "golangci-lint: check returned errors."],
  [
    "src/A.java",
    { "config/checkstyle/checkstyle.xml": '<module name="Checker"><module name="AvoidStarImport"/></module>' },
    "Checkstyle: no wildcard import.",
  ],
  [
    "src/A.kt",
    { "config/detekt/detekt.yml": "style:\n  MagicNumber:\n    active: true\n" },
    "detekt: no magic number.",
  ],
  [
    "A.cs",
    { "Directory.Build.props": "<Project><PropertyGroup><Nullable>enable</Nullable></PropertyGroup></Project>" },
    "C#: nullable reference types are on.",
  ],
  ["a.php", { "phpstan.neon": "parameters:\n    level: 8\n" }, "PHPStan: level 8."],
  ["a.rs", { "clippy.toml": 'disallowed-methods = ["std::env::var"]' }, "Clippy: do not use `std::env::var`."],
  [
    "a.php",
    { ".editorconfig": "[*]\nindent_style = space\nindent_size = 2\n[*.php]\nindent_style = tab\n" },
    "EditorConfig: indent with tabs.",
  ],
];

for (const [source, files, statement] of SETTINGS) {
  test(`a setting is told in one line, however its file is saved: ${statement}`, async () => {
    const asWindowsSaves = Object.entries(files).map(([path, text]) => [
      path,
      `\ufeff${text.replaceAll("\n", "\r\n")}`,
    ]);
    for (const saved of [files, Object.fromEntries(asWindowsSaves)]) {
      const { about } = await survey({ ...sources(source), ...saved });
      assert.deepEqual([...about("lint", source), ...about("format", source)], [statement]);
    }
  });
}

const STACKS: [source: string, files: Record<string, string>, statement: string][] = [
  [
    "A.kt",
    { "settings.gradle": "", "build.gradle": 'test "androidx.test.ext:junit:1.1.5"\ntest "junit:junit:4.13"' },
    "Tested with JUnit 4.",
  ],
  [
    "web/a.ts",
    { "package.json": json({ dependencies: { vue: "3" } }), "web/package.json": json({ engines: { node: "22" } }) },
    "Built with Node.js 22, Vue 3.",
  ],
  [
    "a.ts",
    { "package.json": json({ dependencies: { react: "^19.1.0" }, devDependencies: { vitest: "~3.2" } }) },
    "Built with React 19. Tested with Vitest 3.",
  ],
  [
    "a.py",
    { "pyproject.toml": '[project]\nrequires-python = ">=3.11"\ndependencies = ["Django>=5.1,<6"]\n' },
    "Built with Python 3.11+, Django 5.1+.",
  ],
  ["a.rb", { Gemfile: 'ruby "3.3.1"\n', "Gemfile.lock": "    rails (7.2.1)\n" }, "Built with Ruby 3.3, Rails 7.2."],
  ["a.go", { "go.mod": "module shop\n\ngo 1.24.1\n" }, "Built with Go 1.24."],
  [
    "A.java",
    { "pom.xml": "<project><properties><java.version>21</java.version></properties></project>" },
    "Built with Java 21.",
  ],
  [
    "A.kt",
    { "settings.gradle.kts": "", "build.gradle.kts": 'plugins { kotlin("jvm") version "2.1.0" }' },
    "Built with Kotlin 2.1.",
  ],
  [
    "A.cs",
    { "A.csproj": "<Project><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>" },
    "Built with .NET 9.",
  ],
  ["a.php", { "composer.json": json({ require: { php: "^8.2" } }) }, "Built with PHP 8.2."],
  [
    "a.rs",
    { "Cargo.toml": '[package]\nrust-version = "1.85"\nedition = "2024"\n' },
    "Built with Rust 1.85, edition 2024.",
  ],
];

for (const [source, files, statement] of STACKS) {
  test(`a manifest gives its stack: ${statement}`, async () => {
    assert.deepEqual((await survey({ ...sources(source), ...files })).about("stack", source), [statement]);
  });
}

test("the nearest settings file governs a file, and an ignored file has none", async () => {
  const { about } = await survey({
    ...sources("a.ts", "web/b.ts", "legacy/c.ts"),
    ".prettierrc": json({ printWidth: 80 }),
    ".prettierignore": "legacy\n",
    "web/.prettierrc": json({ printWidth: 120 }),
  });
  assert.deepEqual(about("format", "a.ts"), ["Prettier: lines of 80 characters at most."]);
  assert.deepEqual(about("format", "web/b.ts"), ["Prettier: lines of 120 characters at most."]);
  assert.deepEqual(about("format", "legacy/c.ts"), []);
});

test("folders that inherit their settings make one fact, however many they are", async () => {
  const folders = Array.from({ length: 30 }, (_, at) => `libs/lib${at}/`);
  const { findings, about } = await survey({
    ...sources(...folders.map((folder) => `${folder}a.ts`), "libs/lib0/e2e/b.ts"),
    "base.json": json({ compilerOptions: { strict: true } }),
    ...Object.fromEntries(folders.map((folder) => [`${folder}tsconfig.json`, json({ extends: "../../base.json" })])),
    "libs/lib0/e2e/tsconfig.json": json({ extends: "../tsconfig.json" }),
  });
  assert.equal(findings.length, 1);
  for (const path of ["libs/lib29/a.ts", "libs/lib0/e2e/b.ts"])
    assert.deepEqual(about("lint", path), ["TypeScript: strict mode."]);
});

test("an indent that a language's files don't follow is not told to them", async () => {
  const { about } = await survey({
    ".editorconfig": "[*]\nindent_size = 2\n",
    "a.py": "def run():\r\n    pass\r\n",
    "b.css": "a {\n  color: red;\n}\n",
    "c.sql": new Uint8Array([0, 1, 2]),
  });
  assert.deepEqual([about("format", "a.py"), about("format", "b.css")], [[], ["EditorConfig: indent with 2 spaces."]]);
});

test("PHPStan's level is told to the paths that it analyses", async () => {
  const paths = ["src/A.php", "src/Cart/spec/deep/B.php", "tests/C.php"];
  const { about } = await survey({
    ...sources(...paths),
    "phpstan.neon":
      "parameters:\n  level: 6\n  paths:\n    - 'src/'\n\n  excludePaths:\n    # slow\n    - '*/spec/*.php'\n",
  });
  assert.deepEqual(
    paths.map((path) => about("lint", path)),
    [["PHPStan: level 6."], [], []],
  );
});

test("a generated file gets one line, and a lock file none", async () => {
  const { about } = await survey({
    ".gitattributes": "gen/** linguist-generated\n",
    "gen/a.kt": "// Generated from the services: manual changes will be lost.\n// To renew it, run 'make generate'.\n",
    "gen/b.json": "{}\n",
    "db/migration_lock.toml": "# Please do not edit this file manually\n",
  });
  assert.deepEqual(about("generated", "gen/a.kt"), ["Generated: do not edit `gen/a.kt` by hand. Run `make generate`."]);
  assert.deepEqual(about("generated", "gen/b.json"), ["Generated: do not edit `gen/**` by hand."]);
  assert.deepEqual(about("generated", "db/migration_lock.toml"), []);
});

test("generated files are told with their command, and files that only speak of generation are not", async () => {
  const header = "// Code generated by mockery. DO NOT EDIT.\npackage store\n";
  const { about } = await survey({
    "store/user_mock.go": header,
    "store/order_mock.go": header,
    "store/user.go": 'package store\n\nconst header = "Code generated by x. DO NOT EDIT."\n',
    "web/setup.ts": "// This file was auto-generated. Feel free to edit it.\n",
    "web/client.ts": "\n",
    ".gitattributes": "web/client.ts linguist-generated\n",
    Makefile: "generate:\n\tmockery --all\n",
  });
  assert.match(about("generated", "store/cart_mock.go").join(), /do not edit .*Run `make generate`/);
  assert.match(about("generated", "web/client.ts").join(), /do not edit `web\/client.ts`/);
  assert.deepEqual([about("generated", "store/user.go"), about("generated", "web/setup.ts")], [[], []]);
});

test("the last line of CODEOWNERS that matches a file gives its owners", async () => {
  const { about } = await survey({
    ...sources("a.go", "billing/b.go", "billing/free/c.go"),
    CODEOWNERS: "* @shop/core\n/billing/ @shop/money # invoices\n/billing/free/\n",
  });
  assert.match(about("owners", "a.go").join(), /^[^@]*@shop\/core`\.$/);
  assert.match(about("owners", "billing/b.go").join(), /^[^@]*@shop\/money`\.$/);
  assert.deepEqual(about("owners", "billing/free/c.go"), []);
});

test("a history gives the commit format only when it clearly follows one, and says how often", async () => {
  const history = (following: number) =>
    Array.from({ length: 50 }, (_, at) => (at < following ? `fix(cart): case ${at}` : `Mend case ${at}`));
  const read = async (subjects: string[]) => (await survey(sources("a.go"), subjects)).about("commits", "a.go");
  assert.match((await read(history(45))).join(), /Conventional Commits.*45 of the last 50/);
  assert.deepEqual([await read(history(30)), await read(history(50).slice(0, 5))], [[], []]);
});

test("a malformed file is named, and stops no other", async () => {
  const { unread, about } = await survey({
    ...sources("a.ts"),
    "tsconfig.json": '{ "compilerOptions": ',
    ".prettierrc": json({ semi: false }),
  });
  assert.match(unread.find(({ path }) => path === "tsconfig.json")?.reason ?? "", /line 1/);
  assert.deepEqual(about("format", "a.ts"), ["Prettier: no semicolons."]);
});

test("however its files are cut or spliced, a repository is read, and each quote is in its file", async () => {
  const whole = Object.entries({
    ...Object.assign({}, ...[...SETTINGS, ...STACKS].map(([source, files]) => ({ ...sources(source), ...files }))),
    ...workflow("make lint", "npm test"),
    Makefile: "lint:\n\truff check .\n",
  } as Record<string, string>);
  const splice = fc.tuple(
    fc.nat(150),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...'{}[]"*:-<>/\n $&'), maxLength: 3 }),
  );
  const property = fc.asyncProperty(
    fc.array(splice, { minLength: whole.length, maxLength: whole.length }),
    async (cuts) => {
      const files = Object.fromEntries(
        whole.map(([path, text], at) => {
          const [start, length, inserted] = cuts[at];
          return [path, text.slice(0, start) + inserted + text.slice(start + length)];
        }),
      );
      const { findings } = Tooling.parse(await survey(files));
      for (const { path, line, quote } of findings.flatMap(({ evidence }) => evidence))
        assert.ok(
          files[path]
            .split("\n")
            .slice(line - 1)
            .join("\n")
            .startsWith(quote),
          `${path}:${line}`,
        );
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 100 });
});
