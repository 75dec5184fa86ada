import assert from "node:assert/strict";
import { it } from "node:test";
import { listChangedFiles } from "../../src/agents/changed-files.js";
import { listRemotes } from "../../src/agents/git.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { checkout, commitAll, runGit } from "./support.js";

function branchWithWork() {
  const root = checkout({ "old.go": "a", "kept.go": "b", "edited.go": "c", ".gitignore": "*.log\n" });
  runGit(root, "switch", "--quiet", "--create", "work");
  runGit(root, "mv", "old.go", "new.go");
  commitAll(root);
  runGit(root, "switch", "--quiet", "main");
  commitAll(writeFiles(root, { "theirs.go": "d" }));
  runGit(root, "switch", "--quiet", "work");
  return writeFiles(root, { "edited.go": "e", "web/été 1.vue": "f", "debug.log": "g" });
}
const root = branchWithWork();

it("takes the branch's work, committed or not, and none of the main branch's", () => {
  assert.deepEqual(listChangedFiles(root), { base: "main", paths: ["edited.go", "new.go", "old.go", "web/été 1.vue"] });
});

it("takes a base, or a range that leaves the working tree aside", () => {
  assert.deepEqual(listChangedFiles(root, "HEAD").paths, ["edited.go", "web/été 1.vue"]);
  assert.deepEqual(listChangedFiles(root, "main...").paths, ["new.go", "old.go"]);
  assert.deepEqual(listChangedFiles(root, "main..work").paths, ["new.go", "old.go", "theirs.go"]);
});

it("takes every file before the first commit", () => {
  const fresh = scratchFolder({ "a.go": "", "b.go": "" });
  runGit(fresh, "init", "--quiet");
  runGit(fresh, "add", "a.go");
  assert.deepEqual(listChangedFiles(fresh).paths, ["a.go", "b.go"]);
});

it("names an unknown base, and never reads one as an option", () => {
  assert.throws(() => listChangedFiles(root, "mian"), /git knows no commit "mian"/);
  assert.throws(() => listChangedFiles(root, "--output=x"), /git knows no commit "--output=x"/);
});

it("reads ssh and https remotes alike, origin first, without their credentials", () => {
  const fork = checkout({}, "git@github.com:Me/shop.git");
  runGit(fork, "remote", "add", "acme", "https://me:secret@github.com/acme/shop");
  assert.deepEqual(listRemotes(fork), ["github.com/me/shop", "github.com/acme/shop"]);
});
