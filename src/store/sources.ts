import type { SourceKind } from "../common/source-kinds.js";
import { compareText } from "../common/text.js";
import { type Db, generateId, now, type Tables } from "./tables.js";

export interface Source {
  id: string;
  name: string;
  kind: SourceKind;
  location: string;
  options: { root?: string; ref?: string; include?: string[]; exclude?: string[] };
  repo?: string;
  commit?: string;
  extractor: string;
  readAt: string;
  /** Who supplied `location`. It is a path on their machine, so no one else's should open it. */
  readBy: string;
}

function toSource({ id, name, kind, location, extractor, ...row }: Tables["sources"]): Source {
  const read = { commit: row.commit_id ?? undefined, readAt: row.read_at, readBy: row.read_by };
  return {
    id,
    name,
    kind,
    location,
    extractor,
    options: JSON.parse(row.options),
    repo: row.repo ?? undefined,
    ...read,
  };
}

export async function listSources(db: Db, clientId: string): Promise<Source[]> {
  const rows = await db.selectFrom("sources").selectAll().where("client_id", "=", clientId).execute();
  return rows.map(toSource).sort((a, b) => compareText(a.name, b.name));
}

export async function findSource(db: Db, clientId: string, name: string): Promise<Source | undefined> {
  const row = await db
    .selectFrom("sources")
    .selectAll()
    .where("client_id", "=", clientId)
    .where("name", "=", name)
    .executeTakeFirst();
  return row && toSource(row);
}

export async function saveSource(tx: Db, clientId: string, source: Omit<Source, "id" | "readAt">): Promise<Source> {
  const columns = {
    kind: source.kind,
    location: source.location,
    options: JSON.stringify(source.options),
    repo: source.repo ?? null,
    commit_id: source.commit ?? null,
    extractor: source.extractor,
    read_at: now(),
    read_by: source.readBy,
  };
  const row = await tx
    .insertInto("sources")
    .values({ id: generateId(), client_id: clientId, name: source.name, ...columns })
    .onConflict((conflict) => conflict.columns(["client_id", "name"]).doUpdateSet(columns))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toSource(row);
}

export async function deleteSource(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("sources").where("id", "=", id).execute();
}
