import { groupBy, unique } from "../../common/collections.js";
import { computeFactHex } from "../../facts/id.js";
import { displaces } from "../../facts/merge.js";
import type { Passage } from "../../facts/passage.js";
import type { DocumentHead } from "../../store/documents.js";
import { deletePassages, findPassages, insertPassages } from "../../store/passages.js";
import { findSource } from "../../store/sources.js";
import type { Change } from "../change.js";
import { assessAdded } from "./reassess.js";
import { reviseFacts } from "./revise-facts.js";
import { type Outcome, saveRevisions } from "./save-revisions.js";

/** Adds passages to a stored document, in place of lesser readings of the same words. Gives what became of their facts, by hex. */
export async function attachPassages(
  change: Change,
  document: DocumentHead,
  unassessed: Passage[],
): Promise<Map<string, Outcome>> {
  const { tx, client } = change;
  const repo = (await findSource(tx, client.id, document.source))?.repo;
  const passages = await assessAdded(tx, client.id, document, unassessed);
  const present = await findPassages(tx, client.id, "document_id", [document.id]);
  const next = present.reduce((last, { position }) => Math.max(last, position + 1), 0);

  const added = passages.map((passage, index) => ({
    documentId: document.id,
    position: next + index,
    hex: computeFactHex(passage.key, repo),
    passage,
  }));
  const byKey = groupBy(passages, ({ key }) => key);
  const displaced = present.filter(({ passage }) => byKey.get(passage.key)?.some((newer) => displaces(newer, passage)));
  await deletePassages(
    tx,
    document.id,
    displaced.map(({ position }) => position),
  );
  await insertPassages(tx, client.id, added);
  return saveRevisions(change, (await reviseFacts(change, unique(added.map(({ hex }) => hex)))).values());
}
