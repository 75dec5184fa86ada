import assert from "node:assert/strict";
import { existsSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildLinkTemplate } from "../../src/sources/git/links.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { commit, git, look, named, repository } from "./support.js";

function checkout(files) {
  const top = repository(files);
  git(top, "remote", "add", "origin", "https://robot:s3cret@github.example.invalid/Acme/Shop.git");
  return top;
}

test("a folder in a checkout is named by its remote, and its paths start at the top", async () => {
  const top = checkout(named("docs/a.md", "b.md"));
  const head = git(top, "rev-parse", "HEAD");
  const source = await look(join(top, "docs"));

  assert.deepEqual(source.paths, ["docs/a.md"]);
  assert.deepEqual(
    [source.name, source.remote],
    ["github.example.invalid/acme/shop/docs", "github.example.invalid/acme/shop"],
  );
  assert.equal(
    source.linkTemplate,
    `https://github.example.invalid/acme/shop/blob/${head}/{path}?plain=1#L{first}-L{last}`,
  );
  assert.doesNotMatch(JSON.stringify(source), /s3cret|robot/);
  assert.equal((await look(top)).name, "github.example.invalid/acme/shop");
  assert.equal((await look(join(top, "b.md"))).name, "github.example.invalid/acme/shop/b.md");
});

test("with --root, links still lead to the file", async () => {
  const docs = join(checkout(named("my docs/a.md")), "my docs");
  const source = await look(docs, { root: docs });
  assert.deepEqual(source.paths, ["a.md"]);
  assert.match(source.linkTemplate, /\/blob\/[0-9a-f]{40}\/my%20docs\/\{path\}/);
});

test("the .gitignore files above a folder count, unless they ignore the very folder that was asked for", async () => {
  const files = named("docs/a.md", "docs/a.draft.md", "docs/out/b.md", "scratch/c.md");
  const top = repository({ ...files, ".gitignore": "*.draft.md\n/docs/out\nscratch/\n" });
  assert.deepEqual((await look(join(top, "docs"))).paths, ["docs/a.md"]);
  assert.deepEqual((await look(join(top, "scratch"))).paths, ["scratch/c.md"]);
});

test("a repository inside a checkout is left to be ingested on its own", async () => {
  const top = writeFiles(repository(named("a.md")), named("lib/.git", "lib/README.md"));
  const source = await look(top);
  assert.deepEqual(source.paths, ["a.md"]);
  assert.match(source.reasons["lib/"], /another git repository/);
});

test("the commit is cited only while the documents are exactly its own", async () => {
  const top = checkout({ ...named("docs/a.md", "docs/b.md", "docs/LICENSE.md", "docs/main.go", "c.md") });
  const docs = join(top, "docs");
  const commitAfter = async (change) => {
    change();
    const source = await look(docs);
    assert.equal(source.linkTemplate === undefined, source.commit === undefined);
    git(top, "reset", "--hard");
    git(top, "clean", "--force");
    return source.commit;
  };
  const head = git(top, "rev-parse", "HEAD");

  assert.equal(await commitAfter(() => writeFiles(top, { "docs/main.go": "edited", "c.md": "edited" })), head);
  assert.equal(await commitAfter(() => writeFiles(docs, { "a.md": "About docs/a.md\r\n" })), head);
  assert.equal(await commitAfter(() => writeFiles(docs, { "a.md": "edited" })), undefined);
  assert.equal(await commitAfter(() => writeFiles(docs, { "new.md": "added" })), undefined);
  assert.equal(await commitAfter(() => rmSync(join(docs, "b.md"))), undefined);
});

test("a checkout with no commit and no remote is a plain folder", async () => {
  const top = scratchFolder(named("docs/a.md"));
  git(top, "init");
  const source = await look(join(top, "docs"));
  assert.deepEqual([source.name, source.paths, source.commit], [join(top, "docs"), ["docs/a.md"], undefined]);
});

test("nothing that a checkout's own settings name is run", { skip: process.platform === "win32" }, async () => {
  const top = repository({});
  const head = commit(top, { ...named("a.md"), ".gitattributes": "*.md filter=mark\n" });
  const mark = join(scratchFolder(), "ran");
  git(top, "config", "filter.mark.clean", `touch '${mark}'; cat`);
  git(top, "config", "core.fsmonitor", `touch '${mark}'; false`);
  utimesSync(join(top, "a.md"), 1, 1);

  assert.equal((await look(top)).commit, head);
  assert.equal(existsSync(mark), false);
  git(top, "status");
  assert.equal(existsSync(mark), true, "git status would have run it");
});

test("each known forge gets its own form of link, and others none", () => {
  const azure =
    "https://dev.azure.com/acme/shop/_git/api?path=/{path}&version=GCabc&line={first}&lineEnd={last}&lineStartColumn=1&lineEndColumn=1000&_a=contents";
  const links = {
    "git@github.com:acme/shop.git": "https://github.com/acme/shop/blob/abc/{path}?plain=1#L{first}-L{last}",
    "ssh://git@gitlab.example.com:2222/a/b/c.git":
      "https://gitlab.example.com/a/b/c/-/blob/abc/{path}?plain=1#L{first}-{last}",
    "https://me:pw@gitlab.example.com:8443/a/b":
      "https://gitlab.example.com:8443/a/b/-/blob/abc/{path}?plain=1#L{first}-{last}",
    "https://me@bitbucket.org/acme/shop.git": "https://bitbucket.org/acme/shop/src/abc/{path}#lines-{first}:{last}",
    "https://codeberg.org/acme/shop":
      "https://codeberg.org/acme/shop/src/commit/abc/{path}?display=source#L{first}-L{last}",
    "https://acme@dev.azure.com/acme/shop/_git/api": azure,
    "git@ssh.dev.azure.com:v3/acme/shop/api": azure,
    "https://git.example.com/acme/shop.git": undefined,
    "file:///srv/shop.git": undefined,
  };
  for (const [address, link] of Object.entries(links))
    assert.equal(buildLinkTemplate(address, "abc", ""), link, address);
});
