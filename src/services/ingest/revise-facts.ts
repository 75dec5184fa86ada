import { groupBy } from "../../common/collections.js";
import { type NearbyEdit, settleApproval, UNKNOWN_EDIT } from "../../facts/approval.js";
import { followReading } from "../../facts/curated.js";
import { mergeOccurrences, type Occurrence } from "../../facts/merge.js";
import type { FactRecord } from "../../facts/record.js";
import { isSetAside } from "../../facts/vocabulary.js";
import { type DocumentHead, listDocuments } from "../../store/documents.js";
import { listFactEvents } from "../../store/fact-events.js";
import { findFacts } from "../../store/facts.js";
import { findPassages } from "../../store/passages.js";
import { listSources } from "../../store/sources.js";
import { type Db, now } from "../../store/tables.js";
import type { Change } from "../change.js";

/** A fact before and after its passages changed. `after` is still to be saved. */
export interface Revision {
  before?: FactRecord;
  after: FactRecord;
  /** The document that replaced this fact's decision record. */
  successor?: DocumentHead;
  edit?: NearbyEdit;
}

type PlacedSighting = Occurrence & { document: DocumentHead };

/**
 * Works out what these facts now are, from their stored passages in every source. By hex.
 * An approved fact that is not among `edits` keeps its approved reading, whatever its passages now say.
 */
export async function reviseFacts(
  { tx, client, actor }: Change,
  hexes: string[],
  edits = new Map<string, NearbyEdit>(),
): Promise<Map<string, Revision>> {
  const revisions = new Map<string, Revision>();
  if (hexes.length === 0) return revisions;

  const heads = await listDocuments(tx, client.id, { withExcerpts: true });
  const documents = new Map(heads.map((head) => [head.id, head]));
  const byPath = new Map(heads.map((head) => [`${head.sourceId} ${head.path}`, head]));
  const repos = new Map((await listSources(tx, client.id)).map(({ id, repo }) => [id, repo]));
  const passages = groupBy(await findPassages(tx, client.id, "hex", hexes), ({ hex }) => hex);
  const records = await findFacts(tx, client.id, hexes);
  const at = now();

  for (const hex of hexes) {
    const before = records.get(hex);
    const sightings = (passages.get(hex) ?? []).flatMap(({ documentId, passage }): PlacedSighting[] => {
      const document = documents.get(documentId);
      return document ? [{ passage, document, repo: repos.get(document.sourceId) }] : [];
    });
    const inForce = sightings.filter(({ document }) => !document.retired);
    const [first, ...others] = inForce.length > 0 ? inForce : sightings;

    if (!first) {
      if (!before) continue;
      const after = { ...before, ...describeStaleness(before, at, explainAbsence(before)) };
      revisions.set(hex, { before, after, edit: edits.get(hex) });
      continue;
    }
    const merged = mergeOccurrences([first, ...others]);
    const born = {
      ...{
        hex,
        id: `${client.slug}:${merged.extracted.type}:${hex}`,
        edits: {},
        review: "candidate" as const,
        version: 0,
      },
      addedAt: at,
      addedBy: merged.extractor === "person" ? actor : undefined,
    };
    const { retired, sourceId } = first.document;
    let after: FactRecord = { ...(before ?? born), ...merged, ...describeStaleness(before, at, retired?.reason) };
    const isBack = before?.staleSince !== undefined && !retired;
    if (before) after = settleApproval(before, after, isBack ? UNKNOWN_EDIT : edits.get(hex));
    if (before?.curated) {
      const isOffThePages = sightings.every(({ document }) => isSetAside(document.kind));
      after.curated = followReading(before, after, isOffThePages);
    }
    if (isBack && (await wasCleared(tx, client.id, before))) after.review = "candidate";
    revisions.set(hex, { before, after, successor: retired?.by ? byPath.get(`${sourceId} ${retired.by}`) : undefined });
  }
  return revisions;
}

/** Rejecting a stale fact only clears it from the queue, so it is not a rejection of the rule if that comes back. */
async function wasCleared(tx: Db, clientId: string, { hex, review }: FactRecord): Promise<boolean> {
  if (review !== "rejected") return false;
  const actions = (await listFactEvents(tx, clientId, hex)).map(({ action }) => action);
  return actions.lastIndexOf("reviewed") > actions.lastIndexOf("stale");
}

function describeStaleness(before: FactRecord | undefined, at: string, reason: string | undefined) {
  if (reason === undefined) return { staleSince: undefined, staleReason: undefined, replacedBy: undefined };
  return { staleSince: before?.staleSince ?? at, staleReason: reason, replacedBy: before?.replacedBy };
}

function explainAbsence({ extracted }: FactRecord): string {
  return `its passage left ${extracted.sources[0]}`;
}
