import { groupBy } from "../../common/collections.js";
import { isWorkedOn } from "../../facts/approval.js";
import { markTextChanged } from "../../store/clients.js";
import { deleteCuration } from "../../store/curation.js";
import { deleteFacts, findFacts, readServablePages } from "../../store/facts.js";
import { deleteReplies } from "../../store/model-cache.js";
import { deletePassages, findPassages } from "../../store/passages.js";
import { listSources } from "../../store/sources.js";
import { changeClient } from "../change.js";
import type { Context } from "../context.js";
import { rereadAfterKindChange, saveCurations } from "./save.js";

/** Takes back all that agents chose. What a person approved stays as they saw it, and so does an added fact that they worked on. */
export function undoCuration(context: Context, input: { client: string }) {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client } = change;
    const hexes: string[] = [];
    for await (const page of readServablePages(tx, client.id))
      hexes.push(...page.filter(({ curated }) => curated).map(({ hex }) => hex));
    const records = [...(await findFacts(tx, client.id, hexes)).values()];
    const open = records.filter(({ review }) => review !== "approved");
    const cleared = open.map((record) => ({ record, curated: undefined }));
    await saveCurations(change, cleared, "uncurated");

    const added = open.filter((record) => record.curated?.addedFrom && !isWorkedOn(record)).map(({ hex }) => hex);
    const passages = await findPassages(tx, client.id, "hex", added);
    // The rules or an import may have found one of them since.
    const isAgents = (extractor: string) => extractor === "agent" || extractor.startsWith("model:");
    const foundSince = new Set(passages.filter(({ passage }) => !isAgents(passage.extractor)).map(({ hex }) => hex));
    const removed = added.filter((hex) => !foundSince.has(hex));
    const theirs = passages.filter(({ hex }) => !foundSince.has(hex));
    for (const [documentId, group] of groupBy(theirs, ({ documentId }) => documentId)) {
      const positions = group.map(({ position }) => position);
      await deletePassages(tx, documentId, positions);
    }
    await deleteFacts(tx, client.id, removed);

    for (const source of await listSources(tx, client.id)) {
      await deleteCuration(tx, source.id);
      await rereadAfterKindChange(change, source);
    }
    await deleteReplies(tx, client.id);
    await markTextChanged(tx, client.id);
    const outcome = {
      restored: open.length - removed.length,
      removed: removed.length,
      kept: records.length - open.length,
    };
    await change.audit("curate.undo", outcome);
    return outcome;
  });
}
