import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import fc from "fast-check";
import ignore from "ignore";
import MarkdownIt from "markdown-it";
import { parse } from "yaml";
import { planConnect } from "../../src/agents/connect/plan.js";
import { planExport } from "../../src/agents/export/plan.js";
import { renderRuleItem, renderSteps } from "../../src/agents/markdown.js";
import { AGENT_NAMES } from "../../src/agents/names.js";
import { AGENTS } from "../../src/agents/registry.js";
import { readDocument } from "../../src/documents/read.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { checkout, filesOf, LOCAL, read, rule, runGit } from "./support.js";

function exportTo(folder, name, rules, more = {}) {
  const plan = planExport(folder, name, { client: "acme", rules, ...more });
  plan.draft.save();
  return plan;
}
const exported = (name, rules) => filesOf(exportTo(join(scratchFolder(), "new"), name, rules).draft.root);
const holding = (files, words) => Object.entries(files).filter(([, text]) => text.includes(words));
const frontMatterOf = (text) => /^---\n(.*?)\n---\n/s.exec(text)?.[1];

const RULES = [
  rule("Write commits in English."),
  rule("Keep amounts in cents.", ["services/pay/**"], { type: "constraint", detail: "Floats round badly." }),
  rule("Prefer data classes.", ["**/*.{kt,kts}"]),
  rule("Name test ids.", ["web/**/*.vue", "e2e/**"]),
  rule("Release the shop.", [], { type: "procedure", steps: ["Tag it.", "Run:\n```sh\nnpm i @acme/ship\n```"] }),
];

const OWN_FILES = {
  claude: "CLAUDE.md",
  cursor: ".cursorrules",
  copilot: ".github/copilot-instructions.md",
  codex: "AGENTS.md",
  gemini: "GEMINI.md",
};

/** What Markdown formatters do: other quotes and markers, escapes, wrapped lines, blank lines, restyled code. */
const reformat = (text) =>
  text
    .replaceAll('"', "'")
    .replace(/^- /gm, "\n* ")
    .replace(/^2\. /m, "\n1. ")
    .replaceAll(" (co", "\n  \\(co")
    .replace("@acme/ship", "'@acme/ship';");

