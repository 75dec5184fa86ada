import { isDeepStrictEqual } from "node:util";
import { groupBy, omitUndefined } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import type { Answer, Refusal } from "../../curation/answer.js";
import { digestText, type Manifest } from "../../curation/batch.js";
import { checkFacts, type Decision, type OpenBatch } from "../../curation/check-facts.js";
import { checkKinds } from "../../curation/check-kinds.js";
import type { Outcome } from "../../curation/round.js";
import { locatePassage } from "../../curation/sections.js";
import { isOpenToCuration } from "../../facts/curated.js";
import { parseHex } from "../../facts/id.js";
import type { Curated, FactRecord } from "../../facts/record.js";
import { findBatch, saveCuratedSections } from "../../store/curation.js";
import { findFacts } from "../../store/facts.js";
import { saveKindChoice } from "../../store/kind-choices.js";
import { findSource, type Source } from "../../store/sources.js";
import { now } from "../../store/tables.js";
import { type Change, changeClient } from "../change.js";
import type { Context } from "../context.js";
import { attachPassages } from "../ingest/attach-passages.js";
import { type OpenSource, openSource } from "./open-source.js";
import { rereadAfterKindChange, saveCurations } from "./save.js";

interface Submission extends Answer {
  client: string;
  batch: string;
  /** The agent's name, for the record. */
  agent?: string;
}

/** Checks an answer against its batch, and stores all of it that passes. `extractor` is for the facts that it adds. */
export function applyAnswer(context: Context, input: Submission, extractor = "agent"): Promise<Outcome> {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client, actor } = change;
    const manifest = await findBatch<Manifest>(tx, client.id, input.batch);
    const source = manifest && (await findSource(tx, client.id, manifest.source));
    if (!manifest || !source) {
      const remedy = `Copy its id from the batch, or get the next one with \`aim curate ${client.slug} --print\`.`;
      throw new AimError("not_found", `${client.slug} has no batch ${input.batch}. ${remedy}`);
    }

    const author = input.agent ? `${input.agent}, run by ${actor}` : `the agent of ${actor}`;
    const outcome =
      manifest.step === "sort"
        ? await applyKinds(change, source, manifest, input.kinds)
        : await applyFacts(change, source, manifest, input.facts, { author, extractor });
    const misplaced = manifest.step === "sort" ? "facts" : "kinds";
    if (input[misplaced].length > 0)
      outcome.refused.push({ about: `"${misplaced}"`, reason: "this batch does not ask for them; leave them out" });

    const { refused, ...counts } = outcome;
    await change.audit("curate", { source: source.name, agent: input.agent, ...counts, refused: refused.length });
    return outcome;
  });
}

async function applyKinds(change: Change, source: Source, manifest: Manifest, entries: unknown[]): Promise<Outcome> {
  const { tx, client, actor } = change;
  const paths = manifest.documents.map(({ path }) => path);
  const unsorted = new Set((await openSource(tx, client.id, source)).unsorted.map(({ path }) => path));
  const { kinds, refusals, unanswered } = checkKinds(paths, entries, unsorted);
  for (const [path, kind] of kinds) await saveKindChoice(tx, source.id, { path, kind, chooser: "agent", actor });
  await rereadAfterKindChange(change, source);
  return { sorted: kinds.size, curated: 0, added: 0, unanswered, refused: refusals };
}

