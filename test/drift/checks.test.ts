import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { findDoubts } from "../../src/drift/check.js";
import { CodeBase } from "../../src/drift/code-base.js";

const COMMIT = "abc1234def";
const FILES = ["src/api/orders.ts", "src/main/java/shop/Cart.java", "docs/guide.md", "scripts/seed.sh", "package.json"];
const outline = (files = FILES, left_out = 0) => ({ files, generated: [], names: [], left_out });
const INVENTORY = {
  tasks: { npm: ["test:unit"], make: ["lint", "docs-%"] },
  versions: [
    { name: "React Router", version: "7", path: "package.json", line: 4 },
    { name: "Node.js", version: "22", path: ".nvmrc", line: 1 },
    { name: "Python", version: "3.10+", path: "pyproject.toml", line: 2 },
    { name: "uuid", version: "11", path: "package.json", line: 5 },
  ],
  unlisted: ["src/generated/**", "src/n/*", "!src/n/kept/**"],
  removed: ["legacy/mailer.ts", "src/OrderPrinter.ts"].map((path) => ({ path, commit: COMMIT })),
  unused: ["OrderPrinter", "PaymentGateway", "MyService", "page_size"].map((name) => ({ name })),
};
const SHOP = new CodeBase(outline(), INVENTORY);

const check = (statement: string, more = {}, codeBases = [SHOP]) =>
  findDoubts({ statement, detail: "", scope: [], sources: ["docs/guide.md"], ...more }, codeBases).map(
    ({ reason }) => reason,
  );

const DRIFTED = [
  ["Notes are in `src/n/kept/a.md` and `src/n/local/b.md`.", "`src/n/kept/a.md` is not in the repository."],
  ["Routes are declared in `src/routes.ts`.", "`src/routes.ts` is not in the repository."],
  [
    "Les commandes sont dans src/http/orders.ts.",
    "`src/http/orders.ts` is not in the repository; there is `src/api/orders.ts`.",
  ],
  ["Send mail as `legacy/mailer.ts` does, for example.", `\`legacy/mailer.ts\` was removed in commit ${COMMIT}.`],
  ["The main one is `mailer.ts`.", `\`mailer.ts\` was removed in commit ${COMMIT}.`],
  ["Run `npm run test:e2e` before you push.", "No package.json defines `test:e2e`."],
  ["Check it:\n```sh\ncd src && make verify # slow\n```", "No Makefile defines `verify`."],
  ["Start with:\n```sh\n./scripts/setup.sh --all\n```", "`./scripts/setup.sh` is not in the repository."],
  ["Always charge through `PaymentGateway.charge()`.", "No file uses `PaymentGateway`."],
  ["Never print by hand: use `PaymentGateway`.", "No file uses `PaymentGateway`."],
  [
    "Printers such as `OrderPrinter` are pure.",
    `No file uses \`OrderPrinter\`; \`src/OrderPrinter.ts\` was removed in commit ${COMMIT}.`,
  ],
  ["We route with React Router v6.", "It says React Router 6, but `package.json` has 7 (line 4)."],
  ["Nous utilisons la version 6 de react-router.", "It says React Router 6, but `package.json` has 7 (line 4)."],
  ["The runtime is Node 18.", "It says Node.js 18, but `.nvmrc` has 22 (line 1)."],
  ["Write for Python 3.9.", "It says Python 3.9, but `pyproject.toml` has 3.10+ (line 2)."],
];

for (const [statement, reason] of DRIFTED)
  test(`drift: ${statement.split("\n")[0]}`, () => assert.deepEqual(check(statement), [reason]));

const SOUND = [
  "Orders are in `api/orders`, `@/api/orders.js` and `src/shop/Cart.java`.",
  "Each feature is in `src/<feature>/index.ts`, `src/{name}/a.ts`, `src/my-feature/` or `src/path/to/file.ts`.",
  "Name a route after its noun, e.g. `src/api/users.ts`.",
  "Create `src/local.ts` with your settings.",
  "Usage: `scripts/command [ENV]`",
  "Create two files: `mailer.ts` and `index.css`. The main one is `mailer.ts`.",
  "A route's folder must only contain `page.ts` and `mailer.ts`.",
  "Types are in `src/generated/api.ts`.",
  "`legacy/mailer.ts` was removed, and `OrderPrinter` no longer exists.",
  "The probe is `/src/health`, as https://example.invalid/src/probe.ts says, for client/server checks.",
  "Run `npm run test:unit`, `npm run <script>`, `yarn eslint`, `pnpm install`, `make docs-html` and `make lint`.",
  "Run `just anything`, and make sure that it passes.",
  "Extend `MyService`, and never call `PaymentGateway`.",
  "Their API answers with `page_size`.",
  "The runtime is Node 22.3, with Python 3.12.",
  "It needs Node 18 or later.",
  "We moved from React Router 6 to React Router 7.",
  "Ids are UUID v4.",
];

for (const statement of SOUND) test(`no drift: ${statement}`, () => assert.deepEqual(check(statement), []));

test("a scope drifts when none of its globs matches a file", () => {
  assert.deepEqual(check("Be brief.", { scope: ["**/*.go"] }), ["Its scope, `**/*.go`, matches no file."]);
  assert.deepEqual(check("Be brief.", { scope: ["**/*.go", "src/**"] }), []);
});

test("nothing is missing that another repository has, or that a partial outline may have left out", () => {
  const statement = "Routes are declared in `src/routes.ts`.";
  assert.deepEqual(check(statement, {}, [SHOP, new CodeBase(outline(["src/routes.ts"]), INVENTORY)]), []);
  assert.deepEqual(check(statement, {}, [new CodeBase(outline(FILES, 5), INVENTORY)]), []);
});

test("a path that the repository has is never doubted, whatever is said around it", () => {
  const segment = fc.stringMatching(/^[a-zA-Z][\w-]{0,8}$/);
  const path = fc
    .tuple(fc.array(segment, { minLength: 1, maxLength: 4 }), fc.constantFrom(".ts", ".test.py", ""))
    .map(([parts, end]) => `src/${parts.join("/")}${end}`);
  const property = fc.property(path, fc.string(), (file, words) => {
    const reasons = check(`${words} See \`${file}\`.`, {}, [new CodeBase(outline([...FILES, file]), INVENTORY)]);
    assert.ok(!reasons.some((reason) => reason.startsWith(`\`${file}\``)));
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test("a tutorial, a release's notes, test data or a skill raise no doubt", () => {
  for (const path of [
    "docs/tutorial/pay.md",
    "docs/releases/3.0.2.md",
    "UPDATE.md",
    "fixtures/a.md",
    ".agents/skills/react/AGENTS.md",
  ])
    assert.deepEqual(check("Use `PaymentGateway` on Node 18.", { sources: [path] }), []);
});
