import { unique } from "../../common/collections.js";
import { type DecisionRecord, findRetiredRecords } from "../../extraction/records.js";
import { computeFactHex } from "../../facts/id.js";
import {
  type DocumentHead,
  deleteDocuments,
  insertDocuments,
  listDocuments,
  setRetirement,
} from "../../store/documents.js";
import type { Image } from "../../store/images.js";
import { findPassages, insertPassages, type StoredPassage, updatePassages } from "../../store/passages.js";
import type { Source } from "../../store/sources.js";
import type { Change } from "../change.js";
import { carryOver } from "./carry-over.js";
import { storeImages } from "./images.js";
import { linkDecisions, linkEdits, type PassageInPath } from "./link-facts.js";
import { findNearbyEdits, openEarlierState } from "./nearby-edits.js";
import type { ReadDocument } from "./read-documents.js";
import { reviseFacts } from "./revise-facts.js";
import { saveRevisions } from "./save-revisions.js";

interface Rewrite {
  /** Documents that are gone, and the earlier state of those that changed. */
  removed: DocumentHead[];
  changed: ReadDocument[];
  /** The ids of untouched documents whose facts must cite them anew. */
  recited?: string[];
  /** New readings of passages that stay where they are, in any source. */
  reassessed?: StoredPassage[];
  images?: Image[];
}

/** Replaces some of a source's documents, and brings up to date every fact that they state or stated. */
export async function rewriteSource(
  change: Change,
  source: Source,
  { removed, changed, recited = [], reassessed = [], images = [] }: Rewrite,
) {
  const { tx, client } = change;
  const removedPaths = new Map(removed.map(({ id, path }) => [id, path]));
  const earlier = (await findPassages(tx, client.id, "document_id", [...removedPaths.keys()])).map(
    (stored): PassageInPath => ({ ...stored, path: removedPaths.get(stored.documentId) ?? "" }),
  );
  const state = await openEarlierState(change, earlier, removed);
  const edits = await findNearbyEdits(state, earlier, changed);
  await carryOver(state, earlier, changed, edits);

  await deleteDocuments(tx, [...removedPaths.keys()]);
  const ids = await insertDocuments(tx, source.id, changed);
  const later = changed.flatMap(({ path, passages }) =>
    passages.map((passage, position): PassageInPath => {
      return {
        path,
        position,
        passage,
        documentId: ids.get(path) ?? "",
        hex: computeFactHex(passage.key, source.repo),
      };
    }),
  );
  await insertPassages(tx, client.id, later);
  await updatePassages(tx, reassessed);

  const documents = await listDocuments(tx, client.id, { source: source.name });
  await storeImages(tx, source.id, documents, images);
  const restated = await findPassages(tx, client.id, "document_id", [
    ...recited,
    ...(await retireRecords(change, documents)),
  ]);

  const revisions = await reviseFacts(
    change,
    unique([...earlier, ...later, ...restated, ...reassessed].map(({ hex }) => hex)),
    edits,
  );
  linkEdits(revisions, earlier, later);
  await linkDecisions(change, revisions);

  const counts = { added: 0, changed: 0, stale: 0 };
  for (const outcome of (await saveRevisions(change, revisions.values())).values()) {
    if (outcome !== "unchanged") counts[outcome]++;
  }
  return { counts };
}

/** Marks the decision records that no longer hold, and gives the ids of those whose standing changed. */
async function retireRecords({ tx }: Change, documents: DocumentHead[]): Promise<string[]> {
  const records = documents.flatMap(({ path, record }) => (record ? [{ path, record: record as DecisionRecord }] : []));
  const retired = findRetiredRecords(records);
  const moved = documents.filter((head) => JSON.stringify(head.retired) !== JSON.stringify(retired.get(head.path)));
  for (const { id, path } of moved) await setRetirement(tx, id, retired.get(path));
  return moved.map(({ id }) => id);
}
