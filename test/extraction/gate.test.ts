import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { createPassage, locateQuote } from "../../src/extraction/gate.js";
import { documentOf, factsOf, lines } from "./support.js";

const RULE = "Never retry a payment without its idempotency key.";

async function selected(text: string, quote: string, path?: string) {
  const document = await documentOf(text, path);
  const span = locateQuote(document.text, quote);
  assert.ok(span, `"${quote}" is in the document`);
  return createPassage(document, span, {}, "person");
}

const keyOf = async (text: string, quote: string, path?: string) => (await selected(text, quote, path)).key;

describe("locating a quote", () => {
  it("forgives white space and nothing else", () => {
    const text = "🚀 Règle :  ne jamais\n   purger la file.";
    const span = locateQuote(text, " ne jamais purger\tla file ");
    assert.equal(text.slice(span?.start, span?.end), "ne jamais\n   purger la file");
    for (const near of ["ne jamais purger la base", "Ne jamais purger", "Regle", "", " \n"]) {
      assert.equal(locateQuote(text, near), undefined, near);
    }
  });

  it("finds any run of words, however the text and the quote are wrapped", () => {
    const word = fc.stringMatching(/^[a-cé(.*[]{1,3}$/);
    const gap = fc.constantFrom(" ", "\n", "  ", "\n\t ", "\u00a0");
    const spaced = fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 30 });
    const property = fc.property(spaced, fc.nat(), fc.nat(5), (pairs, from, length) => {
      const text = pairs.flat().join("");
      const words = pairs.slice(from % pairs.length, (from % pairs.length) + length + 1).map(([word]) => word);
      const span = locateQuote(text, words.join("\n"));
      assert.deepEqual(text.slice(span?.start, span?.end).split(/\s+/), words);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a passage through the gate", () => {
  const guide = lines(
    "# Payments",
    "",
    "## Retries",
    "",
    "Don't:",
    "",
    "- **retry** on a [timeout](t.md)",
    "  of the bank",
  );

  it("has the document's own words, lines and headings, and a statement that keeps its lead-in", async () => {
    const passage = await selected(guide, "**retry** on a [timeout](t.md) of the bank");
    assert.equal(passage.quote, "**retry** on a [timeout](t.md)\n  of the bank");
    assert.deepEqual(passage.lines, [7, 8]);
    assert.deepEqual(passage.headings, ["Payments", "Retries"]);
    assert.equal(passage.statement, "Don't: retry on a timeout of the bank");
    assert.ok(passage.tags.includes("retries"));
  });

  it("keeps what the extractor says, and takes its key from the document alone", async () => {
    const document = await documentOf(guide);
    const span = locateQuote(document.text, "of the bank") ?? assert.fail();
    const reading = { type: "pitfall", statement: "Other words.", scope: ["pay/**"], confidence: 0.3 } as const;
    const read = createPassage(document, span, { ...reading, scope: [...reading.scope] }, "model:any");
    assert.deepEqual({ ...read, ...reading }, read);
    assert.equal(read.key, createPassage(document, span, {}, "person").key);
  });

  it("is refused when it is empty or outside the document", async () => {
    const document = await documentOf(guide);
    for (const [start, end] of [
      [3, 3],
      [-1, 4],
      [0, 9999],
      [5, 2],
      [10, 12],
      [0.5, 4],
    ]) {
      assert.throws(() => createPassage(document, { start, end }, {}, "person"), { code: "invalid" });
    }
  });
});

describe("a passage's key", () => {
  it("survives a move, a new file name, re-wrapping, emphasis, a bullet and CRLF", async () => {
    const keys = [
      await keyOf(lines("# Payments", "", RULE), RULE),
      await keyOf(lines("# Other", "", "Some words.", "", "## Deep", "", `* ${RULE}`), RULE, "moved/CONTRIBUTING.md"),
      await keyOf(
        "> **Never** retry a payment\r\n> without its idempotency key.\r\n",
        "**Never** retry a payment > without its idempotency key.",
      ),
      await keyOf(lines("## Do", "", `- ${RULE}`), RULE),
    ];
    assert.equal(new Set(keys).size, 1);
  });

  it("is the same whether the rules or a person picked the passage", async () => {
    const text = lines("# Rules", "", "In tests:", "", `- [ ] ${RULE}`);
    assert.deepEqual(
      (await factsOf(text)).map(({ key }) => key),
      [await keyOf(text, RULE)],
    );
  });

  const words = "Call the bank from a request handler";
  for (const [name, a, b] of [
    ["Do and Don't headings", "## Do\n\n- ", "## Don't\n\n- "],
    ["French headings", "## À faire\n\n### Paiement\n\n", "## À éviter\n\n### Paiement\n\n"],
    ["labels", "**Good**\n\n- ", "**Bad**\n\n- "],
    ["lead-ins", "Always:\n\n- ", "Never:\n\n- "],
    ["parent bullets", "- In tests\n  - ", "- In production\n  - "],
    ["table headers", "| Allowed |\n|---|\n| ", "| Forbidden |\n|---|\n| "],
  ]) {
    it(`tells the same words apart under two ${name}`, async () => {
      assert.notEqual(await keyOf(a + words, words), await keyOf(b + words, words));
    });
  }

  it("takes in the heading of a passage too short to stand alone", async () => {
    assert.notEqual(await keyOf("## Go\n\nTabs.", "Tabs."), await keyOf("## Makefiles\n\nTabs.", "Tabs."));
  });

  it("changes with a figure", async () => {
    const [long, short] = ["Wait 30 s at most.", "Wait 3 s at most."];
    assert.notEqual(await keyOf(long, long), await keyOf(short, short));
  });

  it("never changes from one release to the next, since reviews hang on it", async () => {
    const text = lines(
      "# Guide",
      "",
      RULE,
      "",
      "## À éviter",
      "",
      "Côté API :",
      "",
      "- Les routes",
      "  - sans version",
      "",
      "## Ports",
      "",
      "| Nom | Port |",
      "|-|-|",
      "| web | 80 |",
      "",
      "Impairs.",
    );
    const keys = await Promise.all(
      [RULE, "sans version", "| web | 80 |", "Impairs."].map((quote) => keyOf(text, quote)),
    );
    assert.deepEqual(keys, ["fefb412ea97a", "b89c7911d7d9", "75ace048e829", "229e005871c5"]);
  });
});
