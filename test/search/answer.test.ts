import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { rankFacts } from "../../src/retrieval/search/index.js";
import { clientOf } from "./support.js";

describe("search filters", async () => {
  const { find, search } = await clientOf([
    { statement: "Cache anywhere.", tags: ["Sécurité"], confidence: 0.5 },
    { statement: "Cache in Go.", type: "pitfall", scope: ["api/**/*.go"], tags: ["go"] },
    { statement: "Cache in styles.", type: "decision", scope: ["**/*.css"] },
  ]);
  const filtered = (filters) => find("cache", { filters }).sort();

  it("keep any of the types, and any of the tags whatever their case and accents", () => {
    assert.deepEqual(filtered({ types: ["pitfall", "decision"] }), ["Cache in Go.", "Cache in styles."]);
    assert.deepEqual(filtered({ tags: ["SECURITE", "none"] }), ["Cache anywhere."]);
    assert.equal(filtered({ types: [], tags: [], path: "" }).length, 3);
  });

  it("leave out a fact that makes an exception of the path", async () => {
    const { find } = await clientOf([{ statement: "Cache in Go.", scope: ["**/*.go"], except: ["**/*_test.go"] }]);
    assert.deepEqual(find("cache", { filters: { path: "api/rate.go" } }), ["Cache in Go."]);
    assert.deepEqual(find("cache", { filters: { path: "api/rate_test.go" } }), []);
  });

  it("keep the facts that govern a path, however it is written", () => {
    for (const path of ["api/tax/rate.go", "./api/rate.go", "D:\\missions\\acme\\api\\rate.go"])
      assert.deepEqual(filtered({ path }), ["Cache anywhere.", "Cache in Go."], path);
    assert.match(search("cache", { filters: { path: "/srv/acme/api/rate.go" } }).hint, /read as api\/rate\.go/);
  });

  it("apply before the limit", () => {
    assert.deepEqual(find("cache", { limit: 1, filters: { types: ["decision"] } }), ["Cache in styles."]);
  });

  it("list their facts when the query is blank", () => {
    assert.deepEqual(find("*", { filters: { tags: ["go", "sécurité"] } }), ["Cache in Go.", "Cache anywhere."]);
  });

  it("are blamed only when they are why nothing is left", () => {
    const filters = { types: ["procedure"] };
    assert.match(search("cache", { filters }).hint, /filters leave no fact/);
    assert.doesNotMatch(search("giraffe", { filters }).hint, /filters/);
  });
});

describe("a search answer", () => {
  it("holds served facts only, while the console's list holds them all", async () => {
    const { find, index, facts } = await clientOf([{ statement: "Quota.", status: "rejected" }, "A quota per tenant."]);
    assert.deepEqual(find("quota"), ["A quota per tenant."]);
    assert.deepEqual(rankFacts(index, "quota"), [facts[0].id, facts[1].id]);
  });

  it("shrinks details before it drops a result, and says when it dropped some", async () => {
    const { search } = await clientOf(Array(10).fill({ statement: "Mind the quota.", detail: "So. ".repeat(90) }));
    const shrunk = search("quota", { cap: 3000 });
    assert.equal(shrunk.results.length, 10);
    assert.equal(shrunk.hint, undefined);
    const cut = search("quota", { cap: 1000 });
    assert.match(cut.hint, new RegExp(`^${10 - cut.results.length} more results did not fit`));
  });

  it("says so when the client has no facts", async () => {
    const { search, index } = await clientOf([]);
    assert.match(search("quota").hint, /no facts yet/);
    assert.deepEqual(rankFacts(index, "quota"), []);
  });
});

describe("runbook", async () => {
  const procedure = (statement, more = {}) => ({ statement, type: "procedure", steps: ["Un.", "Deux."], ...more });
  const { runbook } = await clientOf(
    [
      procedure("Faire un retour arrière"),
      procedure("Restaurer la base", { tags: ["sauvegarde"], detail: "Préviens l'astreinte." }),
      procedure("Ancien retour arrière", { status: "stale" }),
      "Un retour arrière se décide à deux.",
    ],
    "fr",
  );
  const titles = (topic) => runbook(topic).procedures.map(({ statement }) => statement);

  it("lists every served procedure for an empty topic", () => {
    assert.deepEqual(titles(" "), ["Faire un retour arrière", "Restaurer la base"]);
  });

  it("reads a topic as search reads a query", () => {
    for (const topic of ["RETOUR ARRIERE", "rollback", "arriére"])
      assert.deepEqual(titles(topic), ["Faire un retour arrière"], topic);
    for (const topic of ["backup", "astreinte", "restaurre"])
      assert.deepEqual(titles(topic), ["Restaurer la base"], topic);
  });

  it("keeps a procedure that holds the topic only deep in its detail", async () => {
    const client = await clientOf([
      procedure("Raise a quota", { headings: ["Quotas"] }),
      procedure("Add a tenant", { detail: `${"Warn sales first. ".repeat(30)}Mind the quota.` }),
    ]);
    assert.equal(client.runbook("quota").procedures.length, 2);
  });

  it("names the procedures that exist when none matches", () => {
    const { procedures, hint } = runbook("giraffe");
    assert.deepEqual(procedures, []);
    assert.match(hint, /French.*2 procedures.*"Restaurer la base"/);
  });

  it("never cuts a procedure, even one that passes the cap", async () => {
    const long = { steps: Array(200).fill("Check the next replica."), detail: "Mind this. ".repeat(100) };
    const client = await clientOf([procedure("Long", long), procedure("Short")]);
    const { procedures, omitted, next_page } = client.runbook("", { cap: 1000 });
    assert.deepEqual([procedures[0].steps, procedures[0].detail, omitted, next_page], [long.steps, long.detail, 1, 2]);
  });

  it("says when a page is past the end", () => {
    assert.match(runbook("", { page: 3 }).hint, /past the end/);
  });
});

describe("runbook, in doubt", async () => {
  const procedure = (statement, ...steps) => ({ type: "procedure", statement, steps });
  const { runbook } = await clientOf([
    procedure("Déployer en staging", "Lancez `make deploy`, jamais en production."),
    procedure("Supprimer un environnement", "Vérifiez qu'il n'est plus déployé.", "Lancez `make destroy`."),
    procedure("Rotate the signing key", "Open the vault.", "Restart the gateway."),
  ]);

  it("gives no procedure for another case or another task, and names the nearest", () => {
    for (const topic of ["déployer en production", "deploy to prod", "créer un environnement", "rotate logs"]) {
      const { procedures, hint } = runbook(topic);
      assert.deepEqual(procedures, [], topic);
      assert.match(hint, /"(?:Déployer en staging|Supprimer un environnement|Rotate the signing key)"/);
    }
  });

  it("still answers a topic in other words, or one that the steps complete", () => {
    const titles = (topic) => runbook(topic).procedures.map(({ statement }) => statement);
    assert.deepEqual(titles("deploy to preprod"), ["Déployer en staging"]);
    assert.deepEqual(titles("how do I rotate the key of the gateway?"), ["Rotate the signing key"]);
  });
});
