import { ScopeChecker } from "../../curation/check-scope.js";
import { parseStored } from "../../documents/stored.js";
import type { DecisionRecord } from "../../extraction/records.js";
import { isOpenToCuration } from "../../facts/curated.js";
import type { FactRecord } from "../../facts/record.js";
import { isSetAside } from "../../facts/vocabulary.js";
import { type DocumentHead, listDocuments, readDocumentText } from "../../store/documents.js";
import { findFacts } from "../../store/facts.js";
import { listKindChoices } from "../../store/kind-choices.js";
import { findPassages } from "../../store/passages.js";
import type { Source } from "../../store/sources.js";
import type { Db } from "../../store/tables.js";
import { findChosenKind } from "../ingest/decide-kind.js";
import { loadTree } from "../ingest/reassess.js";

export type OpenSource = Awaited<ReturnType<typeof openSource>>;

function isWorthReading({ kind, retired, record }: DocumentHead): boolean {
  const status = (record as DecisionRecord | undefined)?.status;
  return !isSetAside(kind) && !retired && status !== "rejected" && status !== "template";
}

/** A source as curation sees it. */
export async function openSource(db: Db, clientId: string, source: Source) {
  const heads = await listDocuments(db, clientId, { source: source.name });
  const choices = await listKindChoices(db, source.id);
  const chosenPaths = new Set(choices.map(({ path }) => path));
  const personsChoices = choices.filter(({ chooser }) => chooser === "person");
  const tree = await loadTree(db, clientId, source.id);
  const scopes = new ScopeChecker(tree);

  const readDocument = async (head: DocumentHead) =>
    parseStored({ ...head, text: (await readDocumentText(db, head.id)) ?? "" });

  return {
    ...{ source, tree, scopes, readDocument },
    unsorted: heads.filter(({ path }) => !chosenPaths.has(path) && !findChosenKind(path, personsChoices)),
    readable: heads.filter(isWorthReading),

    async readFacts(head: DocumentHead) {
      const passages = await findPassages(db, clientId, "document_id", [head.id]);
      const records = await findFacts(db, clientId, [...new Set(passages.map(({ hex }) => hex))]);
      return { passages, records };
    },

    /** Whether an agent has yet to judge this fact, or must again since its passage or the tree changed. */
    isPending(record: FactRecord): boolean {
      const { curated } = record;
      const isSettled = curated && !curated.isOutdated && !scopes.findDeadGlob(curated.scope);
      return isOpenToCuration(record) && !isSettled;
    },
  };
}
