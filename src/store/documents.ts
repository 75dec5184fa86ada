import { batches } from "../common/collections.js";
import { compareText } from "../common/text.js";
import type { DocumentKind, Language } from "../facts/vocabulary.js";
import { BATCH, type Db, fromJson, generateId, now, type Tables, toJson } from "./tables.js";

/** Why a decision record no longer holds, and the path of the one that replaced it. */
export interface Retirement {
  reason: string;
  by?: string;
}

export interface Citation {
  commit?: string;
  linkTemplate?: string;
}

/** All that is kept of a document but its text. */
export interface DocumentHead extends Citation {
  id: string;
  sourceId: string;
  source: string;
  path: string;
  /** Its bytes, with all else that decides what is extracted from them. */
  fingerprint: string;
  format: string;
  title: string;
  language: Language;
  kind: DocumentKind;
  kindReason: string;
  converted: boolean;
  pageStarts?: number[];
  /** The agents' rule files that link to it or import it. */
  loadedAs?: string[];
  images: { path: string; line: number }[];
  /** What it says of itself as a decision record; only extraction knows the shape. */
  record?: unknown;
  retired?: Retirement;
  updatedAt: string;
}

export type NewDocument = Omit<DocumentHead, "id" | "sourceId" | "source" | "retired" | "updatedAt"> & { text: string };

const DOCUMENTS_PER_INSERT = 20;

const selectHeads = (db: Db, clientId: string) =>
  db
    .selectFrom("documents")
    .innerJoin("sources", "sources.id", "documents.source_id")
    .select([
      "documents.id",
      "source_id",
      "sources.name as source",
      "path",
      "fingerprint",
      "format",
      "title",
      "language",
      "documents.kind",
      "kind_reason",
    ])
    .select([
      "converted",
      "page_starts",
      "loaded_as",
      "images",
      "record",
      "retired",
      "documents.commit_id",
      "link_template",
      "updated_at",
    ])
    .where("client_id", "=", clientId);

function toHead(row: Omit<Tables["documents"], "text"> & { source: string }): DocumentHead {
  return {
    id: row.id,
    sourceId: row.source_id,
    source: row.source,
    path: row.path,
    fingerprint: row.fingerprint,
    format: row.format,
    title: row.title,
    language: row.language,
    kind: row.kind,
    kindReason: row.kind_reason,
    converted: row.converted === 1,
    pageStarts: fromJson(row.page_starts),
    loadedAs: fromJson(row.loaded_as),
    images: JSON.parse(row.images),
    record: fromJson(row.record),
    retired: fromJson(row.retired),
    commit: row.commit_id ?? undefined,
    linkTemplate: row.link_template ?? undefined,
    updatedAt: row.updated_at,
  };
}

/** The format of a CI, manifest or settings file, of which only the quoted lines are stored. */
export const EXCERPT = "excerpt";

/** By source, then path. An excerpt is no prose to read, so it is given only by its path, or `withExcerpts`. */
export async function listDocuments(
  db: Db,
  clientId: string,
  only: { source?: string; path?: string; withExcerpts?: boolean } = {},
) {
  let query = selectHeads(db, clientId);
  if (only.path === undefined && !only.withExcerpts) query = query.where("format", "!=", EXCERPT);
  if (only.source !== undefined) query = query.where("sources.name", "=", only.source);
  if (only.path !== undefined) query = query.where("path", "=", only.path);
  return (await query.execute())
    .map(toHead)
    .sort((a, b) => compareText(a.source, b.source) || compareText(a.path, b.path));
}

export async function readDocumentText(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom("documents").select("text").where("id", "=", id).executeTakeFirst())?.text;
}

/** Gives the new ids, by path. */
export async function insertDocuments(
  tx: Db,
  sourceId: string,
  documents: NewDocument[],
): Promise<Map<string, string>> {
  const rows = documents.map(({ path, fingerprint, format, title, language, text, ...document }) => ({
    ...{ id: generateId(), source_id: sourceId, path, fingerprint, format, title, language, text, updated_at: now() },
    kind: document.kind,
    kind_reason: document.kindReason,
    converted: Number(document.converted),
    page_starts: toJson(document.pageStarts),
    loaded_as: toJson(document.loadedAs),
    images: JSON.stringify(document.images),
    record: toJson(document.record),
    commit_id: document.commit ?? null,
    link_template: document.linkTemplate ?? null,
  }));
  for (const batch of batches(rows, DOCUMENTS_PER_INSERT)) await tx.insertInto("documents").values(batch).execute();
  return new Map(rows.map(({ path, id }) => [path, id]));
}

/** Their passages go with them. */
export async function deleteDocuments(tx: Db, ids: string[]): Promise<void> {
  for (const batch of batches(ids, BATCH)) await tx.deleteFrom("documents").where("id", "in", batch).execute();
}

export async function setRetirement(tx: Db, id: string, retired: Retirement | undefined): Promise<void> {
  await tx
    .updateTable("documents")
    .set({ retired: toJson(retired) })
    .where("id", "=", id)
    .execute();
}

export async function setKind(tx: Db, id: string, kind: DocumentKind, reason: string): Promise<void> {
  await tx.updateTable("documents").set({ kind, kind_reason: reason }).where("id", "=", id).execute();
}

export async function setCitation(tx: Db, ids: string[], { commit, linkTemplate }: Citation): Promise<void> {
  const columns = { commit_id: commit ?? null, link_template: linkTemplate ?? null };
  for (const batch of batches(ids, BATCH))
    await tx.updateTable("documents").set(columns).where("id", "in", batch).execute();
}
