import assert from "node:assert/strict";
import { test } from "node:test";
import { lines, read, sketch, sketchOf } from "./support.js";

const GUIDE = lines(
  "---",
  "title: Guide de l'équipe",
  "status: accepted",
  "---",
  "# Livraison {#livraison}",
  "",
  "Ne livre **jamais** le vendredi ⚠️, voir",
  "[le planning](../planning.md) et `make plan`. 👩🏽‍💻 1️⃣",
  "",
  "3. Gèle la branche",
  "   ```Shell title=x",
  "   make freeze",
  "   ```",
  "4. Préviens",
  "   - [x] le support",
  "   - [ ] le client",
  "",
  "",
  "| Sujet | Choix |",
  "| --- | --- |",
  "| Base | `a \\| b`<br>ou c |",
);

test("Markdown keeps its own text, and each block knows its lines", async () => {
  const document = await read("docs/guide.md", GUIDE);

  assert.equal(document.text, GUIDE);
  assert.deepEqual(
    [document.title, document.converted, document.frontMatter.status],
    ["Guide de l'équipe", false, "accepted"],
  );
  assert.deepEqual(sketch(document.blocks), [
    "# Livraison",
    "Ne livre jamais le vendredi ⚠️, voir le planning et `make plan`. 👩🏽‍💻 1️⃣",
    {
      "from 3": [
        ["Gèle la branche", "code(shell) make freeze"],
        [
          "Préviens",
          {
            bullets: [
              [true, "le support"],
              [false, "le client"],
            ],
          },
        ],
      ],
    },
    { table: ["Sujet | Choix", "Base | `a | b` ou c"] },
  ]);
  const [, rule, steps, table] = document.blocks;
  assert.deepEqual(
    document.blocks.map((block) => block.lines.join("-")),
    ["5-5", "7-8", "10-16", "19-21"],
  );
  assert.deepEqual(
    [steps.items[0].lines, table.rows[0].lines],
    [
      [10, 13],
      [21, 21],
    ],
  );
  assert.deepEqual([rule.strong, rule.links], [["jamais"], [{ label: "le planning", target: "../planning.md" }]]);
});

const ADMONITIONS = {
  GitHub: "> [!WARNING]\n> Keep the lock.",
  "an older GitHub": "> **Warning**\n> Keep the lock.",
  MkDocs: "!!! warning\n\n    Keep the lock.",
  "a folded MkDocs": '???+ attention "Warning"\n  Keep the lock.',
  Docusaurus: ":::warning\nKeep the lock.\n:::",
  Pandoc: "::: {.warning}\nKeep the lock.\n:::",
  MyST: "```{warning}\nKeep the lock.\n```",
  GitBook: '{% hint style="warning" %}\nKeep the lock.\n{% endhint %}',
  Hugo: '{{< alert color="warning" >}}\nKeep the lock.\n{{< /alert >}}',
  HTML: '<div class="alert alert-warning">\n\nKeep the lock.\n\n</div>',
  Mintlify: "<Warning>Keep the\nlock.</Warning>",
  Nextra: '<Callout\n  type="warning"\n>\n  Keep the lock.\n</Callout>',
};
for (const [site, markup] of Object.entries(ADMONITIONS)) {
  test(`an admonition of ${site} is a call-out that ends where it should`, async () => {
    assert.deepEqual(await sketchOf("a.md", `Before.\n\n${markup}\n\nAfter.\n`), [
      "Before.",
      { warning: ["Keep the lock."] },
      "After.",
    ]);
  });
}

test("a call-out keeps its title, and takes a label from a French word or an emoji", async () => {
  const source = lines(
    ":::tip[Raccourci]",
    "Un.",
    ":::",
    "",
    "> Attention : deux.",
    "",
    "<aside>",
    "💡 Trois.",
    "",
    "</aside>",
    "",
    "> Quatre.",
  );
  assert.deepEqual(await sketchOf("a.md", source), [
    { tip: ["Raccourci", "Un."] },
    { warning: ["Attention : deux."] },
    { tip: ["💡 Trois."] },
    { quote: ["Quatre."] },
  ]);
});

test("the syntax of call-outs is left alone inside code", async () => {
  assert.deepEqual(await sketchOf("a.md", "```\n:::note\n• a\n<!-- b -->\n```\n"), ["code() :::note\n• a\n<!-- b -->"]);
});

