import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { factsOf, fenced, lines, statementsOf } from "./support.js";

const GUIDE = "CONTRIBUTING.md";

describe("a lone sentence in any document", () => {
  const typed = {
    convention: [
      "Nomme chaque index.",
      "Exprime les montants en centimes.",
      "Les tests vivent à côté du fichier testé.",
      "Branches are named after their ticket.",
      "Never use a default export.",
      "A commit subject must not exceed 60 characters.",
    ],
    constraint: [
      "Le délai ne doit pas dépasser 30 s.",
      "Pas d’écriture en pré-prod sans ticket.",
      "🚀 Règle : ne jamais purger la file.",
      "Never edit a migration once it has shipped.",
      "Passwords must be hashed before they reach the queue.",
      "Do not rename the topic, otherwise the old readers stop.",
    ],
    decision: ["Nous retenons Valkey pour les sessions.", "We chose Parquet for the archive."],
    pitfall: [
      "Attention, le cache survit au redémarrage : vide-le à la main.",
      "The importer silently fails on an empty sheet.",
      "> [!WARNING]\n> A second run bills the customer again.",
    ],
  };
  const cases = Object.entries(typed).flatMap(([type, texts]) => texts.map((text) => [type, text]));

  it("is one fact", async () => {
    for (const [, text] of cases) assert.equal((await factsOf(text)).length, 1, text);
  });

  // A type is an estimate, which is right about three times in four.
  it("mostly gets the type that it reads as", async () => {
    const mistyped = [];
    for (const [type, text] of cases) if ((await factsOf(text))[0].type !== type) mistyped.push(text);
    assert.ok(mistyped.length <= cases.length / 4, mistyped.join("\n"));
  });
});

describe("a rule is kept", () => {
  it("beside a courtesy", async () => {
    const text = "Feel free to use lodash, but never import it whole.";
    assert.deepEqual(await statementsOf(`# Conventions\n\n${text}`, GUIDE), [text]);
  });

  it("whatever its document's name", async () => {
    for (const path of ["changes.md", "news.md", "contact.md"])
      assert.equal(
        (await factsOf("- Never use eval.\n- Always wrap errors.\n- Do not log tokens.", path)).length,
        3,
        path,
      );
  });

  it("however often it is repeated", async () => {
    const keys = (await factsOf("## Rules\n\nNever use eval.\n\n".repeat(10))).map(({ key }) => key);
    assert.equal(new Set(keys).size, 1);
  });
});

describe("what is no fact", () => {
  it("is left out even in a guide", async () => {
    const text = lines(
      "# Conventions",
      "",
      "This page lists what you must know.",
      "",
      "Thanks for helping, and feel free to ask!",
      "",
      "- [Always rebase](rebase.md)",
      "",
      "See the wiki for what you should read next.",
      "",
      "Follow the rules below.",
      "",
      "For example, a cart might have no lines.",
      "",
      "TODO: we should pick a formatter.",
      "",
      "Wrap errors with their cause.",
      "",
      "## Alternatives considered",
      "",
      "Never wrap errors.",
    );
    assert.deepEqual(await statementsOf(text, GUIDE), ["Wrap errors with their cause."]);
  });

  it("includes the entries of a reference, an aside in brackets and a template's blank", async () => {
    for (const body of [
      "## Arguments\n\n- `url` - (Optional) The address, which must be absolute.",
      "## Rules\n\n(section written by another team, not translated yet)",
      '## Decision Outcome\n\nChosen option: "[option 1]", because [justification].',
    ]) {
      assert.deepEqual(await statementsOf(`# Client\n\n${body}`, GUIDE), [], body);
    }
  });

  it("depends on the document: a plain sentence is a rule in a rule book only", async () => {
    const text = "- Amounts in cents\n- One export per file\n";
    assert.equal((await factsOf(`# Shop\n\n${text}`)).length, 0);
    assert.equal((await factsOf(`# Shop\n\n## Conventions\n\n${text}- Prefer early returns\n`, "AGENTS.md")).length, 3);
    assert.equal(
      (
        await factsOf(
          "# API\n\n## Naming conventions\n\nA route must be a noun.\n\nIds must be opaque.\n",
          "docs/API.md",
        )
      ).length,
      2,
    );
  });
});

