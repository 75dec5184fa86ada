import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { factsOf, fenced, lines } from "./support.js";

async function proceduresIn(text: string, path = "ops/notes.md") {
  const facts = await factsOf(text, path);
  return facts.filter(({ type }) => type === "procedure").map(({ statement, steps }) => ({ statement, steps }));
}

describe("two tasks under one heading stay two procedures", () => {
  const steps = (target: string) => `1. Lancer \`make ${target}\`.\n2. Vérifier les logs.\n`;
  for (const [why, second, body] of [
    ["when each counts its own steps", "Renouveler le certificat", steps],
    ["when one undoes the other", "Supprimer un environnement", (target: string) => fenced("sh", `make ${target}`)],
  ] as const)
    it(why, async () => {
      const found = await proceduresIn(
        lines("# Exploitation", "## Déployer en staging", body("staging"), `## ${second}`, body("other")),
      );
      assert.deepEqual(
        found.map(({ steps }) => steps.join().match(/make \w+/g)),
        [["make staging"], ["make other"]],
      );
    });
});

describe("a procedure is one fact, named by its end", () => {
  it("from a numbered list, with its commands and addresses intact", async () => {
    const text = lines(
      "To rotate the signing key:",
      "",
      "1. Open [the vault](https://vault.example.org).",
      "2. Run the task:",
      "",
      "   ```sh",
      "   keys rotate \\",
      "     --all",
      "   ```",
      "3. Tell the team.",
    );
    assert.deepEqual(await proceduresIn(text), [
      {
        statement: "To rotate the signing key",
        steps: [
          "Open the vault (https://vault.example.org).",
          "Run the task:\n```sh\nkeys rotate \\\n  --all\n```",
          "Tell the team.",
        ],
      },
    ]);
  });

  it("from a list that code blocks cut in pieces", async () => {
    const text = `# Restore a shop\n\n1. Stop it.\n${fenced("sh", "shop stop")}\n2. Load the dump.\n${fenced("sh", "shop load")}`;
    assert.deepEqual(await proceduresIn(text), [
      { statement: "Restore a shop", steps: ["Stop it. `shop stop`", "Load the dump. `shop load`"] },
    ]);
  });

  it("from shell blocks and their paragraphs", async () => {
    const text = `# Boutique\n\n## Installation\n\nRécupérez les sources :\n${fenced("", "git clone shop")}\nPuis lancez :\n${fenced("bash", "make up")}`;
    assert.deepEqual(await proceduresIn(text), [
      {
        statement: "Boutique — Installation",
        steps: ["Récupérez les sources : `git clone shop`", "Puis lancez : `make up`"],
      },
    ]);
  });

  it("from a block of commented commands", async () => {
    const text = `# Reset the demo shop\n${fenced("sh", "# Empty it", "shop wipe", "shop seed")}`;
    assert.deepEqual((await proceduresIn(text))[0].steps, ["Empty it: `shop wipe`", "`shop seed`"]);
  });

  it("from step headings, step paragraphs or a table of steps", async () => {
    for (const body of [
      "## Step 1: Drain\n\n## Step 2: Switch",
      "## 1. Drain the queue\n\nIt takes a minute.\n\n## 2. Switch the region",
      "**Step 1:** Drain the queue.\n\n**Step 2:** Switch the region.",
      "| Step | Action |\n|-|-|\n| 1 | Drain the queue |\n| 2 | Switch the region |",
    ]) {
      const [procedure, another] = await proceduresIn(`# Regional failover\n\n${body}`);
      assert.equal(procedure?.statement, "Regional failover", body);
      assert.deepEqual(
        procedure.steps?.map((step) => step.split(/\s/)[0]),
        ["Drain", "Switch"],
      );
      assert.equal(another, undefined);
    }
  });

  it("from prose, bullets, nouns or a checklist", async () => {
    for (const body of [
      "On génère d'abord une clé. On redéploie ensuite les services. Enfin, on révoque l'ancienne.",
      "- Générer une clé\n- Redéployer les services\n- Révoquer l'ancienne",
      "- Génération de la clé\n- Redéploiement des services\n- Révocation de l'ancienne",
      "- [ ] Clé générée\n- [ ] Services redéployés\n- [ ] Ancienne clé révoquée",
    ]) {
      const found = await proceduresIn(`# Rotation des clés\n\n${body}`);
      assert.deepEqual(
        found.map(({ statement, steps }) => [statement, steps?.length]),
        [["Rotation des clés", 3]],
        body,
      );
    }
  });

  it("from a program that no list knows", async () => {
    for (const text of [
      "To reopen a till, run `tillctl reopen north`.",
      `To reopen a till:\n${fenced("", "tillctl reopen --all")}`,
      `To reopen a till, run this command:\n${fenced("", "tillctl reopen")}`,
    ]) {
      assert.match((await proceduresIn(text))[0]?.steps?.join() ?? "", /tillctl reopen/, text);
    }
  });

  it("from the actions that head the sections of a short task", async () => {
    const text =
      "# Upgrading a till\n\n## Stop the till\n\nIt takes a minute.\n\n## Install the package\n\nAny mirror does.";
    assert.deepEqual(
      (await proceduresIn(text)).map(({ statement, steps }) => [statement, steps?.length]),
      [["Upgrading a till", 2]],
    );
  });

  it("with its command in the statement, when that is all there is", async () => {
    assert.equal(
      (await proceduresIn(`To list the routes:\n${fenced("console", "$ shop routes")}`))[0].statement,
      "To list the routes: `shop routes`",
    );
  });
});

