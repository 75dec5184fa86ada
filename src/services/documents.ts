import { authorize } from "../access/authorize.js";
import { AimError } from "../common/errors.js";
import type { Client } from "../store/clients.js";
import { type DocumentHead, listDocuments, readDocumentText } from "../store/documents.js";
import { countFactsByDocument } from "../store/passages.js";
import type { Db } from "../store/tables.js";
import type { Context } from "./context.js";

export interface DocumentName {
  path: string;
  /** Needed only when several sources hold that path. */
  source?: string;
}

function toDocumentView(head: DocumentHead) {
  const { source, path, title, format, language, kind, kindReason, converted, commit, retired, updatedAt } = head;
  return {
    source,
    path,
    title,
    format,
    language,
    kind,
    kind_reason: kindReason,
    converted,
    commit,
    retired: retired?.reason,
    updated_at: updatedAt,
  };
}

export async function requireDocument(db: Db, client: Client, { path, source }: DocumentName) {
  const heads = await listDocuments(db, client.id, { source, path: path.replaceAll("\\", "/").replace(/^\.\//, "") });
  if (heads.length > 1) {
    throw new AimError(
      "conflict",
      `Several sources hold ${path}. Name one of: ${heads.map((head) => head.source).join(", ")}.`,
    );
  }
  const [head] = heads;
  const text = head && (await readDocumentText(db, head.id));
  if (head && text !== undefined) return { ...head, text };
  throw new AimError("not_found", `${client.slug} has no document ${path}. See \`aim documents ${client.slug}\`.`);
}

export async function listClientDocuments({ aim, principal }: Context, input: { client: string; source?: string }) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "read");
  const counts = await countFactsByDocument(db, client.id);
  const heads = await listDocuments(db, client.id, { source: input.source });
  return { documents: heads.map((head) => ({ ...toDocumentView(head), facts: counts.get(head.id) ?? 0 })) };
}

export async function showDocument({ aim, principal }: Context, input: DocumentName & { client: string }) {
  const { client } = await authorize(aim.store.db, principal, input.client, "read");
  const document = await aim.store.snapshot((tx) => requireDocument(tx, client, input));
  return { ...toDocumentView(document), page_starts: document.pageStarts, text: document.text };
}
