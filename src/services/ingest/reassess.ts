// A passage's use and scope depend on the repository's tree, so they can change while its document doesn't.
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { omitUndefined } from "../../common/collections.js";
import { parseStored } from "../../documents/stored.js";
import { declareKind } from "../../extraction/kind.js";
import type { Passage } from "../../facts/passage.js";
import { isSetAside } from "../../facts/vocabulary.js";
import type { Outline } from "../../outline/model.js";
import { Tree } from "../../outline/tree.js";
import { assessPassages, clearAssessment, type DocumentContext } from "../../relevance/assess.js";
import { type DocumentHead, listDocuments, readDocumentText } from "../../store/documents.js";
import { listKindChoices } from "../../store/kind-choices.js";
import { listOutlines } from "../../store/outlines.js";
import { findPassages, type StoredPassage } from "../../store/passages.js";
import type { Db } from "../../store/tables.js";
import { decideKind } from "./decide-kind.js";

const NEW_SOURCE = "";

/** The trees that hold once a source has its new outline. */
interface TreePlan {
  sourceId: string;
  outlines: Map<string, Outline>;
  own: Tree | undefined;
  hasChanged: boolean;
}

/** A source with no code of its own, such as a wiki, is about all the client's repositories. */
function buildTree(outlines: Map<string, Outline>, sourceId: string): Tree | undefined {
  const own = outlines.get(sourceId);
  return outlines.size > 0 ? new Tree(own ? [own] : [...outlines.values()]) : undefined;
}

export async function loadTree(db: Db, clientId: string, sourceId: string): Promise<Tree | undefined> {
  return buildTree(await listOutlines(db, clientId), sourceId);
}

/** With `isKept`, a source that brings no outline keeps the one that it had. */
export async function planTrees(
  db: Db,
  clientId: string,
  sourceId = NEW_SOURCE,
  { outline, isKept }: { outline?: Outline; isKept?: boolean },
): Promise<TreePlan> {
  const outlines = await listOutlines(db, clientId);
  const earlier = outlines.get(sourceId);
  if (outline) outlines.set(sourceId, outline);
  else if (!isKept) outlines.delete(sourceId);
  return {
    sourceId,
    outlines,
    own: buildTree(outlines, sourceId),
    hasChanged: !isDeepStrictEqual(earlier, outlines.get(sourceId)),
  };
}

export async function loadDocumentContext(
  db: Db,
  head: DocumentHead,
  tree: Tree | undefined,
): Promise<DocumentContext> {
  const document = parseStored({ ...head, text: (await readDocumentText(db, head.id)) ?? "" });
  return { document, kind: decideKind(document, await listKindChoices(db, head.sourceId)), tree };
}

/** The rules' passages that a changed outline assesses otherwise: in its source's `unchanged` documents, and in wikis. */
export async function reassessForTrees(
  db: Db,
  clientId: string,
  plan: TreePlan,
  unchanged: DocumentHead[],
): Promise<StoredPassage[]> {
  if (!plan.hasChanged) return [];
  const borrowers = (await listDocuments(db, clientId)).filter(
    ({ sourceId }) => sourceId !== plan.sourceId && !plan.outlines.has(sourceId),
  );
  const shared = borrowers[0] && buildTree(plan.outlines, borrowers[0].sourceId);

  const reassessed: StoredPassage[] = [];
  for (const head of [...unchanged, ...borrowers].filter(({ kind }) => !isSetAside(kind))) {
    const stored = (await findPassages(db, clientId, "document_id", [head.id]))
      .filter(({ passage }) => passage.extractor === "rules")
      .sort((a, b) => a.position - b.position);
    if (stored.length === 0) continue;
    const context = await loadDocumentContext(db, head, head.sourceId === plan.sourceId ? plan.own : shared);
    const fresh = assessPassages(
      stored.map(({ passage }) => clearAssessment(passage)),
      context,
    );
    for (const [at, earlier] of stored.entries()) {
      const passage = fresh[at] ?? earlier.passage;
      if (!isDeepStrictEqual(omitUndefined(passage), earlier.passage)) reassessed.push({ ...earlier, passage });
    }
    await nextTurn();
  }
  return reassessed;
}

/** Assesses passages that come with no scope, such as those that a person picks. They are assumed to be relevant. */
export async function assessAdded(
  db: Db,
  clientId: string,
  head: DocumentHead,
  passages: Passage[],
): Promise<Passage[]> {
  const unscoped = passages.filter(({ scope_reason }) => !scope_reason);
  if (unscoped.length === 0) return passages;
  const context = await loadDocumentContext(db, head, await loadTree(db, clientId, head.sourceId));
  const assessed = assessPassages(unscoped, {
    ...context,
    kind: isSetAside(head.kind) ? declareKind("guide", "") : context.kind,
  });
  const byPassage = new Map(unscoped.map((passage, at) => [passage, assessed[at]]));
  return passages.map((passage) => byPassage.get(passage) ?? passage);
}
