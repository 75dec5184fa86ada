import { type Answer, api, type Fact } from "../api/operations.js";
import { type Block, layOut, layOutExcerpts } from "./layout.js";
import { findLineStarts } from "./marks.js";

export interface DocumentName {
  source?: string;
  document: string;
}

export interface OpenDocument extends Answer<"showDocument"> {
  blocks: Block[];
  lineStarts: number[];
  /** The facts that quote it, to show what extraction has already found. */
  facts: Fact[];
}

const KEPT = 12;
const FRESH_MS = 120_000;
const MARKED_FACTS = 1000;

/** Least recently asked for first. */
const cache = new Map<string, { at: number; document: Promise<OpenDocument> }>();

async function read(client: string, { source, document }: DocumentName): Promise<OpenDocument> {
  const [stored, { facts }] = await Promise.all([
    api.showDocument({ client, source, path: document }),
    api.listFacts({ client, source, document, limit: MARKED_FACTS }),
  ]);
  const blocks = stored.format === "excerpt" ? layOutExcerpts(stored.text) : layOut(stored.text);
  return { ...stored, facts, blocks, lineStarts: findLineStarts(stored.text) };
}

/** A queue goes through one document after another, so each is fetched and laid out once. */
export function openDocument(client: string, name: DocumentName): Promise<OpenDocument> {
  const key = JSON.stringify([client, name.source, name.document]);
  let entry = cache.get(key);
  if (!entry || Date.now() - entry.at > FRESH_MS) {
    entry = { at: Date.now(), document: read(client, name) };
    entry.document.catch(() => cache.delete(key));
  }
  cache.delete(key);
  cache.set(key, entry);
  for (const old of [...cache.keys()].slice(0, -KEPT)) cache.delete(old);
  return entry.document;
}

export const forgetDocuments = () => cache.clear();