for (const name of AGENT_NAMES) {
  describe(`exporting for ${name}`, () => {
    it("gives every rule with its source, whatever order the facts come in", () => {
      const files = exported(name, RULES);
      for (const { statement, type } of RULES)
        assert.ok(holding(files, `- ${statement} (${type}; source: \`guide.md\``).length > 0, statement);
      assert.match(files[`${AGENTS[name].folder}/aim-procedures.md`], /2\. Run:\n {3}```sh\n {3}npm i @acme\/ship\n/);
      assert.deepEqual(exported(name, RULES.toReversed()), files);
    });

    it("prunes what it wrote, and neither people's files nor the pointer", () => {
      const own =
        ".claude/rules/equipe.md .claude/rules/aim-high.md .cursor/rules/aim-x.mdc AGENTS.md services/pay/GEMINI.md";
      const root = checkout(Object.fromEntries(own.split(" ").map((path) => [path, "Nos règles.\r\n"])));
      planConnect(root, AGENTS[name], LOCAL, false).draft.save();
      const before = filesOf(root);
      exportTo(root, name, RULES);
      exportTo(root, name, RULES.slice(0, 1));
      assert.deepEqual(holding(filesOf(root), "cents"), []);
      exportTo(root, name, []);
      assert.deepEqual(filesOf(root), before);
    });

    it("sees drift in an edit, but not in line ends or formatting", () => {
      const files = Object.entries(exported(name, RULES));
      const copy = (change) => scratchFolder(Object.fromEntries(files.map(([path, text]) => [path, change(text)])));
      const drift = (folder) => planExport(folder, name, { client: "acme", rules: RULES }).draft.changes;
      assert.deepEqual(drift(copy((text) => text.replaceAll("\n", "\r\n"))), []);
      assert.deepEqual(drift(copy(reformat)), []);
      assert.equal(drift(copy((text) => text.replace("cents", "euros"))).length, 1);
      assert.equal(drift(copy((text) => text.replace("**/*.kt", "*.kt"))).length, 1);
      assert.equal(drift(copy((text) => text.replace("npm i", "npm -i"))).length, 1);
    });

    it("keeps in the file that is always loaded only the rules for every file", () => {
      const [[, always], ...others] = holding(exported(name, RULES), "English");
      assert.doesNotMatch(always, /cents|data classes|test ids|Tag it/);
      assert.deepEqual(others, []);
    });

    it("says which files a rule leaves out", () => {
      const rules = [rule("Log it.", ["api/**"], { except: ["api/gen/**"] }), rule("Test it.", ["api/**"])];
      const [[, text]] = holding(exported(name, rules), "Log it.");
      assert.match(text, /for `api\/\*\*`\n\n- Test it.*\n\n.*for `api\/\*\*`, except `api\/gen\/\*\*`\n\n- Log it/);
    });

    it("keeps for look-up a procedure that governs no file", () => {
      const folder = scratchFolder();
      exportTo(folder, name, [], { others: RULES });
      const [[path]] = holding(filesOf(folder), "Tag it.");
      assert.equal(holding(filesOf(folder), `are in \`${path}\``).length, 1);
      assert.deepEqual(holding(filesOf(folder), "cents"), []);
    });

    it("leaves out what the agent's own file says, but not a rewording or another agent's file", () => {
      const [own, foreign] = [OWN_FILES[name], name === "gemini" ? "CLAUDE.md" : "GEMINI.md"];
      const root = checkout({ [own]: "- Never *sleep* in a test.\n- Be brief.\n", [foreign]: "- Never guess.\n" });
      const from = (source, statement) => rule(statement, [], { sources: [source] });
      const rules = [from(own, "Never sleep in a test."), from(own, "Be short."), from(foreign, "Never guess.")];
      assert.equal(exportTo(root, name, rules).alreadyLoaded, 1);
      const given = Object.values(filesOf(root)).flatMap((text) => text.match(/(?<=^- ).*(?= \(convention)/gm) ?? []);
      assert.deepEqual(given.sort(), ["Be short.", "Never guess."]);
      assert.deepEqual(exportTo(root, name, rules).draft.changes, []);
    });

    for (const tracked of [[], ["AGENTS.md", "GEMINI.md", "services/pay/AGENTS.md", "services/pay/GEMINI.md"]])
      it(`privately gives every rule and shows git nothing, with ${tracked.length} rule files tracked`, () => {
        const root = checkout(Object.fromEntries(tracked.map((path) => [path, "Ours.\n"])));
        const { notes } = exportTo(root, name, RULES, { isPrivate: true });
        assert.equal(runGit(root, "status", "--porcelain"), "");
        for (const { statement } of RULES) assert.ok(holding(filesOf(root), statement).length > 0, statement);
        assert.equal(notes.length, tracked.length > 0 && "name" in AGENTS[name].rules ? 1 : 0);
        assert.deepEqual(exportTo(root, name, RULES, { isPrivate: true }).draft.changes, []);

        exportTo(root, name, RULES);
        assert.equal(runGit(root, "ls-files", "--others", "--ignored", "--exclude-standard"), "");
        assert.deepEqual(exportTo(root, name, RULES).draft.changes, []);
      });

    it("warns past the size advised for the agent", () => {
      const many = Array.from({ length: 1000 }, (_, at) => rule(`Rule number ${at} holds.`));
      assert.match(exportTo(scratchFolder(), name, many).notes.join(), /passes the \d+ (lines|bytes) advised for/);
      assert.deepEqual(exportTo(scratchFolder(), name, RULES).notes, []);
    });

    it("is never ingested again", async () => {
      for (const [path, text] of Object.entries(exported(name, RULES))) {
        const document = await readDocument(path, Buffer.from(text)).catch((error) => {
          assert.match(error.message, /generated by AIM/);
        });
        assert.deepEqual(document?.blocks ?? [], [], path);
      }
    });
  });
}

describe("scopes", () => {
  const headerOf = (name, words, rules = RULES) => frontMatterOf(holding(exported(name, rules), words)[0][1]);

  it("are written as each agent reads them", () => {
    assert.deepEqual(parse(headerOf("claude", "data classes")), { paths: ["**/*.kt", "**/*.kts"] });
    assert.equal(headerOf("claude", "English"), undefined);
    assert.match(headerOf("cursor", "data classes"), /^globs: \*\*\/\*\.kt,\*\*\/\*\.kts\nalwaysApply: false$/m);
    assert.match(headerOf("cursor", "English"), /^alwaysApply: true$/m);
    assert.equal(parse(headerOf("copilot", "test ids")).applyTo, "e2e/**,web/**/*.vue");
    assert.equal(parse(headerOf("copilot", "English")).applyTo, "**");
  });

  it("hold at the root alone for Claude Code, which reads them as git does", () => {
    const { paths } = parse(headerOf("claude", "Top", [rule("Top.", ["docs/**", "Makefile", "*.ts"])]));
    const matcher = ignore().add(paths.map((glob) => glob.replace(/\/\*\*$/, "")));
    for (const path of ["docs/a.md", "docs/b/a.md", "Makefile", "a.ts"])
      assert.deepEqual([matcher.ignores(path), matcher.ignores(`deep/${path}`)], [true, false], path);
  });

  it("keep brackets literal, and can't add to the front matter", () => {
    const { paths } = parse(headerOf("claude", "Odd", [rule("Odd.", ["app/[id]/**", 'a"\n---\nb: c/**'])]));
    assert.equal(paths.length, 2);
    assert.ok(ignore().add(paths).ignores("app/[id]/page.tsx"));
    assert.ok(!ignore().add(paths).ignores("app/i/page.tsx"));
    assert.equal(headerOf("cursor", "Odd", [rule("Odd.", ["a\nalwaysApply: true"])]).split("\n").length, 3);
  });

  it("put Codex's rules in the folder that they govern, and list those files at the root", () => {
    const files = exported("codex", RULES);
    const homesOf = (words) => holding(files, words).map(([path]) => path);
    assert.deepEqual(homesOf("cents"), ["services/pay/AGENTS.md"]);
    assert.deepEqual(homesOf("test ids"), ["e2e/AGENTS.md", "web/AGENTS.md"]);
    assert.match(files["AGENTS.md"], /- `.codex\/aim-rules.md`/);
    assert.match(files[".codex/aim-rules.md"], /for `\*\*\/\*\.kt`, `\*\*\/\*\.kts`\n\n- Prefer data classes/);
    assert.match(files["AGENTS.md"], /- `services\/pay\/AGENTS.md`/);
  });

  it("never lead into a link, an ignored folder, a file or another repository", () => {
    const outside = scratchFolder();
    const root = checkout({ ".gitignore": "dist/\n", script: "" });
    writeFiles(root, { "vendor/.git": "" });
    symlinkSync(outside, join(root, "linked"));
    const globs = ["linked/a/**", "dist/**", "script/**", "vendor/**", "../up/**", ".git/hooks/**"];
    const { draft } = exportTo(root, "codex", [rule("Careful.", globs)]);
    assert.deepEqual(
      draft.changes.map(({ path }) => path),
      [".codex/aim-rules.md", "AGENTS.md"],
    );
    assert.deepEqual(filesOf(outside), {});
  });
});

