import assert from "node:assert/strict";
import { test } from "node:test";
import { read, sketch, sketchOf } from "./support.js";

const macro = (name, body = "", parameters = {}) =>
  `<ac:structured-macro ac:name="${name}" ac:schema-version="1">${Object.entries(parameters)
    .map(([key, value]) => `<ac:parameter ac:name="${key}">${value}</ac:parameter>`)
    .join("")}${body}</ac:structured-macro>`;
const plain = (text) => `<ac:plain-text-body><![CDATA[${text}]]></ac:plain-text-body>`;
const rich = (html) => `<ac:rich-text-body>${html}</ac:rich-text-body>`;

test("a code macro keeps its command byte for byte", async () => {
  const command = 'make bundle > out.log && echo "<done> &amp;"\n  test a[b[0]]>1';
  const page = macro("code", plain(command.replace("]]>", "]]]]><![CDATA[>")), { language: "bash", title: "Build" });
  assert.deepEqual(await sketchOf("a.html", page + macro("noformat", plain("a  b"))), [
    "Build",
    `code(bash) ${command}`,
    "code() a  b",
  ]);
});

test("panels, tasks, layouts and folded text read as the page shows them", async () => {
  const task = (status, body) =>
    `<ac:task><ac:task-id>7</ac:task-id><ac:task-status>${status}</ac:task-status><ac:task-body>${body}</ac:task-body></ac:task>`;
  const page = `<ac:layout><ac:layout-section><ac:layout-cell>${macro("toc", "", { maxLevel: 2 })}<h2>R&egrave;gles</h2>
    ${macro("note", rich("<p>Jamais le vendredi.</p>"), { icon: "false" })}
    ${macro("expand", rich("<p>Repli&eacute;.</p>"), { title: "Détails" })}
    ${macro("excerpt", rich("<p>no</p>"), { hidden: "true" })}<p><ac:placeholder>no</ac:placeholder></p>
    <ac:task-list>${task("complete", "Prévenir")}${task("incomplete", "Fêter")}</ac:task-list>
    <ac:adf-extension><ac:adf-node type="panel"><ac:adf-attribute key="panel-type">note</ac:adf-attribute>
      <ac:adf-content><p>Une fois.</p></ac:adf-content></ac:adf-node><ac:adf-fallback><p>Une fois.</p></ac:adf-fallback></ac:adf-extension>
    </ac:layout-cell></ac:layout-section></ac:layout>`;
  const { blocks, warnings } = await read("a.html", page);
  assert.deepEqual(sketch(blocks), [
    "## Règles",
    { warning: ["Jamais le vendredi."] },
    "Détails",
    "Replié.",
    {
      bullets: [
        [true, "Prévenir"],
        [false, "Fêter"],
      ],
    },
    { note: ["Une fois."] },
  ]);
  assert.deepEqual(warnings, []);
});

test("links, dates, statuses, tickets and emoticons stay in their sentence", async () => {
  const page = `<p>Read <ac:link><ri:page ri:content-title="On call" /></ac:link> and
    <ac:link><ri:page ri:content-title="X" /><ac:plain-text-link-body><![CDATA[Q & A]]></ac:plain-text-link-body></ac:link>
    by <time datetime="2031-03-01" />,<br />as ${macro("jira", "", { server: "no", key: "OPS-12" })} is
    ${macro("status", "", { colour: "Green", title: "Accepted" })}.</p>
    <table><tbody><tr><th>Practice</th><th>Allowed</th></tr>
    <tr><td>Force-push</td><td><ac:emoticon ac:name="cross" /></td></tr>
    <tr><td>Rebase</td><td><ac:emoticon ac:name="blue-star" ac:emoji-shortname=":white_check_mark:" /></td></tr></tbody></table>`;
  assert.deepEqual(await sketchOf("a.html", page), [
    "Read On call and Q & A by 2031-03-01, as OPS-12 is Accepted.",
    { table: ["Practice | Allowed", "Force-push | ❌", "Rebase | ✅"] },
  ]);
});

test("a macro whose content is elsewhere gives a warning", async () => {
  const included = macro("include", "", { "": '<ac:link><ri:page ri:content-title="Rules" /></ac:link>' });
  const { text, warnings } = await read("a.html", `<p>Shown.</p>${included}`);
  assert.equal(text, "Shown.\n");
  assert.match(warnings.join(), /^the content of 1 macro \(include\) is not in the page/);
});