async function applyFacts(
  change: Change,
  source: Source,
  manifest: Manifest,
  entries: unknown[],
  { author, extractor }: { author: string; extractor: string },
): Promise<Outcome> {
  const { tx, client } = change;
  const open = await openSource(tx, client.id, source);
  const batch = await openBatch(open, manifest, extractor);
  const { decisions, refusals } = await checkFacts(batch, entries);

  const hexes = decisions.map(({ hex }) => hex);
  const known = await findFacts(tx, client.id, hexes);
  const missed = groupBy(decisions, ({ path }) => path);
  for (const head of open.readable) {
    const passages = missed.get(head.path)?.flatMap(({ passage }) => passage ?? []) ?? [];
    if (passages.length > 0) await attachPassages(change, head, passages);
  }

  const records = await findFacts(tx, client.id, hexes);
  const isAdded = (hex: string) => !known.has(hex) || known.get(hex)?.staleSince !== undefined;
  const curations = resolveRepeats(decisions, batch.records).flatMap(({ hex, choice, section }) => {
    const record = records.get(hex);
    if (!record || !isOpenToCuration(record)) return [];
    const { at = "", ...earlier } = record.curated ?? {};
    const kept = { addedFrom: isAdded(hex) ? section : record.curated?.addedFrom, repeats: record.curated?.repeats };
    const chosen = omitUndefined({ ...choice, ...kept, author });
    return [{ record, curated: { ...chosen, at: isDeepStrictEqual(chosen, earlier) ? at : now() } as Curated }];
  });
  await saveCurations(change, curations, "curated");

  const decided = new Set(hexes);
  const unanswered = manifest.facts.filter(({ hex, path }) => {
    const record = batch.records.get(hex);
    return record && batch.documents.has(path) && !decided.has(hex) && open.isPending(record);
  });
  await saveCuratedSections(tx, source.id, listSectionsRead(batch, unanswered));

  const added = curations.filter(({ record }) => isAdded(record.hex)).length;
  const refused = [...refusals, ...refuseChangedDocuments(batch)];
  return { sorted: 0, curated: curations.length - added, added, unanswered: unanswered.length, refused };
}

async function openBatch(open: OpenSource, manifest: Manifest, extractor: string): Promise<OpenBatch> {
  const batch: OpenBatch = { manifest, extractor, scopes: open.scopes, documents: new Map(), records: new Map() };
  const heads = new Map(open.readable.map((head) => [head.path, head]));
  for (const { path, digest, sections } of manifest.documents) {
    const head = heads.get(path);
    const document = head && (await open.readDocument(head));
    if (!head || !document || digestText(document.text) !== digest) continue;

    const { passages, records } = await open.readFacts(head);
    const candidates = passages.map(({ hex, passage }) => ({ hex, passage, ...locatePassage(document, passage) }));
    batch.documents.set(path, { document, repo: open.source.repo, sections, candidates });
    for (const [hex, record] of records) if (isOpenToCuration(record)) batch.records.set(hex, record);
  }
  return batch;
}

/** Points each repeat at the end of its chain. Facts that point at each other would otherwise hide one another. */
function resolveRepeats(decisions: Decision[], records: Map<string, FactRecord>): Decision[] {
  const next = new Map([...records].map(([hex, { curated }]) => [hex, curated?.sameAs]));
  for (const { hex, choice } of decisions) next.set(hex, choice.sameAs);
  return decisions.map((decision) => {
    const seen = new Set([decision.hex]);
    let sameAs: string | undefined;
    for (let id = next.get(decision.hex); id && !seen.has(parseHex(id) ?? ""); id = next.get(parseHex(id) ?? "")) {
      seen.add(parseHex(id) ?? "");
      sameAs = id;
    }
    const isCycle = next.get(parseHex(sameAs ?? "") ?? "") !== undefined;
    next.set(decision.hex, isCycle ? undefined : sameAs);
    return { ...decision, choice: { ...decision.choice, sameAs: next.get(decision.hex) } };
  });
}

/** An answer that stops early shows nothing of the sections after its last fact, so those are sent again. */
function listSectionsRead({ manifest, documents }: OpenBatch, unanswered: Manifest["facts"]): string[] {
  const lastAnswered = manifest.facts.findLast((fact) => !unanswered.includes(fact));
  const sections = manifest.documents.flatMap(({ path, sections }) => (documents.has(path) ? sections : []));
  const digests = sections.map(({ digest }) => digest);
  const isWhole = lastAnswered === manifest.facts.at(-1);
  return isWhole ? digests : digests.slice(0, digests.indexOf(lastAnswered?.section ?? "") + 1);
}

function refuseChangedDocuments({ manifest, documents }: OpenBatch): Refusal[] {
  const reason = "it has changed since this batch was made; a later batch will bring it, if need be";
  return manifest.documents.filter(({ path }) => !documents.has(path)).map(({ path }) => ({ about: path, reason }));
}
