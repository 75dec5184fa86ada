import assert from "node:assert/strict";
import test from "node:test";
import { json, sources, survey, workflow } from "./support.js";

test("a file gets the commands that check its language, followed through a Makefile and package scripts", async () => {
  const { commands } = await survey({
    ...sources("cmd/main.go", "web/app.ts", "notes.txt"),
    ...workflow("make deps", "make verify", "make front", "docker build ."),
    Makefile:
      "GO := go\ndeps:\n\t$(GO) mod download\nverify: vet\nvet:\n\t@$(GO) vet ./...\nfront:\n\tcd web && npm run ci\n",
    "web/package.json": json({ scripts: { ci: "run-s check:*", "check:style": "eslint ." } }),
  });
  assert.deepEqual(commands("cmd/new.go"), ["make verify"]);
  assert.deepEqual(commands("web/new.ts"), ["make front"]);
  assert.deepEqual(commands("notes.txt"), []);
});

test("GitHub's path filters, working folders, matrices and called workflows are followed", async () => {
  const { commands } = await survey({
    ...sources("api/a.py", "jobs/b.py", "docs/conf.py"),
    ".github/workflows/pr.yml": `on:
  pull_request:
    paths-ignore: ["docs/**"]
jobs:
  lint:
    steps:
      - run: ruff check . --output-format=github
  test:
    strategy: { matrix: { package: [api, jobs] } }
    uses: ./.github/workflows/test.yml
    with: { folder: "\${{ matrix.package }}" }
`,
    ".github/workflows/test.yml": `on: workflow_call
jobs:
  test:
    defaults: { run: { working-directory: "\${{ inputs.folder }}" } }
    steps:
      - run: pytest
`,
  });
  assert.deepEqual(commands("api/a.py"), ["ruff check .", "api/", "pytest"]);
  assert.deepEqual(commands("jobs/b.py"), ["ruff check .", "jobs/", "pytest"]);
  assert.deepEqual(commands("docs/conf.py"), []);
});

test("what can't fail a pull request is no check", async () => {
  const { commands } = await survey({
    ...sources("a.py"),
    ".github/workflows/night.yml": "on: { schedule: [] }\njobs: { a: { steps: [{ run: pylint a.py }] } }",
    ".github/workflows/pr.yml": `on: [pull_request]
jobs:
  check:
    steps:
      - { run: mypy, continue-on-error: true }
      - { run: bandit -r ., if: "github.ref == 'refs/heads/main'" }
      - run: pytest --version
      - run: echo flake8
      - run: tools+=("pylint")
      - run: black --check .
`,
  });
  assert.deepEqual(commands("a.py"), ["black --check ."]);
});

test("GitLab's includes, extends and rules are followed", async () => {
  const { commands } = await survey({
    ...sources("shop/a.php", "lib/b.rb"),
    ".gitlab-ci.yml": `include: [{ local: /ci/php.yml }]
rubocop:
  script: bundle exec rubocop
nightly:
  rules: [{ if: '$CI_PIPELINE_SOURCE == "schedule"' }]
  script: bundle exec rspec
`,
    "ci/php.yml": `.php:
  before_script: [cd shop]
  rules: [{ if: $CI_MERGE_REQUEST_ID, changes: ["shop/**/*"] }]
phpstan:
  extends: .php
  script: [composer install, vendor/bin/phpstan analyse]
`,
  });
  assert.deepEqual(commands("shop/a.php"), ["shop/", "vendor/bin/phpstan analyse"]);
  assert.deepEqual(commands("lib/b.rb"), ["bundle exec rubocop"]);
});

test("Azure's templates and tasks are followed", async () => {
  const { commands } = await survey({
    ...sources("src/A.cs", "tools/B.cs"),
    "azure-pipelines.yml": `pr: { paths: { include: [src] } }
jobs:
  - template: build/test.yml
    parameters: { verb: test }
`,
    "build/test.yml": `parameters: [{ name: verb, default: pack }]
jobs:
  - job: test
    steps:
      - script: dotnet format --verify-no-changes
      - { task: DotNetCoreCLI@2, inputs: { command: "\${{ parameters.verb }}" } }
`,
  });
  assert.deepEqual(commands("src/A.cs"), ["dotnet format --verify-no-changes", "dotnet test"]);
  assert.deepEqual(commands("tools/B.cs"), []);
});

test("a workspace's command is told to that package alone", async () => {
  const { commands } = await survey({
    ...sources("apps/api/a.ts", "apps/web/b.ts"),
    ...workflow("pnpm -r lint", "pnpm --filter @shop/api test"),
    "apps/api/package.json": json({ name: "@shop/api", scripts: { lint: "eslint .", test: "vitest run" } }),
    "apps/web/package.json": json({ name: "@shop/web", scripts: { lint: "eslint .", test: "vitest run" } }),
  });
  assert.deepEqual(commands("apps/api/a.ts"), ["pnpm -r lint", "pnpm --filter @shop/api test"]);
  assert.deepEqual(commands("apps/web/b.ts"), ["pnpm -r lint"]);
});

test("hooks are told where CI checks nothing, and tasks that call each other end", async () => {
  const { about } = await survey({
    ...sources("a.py"),
    ...workflow("make a"),
    Makefile: "a: b\nb: a\n",
    ".pre-commit-config.yaml": "repos:\n  - repo: local\n    hooks:\n      - id: ruff\n",
  });
  assert.deepEqual(about("checks", "a.py"), ["Before committing, run: `pre-commit run`."]);
});