describe("not every list is a procedure", () => {
  it("numbered rules are a fact each, and two procedures stay two", async () => {
    const rules = await factsOf(
      "# Guidelines\n\n1. Never push to main.\n2. Prefer small commits.\n3. Always add a test.",
    );
    assert.deepEqual(
      rules.map(({ steps }) => steps),
      [undefined, undefined, undefined],
    );
    const two = await proceduresIn(
      "To open a shop:\n\n1. Create it.\n2. Start it.\n\nTo close a shop:\n\n1. Stop it.\n2. Delete it.",
    );
    assert.deepEqual(
      two.map(({ statement }) => statement),
      ["To open a shop", "To close a shop"],
    );
  });

  it("how things once were, or ways that are no commands, are no steps", async () => {
    const steps = "\n\n1. Open the till.\n2. Copy the totals.\n3. Send them.";
    assert.equal((await proceduresIn(`To close the day:${steps}`)).length, 1);
    assert.deepEqual(await proceduresIn(`Previously, closing the day went:${steps}`), []);
    assert.deepEqual(await proceduresIn(`There are three options:${steps}`), []);
  });

  it("a command that is forbidden is no step", async () => {
    const facts = await factsOf(`# Deploy\n\nNever run this in production:\n${fenced("sh", "shop wipe")}`);
    assert.deepEqual(
      facts.map(({ type }) => type),
      ["constraint"],
    );
    assert.match(facts[0].statement, /Never run this in production: `shop wipe`/);
  });

  it("a warning among the steps is also a fact of its own", async () => {
    const text = `# Restore a shop\n\nStop it:\n${fenced("sh", "shop stop")}\n> [!WARNING]\n> Loading empties the carts.\n\nLoad it:\n${fenced("sh", "shop load")}`;
    assert.deepEqual(
      (await factsOf(text)).map(({ type }) => type),
      ["procedure", "pitfall"],
    );
  });
});

describe("a last step that ends on a colon", () => {
  for (const [first, last] of [
    ["1)", "2)"],
    ["-", "-"],
  ]) {
    it(`keeps the unindented commands below it, after "${last}"`, async () => {
      const commands = fenced("", "till open <shop>", "till replay <shop>");
      const text = lines(
        "## How to reopen a till",
        "",
        `${first} Stop the printer.`,
        `${last} Open the till:`,
        commands,
      );
      const [{ steps, quote }] = await factsOf(text);
      assert.deepEqual(steps, ["Stop the printer.", `Open the till:${commands.trimEnd()}`]);
      assert.match(quote, /till replay/);
    });
  }
});

