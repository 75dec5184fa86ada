import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { fact, serving, statementsOf } from "./support.js";

const FACTS = [fact("billing", ["internal/billing/**"]), fact("sources", ["src/**"]), fact("go", ["**/*.go"])];
const TAX = "internal/billing/tax.go";

describe("a path", async () => {
  const ask = await serving(FACTS, ["github.com/acme/ledger"]);

  for (const [path, root] of [
    [`./${TAX}`],
    [".\\internal\\billing\\tax.go"],
    [` "internal//orders/../billing/tax.go" `],
    [`${TAX}:12:4`],
    [`${TAX}#L12-L20`],
    [TAX, "/anywhere"],
    [`/srv/x/${TAX}`, "/srv/x/"],
    ["D:\\missions\\acme\\internal\\billing\\tax.go", "d:/Missions/acme"],
    ["\\\\?\\D:\\acme\\internal\\billing\\tax.go", "D:\\acme"],
    [`\\\\nas\\share\\${TAX}`, "//nas/share"],
    [`file:///d%3A/my%20work/${TAX}`, "D:\\my work"],
  ]) {
    it(`${path} is read from the root with no guess`, () => assert.deepEqual(ask(path, { root }), ask(TAX)));
  }

  for (const [typed, root, path] of [
    ["D:\\missions\\acme\\internal\\billing\\tax.go", "D:/missions/acme", TAX],
    [`/home/lea/src/acme/${TAX}`, "/home/lea/src/acme", TAX],
    ["/usr/src/app/src/a.go", "/usr/src/app", "src/a.go"],
    ["/data/src/ledger/cmd/main.go", "/data/src/ledger", "cmd/main.go"],
    ["/ci/work/ledger/ledger/cmd/main.go", "/ci/work/ledger/ledger", "cmd/main.go"],
    [`/${TAX}`, "/", TAX],
  ]) {
    it(`${typed} has its root inferred, and the answer says which`, () => {
      const { hint, ...answer } = ask(typed);
      assert.deepEqual(answer, ask(path));
      assert.ok(hint.includes(`root is ${root};`), hint);
    });
  }

  it("whose root can't be told still gets what holds at any depth, and the answer says so", () => {
    const answer = ask("C:\\Users\\lea\\src\\tool\\cmd\\main.go");
    assert.deepEqual(statementsOf(answer.specific), ["go"]);
    assert.match(answer.hint, /root can't be told/);
  });

  it("is not under a root that merely starts like its folder", () => {
    assert.match(ask(`/srv/shop2/${TAX}`, { root: "/srv/shop" }).hint, /not under `root`/);
  });

  it("seen from WSL is found by the name of the root's folder", () => {
    assert.equal(ask("/mnt/d/work/shop/cmd/a.go", { root: "D:\\work\\shop" }).path, "cmd/a.go");
  });

  it("that climbs out of the repository is flagged", () =>
    assert.match(ask("../x/a.go").hint, /leaves the repository/));

  it("is refused past 4,096 characters or 128 folders", () => {
    assert.throws(() => ask(`${"a/".repeat(129)}b`), { code: "invalid", message: /more than 128 folders deep/ });
    assert.throws(() => ask("a/".repeat(2049)), { code: "invalid", message: /path is longer than 4096/ });
  });

  it("gives one answer in all its spellings", () => {
    const name = fc.constantFrom("internal", "billing", "src", "é à", "[id]", ".git", "a.go");
    const names = fc.array(name, { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(
        names,
        names,
        fc.constantFrom("/", "C:/"),
        fc.constantFrom("/", "\\"),
        (above, below, disk, slash) => {
          const root = (disk + above.join("/")).replaceAll("/", slash);
          assert.deepEqual(ask([root, ...below].join(slash), { root }), ask(below.join("/")));
          assert.deepEqual(ask([".", ...below].join(slash)), ask(below.join("/")));
        },
      ),
      { seed: 5, numRuns: 300 },
    );
  });
});
