import assert from "node:assert/strict";
import test from "node:test";
import { tally } from "../../src/common/collections.js";
import { startAim } from "../support/aim.js";
import { guide, quoting } from "../support/documents.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { SHOP, SHOP_CODE, scopeShop } from "../support/shop.js";

const app = await startAim(test);

async function openShop(client) {
  const folder = await app.addClient(client, SHOP);
  await scopeShop(app, client);
  const fact = async (words) => quoting(await app.facts(client), words);
  return { folder, fact, call: (id, input = {}) => app.call(id, { client, ...input }) };
}

test("a fact's reach is the number of files whose first page holds it", async () => {
  const { call, fact } = await openShop("reach");
  await call("editFact", { id: (await fact("SQL")).id, except: ["**/*_test.go"] });
  await call("editFact", { id: (await fact("role first")).id, reset: ["scope", "use"] });

  const served = [];
  for (const path of Object.keys(SHOP_CODE).filter((path) => /^(api|web)\//.test(path))) {
    const { specific, always_applicable } = await call("conventions", { path });
    served.push(...[...specific, ...always_applicable].map(({ id }) => id));
  }
  const reach = await call("reach");
  assert.deepEqual(reach.facts, Object.fromEntries(tally(served)));
  assert.deepEqual([reach.files, reach.lines, reach.facts[(await fact("SQL")).id]], [10, served.length, 3]);
});

test("the order by reach gives proposals, then the widest facts, then those that no file gets", async () => {
  const { call, fact } = await openShop("ordered");
  await call("editFact", { id: (await fact("panic")).id, use: "other" });
  await call("editFact", { id: (await fact("role first")).id, scope: ["api/order_handler.go"] });
  const { id } = await call("addFact", { statement: "Keep a log." });
  await call("editFact", { id, status: "proposed" });
  const order = async () =>
    (await app.facts("ordered", { order: "reach" })).map(
      ({ statement }) => /log|SQL|Components|role|panic/.exec(statement)[0],
    );
  assert.deepEqual(await order(), ["log", "SQL", "Components", "role", "panic"]);

  await call("setClient", { approved_only: true });
  assert.deepEqual(await order(), ["log", "SQL", "Components", "role", "panic"], "by what an approval would serve");
});

test("what nobody has looked at comes before a wider fact that a person scoped", async () => {
  const rule = `---\nglobs: web/main.ts\n---\n\n${guide("Never use default exports in components.")}`;
  await app.addClient("unseen", {
    ...SHOP,
    ".cursor/rules/web.mdc": rule,
    "docs/web.md": guide("Components must be pure."),
  });
  await scopeShop(app, "unseen");
  assert.match((await app.facts("unseen", { order: "reach" }))[0].statement, /default exports/);
});

test("a folder counts each file once, and a document's namesake in another source counts apart", async () => {
  const { call, folder } = await openShop("tree");
  await app.ingest("tree", scratchFolder({ "docs/go.md": guide("Never deploy on a Friday.") }));
  const { id } = quoting(await app.facts("tree"), "Friday");
  await call("editFact", { id, use: "rule", scope: ["web/main.ts"] });
  await call("setKind", { source: folder, path: "docs", kind: "guide" });

  const { nodes } = await call("documentTree");
  const rows = (isWanted) =>
    nodes
      .filter(isWanted)
      .map(({ path, facts, files, lines, chosen_kind }) => [path, facts, files, lines, chosen_kind]);
  assert.deepEqual(
    rows(({ source, path }) => source === folder && path.startsWith("docs")),
    [
      ["docs", 4, 10, 22, "guide"],
      ["docs/go.md", 3, 6, 18, undefined],
      ["docs/web.md", 1, 4, 4, undefined],
    ],
  );
  assert.deepEqual(
    rows(({ source, document }) => source !== folder && document),
    [["docs/go.md", 1, 1, 1, undefined]],
  );
});

test("files are listed by folder or by words, without vendored ones, and follow the next ingest", async () => {
  const { call, folder } = await openShop("listed");
  const root = await call("listFiles");
  assert.deepEqual(
    root.folders.map(({ path, files }) => `${path} ${files}`),
    ["api 6", "docs 2", "web 4"],
  );
  assert.deepEqual((await call("listFiles", { folder: "web/" })).files, ["web/main.ts"]);
  assert.deepEqual((await call("listFiles", { query: "REFUND test" })).files, ["api/refund_handler_test.go"]);

  await app.ingest("listed", writeFiles(folder, { "web/cart.ts": "" }));
  assert.deepEqual((await call("listFiles", { folder: "web" })).files, ["web/cart.ts", "web/main.ts"]);
  assert.equal((await call("reach")).files, 11);
});

test("a preview reads globs as a saved scope would, and names those that match nothing", async () => {
  const { call } = await openShop("previewed");
  const preview = await call("previewScope", { scope: ["api/", "app/**"], except: ["*_test.go"] });
  assert.deepEqual(preview, {
    total: 13,
    files: 3,
    sample: ["api/invoice_handler.go", "api/order_handler.go", "api/refund_handler.go"],
    unmatched: ["app/**"],
  });
  await assert.rejects(call("previewScope", { scope: ["api/{a"] }), /brace without its pair/);
});

test("a file's inspection gives the agent's answer, and what its neighbours get, and is no usage", async () => {
  const { call, fact } = await openShop("inspected");
  const path = "api/order_handler_test.go";
  await call("editFact", { id: (await fact("SQL")).id, except: ["**/*_test.go"] });
  const { answer, lines } = await call("inspectFile", { path });
  assert.deepEqual(
    lines.map(({ glob, missed }) => glob ?? missed),
    ["api/**", "api/**", "neighbours"],
  );
  assert.match(lines[2].fact.statement, /SQL/);
  assert.equal((await call("usage")).calls, 0);
  assert.deepEqual(answer, await call("conventions", { path }));
});

test("with no repository, facts are still ranked, and no file is counted", async () => {
  await app.addClient("wiki", { "guide.md": guide("Never deploy on a Friday.", "Never call `panic`.") });
  const facts = await app.facts("wiki");
  await app.call("editFact", { client: "wiki", id: facts[0].id, use: "rule", scope: ["deploy/**"] });
  await app.call("editFact", { client: "wiki", id: facts[1].id, use: "rule", scope: [] });
  assert.equal((await app.call("reach", { client: "wiki" })).files, 0);
  assert.equal((await app.facts("wiki", { order: "reach" }))[0].id, facts[1].id);
  assert.deepEqual((await app.call("fileGroups", { client: "wiki" })).groups, []);
});
