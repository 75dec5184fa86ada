import { authorize } from "../../access/authorize.js";
import { AimError } from "../../common/errors.js";
import { forEachPaced } from "../../common/pace.js";
import { stripInvisible } from "../../common/text.js";
import type { Document } from "../../documents/model.js";
import { parseStored } from "../../documents/stored.js";
import { mergePassages } from "../../extraction/model/merge.js";
import { createVerifier } from "../../extraction/model/verify.js";
import { readDecisionRecord } from "../../extraction/records.js";
import { clip } from "../../extraction/wording.js";
import type { Passage } from "../../facts/passage.js";
import { type DocumentHead, listDocuments } from "../../store/documents.js";
import { findPassages } from "../../store/passages.js";
import { type Change, changeClient } from "../change.js";
import type { Context } from "../context.js";
import { attachPassages } from "../ingest/attach-passages.js";
import { type Entry, type Import, type Placement, placeClaims } from "./place-claims.js";

interface Findings {
  corrected: { position: number; quote: string; corrections: string[] }[];
  refused: { position: number; quote: string; reason: string }[];
}

interface Verified {
  stored: DocumentHead;
  document: Document;
  passages: Passage[];
}

const identifyEntry = ({ position, quote }: Entry) => ({ position, quote: clip(stripInvisible(quote), 80) });
const inOrder = (a: { position: number }, b: { position: number }) => a.position - b.position;

async function verifyAll({ stored, entries }: Placement["documents"][number], findings: Findings): Promise<Verified> {
  const document = parseStored(stored);
  const verify = createVerifier(document);
  const status = readDecisionRecord(document)?.status ?? "accepted";
  const standing =
    stored.retired?.reason ?? (status !== "accepted" && `its decision record is not accepted (${status})`);

  const passages: Passage[] = [];
  const firstByPlace = new Map<string, number>();
  await forEachPaced(entries, (entry) => {
    const refuse = (reason: string) => void findings.refused.push({ ...identifyEntry(entry), reason });
    const verdict = standing ? { refusal: standing } : verify(entry.claim, "import");
    if ("refusal" in verdict) return refuse(verdict.refusal);

    const { passage, corrections } = verdict;
    const place = `${passage.key}:${passage.lines[0]}`;
    if (firstByPlace.has(place)) return refuse(`it quotes the same sentence as fact ${firstByPlace.get(place)}`);
    firstByPlace.set(place, entry.position);
    passages.push(passage);
    if (corrections.length > 0) findings.corrected.push({ ...identifyEntry(entry), corrections });
  });
  return { stored, document, passages };
}

async function attach(change: Change, { stored, document, passages }: Verified) {
  const { tx, client } = change;
  const [now] = await listDocuments(tx, client.id, { source: stored.source, path: stored.path });
  if (now?.id !== stored.id)
    throw new AimError("conflict", `${stored.path} was ingested again meanwhile. Run the import again.`);

  const present = new Set(
    (await findPassages(tx, client.id, "document_id", [stored.id])).map(({ passage }) => passage),
  );
  const imported = mergePassages(document, [...present], passages).filter((passage) => !present.has(passage));
  return attachPassages(change, stored, imported);
}

/** Takes an agent's reading of stored documents through the same gate as a model's. Its facts are candidates. */
export async function importFacts(context: Context, input: Import & { client: string }) {
  const { db } = context.aim.store;
  const { client } = await authorize(db, context.principal, input.client, "edit");
  const { documents, unplaced } = await placeClaims(db, client, input);

  const findings: Findings = {
    corrected: [],
    refused: unplaced.map(({ entry, reason }) => ({ ...identifyEntry(entry), reason })),
  };
  const verified: Verified[] = [];
  for (const document of documents) verified.push(await verifyAll(document, findings));

  return changeClient(context, input.client, "edit", async (change) => {
    const counts = { added: 0, changed: 0, unchanged: 0 };
    for (const one of verified.filter(({ passages }) => passages.length > 0)) {
      for (const outcome of (await attach(change, one)).values()) counts[outcome === "stale" ? "unchanged" : outcome]++;
    }
    await change.audit("import", { ...counts, refused: findings.refused.length });
    return { ...counts, corrected: findings.corrected.sort(inOrder), refused: findings.refused.sort(inOrder) };
  });
}
