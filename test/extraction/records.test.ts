import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { findRetiredRecords, readDecisionRecord } from "../../src/extraction/records.js";
import { documentOf, factsOf, lines, statementsOf } from "./support.js";

const BODY = lines(
  "",
  "## Context",
  "",
  "Prices must be fresh.",
  "",
  "## Decision",
  "",
  "We will use one cache per shop.",
);
const nygard = (status: string, title = "Cache") => `# ${title}\n\n## Status\n\n${status}\n${BODY}`;
const PATH = "doc/adr/0004-cache.md";

async function retired(files: Record<string, string>) {
  const records = [];
  for (const [path, text] of Object.entries(files)) {
    const record = readDecisionRecord(await documentOf(text, path));
    if (record) records.push({ path, record: JSON.parse(JSON.stringify(record)) });
  }
  return Object.fromEntries([...findRetiredRecords(records)].map(([path, { by }]) => [path, by ?? "itself"]));
}

describe("a decision record's status", () => {
  const cases = {
    accepted: [
      nygard("Accepted"),
      nygard("Résolu"),
      nygard("Obsolete for the mobile app"),
      nygard("Deprecated: only for the mobile app"),
      `# Cache\n\nStatus codes are obsolete.\n${BODY}`,
      nygard("Accepted. Supersedes the rejected ADR 2."),
      nygard("Accepted, partly superseded by ADR 9"),
      nygard("Proposed\n\nAccepted on 3 May"),
      nygard("- [ ] Proposed\n- [x] Accepted\n- [ ] Rejected"),
      `# Cache\n\nStatus: Accepted\nSuperseded by: none\n${BODY}`,
      `# Cache\n\nMoment is replaced by [Luxon](https://example.org/luxon).\n${BODY}`,
    ],
    proposed: [
      nygard("Non résolu"),
      `---\nstatus: proposed\n---\n# Cache\n${BODY}`,
      `# Cache\n\n> Statut : En discussion\n${BODY}`,
    ],
    rejected: [`# Cache\n\n* Status: rejected\n* Date: 2024-01-02\n${BODY}`, `# Cache\n\n## État : REJETÉE\n${BODY}`],
    deprecated: [
      nygard("Obsolete"),
      nygard("Obsoleted"),
      nygard("Obsolete: we use Redis for sessions"),
      nygard("Obsolete since we use Redis for sessions"),
      nygard("Obsolete. Accepted on 3 May"),
      nygard("- Obsolete (2023)\n- Accepted (2020)"),
      `${nygard("Obsolete")}\n## Work\n\n### Status\n\nDone\n`,
      `# Cache\n\n**Status** Obsolete\n${BODY}`,
      `# Cache\n\n**Status**\n\nObsolete\n${BODY}`,
      `# Cache\n\n| Statut | Date |\n|-|-|\n| Obsolète | 2024 |\n${BODY}`,
      `# Cache\n\n| | |\n|-|-|\n| Auteur | A |\n| Statut | Déprécié |\n${BODY}`,
    ],
    replaced: [
      nygard("Superceded by [9. Other](0009-other.md)"),
      nygard("Accepté\n\nRemplacé par l'ADR 9"),
      nygard("Superseded by a newer one"),
    ],
    template: [nygard("{proposed | rejected | accepted | deprecated}"), nygard("Proposé / Accepté")],
  };
  for (const [status, texts] of Object.entries(cases)) {
    it(`is read as ${status} however it is written`, async () => {
      for (const text of texts) assert.equal(readDecisionRecord(await documentOf(text, PATH))?.status, status, text);
    });
  }

  it("is looked for outside an ADR folder too, but not in any page with a status", async () => {
    assert.equal(readDecisionRecord(await documentOf(nygard("Accepted"), "wiki/cache.md"))?.status, "accepted");
    assert.equal(readDecisionRecord(await documentOf("# Tool\n\n## Status\n\nDeprecated\n", "README.md")), undefined);
    assert.equal(
      readDecisionRecord(await documentOf("# Records\n\n- [Cache](0004-cache.md)\n", "doc/adr/README.md")),
      undefined,
    );
  });
});

