import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { clientOf } from "./support.js";

const FACTS = {
  preprod: "Pas d’écriture en pré-prod sans ticket.",
  rollback: "Un retour arrière se décide à deux.",
  secrets: "Les secrets sont chiffrés, par sécurité.",
  shipping: "Nous déployons chaque mardi matin.",
  staging: "La recette reçoit une copie anonymisée.",
  comments: "Comments explain why, never what.",
  lookup: "Call `findOrderById` rather than the ORM.",
  variable: "Set BILLING_RETRY_LIMIT on each worker.",
  password: "Passwords are hashed with Argon2.",
  postgres: "Invoices are kept in PostgreSQL.",
  keyword: "Never rely on `this` in a callback.",
  csharp: "C# projects enable nullable references.",
  cpp: "C++ headers have include guards.",
  runtime: "The runtime is Node 20.19.",
  forge: "Mirrors live on GitLab.",
  server: "One server faces the internet.",
  data: "Data belongs to its tenant.",
};
const client = await clientOf(Object.values(FACTS));

const finds = (cases) => {
  for (const [query, name] of cases) assert.equal(client.find(query)[0], FACTS[name], query);
};

describe("search finds a fact by any wording", () => {
  it("is blind to accents, case and punctuation", () =>
    finds([
      ["d'écriture pré-prod ?", "preprod"],
      ["ECRITURE PREPROD", "preprod"],
      ["pre prod", "preprod"],
      ["securite", "secrets"],
      ["sécurité".normalize("NFD"), "secrets"],
      ["sécu\u200brité", "secrets"],
      ["gitlab", "forge"],
    ]));

  it("knows the forms of a word, in French and in English", () =>
    finds([
      ["déployées", "shipping"],
      ["déploiement", "shipping"],
      ["anonymisez", "staging"],
      ["hashing", "password"],
      ["mirrored", "forge"],
    ]));

  it("knows irregular forms, and words that two languages end differently", async () => {
    const { find } = await clientOf(["Seeds are overwritten.", "The sweep is hermetic.", "Run the calibration."]);
    assert.deepEqual(
      ["overwrite", "hermétique", "calibrage"].map((query) => find(query)),
      [["Seeds are overwritten."], ["The sweep is hermetic."], ["Run the calibration."]],
    );
  });

  it("keeps apart the words that a stemmer confuses", async () => {
    assert.deepEqual(client.find("date"), []);
    assert.deepEqual((await clientOf(["End each list with a comma."])).find("commit"), []);
    assert.ok(!client.find("serving").includes(FACTS.server));
  });

  it("finds an identifier whole, by its parts, and in another casing", () =>
    finds([
      ["findOrderById", "lookup"],
      ["find_order_by_id", "lookup"],
      ["order id", "lookup"],
      ["billingRetryLimit", "variable"],
      ["retry limit", "variable"],
    ]));

  it("tells apart names that only signs or back quotes mark", () =>
    finds([
      ["c#", "csharp"],
      ["C++", "cpp"],
      ["this", "keyword"],
      ["20.19", "runtime"],
    ]));

  it("forgives a letter dropped, added, changed or swapped, and an unfinished word", () =>
    finds([
      ["pasword", "password"],
      ["invoicces", "postgres"],
      ["mirrars", "forge"],
      ["tikcet", "preprod"],
      ["rolback", "rollback"],
      ["argo", "password"],
    ]));

  it("bridges French and English, phrases included", () =>
    finds([
      ["rollback", "rollback"],
      ["roll back", "rollback"],
      ["mot de passe", "password"],
      ["mise en production", "shipping"],
      ["encryption", "secrets"],
      ["commentaires", "comments"],
    ]));

  it("finds a tool by the name of its kind", () => finds([["bdd", "postgres"]]));

  it("answers a whole question", () =>
    finds([
      ["On which day do we ship?", "shipping"],
      ["Who decides to undo a release?", "rollback"],
    ]));

  it("reads the French « comment » as a question word", () => {
    assert.ok(!client.find("Comment déployer ?").includes(FACTS.comments));
    finds([["comment the code", "comments"]]);
  });

  it("reads headings, tags, details, steps and the document's name", async () => {
    const { find } = await clientOf([
      { statement: "First.", headings: ["Kiwi", "Lemon"] },
      { statement: "Other.", tags: ["mango"] },
      { statement: "Third.", detail: "Because of papaya." },
      { statement: "Fourth.", type: "procedure", steps: ["Run `quince --all`."] },
      { statement: "Fifth.", sources: ["docs/tangerine.md"] },
    ]);
    const found = ["kiwi", "mango", "papaya", "quince", "tangerine"].map((query) => find(query));
    assert.deepEqual(found, [["First."], ["Other."], ["Third."], ["Fourth."], ["Fifth."]]);
  });
});

