import { setImmediate as nextTurn } from "node:timers/promises";
import { extractPassages } from "../../extraction/extract.js";
import { assessPassages, clearAssessment } from "../../relevance/assess.js";
import { listDocuments } from "../../store/documents.js";
import { listKindChoices } from "../../store/kind-choices.js";
import { findPassages } from "../../store/passages.js";
import type { Source } from "../../store/sources.js";
import type { Change } from "../change.js";
import { findChosenKind } from "./decide-kind.js";
import type { ReadDocument } from "./read-documents.js";
import { loadDocumentContext, loadTree } from "./reassess.js";
import { rewriteSource } from "./rewrite-source.js";

/** After a source's kind choices changed: reads again, from their stored text, the documents that they now treat otherwise. */
export async function rereadDocuments(change: Change, source: Source) {
  const { tx, client } = change;
  const choices = await listKindChoices(tx, source.id);
  const removed = (await listDocuments(tx, client.id, { source: source.name })).filter(({ path, kind, kindReason }) => {
    const chosen = findChosenKind(path, choices);
    return chosen ? chosen.kind !== kind || chosen.reason !== kindReason : kindReason.startsWith("set by ");
  });
  const tree = removed.length > 0 ? await loadTree(tx, client.id, source.id) : undefined;

  const changed: ReadDocument[] = [];
  for (const head of removed) {
    const context = await loadDocumentContext(tx, head, tree);
    const { document, kind } = context;
    const stored = (await findPassages(tx, client.id, "document_id", [head.id])).map(({ passage }) => passage);
    // Asking a model again would cost, so what it found stays.
    const isModelRead = kind.kind !== "foreign" && stored.some(({ extractor }) => extractor.startsWith("model"));
    const found = isModelRead
      ? stored.filter(({ extractor }) => /^(?:model|rules)/.test(extractor)).map(clearAssessment)
      : extractPassages(document, kind);
    changed.push({
      ...head,
      text: document.text,
      kind: kind.kind,
      kindReason: kind.reason,
      passages: assessPassages(found, context),
    });
    await nextTurn();
  }
  const { counts } = await rewriteSource(change, source, { removed, changed });
  return { documents: changed.length, facts: counts };
}