describe("a decision record's facts", () => {
  const madr = lines(
    "# Send receipts through an outbox",
    "",
    "## Context and Problem Statement",
    "",
    "A receipt must survive a crash.",
    "",
    "## Considered Options",
    "",
    "* Always use two-phase commit",
    "* Outbox table",
    "",
    "## Decision Outcome",
    "",
    'Chosen option: "Outbox table", because any broker will do.',
    "",
    "### Consequences",
    "",
    "* Good, because nobody must resend by hand.",
    "* Bad, because readers must tolerate duplicates.",
    "",
    "## Pros and Cons of the Options",
    "",
    "### Two-phase commit",
    "",
    "1. Install the XA driver",
    "2. Restart the broker",
    "",
    "We must never lose a lock.",
  );

  it("are its outcome, with its reasons, and its duties: never a rejected option", async () => {
    const facts = await factsOf(madr, PATH);
    assert.deepEqual(
      facts.map(({ type, statement }) => [type, statement]),
      [
        ["decision", 'Send receipts through an outbox — Chosen option: "Outbox table", because any broker will do.'],
        ["convention", "Send receipts through an outbox: readers must tolerate duplicates."],
      ],
    );
    assert.match(facts[0].detail, /survive a crash/);
  });

  it("name the option that a bare number stands for, in a record without headings", async () => {
    const text = lines(
      "# ADR-8 : Identifiants",
      "",
      "**Contexte**",
      "",
      "Il faut cacher les volumes.",
      "",
      "**Options**",
      "",
      "1. Séquence",
      "2. ULID",
      "",
      "**Décision**",
      "",
      "Option 2.",
    );
    assert.deepEqual(await statementsOf(text, PATH), ["Identifiants : Option 2 (ULID)."]);
  });

  it("are none when it is rejected or a template, doubtful when proposed, and still there when replaced", async () => {
    const confidences = async (text: string, path = PATH) =>
      (await factsOf(text, path)).map(({ confidence }) => confidence);
    assert.deepEqual(await confidences(nygard("Rejected")), []);
    assert.deepEqual(await confidences(nygard("Accepted"), "doc/adr/0000-template.md"), []);
    assert.deepEqual(await confidences(nygard("Proposed")), [0.4]);
    assert.deepEqual(await confidences(nygard("Superseded by ADR 9")), await confidences(nygard("Accepted")));
    assert.equal((await confidences(nygard("Accepted"), "doc/adr/0005-use-a-template.md")).length, 1);
  });
});

describe("retiring records", () => {
  const [OLD, NEW] = ["adr/0001-le cache.md", "adr/0002-next.md"];

  it("follows a link, a number or a title in a later accepted record", async () => {
    for (const text of [
      nygard("Accepted\n\nSupersedes [the first one](0001-le%20cache.md)"),
      nygard("Accepté. Remplace l'ADR-0001."),
      nygard("Accepté\n\nAnnule et remplace ADR n°1"),
      `---\nstatus: accepted\nsupersedes: 1\n---\n# Next\n${BODY}`,
      `# Next\n\n- Statut : validé\n- Remplace : Shared cache\n${BODY}`,
      `${nygard("Accepted")}\nThis decision replaces ADR 1.\n`,
    ]) {
      assert.deepEqual(await retired({ [OLD]: nygard("Accepted", "Shared cache"), [NEW]: text }), { [OLD]: NEW }, text);
    }
  });

  it("takes a record's own word, even when its successor is missing", async () => {
    assert.deepEqual(await retired({ [OLD]: nygard("Superseded by ADR-2"), [NEW]: nygard("Accepted") }), {
      [OLD]: NEW,
    });
    assert.deepEqual(await retired({ [OLD]: nygard("Superseded by ADR-2"), [NEW]: nygard("Deprecated") }), {
      [OLD]: NEW,
      [NEW]: "itself",
    });
    assert.deepEqual(await retired({ [OLD]: nygard("Superseded by ADR-7") }), { [OLD]: "itself" });
  });

  it("retires nothing on a proposal, an amendment, a count or another folder's number", async () => {
    for (const [path, text] of [
      [NEW, nygard("Proposed\n\nSupersedes ADR 1")],
      [NEW, nygard("Accepted\n\nAmends ADR 1")],
      [NEW, nygard("Accepted\n\nPartially supersedes ADR 1")],
      [NEW, `${nygard("Accepted")}\nIt replaces 1 server out of 3.\n`],
      ["web/adr/0002-next.md", nygard("Accepted\n\nSupersedes ADR 1")],
    ]) {
      assert.deepEqual(await retired({ [OLD]: nygard("Accepted"), [path]: text }), {}, text);
    }
  });
});