describe("search puts the best fact first", () => {
  it("prefers a statement to a detail, and the very word to a synonym", async () => {
    const { find } = await clientOf([
      { statement: "Ask first.", detail: "A folder is shared." },
      "Each directory has one owner.",
      "Each folder has one owner.",
    ]);
    assert.deepEqual(find("folder"), ["Each folder has one owner.", "Each directory has one owner.", "Ask first."]);
  });

  it("prefers a rare word to a common one", async () => {
    const { find } = await clientOf([...Array(30).fill("Every test is quick."), "Every quota is strict."]);
    assert.equal(find("test quota")[0], "Every quota is strict.");
  });

  it("lists a partial match once another fact shows that the query is on topic", async () => {
    const facts = ["Rotate the webhook token.", "A webhook is signed.", "A token is opaque."];
    assert.equal((await clientOf(facts)).find("zorblax webhook token").length, 3);
    assert.deepEqual((await clientOf(facts.slice(1))).find("zorblax webhook token"), []);
  });

  it("prefers an approved fact, then the more confident, where they match alike", async () => {
    const { find } = await clientOf([
      { statement: "Quota one.", confidence: 0.4 },
      { statement: "Quota two.", confidence: 0.9 },
      { statement: "Quota six.", confidence: 0.2, status: "approved" },
    ]);
    assert.deepEqual(find("quota"), ["Quota six.", "Quota two.", "Quota one."]);
  });

  it("does not correct a word that the facts hold", async () => {
    const { find } = await clientOf(["Ask the marmot.", "Ask the marmet."]);
    assert.deepEqual(find("marmot"), ["Ask the marmot."]);
  });
});

describe("an unrelated query", () => {
  it("returns nothing, even when it shares a word with a fact", () => {
    for (const query of [
      "recette de la tarte aux pommes",
      "how do I keep slugs off my lettuce",
      "marché aux fleurs du mardi",
      "photosynthesis",
      "tôt le matin",
      "what is the",
      "?!",
      "",
    ])
      assert.deepEqual(client.find(query), [], query);
  });

  it("returns nothing on technology that the client does not have, unless the query is short", () => {
    assert.deepEqual(client.find("kafka consumer worker"), []);
    assert.deepEqual(client.find("kafka worker"), [FACTS.variable]);
  });

  it("is told the client's language, its main tags and the words that nothing knows", async () => {
    const { search } = await clientOf(
      [
        { statement: "Un.", tags: ["go", "erreurs"] },
        { statement: "Deux.", tags: ["go"] },
        { statement: "Trois.", tags: ["caché"], status: "rejected" },
      ],
      "fr",
    );
    const { hint } = search("giraffe");
    assert.match(hint, /"giraffe".*French.*tags: go, erreurs\.$/);
  });
});

it("the frame of a question is no subject", async () => {
  const { find } = await clientOf(["Each step has a name.", "Les droits sont revus.", "Rotate the keys yearly."]);
  for (const query of ["What are the steps to rotate?", "a-t-on le droit de rotate ?"])
    assert.deepEqual(find(query), ["Rotate the keys yearly."], query);
});
