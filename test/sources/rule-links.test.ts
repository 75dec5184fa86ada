import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { uploadForm } from "../../src/cli/backend/upload-form.js";
import { readDocument } from "../../src/documents/read.js";
import { openSource } from "../../src/sources/open.js";
import { startAim } from "../support/aim.js";
import { scratchFolder } from "../support/scratch.js";
import { commit, git, look, named, repository } from "./support.js";

const posixOnly = { skip: process.platform === "win32" };

function link(folder, links) {
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(target, join(folder, path));
  }
  return folder;
}

/** Each document's declared scope, or null for one that is no rule file. */
async function readScopes(location) {
  const { documents, texts } = await look(location);
  const scopes = {};
  for (const { path, loadedAs } of documents) {
    scopes[path] = (await readDocument(path, Buffer.from(texts[path]), loadedAs)).agentRules?.scope ?? null;
  }
  return scopes;
}

test(
  "what a rule file links to is read once, with the link's scope, from a folder, git or a zip",
  posixOnly,
  async () => {
    const folder = repository({
      ...named(".ai/RULES", "handbook/svc.md", "handbook/other.md"),
      "shared/sql.md": "---\npaths: [db]\n---\nName each index.\n",
    });
    link(folder, {
      "AGENTS.md": ".ai/RULES",
      "svc/AGENTS.md": "../handbook/svc.md",
      "svc/CLAUDE.md": "AGENTS.md",
      "jobs/CLAUDE.md": "../handbook/svc.md",
      "api/.claude/rules": "../../shared",
    });
    const head = commit(folder);
    const zip = join(scratchFolder(), "a.zip");
    git(folder, "archive", `--output=${zip}`, "HEAD");
    for (const location of [folder, pathToFileURL(folder).href, zip]) {
      assert.deepEqual(await readScopes(location), {
        ".ai/RULES": [],
        "handbook/other.md": null,
        "handbook/svc.md": ["jobs/**", "svc/**"],
        "shared/sql.md": ["api/db"],
      });
    }
    const source = await look(folder);
    assert.equal(source.commit, head);
    assert.equal(source.reasons["svc/CLAUDE.md"], "a link to handbook/svc.md, which is read in its place");
  },
);

test("imports are followed, outside code, and one that leads nowhere is named", async () => {
  const folder = scratchFolder({
    ...named("docs/style.md", "docs/deep.md", "docs/sample.md", "docs/windows.md", "web/AGENTS.md"),
    "CLAUDE.md": "See @docs/style.md, @web/AGENTS.md and @~/mine.md. Ask @ana or a@docs/sample.md.\n",
    "svc/CLAUDE.md": "@../docs/svc.md\n@gone.md\n\n```\n@../docs/sample.md\n```\nNot `@../docs/sample.md`.\n",
    "docs/svc.md": "@deep.md and, in a circle, @../svc/CLAUDE.md\n",
    "win/CLAUDE.md": "../docs/windows.md",
  });
  assert.deepEqual(await readScopes(folder), {
    "CLAUDE.md": [],
    "docs/style.md": [],
    "docs/svc.md": ["svc/**"],
    "docs/deep.md": ["svc/**"],
    "docs/sample.md": null,
    "docs/windows.md": ["win/**"],
    "svc/CLAUDE.md": ["svc/**"],
    "web/AGENTS.md": ["web/**"],
    "win/CLAUDE.md": ["win/**"],
  });
  assert.deepEqual((await look(folder)).reasons, {
    "~/mine.md": "imported by CLAUDE.md, but not read",
    "svc/gone.md": "imported by svc/CLAUDE.md, but not read",
  });
});

test("no link or import reaches a secret, an ignored file or the outside", posixOnly, async () => {
  const top = scratchFolder({
    ...named("outside.md", "in/.env", "in/private.md", "in/my.rules"),
    "in/.gitignore": "private.md\nmy.rules\n",
    "in/CLAUDE.md": "@.env @private.md @my.rules @../outside.md @up/outside.md\n",
  });
  const folder = link(join(top, "in"), {
    "a/AGENTS.md": "../.env",
    "b/AGENTS.md": "../private.md",
    "c/AGENTS.md": "../../outside.md",
    "d/AGENTS.md": join(top, "outside.md"),
    "e/AGENTS.md": "AGENTS.md",
    up: "..",
  });
  assert.deepEqual((await look(folder)).paths, ["CLAUDE.md"]);
});

test("a new link changes the scope of an unchanged document, on a server too", posixOnly, async (t) => {
  const app = await startAim(t);
  await app.call("addClient", { client: "acme" });
  const folder = scratchFolder({ "handbook/money.md": "# Conventions\n\n- Never round an amount.\n" });
  async function send() {
    const form = await uploadForm(await openSource(folder, {}), { client: "acme" });
    const origin = JSON.parse(form.get("origin"));
    await app.call("uploadDocuments", { client: "acme", file: form.getAll("file"), whole: true, origin });
    return (await app.facts("acme")).map(({ scope }) => scope);
  }
  assert.deepEqual(await send(), [[]]);
  link(folder, { "svc/AGENTS.md": "../handbook/money.md" });
  assert.deepEqual(await send(), [["svc/**"]]);
});

test("a scope is honoured wherever it is declared, in the syntax of the agents", async () => {
  const read = async (path, field) =>
    (await readDocument(path, Buffer.from(`---\n${field}\n---\nA rule.\n`))).agentRules?.scope;
  for (const path of [".rulesync/rules/a.md", ".agents/rules/a.md", "ai/a.md"]) {
    for (const field of ["globs", "paths"])
      assert.deepEqual(await read(path, `${field}: ["mobile/**"]`), ["mobile/**"]);
  }
  assert.equal(await read("site/a.md", "paths: [/old-address]"), undefined);
  assert.deepEqual(await read("a.mdc", String.raw`globs: app/\[id\]/**, src\api\**`), ["app/[id]/**", "src/api/**"]);
});

test("a site's copies for older releases are left out, with the reason", async () => {
  const pages = (folder) => [`${folder}/setup.md`, `${folder}/usage.md`];
  const current = [
    "docs/rules.md",
    ...pages("docs/api/v1"),
    ...pages("docs/api/v2"),
    "docs/upgrade/1.0/README.md",
    "docs/upgrade/2.0/README.md",
    ...pages("manual/1.10"),
    ...pages("site/latest"),
  ];
  const folder = scratchFolder(
    named(...current, "versioned_docs/version-1.0/rules.md", ...pages("manual/1.9"), ...pages("site/v2.1")),
  );
  const { paths, reasons } = await look(folder);
  assert.deepEqual(paths, current.toSorted());
  assert.deepEqual(Object.keys(reasons), ["manual/1.9/", "site/v2.1/", "versioned_docs/"]);
  assert.equal(reasons["versioned_docs/"], "a frozen copy for a release; docs/ is current");
  assert.deepEqual((await look(folder, { include: ["versioned_docs"] })).paths, [
    "versioned_docs/version-1.0/rules.md",
  ]);
});
