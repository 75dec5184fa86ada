import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { FACT_TYPES } from "../../src/facts/vocabulary.js";
import { buildContextPack } from "../../src/retrieval/context-pack.js";
import { fact, many } from "./support.js";

const CARD = {
  client: "acme",
  name: "Acme",
  mission: "Rebuild billing",
  description: "",
  repos: ["github.com/acme/shop"],
  language: "en",
};
const LONG_NAME = "x".repeat(64);
const idsIn = (pack) => pack.match(/acme:\w+:[0-9a-f]{12}/g) ?? [];

function packsOf(card, facts, cap) {
  const packs = [buildContextPack(card, facts, { cap })];
  while (/omitted: call `context_pack`.*\n$/.test(packs.at(-1)))
    packs.push(buildContextPack(card, facts, { cap, page: packs.length + 1 }));
  return packs;
}

describe("the context pack", () => {
  it("introduces the client, then groups facts by use and scope, with sources and ids", () => {
    const wrap = fact("Wrap errors with `%w`.", ["**/*.go"], {
      detail: "Callers test\nthe cause.",
      status: "approved",
    });
    const facts = [
      fact("Release.", [], { type: "procedure", steps: ["Tag.", "Push."] }),
      wrap,
      fact("Sign commits."),
      fact("Keep 1 < 2 & a_b.", ["db/**"], { relevance: 0.9, repo: "github.com/acme/shop" }),
    ];
    const pack = buildContextPack(CARD, facts, { cap: 60_000 });

    assert.deepEqual(pack.match(/^#.*/gm), [
      "# Context for Acme",
      "## Rules",
      "### `db/**` in `github.com/acme/shop`",
      "### `**/*.go`",
      "### Everywhere",
      "## Procedures",
    ]);
    assert.ok(
      pack.includes(`- Wrap errors with \`%w\`. (approved; \`guide.md\`; \`${wrap.id}\`)\n  Callers test the cause.\n`),
    );
    for (const part of ["- Mission: Rebuild billing", "Keep 1 < 2 & a_b.", "Release. (2 steps;"])
      assert.ok(pack.includes(part), part);
    assert.match(pack, /Page 1 holds 4 facts\. None is omitted/);
  });

  it("puts the best and the approved facts on the first page, and counts the rest in a footer", () => {
    const kept = [
      fact("Ban.", ["z/**"], { relevance: 0.9 }),
      fact("Ship.", ["z/**"], { type: "procedure", status: "approved", pinned: true }),
    ];
    const pack = buildContextPack(CARD, [...many(2000, (n) => fact(`Rule ${n}.`)), ...kept], { cap: 60_000 });
    assert.ok(kept.every(({ id }) => pack.includes(id)));
    assert.ok(pack.includes(`${2002 - idsIn(pack).length} omitted: call \`context_pack\` with \`page\` 2`));
  });

  it("shortens details before it leaves out a fact", () => {
    const pack = buildContextPack(
      CARD,
      many(20, (n) => fact(`Rule ${n}.`, [], { detail: "Long story. ".repeat(30) })),
      { cap: 4000 },
    );
    assert.equal(idsIn(pack).length, 20);
    assert.match(pack, /Long story.*…/);
  });

  it("says so when there is nothing, or nothing more", () => {
    assert.match(buildContextPack(CARD, [], { cap: 2000 }), /no facts yet/);
    assert.match(
      buildContextPack(CARD, [fact("One.")], { cap: 2000, page: 3 }),
      /Page 3 is past the end: this answer has 1 page\./,
    );
  });

  it("has the same structure whatever users wrote", () => {
    const markdown = new MarkdownIt({ html: true });
    const INLINE = [
      "text",
      "code_inline",
      "softbreak",
      "em_open",
      "em_close",
      "strong_open",
      "strong_close",
      "s_open",
      "s_close",
    ];
    const structureOf = (text) => {
      const hostile = fact(text, [text], { detail: text, sources: [text] });
      const pack = buildContextPack({ ...CARD, name: text, mission: text }, [hostile], { cap: 60_000 });
      const tokens = markdown.parse(pack, {});
      const inline = tokens.flatMap(({ children }) => children ?? []);
      assert.ok(
        inline.some(({ type, content }) => type === "code_inline" && content === hostile.id),
        pack,
      );
      return [...tokens, ...inline.filter(({ type }) => !INLINE.includes(type))].map(({ type }) => type);
    };
    const plain = structureOf("plain");
    const unit = fc.constantFrom(
      ..."\n|\r|\u2028|# |- |* |1. |> |---|===|```|`|``|~~~|\\|<b>|<!--|<a@b.c>|<1@b.c>|[a](b)|![a](b)|[a]: b|[|]|(|)|a| |    ".split(
        "|",
      ),
    );
    const text = fc.string({ unit, minLength: 1, maxLength: 6 }).filter((written) => written.trim() !== "");
    fc.assert(
      fc.property(text, (written) => assert.deepEqual(structureOf(written), plain)),
      { seed: 9, numRuns: 500 },
    );
  });

  it("stays within its cap, and its pages reach each fact once", () => {
    const text = fc
      .tuple(fc.constantFrom("word ", "`", "<a", "🚀"), fc.oneof(fc.nat(30), fc.nat(3000)))
      .map(([unit, count]) => unit.repeat(count));
    const fields = fc.record({
      type: fc.constantFrom(...FACT_TYPES),
      status: fc.constantFrom("approved", "candidate"),
      detail: text,
      repo: text,
      conflicts: fc.constantFrom(undefined, [`${LONG_NAME}:pitfall:0123456789ab`]),
      sources: fc.array(text, { maxLength: 2 }),
    });
    const scope = fc.array(fc.oneof(fc.constant("a/**"), text), { maxLength: 3 });
    const facts = fc.array(
      fc.tuple(text, scope, fields).map((parts) => fact(...parts)),
      { maxLength: 25, size: "max" },
    );
    fc.assert(
      fc.property(facts, text, fc.oneof(fc.constant(1000), fc.integer({ min: 1000, max: 9000 })), (all, about, cap) => {
        const packs = packsOf(
          { ...CARD, client: LONG_NAME, repos: [about], name: about, mission: about, description: about },
          all,
          cap,
        );
        assert.ok(packs.every((pack) => pack.length <= cap));
        assert.deepEqual(packs.flatMap(idsIn).sort(), all.map(({ id }) => id).sort());
      }),
      { seed: 12, numRuns: 30 },
    );
  });
});
