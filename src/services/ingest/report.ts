import { groupBy } from "../../common/collections.js";
import { quoteForShell } from "../../common/shell.js";
import { type DocumentKind, FACT_TYPES, type FactType, isSetAside, SET_ASIDE_KINDS } from "../../facts/vocabulary.js";
import type { SkippedFile } from "../../sources/model.js";
import { listDocuments } from "../../store/documents.js";
import { countFactsByDocument, countSourceFactsByType } from "../../store/passages.js";
import { listSources, type Source } from "../../store/sources.js";
import type { Change } from "../change.js";

export interface SetAside {
  kind: DocumentKind;
  documents: { path: string; reason: string }[];
}

export interface ModelReport {
  name: string;
  /** In a dry run, `sent` counts those that would be. `cached` ones were answered earlier. */
  sections: { sent: number; cached: number; failed: number };
  requests: number;
  /** As the provider counted them; in a dry run, an estimate. */
  tokens: { input: number; output: number };
  facts: { kept: number; corrected: number; dropped: number };
}

export interface IngestReport {
  client: string;
  source: string;
  repo?: string;
  commit?: string;
  dry_run: boolean;
  documents: { read: number; unchanged: number; removed: number };
  skipped: SkippedFile[];
  /** By extension, the files that are no documents. */
  other_files?: Record<string, number>;
  facts: { added: number; changed: number; stale: number; unchanged: number };
  /** The facts that the source now states. */
  by_type: Record<FactType, number>;
  /** How many of those facts come from the repository's own files, and from how many files. */
  tooling?: { facts: number; files: number };
  /** The documents whose facts stay off the pages, by kind. */
  set_aside: SetAside[];
  /** The other documents that state no fact. Search still finds their text. */
  without_facts: string[];
  /** When the source is a repository with code. */
  outline?: { files: number; left_out: number };
  /** When a model read it. */
  model?: ModelReport;
  /** The client's open flags. */
  conflicts: number;
  /** The client's facts that its repositories no longer bear out. */
  drift: number;
  warnings: string[];
  hint?: string;
}

export async function countFactsByType({ tx, client }: Change, source: Source): Promise<Record<FactType, number>> {
  const counts = await countSourceFactsByType(tx, client.id, source.id);
  return Object.fromEntries(FACT_TYPES.map((type) => [type, counts.get(type) ?? 0])) as Record<FactType, number>;
}

export async function summarizeDocuments(
  { tx, client }: Change,
  source: Source,
): Promise<Pick<IngestReport, "set_aside" | "without_facts">> {
  const documents = await listDocuments(tx, client.id, { source: source.name });
  const counts = await countFactsByDocument(tx, client.id);
  const byKind = groupBy(documents, ({ kind }) => kind);
  return {
    set_aside: SET_ASIDE_KINDS.filter((kind) => byKind.has(kind)).map((kind) => ({
      kind,
      documents: (byKind.get(kind) ?? []).map(({ path, kindReason }) => ({ path, reason: kindReason })),
    })),
    without_facts: documents.filter(({ id, kind }) => !isSetAside(kind) && !counts.has(id)).map(({ path }) => path),
  };
}

/** Says how to retire an older source that a new one seems to be a later copy of. */
export async function suggestReplacement({ tx, client }: Change, fresh: Source): Promise<string | undefined> {
  const documents = groupBy(await listDocuments(tx, client.id), ({ sourceId }) => sourceId);
  const paths = new Set(documents.get(fresh.id)?.map(({ path }) => path));

  const older = (await listSources(tx, client.id)).find(({ id, repo }) => {
    const isAnotherRepository = repo && fresh.repo && repo !== fresh.repo;
    const shared = documents.get(id)?.filter(({ path }) => paths.has(path)).length ?? 0;
    return id !== fresh.id && !isAnotherRepository && shared > paths.size / 2;
  });
  if (!older) return undefined;
  const command = `aim source remove ${client.slug} ${quoteForShell(older.name)}`;
  return `Most of these documents have the same paths as those of the source ${older.name}. To replace it, run: ${command}`;
}
