import assert from "node:assert/strict";
import { join, posix } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { MAX_DOCUMENTS, MAX_ZIP_ENTRIES } from "../../src/sources/limits.js";
import { openUpload } from "../../src/sources/upload.js";
import { ZipBudget } from "../../src/sources/zip/archive.js";
import { scratchFolder } from "../support/scratch.js";
import { look, named, refusal, zipOf } from "./support.js";

const MB = 1024 * 1024;
const onDisk = (bytes) => join(scratchFolder({ "export.zip": bytes }), "export.zip");
const lookInto = (files, options = {}) => look(onDisk(zipOf(files)), options);
const upload = (files) =>
  openUpload(
    "sent",
    Object.entries(files).map(([path, data]) => ({ path, bytes: Buffer.from(data) })),
  );

/** Rewrites the directory records of a zip, as another tool, or a liar, would have written them. */
function withRecords(zip, rewrite) {
  const bytes = Buffer.from(zip);
  for (let at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1))
    rewrite(bytes.subarray(at));
  return bytes;
}
const declaring = (size) => (record) => record.writeUInt32LE(size, 24);

test("a zipped folder gives the paths of the folder, whatever it was called", async () => {
  for (const top of ["", "shop-main/", "Docs 2026-03\\"]) {
    const files = named(`${top}a.md`, `${top}docs/b.md`, `${top}node_modules/c.md`, "__MACOSX/x/._a.md", ".DS_Store");
    const source = await lookInto(files);
    assert.deepEqual(
      [source.kind, source.paths, Object.keys(source.reasons)],
      ["zip", ["a.md", "docs/b.md"], ["node_modules/"]],
    );
    assert.equal(source.texts["a.md"], `About ${top}a.md\n`);
  }
  assert.deepEqual((await lookInto(named(".cursor/rules/a.mdc"))).paths, [".cursor/rules/a.mdc"]);
});

test("--root chooses the folder that paths start from", async () => {
  const files = named("shop-main/a.md", "shop-main/docs/b.md");
  assert.deepEqual((await lookInto(files, { root: "." })).paths, Object.keys(files));
  for (const root of ["docs", "shop-main/docs"]) assert.deepEqual((await lookInto(files, { root })).paths, ["b.md"]);
  await assert.rejects(lookInto(files, { root: "nope" }), refusal("invalid", /has no folder nope/));
});

test("accents survive a zip made on macOS", async () => {
  const unflagged = withRecords(zipOf(named("de\u0301ploiement.md")), (record) => record.writeUInt16LE(0, 8));
  assert.deepEqual((await look(onDisk(unflagged))).paths, ["déploiement.md"]);
});

test("two Notion exports give the same paths, without ids, and pages still find their pictures", async () => {
  const [team, deploy, notes, otherNotes] = ["a", "b", "c", "d"].map((digit) => digit.repeat(32));
  for (const digit of ["1", "2"]) {
    const top = `Export-${digit.repeat(8)}-0000-4000-8000-${digit.repeat(12)}`;
    const within = (...paths) => zipOf(named(...paths.map((path) => `${top}/${path}`)));
    const source = await lookInto({
      [`${top}-Part-1.zip`]: within(
        `Team ${team}.md`,
        `Team ${team}/Deploy ${deploy}.md`,
        `Team ${team}/Deploy ${deploy}/flow.png`,
      ),
      [`${top}-Part-2.zip`]: within(
        `Team ${team}/Notes ${notes}.md`,
        `Team ${team}/Notes ${otherNotes}.md`,
        `Team ${team}/Tasks ${notes}.csv`,
        `Team ${team}/Tasks ${notes}_all.csv`,
        `Team ${team}/logs.zip`,
      ),
    });

    assert.deepEqual(source.paths, [
      "Team.md",
      "Team/Deploy.md",
      `Team/Notes ${notes}.md`,
      `Team/Notes ${otherNotes}.md`,
      "Team/Tasks.csv",
    ]);
    assert.deepEqual(
      source.images.map(({ path }) => path),
      [posix.join("Team", `Deploy ${deploy}/flow.png`)],
    );
    assert.deepEqual(source.reasons, { "Team/logs.zip": "an archive; ingest it on its own" });
  }
});

test("a Confluence export gives its pages without their ids, its page tree or its theme", async () => {
  const files = [
    "index.html",
    "Deploy_9568346.html",
    "9273380.html",
    "styles/site.css",
    "images/icons/bullet.png",
    "attachments/9568346/1.png",
  ];
  const source = await lookInto(named(...files.map((path) => `OPS/${path}`)));
  assert.deepEqual(source.paths, ["9273380.html", "Deploy.html"]);
  assert.deepEqual(
    source.images.map(({ path }) => path),
    ["attachments/9568346/1.png"],
  );
  assert.deepEqual((await lookInto(named("index.html", "report_2026.html"))).paths, ["index.html", "report_2026.html"]);
});

