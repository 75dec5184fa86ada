import { createHash } from "node:crypto";
import { groupBy, unique } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { inheritReview, settleApproval } from "../../facts/approval.js";
import { computeFactHex } from "../../facts/id.js";
import { toContainedPath } from "../../sources/paths.js";
import {
  type Citation,
  deleteDocuments,
  EXCERPT,
  insertDocuments,
  listDocuments,
  type NewDocument,
} from "../../store/documents.js";
import { findPassages, insertPassages, type StoredPassage } from "../../store/passages.js";
import type { Source } from "../../store/sources.js";
import { type Excerpt, makeExcerpts } from "../../tooling/excerpts.js";
import type { Tooling } from "../../tooling/model.js";
import type { Change } from "../change.js";
import { type Revision, reviseFacts } from "../ingest/revise-facts.js";
import { findMainLanguage, saveRevisions } from "../ingest/save-revisions.js";

const NOTHING: Tooling = { findings: [], unread: [], uncommitted: [] };

/**
 * Brings up to date the facts that a source's repository states in its own files; with no `tooling`, they go stale.
 * It follows the rewrite of the documents, whose language the statements take.
 */
export async function rewriteExcerpts(change: Change, source: Source, tooling = NOTHING, citation: Citation = {}) {
  const { tx, client } = change;
  const heads = await listDocuments(tx, client.id, { source: source.name, withExcerpts: true });
  const known = heads.filter(({ format }) => format === EXCERPT);
  const language = tooling.findings.length > 0 ? await findMainLanguage(change) : client.language;
  const documents = new Set(heads.flatMap(({ path, format }) => (format === EXCERPT ? [] : path)));
  const excerpts = makeExcerpts(tooling.findings, language).filter(({ path }) => !documents.has(path));

  const uncommitted = new Set(tooling.uncommitted);
  const fresh = excerpts.map((excerpt) => ({
    ...toDocument(excerpt, source, uncommitted.has(excerpt.path) ? {} : citation),
    ...{ language, passages: excerpt.passages },
  }));
  const fingerprints = new Set(known.map(({ fingerprint }) => fingerprint));
  const changed = fresh.filter(({ fingerprint }) => !fingerprints.has(fingerprint));
  const byPath = new Map(fresh.map((document) => [document.path, document]));
  const isUnread = (path: string) => !byPath.has(path) && tooling.unread.some((file) => file.path === path);
  const removed = known.filter(
    ({ path, fingerprint }) => byPath.get(path)?.fingerprint !== fingerprint && !isUnread(path),
  );

  const removedIds = removed.map(({ id }) => id);
  const earlier = await findPassages(tx, client.id, "document_id", removedIds);
  await deleteDocuments(tx, removedIds);
  const ids = await insertDocuments(tx, source.id, changed);
  const later = changed.flatMap(({ path, passages }) =>
    passages.map((passage, position): StoredPassage => {
      return { position, passage, documentId: ids.get(path) ?? "", hex: computeFactHex(passage.key, source.repo) };
    }),
  );
  await insertPassages(tx, client.id, later);

  const revisions = await reviseFacts(change, unique([...earlier, ...later].map(({ hex }) => hex)));
  linkSuccessors(revisions, earlier, later);
  const counts = { added: 0, changed: 0, stale: 0, unchanged: 0 };
  for (const outcome of (await saveRevisions(change, revisions.values())).values()) counts[outcome]++;

  const facts = unique(excerpts.flatMap(({ passages }) => passages.map(({ key }) => key))).length;
  return {
    counts,
    report: facts > 0 ? { facts, files: excerpts.length } : undefined,
    warnings: tooling.unread.flatMap(({ path, reason }) => (reason ? `${path}: could not be read (${reason})` : [])),
  };
}

function toDocument(
  { path, text, passages }: Excerpt,
  { repo }: Source,
  citation: Citation,
): Omit<NewDocument, "language"> {
  if (toContainedPath(path) !== path)
    throw new AimError("invalid", `${JSON.stringify(path.slice(0, 200))} is not a path inside the repository.`);
  const { commit, linkTemplate } = citation;
  // As a document does, it keeps the commit that it was read at for as long as its lines are the same.
  const state = JSON.stringify([path, repo, text, passages, commit !== undefined]);
  return {
    ...{ path, text, commit, linkTemplate, title: path, format: EXCERPT, converted: false, images: [] },
    fingerprint: createHash("sha256").update(state).digest("hex"),
    kind: "guide",
    kindReason: "one of the repository's own files, of which only the quoted lines are stored",
  };
}

/** A fact that left is replaced by the one that arrived from the same tool, for the same folder. */
function linkSuccessors(revisions: Map<string, Revision>, earlier: StoredPassage[], later: StoredPassage[]): void {
  const list = (passages: StoredPassage[], isWanted: (revision: Revision) => unknown) =>
    [...new Map(passages.map(({ hex, passage }) => [hex, passage]))].flatMap(([hex, { key, headings, scope }]) => {
      const revision = revisions.get(hex);
      const place = JSON.stringify([headings, scope[0]?.replace(/\*.*/, "")]);
      return revision && isWanted(revision) ? [{ revision, key, place }] : [];
    });
  const gone = list(earlier, ({ before, after }) => !before?.staleSince && after.staleSince);
  const arrived = list(later, ({ before, after }) => (!before || before.staleSince) && !after.staleSince);
  const [departures, arrivals] = [groupBy(gone, ({ place }) => place), groupBy(arrived, ({ place }) => place)];

  for (const { revision: old, key, place } of gone) {
    // The same finding has another id only when its source was tied to another repository: its review follows it.
    const same = arrived.find((other) => other.key === key)?.revision;
    const isAlone = departures.get(place)?.length === 1 && arrivals.get(place)?.length === 1;
    const fresh = same ?? (isAlone ? arrivals.get(place)?.[0]?.revision : undefined);
    if (!fresh) continue;
    old.after.replacedBy = fresh.after.id;
    fresh.after.replaces = old.after.id;
    const { review, edits, reviewed } = old.after;
    fresh.after = same
      ? settleApproval(old.after, { ...fresh.after, review, edits, reviewed })
      : inheritReview(old.after, fresh.after);
  }
}
