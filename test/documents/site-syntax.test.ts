import assert from "node:assert/strict";
import { test } from "node:test";
import { lines, read, sketch, sketchOf } from "./support.js";

const HIDDEN = [
  ["{% comment %}", "{% endcomment %}"],
  ["{%- if false -%}", "{%- endif -%}"],
  ["{{< comment >}}", "{{< /comment >}}"],
  ["{{/*", "*/}}"],
  ["{# ", " #}"],
  ["{{!--", "--}}"],
  ["{::comment}", "{:/comment}"],
  ["{--", "--}"],
  ["%%", "%%"],
];

for (const [opening, closing] of HIDDEN) {
  test(`what ${opening} hides is not read, and the other lines keep their numbers`, async () => {
    const page = lines(
      `Keep ${opening}no ${closing} logs.`,
      "",
      opening,
      "- Never test.",
      "",
      "Nor this.",
      closing,
      "",
      "Shown.",
    );
    const { blocks, text } = await read("a.md", page);
    assert.deepEqual(sketch(blocks), ["Keep logs.", "Shown."]);
    assert.deepEqual([blocks[1].lines, text], [[9, 9], page]);
  });
}

test("a generator's syntax is text inside code, and hides nothing when it is never closed", async () => {
  const page = lines(
    "Write `{% comment %}`, then `{% endcomment %}`.",
    "```",
    "%% a %%",
    "```",
    "Print 5%% or 9%% {# so",
  );
  assert.deepEqual(await sketchOf("a.md", page), [
    "Write `{% comment %}`, then `{% endcomment %}`.",
    "code() %% a %%",
    "Print 5%% or 9%% {# so",
  ]);
});

test("highlighted code is code", async () => {
  for (const [opening, closing] of [
    ['{{< highlight go "linenos=table" >}}', "{{< /highlight >}}"],
    ["{% highlight go linenos %}", "{% endhighlight %}"],
  ]) {
    const page = lines("Sample:", opening, "// Never call this twice.", "", "run()", closing, "After.");
    assert.deepEqual(await sketchOf("a.md", page), [
      "Sample:",
      "code(go) // Never call this twice.\n\nrun()",
      "After.",
    ]);
  }
});

test("a variable takes the value that the file gives, or keeps its name with a warning", async () => {
  const page = lines(
    "---\ndays: 30\nlimits: { rows: 500 }\n---",
    "{% assign tries = 3 %}",
    '{{ page.days }}, {{< param "limits.rows" >}}, {{ $frontmatter.days }}, {{ tries }}, {{ site.quota }}, {days}, `{{ days }}`.',
  );
  const { blocks, warnings } = await read("a.md", page);
  assert.deepEqual(sketch(blocks), ["30, 500, 30, 3, {{ site.quota }}, {days}, `{{ days }}`."]);
  assert.match(warnings.join(), /^the file gives no value for site\.quota, so/);
  assert.deepEqual(await sketchOf("a.mdx", "export const max = 8;\n\nAt most {max}.\n"), ["At most 8."]);
});

test("text under a tab or a note on versions says so", async () => {
  for (const [path, page] of [
    ["a.md", '=== "Linux"\n\n    Use apt.\n\nAfter.'],
    ["a.md", '{{< tabs >}}\n{{% tab name="Linux" %}}\nUse apt.\n{{% /tab %}}\n{{< /tabs >}}\nAfter.'],
    ["a.md", '{% tabs %}\n{% tab title="Linux" %}\nUse apt.\n{% endtab %}\n{% endtabs %}\nAfter.'],
    ["a.md", "````{tab-set}\n```{tab-item} Linux\nUse apt.\n```\n````\nAfter."],
    ["a.mdx", '<Tabs>\n<TabItem value="l" label="Linux">Use apt.</TabItem>\n</Tabs>\n\nAfter.'],
    ["a.html", '<button role="tab">Linux</button><div role="tabpanel" hidden>Use apt.</div><p>After.'],
  ]) {
    assert.deepEqual(await sketchOf(path, page), ["Linux: Use apt.", "After."], page);
  }
  assert.deepEqual(await sketchOf("a.md", "```{deprecated} 2.0\nUse apt.\n```"), [
    "Deprecated since version 2.0: Use apt.",
  ]);
});

test("a note's links, highlights and tracked changes read as they show", async () => {
  const note = "See [[On call|the rota]] and [[Deploys]]: ==never== wait {~~30~>90~~} days{++ more++}. ^a1b2c3";
  assert.deepEqual(await sketchOf("a.md", note), ["See the rota and Deploys: never wait 90 days more."]);
});
