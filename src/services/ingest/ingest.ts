import { authorize } from "../../access/authorize.js";
import { AimError } from "../../common/errors.js";
import { FORMAT_NAMES } from "../../common/formats.js";
import { plural } from "../../common/text.js";
import type { Inventory } from "../../drift/model.js";
import type { ExtractorName } from "../../facts/vocabulary.js";
import type { Outline } from "../../outline/model.js";
import type { Snapshot } from "../../sources/model.js";
import type { Client } from "../../store/clients.js";
import { listOpenConflicts } from "../../store/conflicts.js";
import { type DocumentHead, listDocuments, setCitation } from "../../store/documents.js";
import { listDrifted } from "../../store/drift.js";
import { type Image, listImageDigests } from "../../store/images.js";
import { listKindChoices } from "../../store/kind-choices.js";
import type { StoredPassage } from "../../store/passages.js";
import { findSource, type Source, saveSource } from "../../store/sources.js";
import type { Tooling } from "../../tooling/model.js";
import { type Change, changeClient } from "../change.js";
import { parseRepo } from "../clients.js";
import type { Context } from "../context.js";
import type { ModelCurator } from "../curation/model-curator.js";
import { refreshDrift } from "../drift/refresh.js";
import { saveRepository } from "../drift/save-repository.js";
import { rewriteExcerpts } from "../tooling/rewrite-excerpts.js";
import { surveySnapshot } from "../tooling/survey.js";
import { chooseModel } from "./choose-model.js";
import { readNewImages } from "./images.js";
import { outlineSnapshot, warnOfPartialOutline } from "./outline.js";
import { type Progress, readDocuments, type SourceReading } from "./read-documents.js";
import { planTrees, reassessForTrees } from "./reassess.js";
import { countFactsByType, type IngestReport, suggestReplacement, summarizeDocuments } from "./report.js";
import { rewriteSource } from "./rewrite-source.js";

export interface IngestRequest {
  client: string;
  source?: string;
  /** The one repository that its facts hold for, or `none`. */
  repo?: string;
  /** What the snapshot was opened with, for the source to remember. */
  options?: Source["options"];
  /** True when the snapshot adds to the source, so that a document it lacks is not taken to be gone. */
  additive?: boolean;
  /** By default, the one that the source was last read with. */
  extractor?: ExtractorName;
  dry_run?: boolean;
  /** Of the repository, from a sender who has its files. */
  outline?: Outline;
  tooling?: Tooling;
  inventory?: Inventory;
}

/** All that is worked out before the transaction. */
interface Plan extends SourceReading {
  source: Omit<Source, "id" | "readAt">;
  images: Image[];
  outline?: Outline;
  tooling?: Tooling;
  inventory?: Inventory;
  /** Passages of untouched documents, to which the new outline gives another scope or use. */
  reassessed: StoredPassage[];
  curator?: ModelCurator;
}

const ATTEMPTS = 10;

/** Ends a transaction without keeping it. With no report, another ingest got there first and the plan is out of date. */
class Rollback {
  constructor(readonly report?: IngestReport) {}
}

/** Brings one source up to date. Documents are read first, then everything is written in one transaction. */
export async function ingest(
  context: Context,
  snapshot: Snapshot,
  request: IngestRequest,
  onProgress?: (progress: Progress) => void,
): Promise<IngestReport> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const plan = await prepare(context, snapshot, request, onProgress);
    const write = (dry_run: boolean | undefined) =>
      changeClient(context, request.client, "edit", (change) =>
        apply(change, snapshot, { ...request, dry_run }, plan),
      ).catch((error) => (error instanceof Rollback ? error.report : Promise.reject(error)));
    const curator = request.dry_run ? undefined : plan.curator;
    if (curator && request.extractor && (await write(true))) await curator.tryOut(onProgress);
    const report = await write(request.dry_run);
    if (report) return curator ? curator.curate(report, onProgress) : report;
  }
  throw new AimError("conflict", "Other ingests keep changing this source. Let them finish, then try again.");
}

async function prepare(
  context: Context,
  snapshot: Snapshot,
  request: IngestRequest,
  onProgress?: (progress: Progress) => void,
): Promise<Plan> {
  const { aim, principal } = context;
  const { db } = aim.store;
  const { client } = await authorize(db, principal, request.client, "edit");
  const name = request.source ?? snapshot.name;
  const earlier = await findSource(db, client.id, name);
  const repo = chooseRepo(client, snapshot, request, earlier);
  const choice = {
    source: name,
    asked: request.extractor,
    remembered: earlier?.extractor,
    isDryRun: request.dry_run ?? false,
  };
  const { extractor, curator, warning } = await chooseModel(context, client, choice);

  const outline = request.outline ?? (await outlineSnapshot(snapshot));
  const { tooling, inventory } = request.outline ? request : await surveySnapshot(snapshot, outline, request.options);
  const known = await listDocuments(db, client.id, { source: name });
  const trees = await planTrees(db, client.id, earlier?.id, { outline, isKept: request.additive });
  const kindChoices = earlier ? await listKindChoices(db, earlier.id) : [];
  const reading = await readDocuments(snapshot, known, { repo, tree: trees.own, kindChoices, onProgress });
  if (warning) reading.warnings.unshift(warning);
  const present = [...reading.changed, ...reading.unchanged];
  // A known source may have been emptied on purpose, but an additive upload must hold a readable document.
  const mustRead = !earlier || (request.additive && reading.skipped.some(({ failed }) => failed));
  if (mustRead && present.length === 0 && !tooling?.findings.length) throw nothingToRead(name, reading);

  const { kind, location, commit } = snapshot;
  return {
    ...reading,
    curator,
    outline,
    tooling,
    inventory,
    reassessed: await reassessForTrees(db, client.id, trees, reading.unchanged),
    images: await readNewImages(snapshot, present, earlier && (await listImageDigests(db, earlier.id))),
    source: {
      name,
      kind,
      location,
      commit,
      repo,
      options: request.options ?? {},
      extractor,
      readBy: principal.name,
    },
  };
}

