import { groupBy } from "../../common/collections.js";
import { inheritReview, settleApproval } from "../../facts/approval.js";
import { outdateCuration } from "../../facts/curated.js";
import { pairEdits } from "../../facts/succession.js";
import { findFacts } from "../../store/facts.js";
import { findPassages, type StoredPassage } from "../../store/passages.js";
import type { Change } from "../change.js";
import type { Revision } from "./revise-facts.js";

export type PassageInPath = StoredPassage & { path: string };

const hasLeft = (revision?: Revision) => revision?.before && !revision.before.staleSince && revision.after.staleSince;
const hasArrived = (revision?: Revision) =>
  revision && !revision.after.staleSince && (!revision.before || revision.before.staleSince);

function link(old: Revision, fresh: Revision): void {
  old.after.replacedBy = fresh.after.id;
  fresh.after.replaces = old.after.id;
}

/** Links each fact whose passage left to the one that took its place, and hands on what people did to it. */
export function linkEdits(revisions: Map<string, Revision>, earlier: PassageInPath[], later: PassageInPath[]): void {
  const gone = earlier.filter(({ hex }) => hasLeft(revisions.get(hex)));
  const arrived = later.filter(({ hex }) => hasArrived(revisions.get(hex)));
  if (gone.length === 0) return;

  // The same passage has another id only when its source was tied to another repository: its review follows it.
  const arrivedByKey = new Map(arrived.map(({ hex, passage }) => [passage.key, revisions.get(hex)]));
  for (const { hex, passage } of gone) {
    const [old, fresh] = [revisions.get(hex), arrivedByKey.get(passage.key)];
    if (!old || !fresh) continue;
    link(old, fresh);
    const { review, edits, curated, reviewed } = old.after;
    fresh.after = settleApproval(old.after, { ...fresh.after, review, edits, curated, reviewed }, old.edit);
  }

  // A file may be renamed and edited at once, so those with no counterpart of their own path are compared together.
  const [pathsBefore, pathsAfter] = [earlier, later].map((passages) => new Set(passages.map(({ path }) => path)));
  const getStablePath = ({ path }: PassageInPath) => (pathsBefore?.has(path) && pathsAfter?.has(path) ? path : "");
  const placed = (passages: PassageInPath[] = []) =>
    passages
      .toSorted((a, b) => a.passage.lines[0] - b.passage.lines[0])
      .map(({ hex, passage }) => ({ hex, quote: passage.quote }));

  const keysGone = new Set(gone.map(({ passage }) => passage.key));
  const arrivals = groupBy(
    arrived.filter(({ passage }) => !keysGone.has(passage.key)),
    getStablePath,
  );
  for (const [home, departures] of groupBy(
    gone.filter(({ passage }) => !arrivedByKey.has(passage.key)),
    getStablePath,
  )) {
    for (const [from, to] of pairEdits(placed(departures), placed(arrivals.get(home)))) {
      const [old, fresh] = [revisions.get(from), revisions.get(to)];
      if (!old || !fresh) continue;
      link(old, fresh);
      fresh.after = inheritReview(old.after, fresh.after);
      const { curated } = old.after;
      if (curated) fresh.after.curated ??= { ...outdateCuration(curated), addedFrom: undefined, repeats: undefined };
    }
  }
}

/** Points the facts of a replaced decision record to the decision that replaced it. */
export async function linkDecisions({ tx, client }: Change, revisions: Map<string, Revision>): Promise<void> {
  const replaced = [...revisions.values()].filter(({ successor }) => successor);
  for (const [documentId = "", group] of groupBy(replaced, ({ successor }) => successor?.id)) {
    const passages = (await findPassages(tx, client.id, "document_id", [documentId])).sort(
      (a, b) => a.position - b.position,
    );
    const hex = (passages.find(({ passage }) => passage.type === "decision") ?? passages[0])?.hex;
    if (!hex) continue;
    const id = (revisions.get(hex)?.after ?? (await findFacts(tx, client.id, [hex])).get(hex))?.id;
    for (const { after } of group) if (after.id !== id) after.replacedBy = id;
  }
}