describe("a procedure is whole", () => {
  const procedureIn = async (...text: string[]) =>
    (await factsOf(lines(...text), "ops/runbook.md")).find(({ type }) => type === "procedure");

  it("with what its section says after the last step, subsections included", async () => {
    const { steps } = await procedureIn(
      "## Restore a shop",
      "Load the dump:",
      fenced("sh", "shop load dump.sql"),
      "(The `keys` table has to be emptied before the start.)\n",
      "### Caveats\n",
      "> [!WARNING]\n> A dump overwrites live carts.",
    );
    assert.deepEqual(steps, [
      "Load the dump: `shop load dump.sql`\n\n(The `keys` table has to be emptied before the start.)\nCaveats\nWarning: A dump overwrites live carts.",
    ]);
  });

  it("with the document's numbers, whatever stands above or between the steps", async () => {
    const { steps, detail } = await procedureIn(
      "## Reset a shop\n",
      "**Run `shop status` first, and never run step 3 in production.**\n",
      "1. Stop the shop.\n2. Save the carts.\n",
      "Then wait for the till to close, and run `till check` if it does not.\n",
      "3. Drop the tables.",
    );
    assert.match(detail, /never run step 3 in production/);
    assert.deepEqual(
      steps.map((step) => step.split("\n")[0]),
      ["Stop the shop.", "Save the carts.", "Drop the tables."],
    );
    assert.match(steps[1], /till check/);
  });

  it("spelling out numbers that don't run from 1", async () => {
    const list = await procedureIn("To reset a shop:\n", "0. Warn the team.\n1. Stop the shop.\n2. Drop the tables.");
    assert.deepEqual(list.steps, ["0. Warn the team.", "1. Stop the shop.", "2. Drop the tables."]);

    const staged = await procedureIn(
      "# Regional failover\n## Prerequisites\nA second region.",
      "## Step 0: Drain\n## Beware\nIt is slow.\n## Step 1: Switch\n## Afterwards\nThe old region is empty.",
    );
    assert.equal(staged.detail, "Prerequisites\nA second region.");
    assert.deepEqual(staged.steps, [
      "0. Drain\nBeware\nIt is slow.",
      "1. Switch\n\nAfterwards\nThe old region is empty.",
    ]);
  });

  it("with every link's target, and nested commands byte for byte", async () => {
    const { steps } = await procedureIn(
      "To roll a shop back:\n",
      "1. Run `shop doc`, then read the [doc](../ops/rollback.md#steps).",
      "2. Apply the settings:",
      "   1. See [the board](https://board.example.org).",
      "   2. Write:\n\n      ```yaml\n      hosts:\n      - north\n      ```",
    );
    assert.deepEqual(steps, [
      "Run `shop doc`, then read the doc (../ops/rollback.md#steps).",
      "Apply the settings:\n1. See the board (https://board.example.org).\n2. Write:\n```yaml\nhosts:\n- north\n```",
    ]);
  });

  it("keeping in one piece a command whose quotes span lines", async () => {
    const command = ['psql -c "delete from carts', 'where old"'];
    const { steps } = await procedureIn("# Empty the old carts", fenced("sh", ...command));
    assert.deepEqual(steps, [fenced("sh", ...command).trim()]);
  });

  it("or says that its section goes on", async () => {
    const prose = "The shop has a long history, which this paragraph tells.\n\n".repeat(100);
    const { steps } = await procedureIn("## Restore a shop\n", "1. Stop it.\n2. Load the dump.\n", prose);
    assert.match(steps[1], /read the rest in the document\.$/);
  });

  it("and so is a sentence that its list finishes", async () => {
    const [{ statement }] = await factsOf(
      "# Client\n\nRebuild the client whenever you\n\n- change the schema\n- upgrade the generator\n",
    );
    assert.match(statement, /whenever you:? change the schema.*upgrade the generator/);
  });
});
