import { groupBy } from "../../src/common/collections.js";
import type { Document } from "../../src/documents/model.js";
import { readDocument } from "../../src/documents/read.js";
import type { Outline } from "../../src/outline/model.js";
import { Tree } from "../../src/outline/tree.js";
import { outlineSnapshot } from "../../src/services/ingest/outline.js";
import { openSource } from "../../src/sources/open.js";
import type { Label, Labels } from "../labels.js";
import { Matcher, type Quote } from "../matching.js";

/** A labelled repository, read as an ingest would read it. */
export class Repository {
  readonly name: string;
  readonly tree: Tree;
  readonly matcher: Matcher;
  readonly #byDocument: Map<string, Label[]>;

  constructor(
    readonly labels: Labels,
    folder: string,
    readonly documents: Document[],
    outline: Outline,
  ) {
    this.name = labels.name;
    this.tree = new Tree([outline]);
    this.matcher = new Matcher(folder);
    this.#byDocument = groupBy(labels.facts, ({ document }) => document);
  }

  labelsOn(quote: Quote): Label[] {
    return this.#byDocument.get(quote.document)?.filter((label) => this.matcher.matches(quote, label)) ?? [];
  }
}

/** Its documents that have a labelled kind, and its outline. */
export async function readRepository(
  labels: Labels,
  folder: string,
): Promise<{ documents: Document[]; outline: Outline }> {
  const snapshot = await openSource(folder);
  const documents: Document[] = [];
  for (const { path, read } of snapshot.documents.filter(
    ({ path }) => labels.kindOf(path) && /\.(md|mdx|mdc|markdown|rst|adoc)$/i.test(path),
  )) {
    await read()
      .then(async (bytes) => documents.push(await readDocument(path, bytes)))
      .catch((error) => console.error(`${labels.name}: ${path}: ${error.message}`));
  }
  const outline = await outlineSnapshot(snapshot);
  if (!outline) throw new Error(`${labels.name} holds no code.`);
  return { documents, outline };
}