test("zips side by side in a zip keep their documents apart", async () => {
  const source = await lookInto({
    "api.zip": zipOf(named("README.md")),
    "web.zip": zipOf(named("web-main/README.md")),
  });
  assert.deepEqual(source.paths, ["api/README.md", "web/README.md"]);
});

test("no path leads out of a zip, and a link in it is not followed", async () => {
  const source = await lookInto(named("a.md", "../b.md", "/c.md", "C:\\d.md", "x/.\u200b./../e.md"));
  assert.deepEqual(source.paths, ["a.md"]);
  assert.equal(source.failed.length, 4);

  const link = withRecords(zipOf({ "link.md": "../private.md" }), (record) =>
    record.writeUInt32LE(0o120777 * 0x10000, 38),
  );
  assert.match((await look(onDisk(link))).reasons["link.md"], /a link/);
});

test("a zip past a limit is refused before it is unpacked, and the file is named", async () => {
  const bomb = withRecords(zipOf(named("a.md", "b.md", "c.md")), declaring(40 * MB));
  await assert.rejects(
    look(onDisk(bomb)),
    refusal("too_large", /export\.zip expands past its limit of 100 MB at c\.md/),
  );

  const oneLarge = await look(onDisk(withRecords(zipOf(named("a.md")), declaring(900 * MB))));
  assert.deepEqual([oneLarge.paths, oneLarge.failed], [[], ["a.md"]]);

  const nested = { "one.zip": zipOf({ "two.zip": zipOf(named("a.md")) }) };
  await assert.rejects(lookInto(nested), refusal("too_large", /one\.zip\/two\.zip passes the limit of 2 zips/));

  const budget = new ZipBudget(1);
  budget.takeEntries("one.zip", MAX_ZIP_ENTRIES);
  assert.throws(
    () => budget.takeEntries("two.zip", 1),
    refusal("too_large", /two\.zip passes the limit of 100,000 files/),
  );
});

test("a file that is damaged, larger than it says, or locked fails with its cause", async () => {
  const zip = zipOf(named("a.md"));
  for (const rewrite of [declaring(3), (record) => record.writeUInt32LE(1, 16)]) {
    assert.match((await look(onDisk(withRecords(zip, rewrite)))).texts["a.md"].message, /damaged inside the zip/);
  }
  const locked = await look(onDisk(withRecords(zip, (record) => record.writeUInt16LE(1, 8))));
  assert.deepEqual(locked.failed, ["a.md"]);
  assert.match(locked.reasons["a.md"], /password/);
});

test("a zip cut short, or with a broken part, is not read in part", async () => {
  const zip = zipOf(named("a.md"));
  await assert.rejects(
    look(onDisk(zip.slice(0, -10))),
    refusal("unreadable", /export\.zip: it is not a zip, or is cut short/),
  );
  await assert.rejects(lookInto({ "x-Part-1.zip": zip, "x-Part-2.zip": "?" }), refusal("unreadable", /x-Part-2\.zip/));
});

test("any damage to a zip gives its true text or a clear error", async () => {
  const zip = zipOf({ "a.md": "Same text. ".repeat(9), "b.md": "Same text. ".repeat(9) });
  const holds = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const outcomes = await look(upload({ "x.zip": zip.with(at, byte) })).then(
      ({ texts }) => Object.values(texts),
      (error) => [error],
    );
    for (const outcome of outcomes)
      assert.ok(outcome === "Same text. ".repeat(9) || outcome.name === "AimError", outcome);
  });
  await fc.assert(holds, { seed: 4, numRuns: 300 });
});

test("an upload takes the files that were sent, and says which it can't read", async () => {
  const source = await look(upload(named("./docs\\a.md", "vendor/CHANGELOG.md", "flow.png", "b.doc", "main.go")));
  assert.deepEqual([source.kind, source.name, source.paths], ["upload", "sent", ["docs/a.md", "vendor/CHANGELOG.md"]]);
  assert.equal(source.images.length, 1);
  assert.deepEqual(Object.keys(source.reasons), ["b.doc", "main.go"]);
});

test("an uploaded zip is expanded, in a folder of its name when it is not alone", async () => {
  const zip = zipOf(named("top/a.md", "top/LICENSE.md"));
  assert.deepEqual((await look(upload({ "wiki.zip": zip }))).paths, ["a.md"]);
  assert.deepEqual((await look(upload({ "wiki.zip": zip, "a.md": "" }))).paths, ["a.md", "wiki.zip/a.md"]);
});

test("an upload is refused for a path that leads out, a path sent twice, or too many documents", async () => {
  for (const path of ["../a.md", "/a.md", "C:\\a.md", ""]) {
    await assert.rejects(upload(named(path)), refusal("invalid", /is not a path inside the source/));
  }
  await assert.rejects(upload(named("a.md", "./a.md")), refusal("invalid", /was sent twice/));
  const many = Array.from({ length: MAX_DOCUMENTS + 1 }, (_, n) => ({ path: `${n}.md`, bytes: new Uint8Array() }));
  await assert.rejects(openUpload("sent", many), refusal("too_large", /limit of 20,000 documents/));
});
