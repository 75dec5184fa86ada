import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { extractPassages } from "../../src/extraction/extract.js";
import { declareKind } from "../../src/extraction/kind.js";
import { documentOf, fenced, lines, statementsOf } from "./support.js";

const GUIDE = "CONTRIBUTING.md";
const RUNBOOK = "docs/deploy.md";

describe("a statement names its subject", () => {
  it("by the sentence that names what a demonstrative points at, even two items up", async () => {
    const text = lines("- A voucher has a code.", "- A refund is a row.", "- This voucher must expire.");
    assert.equal((await statementsOf(text, GUIDE)).at(-1), "A voucher has a code. This voucher must expire.");
  });

  it("never by a sentence that rules the thing out", async () => {
    const text = lines("- A voucher has a code.", "- No paper voucher is sold.", "- This voucher must expire.");
    assert.equal((await statementsOf(text, GUIDE)).at(-1), "A voucher has a code. This voucher must expire.");
  });

  it("by the headings above a short one, with none left out between them", async () => {
    const text = "# Till\n\n## Gift card refunds\n\nA card refund must wait a day.";
    const [{ statement }] = extractPassages(await documentOf(text, RUNBOOK), declareKind("runbook", ""));
    assert.equal(statement, "Till — Gift card refunds: A card refund must wait a day.");
  });

  it("and a procedure its end, not the wish for it", async () => {
    const text = `If you want to reprint a receipt, run:${fenced("sh", "till find 12", "till print 12")}`;
    assert.deepEqual(await statementsOf(`# Receipt\n\n${text}`), ["To reprint a receipt"]);
  });
});