test("Woodpecker's and Bitbucket's steps are read", async () => {
  const { commands } = await survey({
    ...sources("web/a.ts", "b.py"),
    ".woodpecker/web.yaml":
      "when: [{ event: pull_request }]\nsteps:\n  lint: { directory: web, commands: [npx eslint .] }\n",
    ".woodpecker/tag.yaml": "when: { event: tag }\nsteps:\n  test: { commands: [npx jest] }\n",
    "bitbucket-pipelines.yml": `pipelines:
  pull-requests: { "**": [{ parallel: [{ step: { script: [pytest] } }] }] }
  tags: { "*": [{ step: { script: [mypy] } }] }
`,
  });
  assert.deepEqual([commands("web/a.ts"), commands("b.py")], [["web/", "npx eslint ."], ["pytest"]]);
});

test("a command for one project of Nx or Gradle is told to that project alone", async () => {
  const { commands } = await survey({
    ...sources("apps/api/a.ts", "apps/web/b.ts", "core/build.gradle", "core/A.java", "ui/build.gradle", "ui/B.java"),
    ...workflow("pnpm nx run-many -t lint", "npx nx test api", "./gradlew :shop-core:test", "./gradlew :gone:test"),
    "apps/api/project.json": json({ name: "api" }),
  });
  assert.deepEqual(commands("apps/api/a.ts"), ["pnpm nx run-many -t lint", "npx nx test api"]);
  assert.deepEqual(commands("apps/web/b.ts"), ["pnpm nx run-many -t lint"]);
  assert.deepEqual([commands("core/A.java"), commands("ui/B.java")], [["./gradlew :shop-core:test"], []]);
});

test("a command that is handed to another repository's workflow is read", async () => {
  const { commands } = await survey({
    ...sources("A.kt"),
    ".github/workflows/pr.yml":
      "on: pull_request\njobs:\n  lint:\n    uses: shop/ci/.github/workflows/run.yml@v1\n    with: { gradle-command: ./gradlew detekt }\n",
  });
  assert.deepEqual(commands("A.kt"), ["./gradlew detekt"]);
});

test("the shards of a test suite make one command", async () => {
  const shards = [
    "python manage.py test shop.cart",
    "python manage.py test shop.billing",
    "pytest -m slow",
    "pytest -m quick",
  ];
  const { commands } = await survey({ ...sources("a.py"), ...workflow(...shards) });
  assert.deepEqual(commands("a.py"), ["pytest", "python manage.py test"]);
});

test("a version that CI wants raised is told to the files that it compares", async () => {
  const { about } = await survey({
    ...sources("libs/ui/a.ts", "app/b.ts"),
    ...workflow("./scripts/check-version.sh"),
    "scripts/check-version.sh": `git diff --quiet origin/main -- libs/ui && exit 0
[ "$old" = "$new" ] && { echo "Bump the version of the library"; exit 1; }
`,
  });
  assert.match(about("changelog", "libs/ui/a.ts").join(), /raise their version/);
  assert.deepEqual(about("changelog", "app/b.ts"), []);
});

test("a task that runs no known tool is told to the folder's main language", async () => {
  const { commands } = await survey({
    ...sources("a.rs", "b.rs", "site/c.ts"),
    ...workflow("make lint"),
    Makefile: "lint:\n\tdev check\n",
  });
  assert.deepEqual([commands("a.rs"), commands("site/c.ts")], [["make lint"], []]);
});

test("a check in a container is followed, and told without an image that only CI has", async () => {
  const { commands } = await survey({
    ...sources("a.rb", "b.py", "c.php", "d.go"),
    ...workflow(
      'docker run --rm --entrypoint="" -v "$PWD":/app shop:latest bundle exec rubocop',
      "docker run -e CI=1 shop sh -c 'go vet ./... && go test ./...'",
      "docker compose -f ci.yml exec -T app vendor/bin/phpunit",
      "docker run -d --name rspec postgres",
      "make docker-test",
    ),
    Makefile: "docker-test:\n\tdocker run --network host shop:$(VERSION) pytest\n",
  });
  assert.deepEqual(commands("a.rb"), ["bundle exec rubocop"]);
  assert.deepEqual(commands("b.py"), ["make docker-test"]);
  assert.deepEqual(commands("c.php"), ["docker compose -f ci.yml exec -T app vendor/bin/phpunit"]);
  assert.deepEqual(commands("d.go"), ["go vet ./...", "go test ./..."]);
});

test("tests that sign in to a cloud are not for an agent to run", async () => {
  const { commands } = await survey({
    ...sources("a.go"),
    ".github/workflows/pr.yml": `on: pull_request
jobs:
  check:
    steps:
      - { run: go vet ./..., env: { TOKEN: "\${{ secrets.CODECOV_TOKEN }}" } }
      - { run: go test ./cloud, env: { KEY: "\${{ secrets.AWS_SECRET_ACCESS_KEY }}" } }
`,
  });
  assert.deepEqual(commands("a.go"), ["go vet ./..."]);
});

test("a tool's arguments tell the folders and the languages that it checks", async () => {
  const [oxlint, prettier] = ["npx oxlint --config=lint.json src cypress", 'npx prettier --check "config/**/*.yml"'];
  const { commands } = await survey({
    ...sources("src/a.ts", "cypress/b.ts", "config/c.yml", "d.yml"),
    ...workflow(oxlint, prettier),
  });
  assert.deepEqual(["src/a.ts", "cypress/b.ts", "config/c.yml", "d.yml"].map(commands), [
    [oxlint],
    [oxlint],
    [prettier],
    [],
  ]);
});

test("one script of tests is told once, whatever starts it", async () => {
  const { commands } = await survey({
    ...sources("a.py", "runtests.py"),
    ...workflow("python -u runtests.py", "coverage run runtests.py shop.cart"),
  });
  assert.deepEqual(commands("a.py"), ["python -u runtests.py"]);
});
