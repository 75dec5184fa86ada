// Cuts what is left to curate into batches. It reads the store and writes nothing.
import { posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { tally } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { compareText } from "../../common/text.js";
import { type Batch, createBatch, STEPS } from "../../curation/batch.js";
import { ReadingBatch } from "../../curation/reading-batch.js";
import { CROWDED_FOLDER, renderFolder, renderName, renderSummary } from "../../curation/render-listing.js";
import { renderTree } from "../../curation/render-tree.js";
import { createSectionRenderer, splitIntoSections } from "../../curation/sections.js";
import { composeFact } from "../../facts/compose.js";
import { listCuratedSections } from "../../store/curation.js";
import { readServablePages } from "../../store/facts.js";
import { listSources } from "../../store/sources.js";
import type { Db } from "../../store/tables.js";
import { type OpenSource, openSource } from "./open-source.js";

export interface BatchRequest {
  source?: string;
  size: number;
  /** The cursor of an earlier batch. */
  after?: string;
}

/** A step, a source, a document's place in that step's order, and an offset in that document. */
const Position = z.tuple([z.number(), z.string(), z.string(), z.number()]);
type Position = z.infer<typeof Position>;

const writeCursor = (position: Position) => Buffer.from(JSON.stringify(position)).toString("base64url");

function readCursor(cursor: string): Position {
  try {
    return Position.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw new AimError("invalid", "Invalid input. after: give the `cursor` of an earlier batch.");
  }
}

const isAfter = (a: Position, b: Position) =>
  (a[0] - b[0] || compareText(a[1], b[1]) || compareText(a[2], b[2]) || a[3] - b[3]) > 0;

/** Until a document is sorted, it is read or set aside as the rules judged it. */
export async function* listBatches(db: Db, clientId: string, request: BatchRequest): AsyncGenerator<Batch> {
  const sources = (await listSources(db, clientId)).filter(({ name }) => name === (request.source ?? name));
  if (request.source !== undefined && sources.length === 0)
    throw new AimError("not_found", `There is no source ${request.source}. See \`aim source list\`.`);
  const start: Position = request.after === undefined ? [-1, "", "", 0] : readCursor(request.after);

  for (const [at, step] of STEPS.entries()) {
    for (const source of sources) {
      if (!isAfter([at, source.name, "\uffff", 0], start)) continue;
      const open = await openSource(db, clientId, source);
      const place = (key: string, offset = 0): Position => [at, source.name, key, offset];
      const walk = {
        size: request.size,
        isAhead: (key: string, offset?: number) => isAfter(place(key, offset), start),
        cursorAt: (key: string, offset?: number) => writeCursor(place(key, offset)),
      };
      yield* step === "sort" ? listSortingBatches(open, walk) : listReadingBatches(db, clientId, open, walk);
    }
  }
}

interface Walk {
  size: number;
  isAhead(key: string, offset?: number): boolean;
  cursorAt(key: string, offset?: number): string;
}

/** Enough of the tree to tell code from documentation. */
const SORTING_TREE_SHARE = 1 / 40;

async function* listSortingBatches(open: OpenSource, { size, isAhead, cursorAt }: Walk): AsyncGenerator<Batch> {
  const listed = open.unsorted
    .map((head) => ({ head, folder: posix.dirname(head.path) }))
    .map((entry) => ({ ...entry, key: `${entry.folder}\n${entry.head.path}` }))
    .sort((a, b) => compareText(a.key, b.key));
  const crowds = tally(listed.map(({ folder }) => folder));
  const ahead = listed.filter(({ key }) => isAhead(key));

  let [paths, lines, length]: [string[], string[], number] = [[], [], 0];
  for (const [at, { head, folder, key }] of ahead.entries()) {
    if (paths.length === 0 || folder !== ahead[at - 1]?.folder) lines.push(renderFolder(folder));
    const isCrowded = (crowds.get(folder) ?? 0) > CROWDED_FOLDER;
    const line = isCrowded ? renderName(head) : renderSummary(await open.readDocument(head));
    paths.push(head.path);
    lines.push(line);
    length += line.length;
    await nextTurn();
    if (length < size && at < ahead.length - 1) continue;

    const documents = paths.map((path) => ({ path, sections: [] }));
    const parts = [
      open.tree ? renderTree(open.tree, size * SORTING_TREE_SHARE) : "",
      "# The documents",
      lines.join("\n"),
    ];
    yield createBatch(
      { step: "sort", source: open.source.name, documents, facts: [], earlier: [] },
      parts,
      cursorAt(key),
    );
    [paths, lines, length] = [[], [], 0];
  }
}

async function* listReadingBatches(db: Db, clientId: string, open: OpenSource, walk: Walk): AsyncGenerator<Batch> {
  const { size, isAhead, cursorAt } = walk;
  const read = await listCuratedSections(db, open.source.id);
  const asked = new Set<string>();
  let batch = new ReadingBatch(open.source.name, size);
  let cursor = "";
  let rules: Awaited<ReturnType<typeof listCuratedRules>> | undefined;
  const close = async () => {
    rules ??= await listCuratedRules(db, clientId, open.source.repo);
    const closed = batch.close(open.tree, rules, cursor);
    batch = new ReadingBatch(open.source.name, size);
    return closed;
  };

  for (const head of open.readable.filter(({ path }) => isAhead(path, Number.MAX_SAFE_INTEGER))) {
    const document = await open.readDocument(head);
    const { passages, records } = await open.readFacts(head);
    const render = createSectionRenderer(document);

    for (const section of splitIntoSections(document, passages).filter(({ start }) => isAhead(head.path, start))) {
      const pending = section.candidates
        .flatMap(({ hex }) => records.get(hex) ?? [])
        .filter((record) => open.isPending(record) && !asked.has(record.hex));
      if (pending.length === 0 && read.has(section.digest)) continue;

      if (batch.isFullFor(document)) yield await close();
      batch.add({ document, kind: head.kind, section, pending, render, scopes: open.scopes });
      cursor = cursorAt(head.path, section.start);
      read.add(section.digest);
      for (const { hex } of pending) asked.add(hex);
    }
    await nextTurn();
  }
  if (!batch.isEmpty) yield await close();
}

/** The rules and notes that an agent has settled, and that repeat no other. */
async function listCuratedRules(db: Db, clientId: string, repo: string | undefined) {
  const rules: { id: string; statement: string }[] = [];
  for await (const page of readServablePages(db, clientId)) {
    for (const fact of page.filter(({ curated }) => curated && !curated.isOutdated).map(composeFact)) {
      const isInForce = fact.status === "candidate" || fact.status === "approved";
      const governs = fact.use === "rule" || fact.use === "note";
      if (isInForce && governs && !fact.same_as && fact.repo === repo) rules.push(fact);
    }
  }
  return rules;
}