describe("a statement", () => {
  it("keeps the negation of a heading, a lead-in, a cross or a column", async () => {
    for (const [text, statement] of [
      ["## Don't\n\n- Call the bank from a view", "Don't: Call the bank from a view"],
      ["À éviter :\n\n- appeler la banque depuis une vue", "À éviter : appeler la banque depuis une vue"],
      ["A view must never:\n\n- call the bank\n- send a mail", "A view must never: call the bank"],
      ["- ❌ Call the bank from a view", "Avoid: Call the bank from a view"],
      ["## Common mistakes\n\n- Call the bank from a view", "Common mistakes: Call the bank from a view"],
      ["| Do | Don't |\n|-|-|\n| Queue the call | Call the bank |", "Do: Queue the call — Don't: Call the bank"],
      ["## Forbidden\n\n- Do not call the bank from a view", "Do not call the bank from a view"],
    ]) {
      assert.equal((await statementsOf(`# Conventions\n\n${text}`, GUIDE))[0], statement);
    }
  });

  it("has a subject for its pronoun", async () => {
    assert.deepEqual(await statementsOf("# Rules\n\n## Feature flags\n\nThey must expire.", GUIDE), [
      "Feature flags: They must expire.",
    ]);
    assert.deepEqual(await statementsOf("Un export est un fichier CSV. Il doit porter sa date."), [
      "Un export est un fichier CSV. Il doit porter sa date.",
    ]);
  });

  it("keeps the case that its heading or its bullet sets", async () => {
    const text = lines(
      "# Rules",
      "",
      "## On Windows",
      "",
      "Use `py` to start the server.",
      "",
      "## Checks",
      "",
      "- In a hotfix:",
      "  - Skip the slow suite.",
    );
    assert.deepEqual(await statementsOf(text, GUIDE), [
      "On Windows: Use `py` to start the server.",
      "In a hotfix: Skip the slow suite.",
    ]);
  });

  it("takes in the list or the line of code that finishes it", async () => {
    assert.deepEqual(await statementsOf("Every event must carry:\n\n- an id\n- a date"), [
      "Every event must carry: an id; a date",
    ]);
    assert.deepEqual(await statementsOf(`Branch names must match:\n${fenced("", "team/ticket")}`), [
      "Branch names must match: `team/ticket`",
    ]);
  });

  it("reads a table of questions and answers row by row", async () => {
    const table = lines(
      "| Question | Réponse | Vu |",
      "|-|-|-|",
      "| Fuseau des dates | toujours UTC | x |",
      "| Point-virgule ? | Non | x |",
      "| Police | À définir | x |",
    );
    assert.deepEqual(await statementsOf(table, GUIDE), ["Fuseau des dates : toujours UTC", "Point-virgule ? Non"]);
  });

  it("is the heading, when the heading is the rule", async () => {
    const text = `# Rules\n\n## Never sleep in a test\n${fenced("js", "await clock.tick(5);", "done();")}`;
    const [fact] = await factsOf(text, GUIDE);
    assert.equal(fact.statement, "Never sleep in a test");
    assert.match(fact.detail, /clock\.tick/);
  });

  it("has no markup, and leaves the story and the example to a bounded detail", async () => {
    const story =
      "The shop opened long ago, with two people and a single machine under a desk in the corner of the room.";
    const text = `${story} ✅ **Always** round _once_, in [the total](t.md), like this:\n${fenced("js", ...Array(200).fill("total(cart);"))}`;
    const [fact] = await factsOf(text);
    assert.equal(fact.statement, "Always round once, in the total.");
    assert.match(fact.detail, /^The shop opened[^`]*```js\ntotal\(cart\);[^`]*```$/);
    assert.ok(fact.detail.length <= 1000);
  });

  it("is one rule, even where a file strings them together", async () => {
    const facts = await factsOf(
      "Use **tabs** in Go files.\nNever commit a binary.\n`make` must pass first.\n",
      ".cursorrules",
    );
    assert.deepEqual(
      facts.map(({ quote, lines }) => [quote, lines[0]]),
      [
        ["Use **tabs** in Go files.", 1],
        ["Never commit a binary.", 2],
        ["`make` must pass first.", 3],
      ],
    );
  });
});

describe("a troubleshooting entry", () => {
  it("is one pitfall, with the symptom and the remedy together", async () => {
    const entries = [
      [
        "# Dépannage\n\n## Le port est déjà pris\n\nUn ancien serveur tourne. Arrêtez-le avec `make stop`.",
        /port est déjà pris.*`make stop`/,
      ],
      [
        "# Notes\n\n## Blank invoices\n\n**Cause:** a font is missing.\n\n**Fix:** install the Noto fonts.",
        /Blank invoices.*Noto/,
      ],
      ["| Symptom | Cause | Fix |\n|-|-|-|\n| Error 502 | A slow start | Wait a minute |", /502.*Wait a minute/],
    ] as const;
    for (const [text, statement] of entries) {
      const facts = await factsOf(text);
      assert.deepEqual(
        facts.map(({ type }) => type),
        ["pitfall"],
        text,
      );
      assert.match(facts[0].statement, statement);
    }
  });
});

describe("confidence", () => {
  it("is higher for a plain ban in a guide than for a habit in a note", async () => {
    const [ban] = await factsOf("# Rules\n\n- You must never skip the review.", GUIDE);
    const [habit] = await factsOf("The shop is small.\n\nThe team is too.\n\nWe keep the notes in the wiki.");
    assert.ok(ban.confidence > 0.9 && habit.confidence < 0.7, `${ban.confidence}, ${habit.confidence}`);
  });
});

describe("other formats", () => {
  it("give the same statements and keys as Markdown", async () => {
    const read = async (text: string, path: string) =>
      (await factsOf(text, path)).map(({ statement, key }) => [statement, key]);
    const expected = await read(
      "# Rules\n\n**Never** log a card number.\n\n## Avoid\n\n- Sleeping in a unit test\n",
      "rules.md",
    );
    assert.equal(expected.length, 2);
    assert.deepEqual(
      await read(
        "<h1>Rules</h1><p>Never log a card number.</p><h2>Avoid</h2><ul><li>Sleeping in a unit test</li></ul>",
        "rules.html",
      ),
      expected,
    );
    assert.deepEqual(
      await read("= Rules\n\n*Never* log a card number.\n\n== Avoid\n\n* Sleeping in a unit test\n", "rules.adoc"),
      expected,
    );
    assert.deepEqual(
      await read(
        "Rules\n=====\n\nNever log a card number.\n\nAvoid\n-----\n\n- Sleeping in a unit test\n",
        "rules.rst",
      ),
      expected,
    );
  });
});

describe("a short page", () => {
  it("gives the rule that any infinitive lays down after « toujours »", async () => {
    for (const rule of ["Toujours relire une PR sous 24 h.", "Toujours éteindre la caisse le soir."])
      assert.deepEqual(
        (await factsOf(`# Wiki\n\n${rule}`)).map(({ quote }) => quote),
        [rule],
      );
  });

  it("gives what follows its status line, named as a record or not", async () => {
    const rule = "On utilise PostgreSQL pour toutes les commandes.";
    for (const path of ["ADR.md", "notes.md"]) {
      for (const gap of ["\n", "\n\n"]) {
        const facts = await factsOf(`# Commandes\n\nStatut: accepté${gap}${rule}`, path);
        assert.deepEqual(
          facts.map(({ statement }) => statement),
          [rule],
        );
      }
    }
  });
});

it("takes each row of a table whose column announces rules, however terse", async () => {
  const facts = await factsOf(
    "# Team\n\n| Subject | Convention |\n| --- | --- |\n| Indentation | tabs |\n| Quotes | double |",
  );
  assert.deepEqual(
    facts.map(({ lines }) => lines),
    [
      [5, 5],
      [6, 6],
    ],
  );
});
