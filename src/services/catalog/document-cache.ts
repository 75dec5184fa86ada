import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { DecisionRecord } from "../../extraction/records.js";
import type { DocumentIndex, SplitDocument } from "../../retrieval/search/documents.js";
import type { Client } from "../../store/clients.js";
import { type DocumentHead, listDocuments, readDocumentText } from "../../store/documents.js";
import { countFactsByDocument, findPassages } from "../../store/passages.js";
import type { Db } from "../../store/tables.js";

/** In characters of stored text. */
const LIMITS = { document: 200_000, client: 5_000_000, cache: 20_000_000 };

interface Indexed {
  index: DocumentIndex;
  /** Changes with anything that the index is made from. */
  digest: string;
  revision: string;
  characters: number;
}

/** The index of each client's documents. A review or a correction leaves it as it is. */
export class DocumentCache {
  private readonly ready = new LRUCache<string, Indexed>({
    maxSize: LIMITS.cache,
    sizeCalculation: ({ characters }) => characters + 1,
  });
  /** By client, so that callers share one build, and a run of changes starts no pile of them. */
  private readonly loading = new Map<string, Promise<Indexed>>();

  constructor(private readonly db: Db) {}

  async get(client: Client): Promise<DocumentIndex> {
    const cached = this.ready.get(client.id);
    if (cached?.revision === client.revision) return cached.index;

    // A load that is under way may have read an earlier revision; the one after it has not.
    await this.loading.get(client.id);
    const load = this.loading.get(client.id) ?? this.load(client).finally(() => this.loading.delete(client.id));
    this.loading.set(client.id, load);
    return (await load).index;
  }

  forget(clientId: string): void {
    this.ready.delete(clientId);
  }

  private async load({ id, revision }: Client): Promise<Indexed> {
    const heads = (await listDocuments(this.db, id)).filter(isInForce);
    const counts = await countFactsByDocument(this.db, id);
    // A document's text never changes under one id, but passages can be added to it.
    const state = JSON.stringify(heads.map((head) => [head.id, head.kind, counts.get(head.id)]));
    const digest = createHash("sha256").update(state).digest("hex");

    const cached = this.ready.get(id);
    const built = cached?.digest === digest ? cached : await indexDocuments(this.db, id, heads);
    const indexed = { ...built, digest, revision };
    this.ready.set(id, indexed);
    return indexed;
  }
}

function isInForce({ retired, record }: DocumentHead): boolean {
  const status = (record as DecisionRecord | undefined)?.status ?? "accepted";
  return !retired && status === "accepted";
}

/** Past the client's limit, the kinds that matter least to a developer are left out. */
async function indexDocuments(db: Db, clientId: string, heads: DocumentHead[]) {
  const { buildDocumentIndex, KIND_WEIGHTS } = await import("../../retrieval/search/documents.js");
  const { splitDocument } = await import("./split-document.js");
  const documents: SplitDocument[] = [];
  let characters = 0;

  for (const head of heads.toSorted((a, b) => KIND_WEIGHTS[b.kind] - KIND_WEIGHTS[a.kind])) {
    if (characters >= LIMITS.client) break;
    // Passages first: a document that is replaced meanwhile then has no text, instead of no facts.
    const passages = await findPassages(db, clientId, "document_id", [head.id]);
    const text = cutAtLine((await readDocumentText(db, head.id)) ?? "");
    characters += text.length;
    const chunks = splitDocument({ ...head, text }, passages);
    documents.push({ source: head.source, path: head.path, kind: head.kind, chunks });
    await nextTurn();
  }
  return { index: await buildDocumentIndex(documents), characters };
}

function cutAtLine(text: string): string {
  if (text.length <= LIMITS.document) return text;
  // A copy, since a slice would keep the whole text in memory.
  return structuredClone(text.slice(0, text.lastIndexOf("\n", LIMITS.document) + 1));
}