function chooseRepo(
  client: Client,
  { remote }: Snapshot,
  { repo }: IngestRequest,
  earlier?: Source,
): string | undefined {
  if (repo !== undefined) return repo.toLowerCase() === "none" ? undefined : parseRepo(repo);
  if (earlier) return earlier.repo;
  return remote && client.repos.includes(remote) ? remote : undefined;
}

function nothingToRead(name: string, { skipped }: SourceReading): AimError {
  const first = skipped.find(({ failed }) => failed) ?? skipped[0];
  const others = skipped.length > 1 ? `, and ${plural(skipped.length - 1, "other file")} skipped` : "";
  const cause = first ? ` (${first.path}: ${first.reason}${others})` : "";
  return new AimError("unreadable", `No document could be read in ${name}${cause}. AIM reads ${FORMAT_NAMES}.`);
}

async function apply(change: Change, snapshot: Snapshot, request: IngestRequest, plan: Plan): Promise<IngestReport> {
  const { tx, client } = change;
  const known = await listDocuments(tx, client.id, { source: plan.source.name });
  const knownIds = new Set(known.map(({ id }) => id));
  if (!plan.unchanged.every(({ id }) => knownIds.has(id))) throw new Rollback();

  const { superseded, gone, warnings } = classifyDocuments(known, plan, request.additive ?? false);
  const earlier = await findSource(tx, client.id, plan.source.name);
  if (earlier && earlier.repo !== plan.source.repo && superseded.length + gone.length < known.length) {
    throw new AimError(
      "conflict",
      "A source changes repository only when all its documents are read again. Ingest it whole.",
    );
  }
  const source = await saveSource(tx, client.id, plan.source);
  if (plan.outline || !request.additive) await saveRepository(change, source.id, plan);
  // An unchanged document keeps the commit that it was read at, where its lines are the same.
  const recited = snapshot.commit ? plan.unchanged.filter(({ commit }) => !commit).map(({ id }) => id) : [];
  await setCitation(tx, recited, snapshot);
  const { counts } = await rewriteSource(change, source, { ...plan, removed: [...superseded, ...gone], recited });
  const own =
    plan.tooling || !request.additive ? await rewriteExcerpts(change, source, plan.tooling, snapshot) : undefined;
  for (const outcome of ["added", "changed", "stale"] as const) counts[outcome] += own?.counts[outcome] ?? 0;
  await refreshDrift(change);

  const by_type = await countFactsByType(change, source);
  const stated = Object.values(by_type).reduce((sum, count) => sum + count);
  const report: IngestReport = {
    ...{
      client: client.slug,
      source: source.name,
      repo: source.repo,
      commit: source.commit,
      dry_run: request.dry_run ?? false,
    },
    documents: { read: plan.changed.length, unchanged: plan.unchanged.length, removed: gone.length },
    skipped: plan.skipped,
    other_files: snapshot.otherFiles,
    facts: { ...counts, unchanged: Math.max(0, stated - counts.added - counts.changed) },
    by_type,
    tooling: own?.report,
    ...(await summarizeDocuments(change, source)),
    outline: plan.outline && { files: plan.outline.files.length, left_out: plan.outline.left_out },
    conflicts: (await listOpenConflicts(tx, client.id)).length,
    drift: (await listDrifted(tx, client.id)).length,
    warnings: [...plan.warnings, ...warnings, ...(own?.warnings ?? []), ...warnOfPartialOutline(plan.outline)],
    hint: earlier ? undefined : await suggestReplacement(change, source),
  };
  if (request.dry_run)
    throw new Rollback({ ...report, ...(plan.curator && { model: await plan.curator.estimate(tx) }) });
  await change.audit("ingest", {
    source: source.name,
    commit: source.commit,
    documents: report.documents,
    facts: report.facts,
  });
  return report;
}

/**
 * Sorts documents into those read anew and those that are gone. If part of the source can't be read, none counts as
 * gone.
 */
function classifyDocuments(known: DocumentHead[], { changed, unchanged, skipped }: Plan, isAdditive: boolean) {
  const changedPaths = new Set(changed.map(({ path }) => path));
  const unchangedPaths = new Set(unchanged.map(({ path }) => path));
  const superseded = known.filter(({ path }) => changedPaths.has(path));
  const missing = known.filter(({ path }) => !changedPaths.has(path) && !unchangedPaths.has(path));
  if (isAdditive || missing.length === 0) return { superseded, gone: [], warnings: [] };

  // A file that was never readable, such as a scan, had no facts, so it must not block removals forever.
  const missingPaths = new Set(missing.map(({ path }) => path));
  const isPartial = skipped.some(
    ({ path, failed }) => failed && (path.endsWith("/") || /\.zip$/i.test(path) || missingPaths.has(path)),
  );
  if (isPartial) {
    const kept = plural(missing.length, "missing document");
    return {
      superseded,
      gone: [],
      warnings: [`The source was read only in part, so the facts of ${kept} stay as they were.`],
    };
  }
  const isEmptied = missing.length === known.length && changed.length === 0;
  return {
    superseded,
    gone: missing,
    warnings: isEmptied ? ["The source is now empty. Its facts come back with its documents."] : [],
  };
}
