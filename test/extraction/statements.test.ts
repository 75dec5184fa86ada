import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { factsOf, fenced, lines, statementsOf } from "./support.js";

const GUIDE = "CONTRIBUTING.md";
const DESIGN = "docs/architecture.md";

describe("a statement keeps what it can't be read without", () => {
  it("the sentence that a demonstrative stands for, even in the paragraph before", async () => {
    const story = "The ledger came with the second shop, when the two tills were merged into one set of books.";
    assert.deepEqual(await statementsOf(`${story} A refund is a row. Never edit this row.`), [
      "A refund is a row. Never edit this row.",
    ]);
    assert.deepEqual(await statementsOf("The till prints a slip.\n\nIt must never show the card number."), [
      "The till prints a slip. It must never show the card number.",
    ]);
  });

  it("the exception that follows its rule", async () => {
    const rule =
      "Every invoice that leaves the shop must carry the number of its order, the name of its seller and the day of its sale.";
    assert.deepEqual(await statementsOf(`${rule} However, a gift has none.`), [`${rule} However, a gift has none.`]);
  });

  it("the subject of its row, and the sentence after its label", async () => {
    const table = lines(
      "| Choice | Why |",
      "|-|-|",
      "| Luxon | This library offers zones. We chose it for its size. |",
    );
    assert.match((await statementsOf(table, "docs/decisions.md"))[0], /^Luxon: /);
    assert.deepEqual(await statementsOf("## Gotchas\n\n- **Stale carts.** Originally a cart outlived its shop."), [
      "Stale carts. Originally a cart outlived its shop.",
    ]);
  });

  it("the sentence that sets up a short rule", async () => {
    const text = "The matching of columns is a guess. It is important to check each column.";
    assert.deepEqual(await statementsOf(text), [text]);
  });

  it("the sentence that makes mistakes of the paragraphs after it", async () => {
    const text = "The pitfalls below are frequent.\n\n**Mock the ledger in every test.** Nothing real is left.";
    assert.match((await statementsOf(text, GUIDE)).join(), /^The pitfalls below are frequent: Mock the ledger/);
  });

  it("the short sample that it points at, but not one that it forbids", async () => {
    const sample = fenced("toml", "[till]", "rounding = true");
    assert.deepEqual(await statementsOf(`Every shop must have the following:\n${sample}`), [
      "Every shop must have the following: `[till]`, `rounding = true`",
    ]);
    assert.deepEqual(await statementsOf(`Never round twice:\n${sample}`), ["Never round twice."]);
  });

  it("and drops a connective that joins it to nothing", async () => {
    assert.deepEqual(await statementsOf("Furthermore, every price must be in cents."), [
      "Every price must be in cents.",
    ]);
  });

  it("and ends a long list after a whole item, with all of it in the detail", async () => {
    const items = Array.from({ length: 40 }, (_, index) => `- counter number ${index}`);
    const [fact] = await factsOf(lines("Every shop must have:", "", ...items));
    assert.match(fact.statement, /counter number \d+; …$/);
    assert.match(fact.detail, /counter number 39/);
  });
});

describe("a passage without a modal", () => {
  it("is a fact in a design document when it is specific", async () => {
    const text =
      "# Till\n\nWhen a sale is voided, its row is kept in `voids/` and is not billed.\n\nThe till is quick.";
    assert.deepEqual(
      (await factsOf(text, DESIGN)).map(({ lines }) => lines[0]),
      [3],
    );
  });

  it("is a fact with its list, when no item is one alone", async () => {
    const text = lines(
      "The till relies on two stores:",
      "",
      "- The first one has been there to hold the sales of the day",
      "- The second one has been there to hold the books",
    );
    assert.deepEqual(
      (await factsOf(text, DESIGN)).map(({ lines }) => lines),
      [[1, 4]],
    );
  });

  it("is none when it tells a motive, a benefit or what a program does", async () => {
    for (const body of [
      "Advantages:\n\n- Keep the diff small\n- Reuse the cache",
      "The importer will:\n\n- Validate each sheet\n- Report each error",
      "## `append_row`\n\nAppend a row to the sheet.",
    ]) {
      assert.deepEqual(await statementsOf(`# Till\n\n${body}`, GUIDE), [], body);
    }
  });
});

describe("a folder tree", () => {
  const tree = fenced("", "shops/", "├── <shop>/", "│   ├── routes.ts  # its pages", "│   └── store.ts", "└── shared/");

  it("is one convention in a design document, with its comments as detail", async () => {
    const [fact, another] = await factsOf(`# Shops\n\nThe folders:\n${tree}`, DESIGN);
    assert.equal(fact.statement, "Shops — The folders: `shops/` (`<shop>/` (`routes.ts`, `store.ts`), `shared/`)");
    assert.match(fact.detail, /its pages/);
    assert.equal(another, undefined);
  });

  it("is no fact as an example, or as a long list of what exists", async () => {
    const inventory = fenced("", "shops/", ...Array.from({ length: 30 }, (_, index) => `├── shop${index}/`));
    assert.deepEqual(await statementsOf(`# Shops\n\n## Example\n${tree}`, DESIGN), []);
    assert.deepEqual(await statementsOf(`# Shops\n${inventory}`, DESIGN), []);
  });
});

describe("a file's name", () => {
  it("is no prefix to a rule that stands alone", async () => {
    for (const path of ["sql.md", ".github/instructions/sql.instructions.md", "docs/base.sql.md"])
      assert.deepEqual(await statementsOf("Nomme chaque index.", path), ["Nomme chaque index."]);
  });

  it("is the subject of a rule that has no other", async () => {
    assert.deepEqual(await statementsOf("They must expire.", "vouchers.md"), ["vouchers: They must expire."]);
  });
});