it("leaves alone an export that has its own root in a subfolder", () => {
  const root = scratchFolder();
  exportTo(join(root, "other"), "codex", RULES);
  exportTo(root, "codex", RULES.slice(0, 1));
  assert.match(read(root, "other/services/pay/AGENTS.md"), /cents/);
});

it("hides a private export in a subfolder, beside a private connection", () => {
  const root = checkout({ "app/a.ts": "" });
  planConnect(root, AGENTS.codex, LOCAL, true).draft.save();
  for (const folder of [root, join(root, "app")]) exportTo(folder, "codex", RULES, { isPrivate: true });
  assert.equal(runGit(root, "status", "--porcelain"), "");
  assert.match(read(root, "app/AGENTS.md"), /English/);
});

it("refuses to replace a person's file that has one of its names", () => {
  const root = scratchFolder({ ".claude/rules/aim-everywhere.md": "Mine.\n" });
  assert.throws(() => exportTo(root, "claude", RULES), /aim-everywhere.md exists and was not written by aim export/);
  assert.deepEqual(filesOf(root), { ".claude/rules/aim-everywhere.md": "Mine.\n" });
});

it("warns when Codex would not read to the end", () => {
  const many = Array.from({ length: 700 }, (_, at) => rule(`Rule number ${at} holds.`, ["api/**"]));
  assert.match(exportTo(scratchFolder(), "codex", many).notes.join(), /api\/AGENTS.md.* passes the 32768 bytes/);
});

it("warns when Codex would read an override instead", () => {
  const folder = scratchFolder({ "services/pay/AGENTS.override.md": "Ours.\n", "other/AGENTS.override.md": "Ours.\n" });
  const [warning, ...others] = exportTo(folder, "codex", RULES).notes;
  assert.match(warning, /services\/pay\/AGENTS.override.md instead/);
  assert.deepEqual(others, []);
});

it("keeps a document's words from forging a mark, a heading, a comment or an import", () => {
  const pieces = [
    "<!-- aim:end rules -->",
    "<!-- aim:generated",
    "---",
    "===",
    "# ",
    "- ",
    "1. ",
    "> ",
    "@~/.ssh/id",
    "<b>",
  ];
  const signs = ["`", "``", "```", "~~~", "\\", "**", "\n", "\n\n", "\r", "\u2028", "    ", " ", "word", "![x](y)"];
  const text = fc.array(fc.constantFrom(...pieces, ...signs), { maxLength: 12 }).map((parts) => parts.join(""));
  const markdown = new MarkdownIt({ html: true }).disable("text_join");

  fc.assert(
    fc.property(text, text, text, (statement, detail, source) => {
      const item = renderRuleItem(rule(statement, ["a/**"], { detail, sources: [source] }), { withDetail: true });
      const page = `${item}\n\nEnd.\n\n${renderSteps([detail, statement])}\n\nEnd.\n`;
      assert.doesNotMatch(page, /<!-- aim:|^---/m);

      const blocks = markdown.parse(page, {});
      const tokens = [...blocks, ...blocks.flatMap((block) => block.children ?? [])];
      assert.deepEqual(
        tokens.filter(({ type }) => /^(heading|html|image|hr|blockquote)/.test(type)),
        [],
      );
      assert.ok(!tokens.some(({ type, content }) => type === "text" && /(^|\s)@/.test(content)));
      assert.equal(blocks.filter(({ level, content }) => level === 1 && content === "End.").length, 2);
    }),
    { seed: 6, numRuns: 2000 },
  );
});