test("comments, hidden HTML and struck-out words become no block", async () => {
  const source = lines(
    "<!-- no",
    "",
    "no -->",
    'One <!-- no -->two <span style="DISPLAY: none">no <span>no</span> no</span>three ~~no~~<del>no</del>.',
    "",
    "<div hidden>",
    "",
    "- no",
    "",
    "```",
    "no",
    "```",
    "",
    "</div>",
    "",
    "<script>",
    "no",
    "</script>",
    "",
    "[//]: # (no)",
    "",
    "<p>Four <!-- <p>no</p> -->five.</p>",
  );
  assert.deepEqual(await sketchOf("a.md", source), ["One two three .", "Four five."]);
});

test("inline HTML leaves no debris, and a placeholder in angle brackets stays", async () => {
  const source =
    'Press <kbd>Tab</kbd>,<br/>send <b>your</b> <token> to <a href="/x">us</a>&nbsp;in a <button>[^1].\n\n<client name>\n';
  const { blocks } = await read("a.md", source);
  assert.deepEqual(sketch(blocks), ["Press `Tab`, send your <token> to us in a <button>.", "<client name>"]);
  assert.deepEqual([blocks[0].strong, blocks[0].links], [["your"], [{ label: "us", target: "/x" }]]);
});

test("tables, lists and details written in HTML keep their structure and their lines", async () => {
  const source = lines(
    "<details>",
    "<summary>More</summary>",
    "<table>",
    "    <tr><th>Do<th>Don't",
    "    <tr>",
    "      <td><code>let</code></td><td>var</td>",
    "    </tr>",
    "</table>",
    "<ol><li>One<li>Two</ol>",
    '<pre><code class="language-sh">a &amp;&amp; b</code></pre>',
    "</details>",
  );
  const { blocks } = await read("a.md", source);
  assert.deepEqual(sketch(blocks), [
    "More",
    { table: ["Do | Don't", "`let` | var"] },
    { "from 1": ["One", "Two"] },
    "code(sh) a && b",
  ]);
  assert.deepEqual(blocks[1].rows[0].lines, [5, 7]);
});

test("MDX loses its code and components, not the text inside them", async () => {
  const source = lines(
    'import { Tabs } from "@theme/Tabs";',
    "export const meta = {",
    "  a: 1 };",
    "",
    "{/* no",
    "",
    "no */}",
    "",
    "<Tabs values={[{ label: 'a', test: (x) => x > 1 }]}>",
    '  <TabItem label="Node">',
    "",
    "    Use <Badge tone={1} />pnpm.{/* no */}",
    "",
    "    ```sh",
    "    pnpm i",
    "",
    "    pnpm test",
    "    ```",
    "  </TabItem>",
    "</Tabs>",
  );
  const { blocks, text } = await read("a.mdx", source);
  assert.deepEqual(sketch(blocks), ["Node: Use pnpm.", "code(sh) pnpm i\n\npnpm test"]);
  assert.deepEqual([text, blocks[0].lines], [source, [12, 12]]);
});

test("pasted bullets and a heading without its space are read as meant", async () => {
  assert.deepEqual(await sketchOf("a.md", "##Règles\n• un\n•\tdeux\n"), ["## Règles", { bullets: ["un", "deux"] }]);
});

test("prose between two rules is no front matter, and TOML is", async () => {
  assert.deepEqual(await sketchOf("a.md", "---\n\nKeep this.\n\n---\n"), ["Keep this."]);
  const toml = await read("a.md", '+++\ntitle = "Runbook"\n+++\nText.\n');
  assert.deepEqual([toml.title, sketch(toml.blocks)], ["Runbook", ["Text."]]);
});

test("a page without a title is named by its file, less the id that Notion adds", async () => {
  assert.equal((await read("wiki/Mise en prod 0123456789abcdef0123456789abcdef.md", "Texte.")).title, "Mise en prod");
});

test("only local PNG and JPEG pictures inside the root are listed", async () => {
  const source = lines(
    "Text",
    "![a](img/le%20flux.PNG?raw=1) ![b](https://example.invalid/b.png) ![c](c.svg) ![d](../../d.png)",
    "",
    '<p><img src="/assets/e.jpeg"> <img hidden src="f.png"></p>',
  );
  assert.deepEqual((await read("docs/a.md", source)).images, [
    { path: "docs/img/le flux.PNG", line: 2 },
    { path: "assets/e.jpeg", line: 4 },
  ]);
});
